/* Art in the DMG's four shades: 0 is white and 3 is black. docs/colour.md gives the rules.
 *
 * Pass everything that is seen together (a map with its animation frames, a whole sheet) in one call: a
 * colour then has one shade throughout. `uses` says how often each tile is shown, or is NULL for once each.
 * The result has a Tile for each ColorTile, and equal ones are not merged. Nothing here can fail. */
#pragma once

#include "gb/lib/shades.h"
#include "gfx/tiles.h"

/* Each index is a shade. A clear pixel counts as white. */
Tile *shades_for_background(Context *cx, const ColorTile *tiles, const uint32_t *uses, size_t count);

typedef struct {
    Tile *tiles;
    uint8_t obp; /* SHADES_OBP0 or SHADES_OBP1 */
} SpriteShades;

/* Index 0 is for the pixels with an alpha below 128, and for no others. */
SpriteShades shades_for_sprite(Context *cx, const ColorTile *tiles, const uint32_t *uses, size_t count);

/* The greys of a screenshot for each index, under a value of BGP or OBP. */
void shades_colors(uint8_t palette_register, Rgba colors[4]);
