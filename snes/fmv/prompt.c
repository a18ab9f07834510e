#include "../audio/sound.h"
#include "../core/display.h"
#include "../core/sprite.h"
#include "chapter.h"
#include "game.h"
#include "video.h"

uint16_t prompt_keys;

typedef struct {
    Sprite sprite;
    FmvOutcome missed, answered;
    uint16_t start, end, keys, score;
    bool bursting; /* it has been answered */
} Prompt;
OBJECT_STATE(Prompt);

static void init(const void *argument)
{
    register const EventRecord *event = argument;
    THIS(Prompt)->missed = event->missed;
    THIS(Prompt)->answered = event->answered;
    THIS(Prompt)->start = event->start;
    THIS(Prompt)->end = event->end;
    THIS(Prompt)->keys = event->keys;
    THIS(Prompt)->score = event->score;
    THIS(Sprite)->hidden = true;
    THIS(Position)->depth = 1;
    if (event->art != NO_ART) {
        sprite_load(event->art);
        sprite_place(event->x, event->y);
    }
}

static int16_t miss(int16_t unused)
{
    if (!THIS(Prompt)->bursting && THIS(Prompt)->missed.kind != OUTCOME_NONE) {
        sound_effect(SOUND_MISS);
        game_go(&THIS(Prompt)->missed);
    }
    object_kill_self();
    return unused;
}

static void answer(void)
{
    /* One press answers one prompt. */
    pad_pressed &= (uint16_t)~THIS(Prompt)->keys;
    game_add_score(THIS(Prompt)->score);
    game_go(&THIS(Prompt)->answered);
    if (!THIS(Sprite)->art) {
        object_kill_self();
        return;
    }
    /* It turns into the burst itself, as a new object would not be in time for the next picture. */
    sound_effect(SOUND_HIT);
    sprite_load(SPRITE_HIT);
    THIS(Sprite)->hidden = false;
    THIS(Prompt)->bursting = true;
}

static void play(void)
{
    if (THIS(Prompt)->bursting) {
        if (sprite_animate(4)) {
            object_kill_self();
        }
    } else if (video_frame >= THIS(Prompt)->end) {
        miss(0);
    } else if (game_paused || video_frame < THIS(Prompt)->start) {
        return;
    } else if (pad_pressed & THIS(Prompt)->keys) {
        answer();
    } else {
        if (!prompt_keys) {
            prompt_keys = THIS(Prompt)->keys;
        }
        if (THIS(Sprite)->art) {
            if (THIS(Sprite)->hidden) {
                sprite_hide(false);
                sound_effect(SOUND_PROMPT);
            }
            sprite_animate(8);
        }
    }
}

static const Method methods[] = {{METHOD_FINISH, miss}, {0, NULL}};
const Class prompt_class = {"prompt", SPRITE_PROPERTIES | PROPERTY_EVENT, init, play, sprite_unload, methods,
                            0};
