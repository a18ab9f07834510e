/* Sprites. Draw all of them between sprites_begin and sprites_end; they stay until the next sprites_begin.
 * Those drawn first win where the hardware runs out: 40 in all, and 10 on a line. */
#pragma once

#include "gb/lib/compiler.h"

enum { OAM_ENTRIES = 40, OAM_LEFT = 8, OAM_TOP = 16 };

/* The top left of the screen is at OAM_LEFT, OAM_TOP. */
typedef struct PACKED {
    uint8_t y, x, tile, attributes;
} OamEntry;

/* What goes to OAM with each frame, and how many of its bytes are in use. */
extern OamEntry shadow_oam[OAM_ENTRIES];
extern uint8_t shadow_oam_used;

void sprites_begin(void);
void sprite_draw(const OamEntry *sprite);
/* A metasprite is a list of parts, ended by a `y` of METASPRITE_END. A part's `y`, `x` and `tile` are added
 * to those of `at`, and its attributes are XORed. If `at` has ATTRIBUTE_FLIP_X the parts are mirrored about
 * it. */
enum { METASPRITE_END = 0x80 };
void metasprite_draw(const OamEntry *at, const OamEntry *parts);
void sprites_end(void);

/* For the torch, whose sprites are too many to copy in each frame. If `page` is not 0, the first `kept` bytes
 * of OAM are in that page of RAM: the next sprites_end adds the rest from shadow_oam, and shows the page. Its
 * byte after the last entry counts the bytes that may be in use. */
typedef struct {
    uint8_t kept, page;
} SpritesPage;
extern SpritesPage sprites_page;
