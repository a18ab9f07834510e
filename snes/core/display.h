/* The screen and the pad. The picture has as many lines as it needs; the others are forced blank, and all of
 * that time goes to DMA: first the sprites, then video, then the queue. C never touches video memory itself.
 */
#ifndef SNES_DISPLAY_H
#define SNES_DISPLAY_H

#include "registers.h"
#include "rules/keys.h"

#define SCREEN_WIDTH 256
#define SCREEN_LINES 224
#define FULL_BRIGHTNESS 15

typedef struct {
    uint16_t x, y;
} Scroll;

/* These reach the PPU between pictures. interrupt.s knows the layout. */
typedef struct {
    Scroll bg1, bg2;
    uint8_t tile_bases;                /* BG12NBA */
    uint8_t layers;                    /* TM */
    uint8_t window_left, window_right; /* outside them the picture is black */
    uint8_t brightness;
    uint8_t hdma; /* HDMAEN */
} Ppu;
extern volatile Ppu ppu;

/* The first line of the picture. A layer shows its row R at the top when it is scrolled to R - display_top.
 */
extern uint16_t display_top;
extern uint8_t display_lines;
extern bool display_is_pal;
extern uint16_t pad_held, pad_pressed;
/* Counts the calls of display_next_frame, and wraps around. */
extern uint8_t frame_count;
/* Counts, and wraps around, each time that the objects have not finished playing by the end of the picture.
 */
extern volatile uint8_t display_slow_frames;

/* 0, or the address of assembly that the blank calls ahead of the queue. See display.inc. */
extern volatile uint16_t display_streamer;
/* For a word that the interrupts read. C would store it a byte at a time, and switching them off meanwhile
 * would move the edge of the picture. */
void display_store(volatile uint16_t *word, uint16_t value);

void display_start(void);
/* Begins a dark, empty picture of so many lines, in the middle of the screen. Drops what was queued. */
void display_open(uint8_t lines, uint8_t mode);
/* Hands over this frame's sprites, waits until the next picture begins, and updates the pad. */
void display_next_frame(void);

/* Uploads, in order, as the blanks have time. The source must stay as it is until then. Sizes are in bytes.
 */
void display_queue_vram(uint16_t word_address, Far source, uint16_t size);
void display_queue_colours(uint8_t first, Far source, uint16_t size);
bool display_queue_is_empty(void);

/* One run of DMA, which a blank may leave half done. display.inc has the same layout. */
typedef struct {
    uint8_t mode, port; /* DMAP, BBAD */
    Far source;
    uint16_t size, target;
} Transfer;

/* Runs an indirect HDMA table on an allocated channel, from the third line of each picture on: HDMA is off
 * during the blank, where on early consoles it could hang DMA. A new table takes over with the next picture.
 */
void display_hdma_start(uint8_t channel, uint8_t mode, uint16_t port);
void display_hdma_table(uint8_t channel, const uint8_t *table);
void display_hdma_stop(uint8_t channel);

#endif
