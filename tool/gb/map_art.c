#include "gb/map_art.h"

#include <string.h>

static uint32_t cell_tiles(const MapArt *art)
{
    return art->cell / TILE_SIDE;
}

static uint32_t *grid_at(const MapArt *art, TiledPoint cell, uint32_t tile)
{
    uint32_t side = cell_tiles(art);
    return &art->grid.numbers[(cell.y * side + tile / side) * art->grid.width + cell.x * side + tile % side];
}

uint32_t map_art_add(Context *cx, MapArt *art, const ColorTile *tile)
{
    return records_add(cx, &art->motifs, &(Motif){color_tiles_add(cx, &art->tiles, tile), STILL, false});
}

static uint32_t find_clock(const MapArt *art, const Bytes *steps)
{
    uint32_t number = 0;
    VEC_EACH (clock, &art->clocks) {
        if (clock->count == steps->count && memcmp(clock->items, steps->items, steps->count) == 0) {
            break;
        }
        number++;
    }
    return number;
}

/* Returns its number, or STILL if it never changes or there is no room for it. */
static int32_t add_sequence(Context *cx, MapArt *art, const Bytes *steps, const ColorTile *frames)
{
    Sequence added = {.clock = find_clock(art, steps)};
    bool changes = false;
    for (size_t i = 0; i < steps->count; i++) {
        VEC_PUSH(cx, &added.tiles, color_tiles_add(cx, &art->tiles, &frames[i]));
        changes = changes || added.tiles.items[i] != added.tiles.items[0];
    }
    if (!changes) {
        return STILL;
    }
    VEC_EACH (known, &art->sequences) {
        if (known->clock == added.clock &&
            memcmp(known->tiles.items, added.tiles.items, steps->count * sizeof(uint32_t)) == 0) {
            return (int32_t)(known - art->sequences.items);
        }
    }
    if (added.clock == MOST_CLOCKS || art->sequences.count == MOST_ANIMATED_TILES) {
        if (!art->dropped_animation) {
            diag_warning(
                cx, art->at,
                "some animated tiles stand still\nA map animates up to %u distinct tiles of 8x8 pixels, "
                "with up to %u different timings.",
                MOST_ANIMATED_TILES, MOST_CLOCKS);
        }
        art->dropped_animation = true;
        return STILL;
    }
    if (added.clock == art->clocks.count) {
        Bytes copy = {0};
        bytes_append(cx, &copy, steps->items, steps->count);
        VEC_PUSH(cx, &art->clocks, copy);
    }
    VEC_PUSH(cx, &art->sequences, added);
    return (int32_t)art->sequences.count - 1;
}

static void add_animation(Context *cx, MapArt *art, const TiledAnimation *animation)
{
    uint8_t lengths[TILED_MOST_FRAMES];
    ColorTile frames[TILED_MOST_FRAMES];
    Bytes steps = {.items = lengths, .count = MIN(animation->frames.count, TILED_MOST_FRAMES)};
    uint32_t side = cell_tiles(art);
    for (uint32_t tile = 0; tile < side * side; tile++) {
        for (size_t i = 0; i < steps.count; i++) {
            const TiledFrame *frame = &animation->frames.items[i];
            lengths[i] = (uint8_t)MIN(MAX(((uint64_t)frame->milliseconds * 60 + 500) / 1000, 1), UINT8_MAX);
            frames[i] = color_tile_at(&frame->picture, tile % side * TILE_SIDE, tile / side * TILE_SIDE);
        }
        int32_t sequence = add_sequence(cx, art, &steps, frames);
        VEC_EACH (cell, &animation->cells) {
            uint32_t *number = grid_at(art, *cell, tile);
            Motif motif = *map_art_motif(art, *number);
            motif.sequence = sequence;
            *number = records_add(cx, &art->motifs, &motif);
        }
    }
}

static uint8_t kind_of(uint8_t flags)
{
    if (flags & TILED_COUNTER) {
        return CELL_COUNTER;
    }
    return flags & TILED_SOLID ? CELL_SOLID : CELL_FREE;
}

static void find_kinds(Context *cx, MapArt *art, const TiledMap *map)
{
    art->kinds = NEW_ARRAY(cx, uint8_t, (size_t)art->columns * art->rows);
    for (uint32_t i = 0; map->flags && i < art->columns * art->rows; i++) {
        art->kinds[i] = kind_of(map->flags[i]);
    }
}

