/* The part of window.h that is called too often to be banked. */
#include "gb/lib/joypad.h"
#include "gb/lib/window.h"

/* The timer's interrupt plays music, which can take this many lines of the LCD. It is near once TIMA is this
 * high. */
enum { MUSIC_LINES = 9, TAC_ON = 0x04, TIMER_IS_NEAR = 244 };

Window window;

void window_wait(void)
{
    window.wait();
    window.keys |= joypad_pressed;
}

void window_pace(void)
{
    if (window.still) {
        if (LCDC & LCDC_ON) {
            idle_lines = 0;
            frame_submit();
        }
        return;
    }
    uint8_t line = LY;
    if (line >= SCREEN_HEIGHT) {
        return;
    }
    if (TIMA >= TIMER_IS_NEAR && (TAC & TAC_ON) && window.busy_until != WINDOW_NEVER_WAITS) {
        line += MUSIC_LINES;
    }
    if (line >= window.busy_until) {
        window_wait();
    }
}

uint8_t window_take_keys(void)
{
    window_wait();
    uint8_t keys = window.keys | joypad_repeated;
    window.keys = 0;
    return keys;
}
