#include "scenario_map.h"

#include "base/files.h"
#include "formats/tiled/tiled.h"
#include "game.h"

#include <glib.h>
#include <string.h>

enum { MOST_ERRORS = 20, UNSET = 0xFF };

#define LETTER(name, word, title, letter, ...) letter,
static const char letters[] = {EACH_KIND(LETTER) 0};

static uint8_t part_value(Kind kind, unsigned x, unsigned y)
{
    return (uint8_t)(kind | (x ? MAP_INNER_X : 0) | (y ? MAP_INNER_Y : 0));
}

/* Whether each cell of a building at `cell` holds `wanted`. */
static bool rectangle_holds(const uint8_t *grid, Cell cell, Kind kind, uint8_t wanted)
{
    if (CELL_X(cell) + kind_width[kind] > CITY_SIDE || CELL_Y(cell) + kind_height[kind] > CITY_SIDE) {
        return false;
    }
    for (unsigned y = 0; y < kind_height[kind]; y++) {
        for (unsigned x = 0; x < kind_width[kind]; x++) {
            if (grid[cell + CELL_AT(x, y)] != wanted) {
                return false;
            }
        }
    }
    return true;
}

/* Moves a building from the grid to the map. */
static void take(uint8_t *grid, uint8_t *map, Cell cell, Kind kind)
{
    for (unsigned y = 0; y < kind_height[kind]; y++) {
        for (unsigned x = 0; x < kind_width[kind]; x++) {
            grid[cell + CELL_AT(x, y)] = UNSET;
            map[cell + CELL_AT(x, y)] = part_value(kind, x, y);
        }
    }
}

/* Forgets a broken building's cells, so that it gives one error. */
static void forget(uint8_t *grid, Cell cell, Kind kind)
{
    uint8_t value = grid[cell];
    for (unsigned y = CELL_Y(cell); y < MIN(CELL_Y(cell) + 0U + kind_height[kind], CITY_SIDE); y++) {
        for (int x = MAX(CELL_X(cell) - kind_width[kind] + 1, 0);
             x < MIN(CELL_X(cell) + kind_width[kind], CITY_SIDE); x++) {
            if (grid[CELL_AT(x, y)] == value) {
                grid[CELL_AT(x, y)] = UNSET;
            }
        }
    }
}

/* ---- Letters ---- */

static void read_line(Context *cx, Location at, const char *line, const char *end, uint8_t *row)
{
    while (end > line && (end[-1] == ' ' || end[-1] == '\t')) {
        end--;
    }
    bool reported = false;
    for (at.column = 1; line < end && at.column <= CITY_SIDE; line = g_utf8_next_char(line), at.column++) {
        if (*line && strchr(letters, *line)) {
            row[at.column - 1] = (uint8_t)*line;
        } else if (!reported) {
            reported = true;
            diag_error(cx, at,
                       "'%.*s' is not a letter of the map\nThe letters are in docs/city.md; '.' is a field.",
                       (int)(g_utf8_next_char(line) - line), line);
        }
    }
    long width = at.column - 1 + g_utf8_strlen(line, end - line);
    if (width != CITY_SIDE) {
        diag_error(cx, at, "this line has %ld cells, not %d\nA map is %d lines of %d letters.", width,
                   CITY_SIDE, CITY_SIDE, CITY_SIDE);
    }
}

/* Blank lines are passed over. Notes the line of each row. */
static bool read_grid(Context *cx, const Source *source, uint8_t *grid, uint32_t *lines)
{
    size_t errors = diag_error_count(cx);
    Location at = {source, 0, 1};
    unsigned rows = 0;
    for (const char *line = source->text, *end; line < source->text + source->size; line = end + 1) {
        end = strchrnul(line, '\n');
        at.line++;
        if (line + strspn(line, " \t") == end) {
            continue;
        }
        if (rows == CITY_SIDE) {
            diag_error(cx, at, "the map has more than %d lines", CITY_SIDE);
            return false;
        }
        if (diag_error_count(cx) - errors >= MOST_ERRORS) {
            return false;
        }
        lines[rows] = at.line;
        read_line(cx, at, line, end, &grid[CELL_AT(0, rows++)]);
    }
    if (rows < CITY_SIDE) {
        at.line = rows ? lines[rows - 1] : 1;
        diag_error(cx, at, "the map ends after %u lines, not %d", rows, CITY_SIDE);
        return false;
    }
    return true;
}

