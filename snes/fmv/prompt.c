#include "../audio/sound.h"
#include "../core/display.h"
#include "../core/sprite.h"
#include "chapter.h"
#include "game.h"
#include "video.h"

#define SIDEWAYS (KEY_LEFT | KEY_RIGHT)
#define UPRIGHT (KEY_UP | KEY_DOWN)

uint16_t prompt_keys;
/* Of the prompts that are open in this frame, and of those that were in the one before. */
static uint16_t open_keys, seen_keys;
static bool fumbled;

uint16_t prompts_begin_frame(void)
{
    static uint16_t wrong;
    seen_keys = open_keys;
    prompt_keys = open_keys = 0;
    wrong = pad_pressed & game.wrong_keys & (uint16_t)~seen_keys;
    /* A thumb rolls on to a diagonal by accident. */
    if (seen_keys & SIDEWAYS) {
        wrong &= (uint16_t)~UPRIGHT;
    }
    if (seen_keys & UPRIGHT) {
        wrong &= (uint16_t)~SIDEWAYS;
    }
    fumbled = wrong != 0;
    return seen_keys;
}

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

static void stay_open(void)
{
    open_keys |= THIS(Prompt)->keys;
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
    } else if (fumbled && seen_keys & THIS(Prompt)->keys && THIS(Sprite)->art) {
        sound_effect(SOUND_MISS);
        game_go(&THIS(Prompt)->missed);
        object_kill_self();
    } else if (pad_pressed & seen_keys & THIS(Prompt)->keys) {
        answer();
    } else {
        stay_open();
    }
}

static const Method methods[] = {{METHOD_FINISH, miss}, {0, NULL}};
const Class prompt_class = {"prompt", SPRITE_PROPERTIES | PROPERTY_EVENT, init, play, sprite_unload, methods,
                            0};
