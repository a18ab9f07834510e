#include "project/map_source.h"

#include "base/files.h"
#include "formats/png.h"

enum { DEFAULT_CELL = 16, DARK = 128000, MOST_COVERED = 1 << 22 };

bool map_source_check_size(Context *cx, Location at, uint32_t width, uint32_t height)
{
    if (width > TILED_LONGEST_SIDE || height > TILED_LONGEST_SIDE) {
        diag_error(cx, at, "this map is %ux%u pixels, and the limit is %u a side\nSplit it in several.",
                   width, height, TILED_LONGEST_SIDE);
        return false;
    }
    return true;
}

static bool read_picture(Context *cx, const char *path, Location at, MapSource *source)
{
    TiledMap *map = &source->map;
    if (!png_load_tiling(cx, path, at, &map->picture) ||
        !map_source_check_size(cx, at, map->picture.width, map->picture.height)) {
        return false;
    }
    if (map->picture.width % map->cell || map->picture.height % map->cell) {
        diag_error(cx, at, "the picture is %ux%u pixels, which is no whole number of cells of %u\n%s",
                   map->picture.width, map->picture.height, map->cell,
                   map->picture.width % TILE_SIDE || map->picture.height % TILE_SIDE
                       ? "Crop it, or widen its canvas."
                       : "Crop it, or add 'cell: 8'.");
        return false;
    }
    tiling_flatten(cx, &map->picture);
    map->at = location_of_file(cx, path);
    map->columns = map->picture.width / map->cell;
    map->rows = map->picture.height / map->cell;
    map->flags = NEW_ARRAY(cx, uint8_t, (size_t)map->columns * map->rows);
    return !yaml_get(source->settings, "tiles") || png_load(cx, path, at, &source->tileset);
}

static bool read_file(Context *cx, TiledCache *cache, const YamlNode *file, MapSource *source)
{
    const char *path = yaml_path(cx, file);
    if (!path) {
        return false;
    }
    if (path_has_extension(path, ".png")) {
        return read_picture(cx, path, file->at, source);
    }
    uint32_t cell = source->map.cell;
    const YamlNode *written = yaml_get(source->settings, "cell");
    if (!tiled_load(cx, cache, path, file->at, &source->map)) {
        return false;
    }
    if (written && cell != source->map.cell) {
        diag_error(cx, written->at, "the Tiled map has cells of %u pixels\nLeave 'cell' out.",
                   source->map.cell);
    }
    for (size_t i = 0; i < source->map.objects.count; i++) {
        VEC_PUSH(cx, &source->entries, NULL);
    }
    return true;
}

static void mark_dark_cells(Context *cx, const Tiling *mask, TiledMap *map)
{
    uint32_t *dark = NEW_ARRAY(cx, uint32_t, mask->tiles.uses.count);
    for (size_t i = 0; i < mask->tiles.uses.count * TILE_PIXELS; i++) {
        Rgba pixel = color_tiles_items(&mask->tiles)[i / TILE_PIXELS].pixels[i % TILE_PIXELS];
        dark[i / TILE_PIXELS] += rgba_brightness(rgba_over(pixel, RGBA_WHITE)) < DARK ? 1U : 0U;
    }
    uint32_t side = map->cell / TILE_SIDE;
    for (uint32_t cell = 0; cell < map->columns * map->rows; cell++) {
        uint32_t left = cell % map->columns * side, top = cell / map->columns * side, sum = 0;
        for (uint32_t i = 0; i < side * side; i++) {
            sum += dark[mask->grid.numbers[(top + i / side) * mask->grid.width + left + i % side]];
        }
        map->flags[cell] |= sum * 2 > map->cell * map->cell ? TILED_SOLID : 0;
    }
}

static void apply_mask(Context *cx, const YamlNode *node, TiledMap *map)
{
    Context *scratch = context_scratch(cx);
    Tiling mask;
    const char *path = yaml_path(scratch, node);
    bool loaded = path && png_load_tiling(scratch, path, node->at, &mask);
    if (loaded && (mask.width != map->picture.width || mask.height != map->picture.height)) {
        diag_error(cx, node->at, "the mask is %ux%u pixels, and the map is %ux%u", mask.width, mask.height,
                   map->picture.width, map->picture.height);
    } else if (loaded) {
        mark_dark_cells(scratch, &mask, map);
    }
    context_free(scratch);
}