static bool cut_building(Context *cx, Location at, uint8_t *grid, uint8_t *map, Cell cell)
{
    Kind best = UNSET, smallest = UNSET;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        if ((uint8_t)letters[kind] != grid[cell]) {
            continue;
        }
        if (smallest == UNSET || kind_width[kind] < kind_width[smallest]) {
            smallest = kind;
        }
        if ((best == UNSET || kind_width[kind] > kind_width[best]) &&
            rectangle_holds(grid, cell, kind, grid[cell])) {
            best = kind;
        }
    }
    if (best == UNSET) {
        diag_error(cx, at,
                   "this '%c' is not part of a whole building\nThe smallest (%s) is %d "
                   "wide and %d high.",
                   grid[cell], kind_words[smallest], kind_width[smallest], kind_height[smallest]);
        forget(grid, cell, smallest);
        return false;
    }
    take(grid, map, cell, best);
    return true;
}

const uint8_t *scenario_map_parse(Context *cx, const Source *source)
{
    size_t errors = diag_error_count(cx);
    uint8_t grid[CITY_CELLS], *map = NEW_ARRAY(cx, uint8_t, CITY_CELLS);
    uint32_t lines[CITY_SIDE];
    memset(grid, UNSET, sizeof grid);
    if (!read_grid(cx, source, grid, lines)) {
        return NULL;
    }
    for (Cell cell = 0; cell < CITY_CELLS && diag_error_count(cx) - errors < MOST_ERRORS; cell++) {
        if (grid[cell] != UNSET) {
            cut_building(cx, (Location){source, lines[CELL_Y(cell)], CELL_X(cell) + 1U}, grid, map, cell);
        }
    }
    return diag_error_count(cx) == errors ? map : NULL;
}

/* ---- Tiled ---- */

/* UNSET for a tile that is no part of any kind. */
static Kind kind_of_tile(int32_t id)
{
    if (id == TILED_NO_TILE) {
        return KIND_FIELD;
    }
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        int32_t x = id % SHEET_COLUMNS - look_first(kind) % SHEET_COLUMNS;
        int32_t y = id / SHEET_COLUMNS - look_first(kind) / SHEET_COLUMNS;
        if (x >= 0 && x < kind_width[kind] * look_variants(kind) && y >= 0 && y < kind_height[kind]) {
            return kind;
        }
    }
    return id == LOOK_WAVES_AGAIN ? KIND_WATER : id == LOOK_FIRE_AGAIN ? KIND_FIRE : UNSET;
}

static const uint8_t *load_tiled(Context *cx, const char *path, Location named_at)
{
    TiledMap tiled;
    if (!tiled_load(cx, tiled_cache_new(cx), path, named_at, &tiled)) {
        return NULL;
    }
    if (tiled.columns != CITY_SIDE || tiled.rows != CITY_SIDE) {
        diag_error(cx, tiled.at, "the map is %ux%u cells, not %dx%d\nUse Map > Resize Map in Tiled.",
                   tiled.columns, tiled.rows, CITY_SIDE, CITY_SIDE);
        return NULL;
    }
    size_t errors = diag_error_count(cx);
    uint8_t grid[CITY_CELLS], *map = NEW_ARRAY(cx, uint8_t, CITY_CELLS);
    for (Cell cell = 0; cell < CITY_CELLS; cell++) {
        grid[cell] = kind_of_tile(tiled.tiles[cell]);
        if (grid[cell] == UNSET && diag_error_count(cx) - errors < MOST_ERRORS) {
            diag_error(cx, tiled.at,
                       "cell %d,%d: tile %d is nothing that a city holds\nPaint with art/tiles.tsx alone.",
                       CELL_X(cell), CELL_Y(cell), tiled.tiles[cell]);
        }
    }
    for (Cell cell = 0; cell < CITY_CELLS && diag_error_count(cx) - errors < MOST_ERRORS; cell++) {
        Kind kind = grid[cell];
        if (kind != UNSET && rectangle_holds(grid, cell, kind, kind)) {
            take(grid, map, cell, kind);
        } else if (kind != UNSET) {
            diag_error(cx, tiled.at,
                       "cell %d,%d: a building (%s) is not whole\nIt must be %d wide and %d high.",
                       CELL_X(cell), CELL_Y(cell), kind_words[kind], kind_width[kind], kind_height[kind]);
            forget(grid, cell, kind);
        }
    }
    return diag_error_count(cx) == errors ? map : NULL;
}

const uint8_t *scenario_map_load(Context *cx, const char *path, Location named_at)
{
    if (path_has_extension(path, ".tmx") || path_has_extension(path, ".tmj") ||
        path_has_extension(path, ".json")) {
        return load_tiled(cx, path, named_at);
    }
    const Source *source = source_read(cx, path, named_at);
    return source ? scenario_map_parse(cx, source) : NULL;
}
