/* What the files of map.h share. They are in one bank, so that they call each other directly. */
#pragma once

#include "gb/lib/map.h"
#include "gb/lib/scratch.h"
#include "gb/lib/vram.h"

#ifdef __SDCC
#pragma bank 1
#endif

/* The pages of the scratch RAM; kernels.inc has the same. A slot is a map tile in VRAM, numbered from 1. The
 * first three pages go by slot, and have room after the last for a plane of the strip being drawn. */
enum {
    PAGE_LOW, /* the number of the tile in each slot */
    PAGE_HIGH,
    PAGE_USES,  /* how often it is in view */
    PAGE_NEXT,  /* the next slot whose tile has the same low byte */
    PAGE_FIRST, /* by low byte: the first such slot */
    PAGE_RING,  /* the slot at each position: 32 columns by the rows' lanes */
    STRIP_START = 226,
};
#define PAGE(page) (scratch + (page)*256)
#define STRIP(plane) (PAGE(plane) + STRIP_START)

/* The tiles in view along one direction. */
typedef struct {
    uint16_t first; /* on the map */
    uint16_t size;  /* of the map */
    uint8_t count;
    uint8_t ring;  /* where the first is in the tile map; only the low five bits count */
    uint8_t lane;  /* the same among `lanes` */
    uint8_t lanes; /* at least the most that are in view */
    uint8_t wanted;
    uint8_t fine;  /* pixels of the first that are out of view */
    uint8_t reach; /* the view's pixels, plus 7 */
    uint8_t port;  /* where the view begins on the screen */
    int8_t moves;  /* tiles that `first` is still to move by */
} Axis;

extern Axis view_columns, view_rows;
extern bool view_is_shown, view_has_dark;
enum { DARK_SLOT = VRAM_MAP_TILES, DARK_TILE = VRAM_FIRST_MAP_TILE + VRAM_MAP_TILES - 1 };
extern MapForm map_form;
extern uint8_t *map_looks;

/* scroll.s: moves the view by these pixels. */
extern int8_t view_dx, view_dy;
void view_step(void);
/* These draw the rows or columns that have come into view, and leave those that have gone out of it. */
void axis_grow(Axis *axis);
void axis_shrink(Axis *axis);
/* view.c, which that calls: for a port that has moved, for the axes whose tiles change, and for what changes
 * on the map itself. */
void view_follow_port(void);
void view_resize(uint8_t across, uint8_t down);
void view_tend(void);

/* A row or a column of the view. */
typedef struct {
    bool down;
    uint8_t count;
    uint16_t start, size; /* along it: its first tile on the map, and the map's size */
    uint16_t line;        /* which row or column of the map */
} Strip;

extern Strip strip;

/* strip.c. `index` counts from the axis's first: a row of `view_rows`, or a column of `view_columns`. */
void strip_draw(const Axis *axis, uint8_t index);
/* Its two halves. Nothing else may use the strip between them. */
void strip_read(const Axis *axis, uint8_t index);
void strip_show(const Axis *axis, uint8_t index);
/* Reads the row above the view, for the next strip_read of row 0. Whatever spoils that clears the flag. */
void strip_read_ahead(void);
extern bool strip_is_ahead;
void strip_release(const Axis *axis, uint8_t index);
/* Releases it, and darkens it if there is a port. */
void strip_leave(const Axis *axis, uint8_t index);

/* Loads up to `most` of the tiles that were put off. */
void strip_catch_up(uint8_t most);
uint8_t axis_lane(const Axis *axis, uint8_t index);

/* sites.c: lays the changed sites over the strip's planes. */
void sites_patch_strip(void);
/* Rows still show a site's former look. Only then may one of them be redrawn. */
extern bool sites_are_stale;
/* Goes on with the first of them, for as long as the frame has time. */
void sites_redraw_row(void);
/* It got half way, with that row in the strip. Whatever spoils the strip clears this. */
extern bool sites_row_is_read;

/* Whether the frame is too far gone for work that can wait for the next. */
bool map_is_past(uint8_t line);

/* animate.c */
void animation_start(void);
void animation_step(bool may_upload);

/* positional.c: loads the tiles of the strip's planes, and leaves in them what goes in the tile map. */
void positional_load(const Axis *axis, uint8_t index);
/* Loads the animated tiles of a few more slots. False once it has been round them all. */
bool positional_animate(void);

/* span.s: the view's position along one direction, in the map's pixels. */
typedef struct {
    int16_t at;
    int16_t least, most; /* where it stops, unless the map wraps */
    int16_t size;
} Span;

enum { LONGEST_STEP = 8 };
extern Span span_x, span_y;
/* Moves it towards `wanted` by the shortest way, by at most LONGEST_STEP. Returns by how much. */
int8_t span_approach(Span *span, int16_t wanted);

/* gather.s: reads tiles from `along` on into the strip's planes at `gather_to`, as far as the band reaches
 * and at most `most`. Whole blocks are read, so the byte before and the byte after may be overwritten.
 * Returns how many. */
extern uint8_t gather_to;
uint8_t gather_run(uint16_t along, uint8_t most);

/* cells.s */
extern struct {
    uint16_t x, y;
} cell_asked;
/* That cell's entry in a table that is laid out as Map.kinds. */
uint8_t cells_look_up(const Far *table);

typedef struct {
    uint8_t left, right, top, bottom;
} BlockBox;

enum { NO_SITE = 255 };
extern BlockBox sites_box;
/* The first changed site from `site` on that touches `sites_box`. */
uint8_t sites_find(uint8_t site);
/* Moves `patches` past those of the next `count`, from 1, that do not hold the tile `cell_asked`, and returns
 * how many that was. Either coordinate may be ANY_TILE. */
#define ANY_TILE 0xFFFFU
uint8_t patches_pass(Far *patches, uint8_t count);
/* Tiles of a patch that are next to each other in the strip, from `index` on. */
typedef struct PACKED {
    Far data;
    uint16_t area; /* from one plane to the next */
    uint8_t step;  /* from one tile to the next */
    uint8_t index, count;
} PatchRun;

extern PatchRun patch_run;
void patch_lay_run(void);

/* cache.s */
/* For each clock: the number after its last tile, and what to add to a tile's number for its picture. */
typedef struct {
    uint8_t end;
    uint16_t offset;
} ClockOffset;

extern ClockOffset clock_offsets[MOST_CLOCKS];
extern uint8_t animated_tiles;

/* cache_acquire loads this many new tiles, and puts off the rest, or all but their bottom two rows. */
enum { PROMPT_TILES = 4, PORT_TILES_A_FRAME = 5, ALL_TILES = 255 };
extern uint8_t cache_prompt;
extern bool cache_bottoms_first;
/* For each tile of the strip, the slot that is still to be loaded, or 0. `map_behind` counts them. */
#define PUT_OFF STRIP(PAGE_NEXT)
void cache_reload(uint8_t slot);
void cache_upload(uint8_t slot, uint16_t tile);
/* The slot of a tile below 256, or 0. */
uint8_t cache_find(uint8_t tile);
void cache_clear(void);
/* These go along `strip` from a position in the ring. The first turns the low plane into map bytes. */
void cache_acquire(uint16_t position);
void cache_release(uint16_t position);