static void add_place(Context *cx, const YamlEntry *entry, MapSource *source)
{
    const YamlNode *x = yaml_get(entry->value, "x"), *y = yaml_get(entry->value, "y");
    uint32_t left = (uint32_t)yaml_integer(x, 0),
             width = (uint32_t)yaml_integer(yaml_get(entry->value, "width"), 1);
    uint32_t top = (uint32_t)yaml_integer(y, 0),
             height = (uint32_t)yaml_integer(yaml_get(entry->value, "height"), 1);
    TiledMap *map = &source->map;
    TiledObject object = {.name = entry->key, .type = "", .at = entry->key_at};
    if (!x != !y) {
        diag_error(cx, entry->key_at, "the place '%s' needs both 'x' and 'y'", entry->key);
    } else if (x && (left + width > map->columns || top + height > map->rows)) {
        diag_error(cx, entry->key_at,
                   "the place '%s' is off the map, which has %ux%u cells\nCells count from 0.", entry->key,
                   map->columns, map->rows);
        left = top = 0;
        width = height = 1;
    }
    for (uint32_t i = 0; (x || y) && i < width * height; i++) {
        object.foot = (TiledPoint){(uint16_t)MIN(left + i % width, map->columns - 1),
                                   (uint16_t)MIN(top + i / width, map->rows - 1)};
        VEC_PUSH(cx, &object.cells, object.foot);
    }
    object.foot.x = (uint16_t)(object.foot.x - MIN(object.foot.x, width / 2));
    VEC_PUSH(cx, &map->objects, object);
    VEC_PUSH(cx, &source->entries, entry->value);
}

bool map_source_load(Context *cx, TiledCache *cache, const YamlNode *settings, Location at, MapSource *source)
{
    *source = (MapSource){.settings = settings, .map.at = at};
    source->map.cell = (uint32_t)yaml_integer(yaml_get(settings, "cell"), DEFAULT_CELL);
    const YamlNode *file = yaml_get(settings, "file"), *grid = yaml_get(settings, "grid");
    if (!file == !grid) {
        diag_error(cx, at, "a map needs either 'file' or 'grid'%s", file ? ", and not both" : "");
        return false;
    }
    if (!(file ? read_file(cx, cache, file, source) : map_source_read_text(cx, source))) {
        return false;
    }
    if (yaml_get(settings, "solid")) {
        apply_mask(cx, yaml_get(settings, "solid"), &source->map);
    }
    size_t covered = 0;
    YAML_EACH (entry, yaml_get(settings, "places")) {
        add_place(cx, entry, source);
        covered += VEC_LAST(&source->map.objects)->cells.count;
        if (covered > MOST_COVERED) {
            diag_error(cx, entry->key_at, "this map's places cover more than %d cells in all", MOST_COVERED);
            return false;
        }
    }
    return true;
}

static const YamlNode *number_of(const YamlNode *tile)
{
    return tile->kind == YAML_MAP ? yaml_get(tile, "tile") : tile;
}

uint8_t map_source_flags(const YamlNode *tile, uint8_t fallback)
{
    bool solid = yaml_boolean(yaml_get(tile, "solid"), fallback & TILED_SOLID);
    bool counter = yaml_boolean(yaml_get(tile, "counter"), solid && fallback & TILED_COUNTER);
    return (uint8_t)((solid || counter ? TILED_SOLID : 0) | (counter ? TILED_COUNTER : 0));
}

bool map_source_draw(Context *cx, const MapSource *source, const YamlNode *tile, Image *picture)
{
    uint32_t cell = source->map.cell, columns = source->tileset.width / cell;
    uint32_t number = (uint32_t)yaml_integer(number_of(tile), 0),
             count = columns * (source->tileset.height / cell);
    if (number >= count) {
        diag_error(cx, tile->at,
                   "there is no tile %u\nThe picture holds %u tiles of %u pixels, numbered from 0.", number,
                   count, cell);
        return false;
    }
    *picture = image_crop(cx, &source->tileset, number % columns * cell, number / columns * cell, cell, cell);
    image_flatten(picture, RGBA_WHITE);
    return true;
}

bool map_source_tile(Context *cx, const MapSource *source, const YamlNode *tile, TiledPoint cell,
                     Image *picture, uint8_t *flags)
{
    int32_t number = yaml_integer(number_of(tile), 0);
    uint8_t usual = 0;
    if (source->map.document) {
        if (!tiled_tile(cx, &source->map, number, cell, tile->at, picture, &usual)) {
            return false;
        }
    } else {
        if (!map_source_draw(cx, source, tile, picture)) {
            return false;
        }
        usual = yaml_get(source->settings, "file") ? source->map.flags[number] : 0;
        YAML_EACH (letter, yaml_get(source->settings, "legend")) {
            usual |=
                yaml_integer(number_of(letter->value), 0) == number ? map_source_flags(letter->value, 0) : 0;
        }
    }
    *flags = map_source_flags(tile, usual);
    return true;
}
