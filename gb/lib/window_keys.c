/* The part of window.h that is called too often to be banked. */
#include "gb/lib/joypad.h"
#include "gb/lib/window.h"

Window window;

void window_wait(void)
{
    window.wait();
    window.keys |= joypad_pressed;
}

void window_pace(void)
{
    uint8_t line = LY;
    if (line >= window.busy_until && line < SCREEN_HEIGHT) {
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
