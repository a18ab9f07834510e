/* Sprites of any size with frames, as the build packs `sprites` and `walks` of game.yaml:
 *
 *     sprite_load(&hero_sprite);
 *     for (;;) {
 *         sprites_begin();
 *         sprite_show(&hero_sprite, WALK_FRAME(FACING_LEFT, step), x, y);
 *         sprites_end();
 *         frame_wait();
 *     }
 *
 * All of a sheet's frames stay in VRAM, so it may show any number of times. Equal and mirrored parts are
 * there once. The hardware draws 8x16 parts: 40 in all, and 10 on a line. */
#pragma once

#include "gb/lib/picture.h"
#include "gb/lib/sprites.h"

enum { MOST_SPRITE_FRAMES = 240 };

/* A walk sheet has WALK_STEPS frames for each facing. Step 0 stands. */
enum { FACING_DOWN, FACING_LEFT, FACING_RIGHT, FACING_UP, FACINGS, WALK_STEPS = 4 };
#define WALK_FRAME(facing, step) ((uint8_t)((facing)*WALK_STEPS + ((step) & (WALK_STEPS - 1))))

typedef struct PACKED {
    Far tiles;
    /* For each frame, the 16-bit offset of its parts. Those are OamEntry, and end with METASPRITE_END. */
    Far frames;
    uint8_t tile_count;
} SpriteForm;

/* sprite_show.s knows this layout. */
typedef struct PACKED {
    Far frames;                        /* of this machine's form, once it is loaded */
    uint8_t first_tile, first_palette; /* where it is loaded */
    uint8_t width, height;             /* of a frame, in pixels */
    uint8_t frame_count;
    uint8_t palette_count;
    Far palettes;
    SpriteForm forms[FORM_COUNT];
} SpriteSheet;

/* Gives the sheet the next free tiles and, on the CGB, palettes. One with the colours of a sheet before it
 * shares those. False if there is no room, and then it shows nothing. */
bool sprite_load(SpriteSheet *sheet) BANKED;
/* Frees all tiles and palettes, for another scene's sheets. */
void sprites_unload(void) BANKED;

/* What is handed out next, and the tile to stop before. That is VRAM_SPRITE_TILES at first; a game that shows
 * no window may raise it to VRAM_FIRST_MAP_TILE. */
extern uint8_t sprite_next_tile, sprite_next_palette, sprite_tile_limit;

/* Draws a frame with its top left at `x, y` on the screen. It may be partly or wholly off it. */
void sprite_show(const SpriteSheet *sheet, uint8_t frame, int16_t x, int16_t y);
/* XORed into the attributes of all that sprite_show draws: ATTRIBUTE_FLIP_X to mirror it, ATTRIBUTE_PRIORITY
 * to put it behind the background, or ATTRIBUTE_OBP1. */
extern uint8_t sprite_style;
