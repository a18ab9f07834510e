/* The screen, a frame at a time. A game sets up the next frame (`screen`, sprites, palettes, the VRAM queue)
 * and calls frame_wait, which shows all of it at once.
 *
 * `main` starts with the LCD off, interrupts on, and VRAM, OAM and globals zeroed. */
#pragma once

#include "gb/lib/hardware.h"

enum { NO_SPLIT = 0xFF };

typedef struct {
    uint8_t lcdc; /* less LCDC_ON. At first: background, 8x16 sprites, tiles at $8800, window map 1. */
    uint8_t scy, scx, wy, wx;
    /* From this line down LCDC is `split_lcdc`, so a window can have its own tiles and no sprites over it. */
    uint8_t split, split_lcdc;
} Screen;

extern Screen screen;

/* Halts until the next VBlank has shown the frame, and updates joypad.h. It turns the LCD on if that is off.
 */
void frame_wait(void);
void frames_wait(uint8_t count);
/* frame_wait in two halves, for work between them that leaves `screen`, sprites, palettes and the VRAM queue
 * alone. That work may run past the VBlank; in assembly, `frame_state` in HRAM is 0 from then on. */
void frame_submit(void);
void frame_finish(void);
/* Turns the LCD off, in VBlank as the hardware demands. The screen is white, and VRAM twice as quick to fill.
 */
void screen_off(void);

/* VBlanks since power-on. */
extern volatile uint16_t frame_count;
/* Those that came before frame_wait was called, less any while the screen was faded right out. */
extern volatile uint16_t frames_dropped;
/* Of the 154 lines of a frame, how many the last frame_wait spent halted. It is 0 after a dropped frame. */
extern volatile uint8_t idle_lines;

/* A hook is a function in bank 0, or NULL. It runs with interrupts on, and may switch ROM banks. */
typedef void (*Hook)(void);
/* Runs after the library's own work in each VBlank, dropped frames too. */
void frame_on_vblank(Hook hook);
/* Runs on the timer's interrupt, which this enables. The caller sets TMA and TAC. */
void frame_on_timer(Hook hook);
