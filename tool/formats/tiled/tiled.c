/* Flattens a document: its picture, and what is in each cell. */
#include "formats/tiled/stamp.h"

/* The largest map, painted over 32 times. */
#define MOST_DRAWN_PIXELS ((uint64_t)32 * TILED_LONGEST_SIDE * TILED_LONGEST_SIDE)

typedef struct {
    TiledMap *map;
    uint64_t pixels;
    bool has_animation;
} Survey;

/* The id of a tileset's first tile. */
static int32_t first_id(const TiledDocument *document, const Tileset *tileset)
{
    int32_t id = 0;
    for (const TilesetUse *use = document->tilesets.items; use->tileset != tileset; use++) {
        id += (int32_t)use->tileset->count;
    }
    return id;
}

/* Flags the cells whose centres the pixels hold. Less than a cell counts as a cell about its middle. */
static void flag_cells(TiledMap *map, Box pixels, uint8_t flags)
{
    double cell = map->cell;
    Vector middle = {(pixels.left / cell + pixels.right / cell) / 2,
                     (pixels.top / cell + pixels.bottom / cell) / 2};
    Vector half = {MAX((pixels.right - pixels.left) / cell, 1) / 2,
                   MAX((pixels.bottom - pixels.top) / cell, 1) / 2};
    Box cells = {coordinate_floor(middle.x - half.x + 0.5), coordinate_floor(middle.y - half.y + 0.5),
                 coordinate_floor(middle.x + half.x + 0.5), coordinate_floor(middle.y + half.y + 0.5)};
    Box grid = {0, 0, (int32_t)map->columns, (int32_t)map->rows};
    cells = box_overlap(cells, grid);
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        for (int32_t x = cells.left; x < cells.right; x++) {
            map->flags[box_index(grid, x, y)] |= flags;
        }
    }
}

static bool read_cells(Context *cx, TiledMap *map, const Layer *layer)
{
    const TiledDocument *document = map->document;
    int32_t shift_x = coordinate_floor(layer->offset.x + 0.5),
            shift_y = coordinate_floor(layer->offset.y + 0.5);
    for (uint32_t i = 0; i < map->columns * map->rows; i++) {
        if (!(layer->gids[i] & GID_TILE)) {
            continue;
        }
        if (layer->is_solid) {
            TiledPoint cell = {(uint16_t)(i % map->columns), (uint16_t)(i / map->columns)};
            flag_cells(map, box_moved(cell_area(document, cell), shift_x, shift_y), TILED_SOLID);
            continue;
        }
        TileRef tile = tilesets_find(&document->tilesets, layer->gids[i]);
        if (!tile.tileset) {
            diag_error(cx, layer->at,
                       "cell %u,%u of the layer '%s' holds tile %u, which no tileset has\n"
                       "Paint over it in Tiled, or give the tileset's picture its old size.",
                       i % map->columns, i / map->columns, layer->name, layer->gids[i] & GID_TILE);
            return false;
        }
        map->tiles[i] = first_id(document, tile.tileset) + (int32_t)tile.id;
    }
    return true;
}

static bool read_tile_layers(Context *cx, TiledMap *map)
{
    for (uint32_t i = 0; i < map->columns * map->rows; i++) {
        map->tiles[i] = TILED_NO_TILE;
    }
    bool sound = true;
    VEC_EACH (layer, &map->document->layers) {
        if (layer->gids && (layer->visible || layer->is_solid)) {
            sound &= read_cells(cx, map, layer);
        }
    }
    return sound;
}

static bool survey_stamp(void *data, const Stamp *stamp)
{
    Survey *survey = data;
    const TileDetails *details = tile_details(stamp->tile);
    /* A tile object may override its tile's properties, so it is left to places_find. */
    if (details->flags && stamp->layer->gids) {
        flag_cells(survey->map, stamp->box, details->flags);
    }
    survey->has_animation |= details->frames.count > 1;
    uint64_t pixels = box_area(box_overlap(stamp->box, map_area(survey->map->document)));
    survey->pixels += MAX(pixels, TILED_BLOCK * TILED_BLOCK);
    return survey->pixels <= MOST_DRAWN_PIXELS;
}

static bool draw_stamp(void *canvas, const Stamp *stamp)
{
    canvas_draw(canvas, stamp, 0);
    return true;
}

bool tiled_load(Context *cx, TiledCache *cache, const char *path, Location named_at, TiledMap *map)
{
    *map = (TiledMap){0};
    const TiledDocument *document = document_read(cx, cache, path, named_at, map);
    if (!document) {
        return false;
    }
    map->document = document;
    map->cell = document->cell;
    map->columns = document->columns;
    map->rows = document->rows;
    map->flags = NEW_ARRAY(cx, uint8_t, map->columns * map->rows);
    map->tiles = NEW_ARRAY(cx, int32_t, map->columns * map->rows);
    if (!read_tile_layers(cx, map) || !places_find(cx, map)) {
        return false;
    }
    Box area = map_area(document);
    Survey survey = {.map = map};
    if (!stamps_visit(cx, document, area, survey_stamp, &survey)) {
        diag_error(cx, map->at,
                   "this map's layers draw more than %lu pixels in all\nMerge some, or use smaller tiles.",
                   (unsigned long)MOST_DRAWN_PIXELS);
        return false;
    }
    if (survey.has_animation && !animations_find(cx, map)) {
        return false;
    }
    Canvas canvas = canvas_new(cx, document, area);
    canvas.above = map->above = NEW_ARRAY(cx, uint8_t, box_area(area) / TILED_BLOCK / TILED_BLOCK);
    stamps_visit(cx, document, area, draw_stamp, &canvas);
    map->picture = canvas.image;
    return true;
}

typedef struct {
    Canvas canvas;
    const Layer *layer;
} Ground;

static bool draw_ground(void *data, const Stamp *stamp)
{
    Ground *ground = data;
    ground->layer = ground->layer ? ground->layer : stamp->layer;
    return stamp->layer == ground->layer && draw_stamp(&ground->canvas, stamp);
}

bool tiled_tile(Context *cx, const TiledMap *map, int32_t id, TiledPoint cell, Location named_at,
                Image *picture, uint8_t *flags)
{
    const TiledDocument *document = map->document;
    TileRef tile = {0};
    int64_t rest = id;
    VEC_EACH (use, &document->tilesets) {
        if (rest >= 0 && tileset_patch(use->tileset, (uint32_t)rest).image) {
            tile = (TileRef){use->tileset, (uint32_t)rest, 0};
        }
        rest -= use->tileset->count;
    }
    if (!tile.tileset) {
        diag_error(cx, named_at, "'%s' has no tile %d\nClick a tile in Tiled's tileset panel to see its ID.",
                   map->at.source->path, id);
        return false;
    }
    Ground ground = {canvas_new(cx, document, cell_area(document, cell)), NULL};
    stamps_visit(cx, document, ground.canvas.area, draw_ground, &ground);
    const Layer plain = {.opacity = 1, .tint = RGBA_WHITE};
    Stamp stamp = stamp_of_cell(document, &plain, tile, cell.x, cell.y);
    canvas_draw(&ground.canvas, &stamp, 0);
    *picture = ground.canvas.image;
    *flags = tile_details(tile)->flags;
    return true;
}