/* Turns the grid's numbers of tiles into those of still motifs. */
static void find_motifs(Context *cx, MapArt *art, const uint16_t *above)
{
    uint32_t side = cell_tiles(art), *number = art->grid.numbers;
    uint32_t(*known)[2] = mem_alloc(cx, art->tiles.uses.count, sizeof *known); /* each motif, plus one */
    for (uint32_t y = 0; y < art->grid.height; y++) {
        const uint16_t *cells = above ? &above[y / side * art->columns] : NULL;
        uint32_t first_bit = y % side * side;
        for (uint32_t column = 0; column < art->columns; column++) {
            for (uint32_t x = 0; x < side; x++, number++) {
                bool is_above = cells && cells[column] >> (first_bit + x) & 1;
                uint32_t *motif = &known[*number][is_above];
                if (!*motif) {
                    *motif = records_add(cx, &art->motifs, &(Motif){*number, STILL, is_above}) + 1;
                }
                *number = *motif - 1;
            }
        }
    }
    mem_release(cx, known);
}

MapArt *map_art_cut(Context *cx, TiledMap *map, const char *name, bool wrap)
{
    MapArt *art = NEW(cx, MapArt);
    *art =
        (MapArt){.name = name, .at = map->at, .cell = map->cell, .columns = map->columns, .rows = map->rows};
    art->wrap = wrap;
    art->motifs.size = sizeof(Motif);
    art->tiles = map->picture.tiles;
    art->grid = map->picture.grid;
    map->picture = (Tiling){0};
    if (art->tiles.uses.count > MAP_MOST_TILES) {
        diag_error(cx, map->at, "this map has %zu distinct tiles of 8x8 pixels, and the limit is %u",
                   art->tiles.uses.count, MAP_MOST_TILES);
        return NULL;
    }
    find_motifs(cx, art, map->above);
    VEC_EACH (animation, &map->animations) {
        add_animation(cx, art, animation);
    }
    find_kinds(cx, art, map);
    return art;
}

MapLook map_look_new(Context *cx, const MapArt *art, size_t count)
{
    return (MapLook){NEW_ARRAY(cx, uint32_t, count * cell_tiles(art) * cell_tiles(art)),
                     NEW_ARRAY(cx, uint8_t, count)};
}

static uint32_t import_motif(Context *cx, MapArt *art, const MapArt *from, uint32_t number)
{
    Motif motif = *map_art_motif(from, number);
    motif.tile = color_tiles_add(cx, &art->tiles, &color_tiles_items(&from->tiles)[motif.tile]);
    if (motif.sequence != STILL) {
        const Sequence *sequence = &from->sequences.items[motif.sequence];
        ColorTile frames[TILED_MOST_FRAMES];
        for (size_t i = 0; i < sequence->tiles.count; i++) {
            frames[i] = color_tiles_items(&from->tiles)[sequence->tiles.items[i]];
        }
        motif.sequence = add_sequence(cx, art, &from->clocks.items[sequence->clock], frames);
    }
    return records_add(cx, &art->motifs, &motif);
}

void map_look_copy(Context *cx, MapArt *art, MapLook *look, size_t index, const MapArt *from, TiledPoint cell)
{
    uint32_t tiles = cell_tiles(art) * cell_tiles(art);
    for (uint32_t tile = 0; tile < tiles; tile++) {
        uint32_t number = *grid_at(from, cell, tile);
        look->motifs[index * tiles + tile] = from == art ? number : import_motif(cx, art, from, number);
    }
    look->kinds[index] = from->kinds[cell.y * from->columns + cell.x];
}

void map_look_paint(Context *cx, MapArt *art, MapLook *look, size_t index, const Image *picture,
                    uint8_t flags)
{
    uint32_t side = cell_tiles(art);
    for (uint32_t tile = 0; tile < side * side; tile++) {
        ColorTile pixels = color_tile_at(picture, tile % side * TILE_SIDE, tile / side * TILE_SIDE);
        look->motifs[index * side * side + tile] = map_art_add(cx, art, &pixels);
    }
    look->kinds[index] = kind_of(flags);
}
