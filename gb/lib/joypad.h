/* The keys, as of the last frame_wait. A press during a dropped frame is not lost. */
#pragma once

#include "gb/lib/compiler.h"

enum {
    KEY_RIGHT = 0x01,
    KEY_LEFT = 0x02,
    KEY_UP = 0x04,
    KEY_DOWN = 0x08,
    KEY_A = 0x10,
    KEY_B = 0x20,
    KEY_SELECT = 0x40,
    KEY_START = 0x80,
    KEYS_PAD = 0x0F,
};

extern uint8_t joypad_held;
/* Those that have just gone down. */
extern uint8_t joypad_pressed;
/* The same, and also the directions that are held: after 16 frames, and then every 4. */
extern uint8_t joypad_repeated;
