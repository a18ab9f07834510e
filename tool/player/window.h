/* A window with sound, keyboard and gamepads: the module "window", on SDL2. */
#pragma once

#include "emulator/emulator.h"

typedef struct Window Window;

/* Keys for the player itself, and not for the game. */
enum {
    ACTION_QUIT = 1 << 0,
    ACTION_PAUSE = 1 << 1,
    ACTION_RESET = 1 << 2,
    ACTION_SCREENSHOT = 1 << 3,
    ACTION_DESCRIBE = 1 << 4,
    ACTION_FAST = 1 << 5, /* for as long as it is held; the others come once */
};

typedef struct {
    Buttons buttons; /* a tap between two polls counts as held */
    uint32_t actions;
} WindowInput;

typedef struct {
    const char *title;
    uint32_t width, height;
    uint32_t scale; /* 0 suits the display */
    double frames_a_second, sample_rate;
} WindowSetup;

typedef struct {
    /* NULL if there is no display. It closes with the context. */
    Window *(*open)(Context *cx, const WindowSetup *setup);
    /* Sleeps until a frame is due. Returns how many are: more than one if the host fell behind. */
    uint32_t (*wait)(Window *window);
    WindowInput (*poll)(Window *window);
    void (*show)(Window *window, const Image *picture);
    void (*sound)(Window *window, EmulatorSound sound);
    void (*set_title)(Window *window, const char *title);
} WindowModule;

extern const WindowModule window_module;
