#include "status.h"

#include "../core/display.h"
#include "../core/sprite.h"
#include "chapter.h"
#include "game.h"
#include "span.h"
#include "video.h"

#define MARGIN 16
#define LINE 10

static uint8_t hiders;

static void hide_init(const void *event)
{
    span_begin(event, &hiders);
}

const Class hide_sunscreen_class = {"hide-sunscreen", PROPERTY_EVENT, hide_init, span_play,
                                    span_kill,        NULL,           0};

static void init(const void *art)
{
    sprite_load(*(const uint8_t *)art);
    sprite_place(*(const uint8_t *)art == SPRITE_LIFE ? SCREEN_WIDTH - MARGIN - 12 : MARGIN, LINE);
    THIS(Position)->depth = 2;
    sprite_hide(true);
}

static void play(void)
{
    /* A chapter's events are made at its first frame, after this has played. */
    if (video_started && video_frame != game_chapter.first_frame) {
        sprite_hide(hiders || !(game_chapter.flags & CHAPTER_SCORED));
    }
}

static int16_t draw_numbers(int16_t unused)
{
    static uint8_t place, x;
    (void)unused;
    for (place = POINTS_DIGITS - 1; place && !game_score.digits[place]; --place) {
    }
    for (x = 0; place != 0xFF; --place, x += 8) {
        sprite_draw(x, game_score.digits[place]);
    }
    sprite_draw(SCREEN_WIDTH - 2 * MARGIN, game_lives > 9 ? 9 : game_lives);
    return 1;
}

static const Method methods[] = {{METHOD_DRAW, draw_numbers}, {0, NULL}};
static const Class numbers_class = {"numbers", SPRITE_PROPERTIES, init, play, sprite_unload, methods, 0};
static const Class life_class = {"life", SPRITE_PROPERTIES, init, play, sprite_unload, NULL, 0};

static void spare_init(const void *art)
{
    sprite_load(*(const uint8_t *)art);
    sprite_hide(true);
}

/* Keeps art loaded that must appear at once. */
static const Class spare_class = {"spare", PROPERTY_SCENE, spare_init, NULL, sprite_unload, NULL, 0};

void status_open(void)
{
    static const uint8_t digits = SPRITE_DIGITS, life = SPRITE_LIFE, hit = SPRITE_HIT;
    object_new(&numbers_class, &digits);
    object_new(&life_class, &life);
    object_new(&spare_class, &hit);
}
