#include "round.h"

#include "assets.h"
#include "board.h"
#include "field.h"
#include "gb/lib/all.h"
#include "panel.h"

/* How long the snake waits at a wall, or at itself, for a turn that saves it. */
enum { GRACE_FRAMES = 14 };
enum { MOST_TURNS = 3, SLOWEST = 14, READY_FRAMES = 90 };

static const uint8_t step_frames[SPEEDS] = {SLOWEST, 10, 8, 5, 3};

uint8_t state;
uint16_t score;

/* Turns that are still to be made, one to a step. */
static uint8_t turns[MOST_TURNS], turn_count;
static uint8_t heading;
static bool eating;

static void queue_turns(void)
{
    uint8_t keys = joypad_pressed & KEYS_PAD;
    /* Of two keys that go down together, the one that is a turn comes first, which may make a turn of the
     * other. */
    for (uint8_t tries = 0; keys && tries < 2 * WAYS; tries++) {
        uint8_t way = tries % WAYS, key = (uint8_t)(1 << way);
        uint8_t last = turn_count ? turns[turn_count - 1] : heading;
        if (keys & key && way != last && way != OPPOSITE(last) && turn_count < MOST_TURNS) {
            turns[turn_count++] = way;
            keys ^= key;
        }
    }
}

static void pause(void)
{
    MusicBookmark bookmark;
    uint8_t before = state;
    state = STATE_PAUSED;
    music_interrupt(NO_SONG, &bookmark);
    sound_play(SOUND_MENU);
    panel_open(1);
    panel_say(0, "Paused");
    panel_show();
    do {
        frame_wait();
    } while (!(joypad_pressed & KEY_START));
    panel_close();
    music_resume(&bookmark);
    state = before;
}

static void pass_frame(uint8_t behind, uint8_t look)
{
    board_draw(behind, look);
    frame_wait();
    queue_turns();
    if (joypad_pressed & KEY_START) {
        pause();
    }
}

/* False if the way is blocked. */
static bool step(void)
{
    static uint8_t way;
    way = heading;
    if (turn_count) {
        way = turns[0];
        turns[0] = turns[1];
        turns[1] = turns[2];
        turn_count--;
    }
    if (!field_aim(way)) {
        return false;
    }
    heading = way;
    eating = board_move(way);
    return true;
}

/* Waits for a key that saves the snake. If a turn was what blocked it, straight on will do. */
static bool escape(void)
{
    sound_play(SOUND_DANGER);
    for (uint8_t left = GRACE_FRAMES; left; left--) {
        turn_count = 0;
        pass_frame(0, LOOK_ALARMED);
        if ((turn_count || joypad_pressed & 1 << heading) && step()) {
            return true;
        }
    }
    return false;
}

static void crash(void)
{
    music_play(NO_SONG);
    sound_play(SOUND_CRASH);
    board_draw(0, LOOK_DAZED);
    for (uint8_t left = 40; left; left--) {
        fade_set(left > 24 && left & 4 ? FADE_WHITE | 2 : 0);
        frame_wait();
    }
    state = STATE_CRASHED;
}

void round_play(uint8_t speed, uint16_t best)
{
    uint8_t frames = step_frames[speed], behind[SLOWEST];
    for (uint8_t i = 0; i < frames; i++) {
        behind[i] = (uint8_t)(CELL_PIXELS - (uint8_t)((i + 1) * CELL_PIXELS) / frames);
    }
    score = 0;
    turn_count = 0;
    heading = WAY_RIGHT;
    field_start();
    board_start(speed, best);
    board_draw(0, LOOK_CALM);
    fade_in();
    music_play(SONG_ROUND);
    state = STATE_READY;
    for (uint8_t left = READY_FRAMES; left && !(joypad_held & KEYS_PAD); left--) {
        pass_frame(0, LOOK_CALM);
    }

    state = STATE_PLAYING;
    while (apple != NO_CELL) {
        if (!step() && !escape()) {
            crash();
            return;
        }
        for (uint8_t frame = 0; frame < frames; frame++) {
            if (frame == frames / 2) {
                board_arrive();
                if (eating) {
                    score++;
                    sound_play(SOUND_BITE);
                }
            }
            pass_frame(behind[frame], eating ? LOOK_HUNGRY : LOOK_CALM);
        }
    }
    state = STATE_WON;
}
