#include "gb/rpg/battle/scene.h"

#include "gb/lib/banked.h"
#include "gb/lib/joypad.h"
#include "gb/lib/palette.h"
#include "gb/lib/vram.h"
#include "gb/lib/window.h"
#include "gb/rpg/battle/stage.h"
#include "gb/rpg/ui/words.h"

#include <string.h>

enum { BANNER_ROWS = 3, BANNER_TILE = VRAM_FIRST_WINDOW_TILE + VRAM_WINDOW_TILES };
_Static_assert(BANNER_TILE + WINDOW_SKIN_TILES + SCENE_COLUMNS - 2 <=
                   TILE_SCENE + BANNER_ROWS * SCENE_COLUMNS,
               "the banner and the dialogue window take only tiles that the banner hides");

/* The part of the scene that a piece fills, and the cells of it that are wanted. */
static struct {
    const Far *from;
    uint8_t size, first;
} piece;

/* Copies `count` cells of `piece` to a row of the scene. */
static void draw_cells(uint8_t column, uint8_t row, uint8_t count)
{
    vram_copy_far(VRAM_TILE(TILE_SCENE + column + (uint8_t)(row * SCENE_COLUMNS)), piece.from,
                  (uint16_t)(piece.first * TILE_BYTES), (uint16_t)(count * TILE_BYTES));
    if (is_cgb) {
        VBK = 1;
        vram_copy_far(TILE_MAP_AT(TILE_MAP_0, column, row), piece.from,
                      (uint16_t)(piece.size * TILE_BYTES + piece.first), count);
        VBK = 0;
    }
    piece.first += count;
}

static void choose_backdrop(void)
{
    piece.from = &stage.art.backdrop[is_cgb];
    piece.size = SCENE_CELLS;
    piece.first = 0;
}

/* The columns just off the screen repeat its edges, for when the scene shakes. */
static void repeat_edges(void)
{
    for (uint8_t *row = TILE_MAP_0; row != TILE_MAP_AT(TILE_MAP_0, 0, SCENE_ROWS); row += TILE_MAP_SIDE) {
        row[SCENE_COLUMNS] = row[SCENE_COLUMNS - 1];
        row[TILE_MAP_SIDE - 1] = row[0];
    }
}

static void number_cells(void)
{
    uint8_t *cell = TILE_MAP_0;
    uint8_t tile = TILE_SCENE;
    for (uint8_t rows = SCENE_ROWS; rows; rows--, cell += TILE_MAP_SIDE - SCENE_COLUMNS) {
        for (uint8_t columns = SCENE_COLUMNS; columns; columns--) {
            *cell++ = tile++;
        }
    }
}

void scene_begin(void) BANKED
{
    number_cells();
    repeat_edges();
    choose_backdrop();
    for (uint8_t row = 0; row < SCENE_ROWS; row++) {
        draw_cells(0, row, SCENE_COLUMNS);
    }
    for (const EnemyArt *art = stage.art.enemies; art != stage.art.enemies + SIDE_SIZE; art++) {
        piece.from = &art->pieces[is_cgb];
        piece.size = (uint8_t)(art->columns * art->rows);
        piece.first = 0;
        for (uint8_t row = 0; row < art->rows; row++) {
            draw_cells(art->x >> 3, (uint8_t)((art->y >> 3) + row), art->columns);
        }
    }
    if (is_cgb) {
        VBK = 1;
        repeat_edges();
        VBK = 0;
        far_copy(palette_colors, &stage.art.palettes, 0, SCENE_PALETTES * sizeof palette_colors[0]);
    }
}

void scene_dissolve(uint8_t enemy) BANKED
{
    const EnemyArt *art = &stage.art.enemies[enemy];
    uint8_t wiped = 0;
    uint8_t spot = 0;
    choose_backdrop();
    /* This visits each cell of the largest picture, 8 by 8, once and in a scattered order. */
    do {
        uint8_t column = spot >> 3, row = (spot ^ column) & 7;
        if (column < art->columns && row < art->rows) {
            column += art->x >> 3;
            row += art->y >> 3;
            piece.first = (uint8_t)(row * SCENE_COLUMNS + column);
            window_pace();
            draw_cells(column, row, 1);
            if ((++wiped & (STAGE_HURRIES() ? 3 : 1)) == 0) {
                window_wait();
            }
        }
        spot = (uint8_t)(spot * 5 + 27) & 63;
    } while (spot);
}

void scene_banner(uint8_t word) BANKED
{
    Window panel;
    memcpy(&panel, &window, sizeof panel);
    window_wait();
    /* The cells are blanked first, so that no tile is seen while it changes. */
    vram_copy_far(VRAM_TILE(BANNER_TILE + WINDOW_TILE_PAPER), &window_skin.tiles,
                  WINDOW_TILE_PAPER * TILE_BYTES, TILE_BYTES);
    window.map = TILE_MAP_0;
    window.first_tile = BANNER_TILE;
    window_fill(0, 0, SCENE_COLUMNS, BANNER_ROWS);
    window_fill(0, SCENE_ROWS, SCENE_COLUMNS, SCREEN_HEIGHT / 8 - SCENE_ROWS);
    window_wait();
    window_begin(TILE_MAP_0, BANNER_TILE, 0);
    window.wait = panel.wait;
    window.busy_until = panel.busy_until;
    window.last_tile = UINT8_MAX;
    window_frame(0, 0, SCENE_COLUMNS, BANNER_ROWS);
    words_compose(word);
    window_print(1, 1, SCENE_COLUMNS - 2, WINDOW_CENTRE);
    memcpy(&window, &panel, sizeof panel);
}
