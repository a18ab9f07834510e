/* Flattens a document: its picture, and what is in each cell. */
#include "formats/tiled/looks.h"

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
        TiledPoint cell = {(uint16_t)(i % map->columns), (uint16_t)(i / map->columns)};
        if (layer->is_solid) {
            flag_cells(map, box_moved(cell_area(document, cell), shift_x, shift_y), TILED_SOLID);
            continue;
        }
        TileRef tile = tilesets_find(&document->tilesets, layer->gids[i]);
        if (!tile.tileset) {
            diag_error(cx, layer->at,
                       "cell %u,%u of the layer '%s' holds tile %u, which no tileset has\n"
                       "Paint over it in Tiled, or give the tileset's picture its old size.",
                       cell.x, cell.y, layer->name, layer->gids[i] & GID_TILE);
            return false;
        }
        uint8_t flags = tile_details(tile)->flags;
        if (flags) {
            flag_cells(map, stamp_of_cell(document, layer, tile, cell.x, cell.y).box, flags);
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

/* Whoever drew them, and made nothing solid, meant them to stop the hero. */
static void warn_of_collision_shapes(Context *cx, const TiledMap *map)
{
    size_t cells = (size_t)map->columns * map->rows;
    for (size_t i = 0; i < cells; i++) {
        if (map->flags[i]) {
            return;
        }
    }
    VEC_EACH (layer, &map->document->layers) {
        for (size_t i = 0; layer->gids && i < cells; i++) {
            const TileDetails *tile = tile_details(tilesets_find(&map->document->tilesets, layer->gids[i]));
            if (tile->has_shapes && !tiled_property(&tile->properties, "solid")) {
                diag_warning(
                    cx, layer->at,
                    "nothing on this map is solid: the shapes of Tiled's collision editor do not count\n"
                    "Give those tiles the property 'solid', or paint a layer named 'collision'.");
                return;
            }
        }
    }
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
    warn_of_collision_shapes(cx, map);
    return looks_draw(cx, map);
}

typedef struct {
    Canvas canvas;
    const Layer *layer;
} Ground;

static bool draw_ground(void *data, const Stamp *stamp)
{
    Ground *ground = data;
    ground->layer = ground->layer ? ground->layer : stamp->layer;
    if (stamp->layer == ground->layer) {
        canvas_draw(&ground->canvas, stamp, 0);
    }
    return stamp->layer == ground->layer;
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
    Ground ground = {canvas_new(cx, document, cell), NULL};
    stamps_visit(cx, document, ground.canvas.area, draw_ground, &ground);
    const Layer plain = {.opacity = 1, .tint = RGBA_WHITE};
    Stamp stamp = stamp_of_cell(document, &plain, tile, cell.x, cell.y);
    canvas_draw(&ground.canvas, &stamp, 0);
    *picture = ground.canvas.image;
    *flags = tile_details(tile)->flags;
    return true;
}
