#include "project.h"

/* Flies across the picture for the event's value in points. */
typedef struct {
    Sprite sprite;
} Bird;
OBJECT_STATE(Bird);

static void init(const void *event)
{
    sprite_load(SPRITE_BIRD);
    sprite_place(0, 40);
    game_add_score((uint16_t)((const EventRecord *)event)->value);
}

static void play(void)
{
    sprite_place((int16_t)(THIS(Position)->x + 2), 40);
}

const Class bird_class = {"bird", SPRITE_PROPERTIES | PROPERTY_EVENT, init, play, sprite_unload, NULL, 0};
