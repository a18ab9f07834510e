/* The order of a palette's colours changes nothing that is seen. It decides which tiles are equal in VRAM,
 * and which colour lets sprites through. */
#include "gfx/palettes/steps.h"

/* A palette's order is judged by this many of its tiles. */
enum { MOST_COMPARED = 256 };

/* `to[i]` is where index i goes. */
typedef struct {
    uint8_t to[4];
} Order;

static Tile reorder(const Tile *tile, Order order)
{
    uint8_t low[4], high[4];
    for (int i = 0; i < 4; i++) {
        low[i] = order.to[i] & 1 ? 0xFF : 0;
        high[i] = order.to[i] & 2 ? 0xFF : 0;
    }
    Tile result;
    for (size_t i = 0; i < sizeof result.bytes; i += 2) {
        int a = tile->bytes[i], b = tile->bytes[i + 1];
        int is[4] = {~a & ~b, a & ~b, ~a & b, a & b};
        result.bytes[i] =
            (uint8_t)((is[0] & low[0]) | (is[1] & low[1]) | (is[2] & low[2]) | (is[3] & low[3]));
        result.bytes[i + 1] =
            (uint8_t)((is[0] & high[0]) | (is[1] & high[1]) | (is[2] & high[2]) | (is[3] & high[3]));
    }
    return result;
}

/* The same for tiles that differ only by a flip or by the order of their colours: where neighbouring pixels
 * differ, folded so that a flip does not show. Few other tiles share it. */
static uint64_t outline_of(const Tile *tile)
{
    uint64_t sum = 0;
    for (uint8_t flips = 0; flips <= (uint8_t)(FLIP_X | FLIP_Y); flips += FLIP_X) {
        Tile flipped = tile_flip(tile, flips);
        uint64_t hash = 0;
        for (size_t i = 0; i < sizeof flipped.bytes; i += 2) {
            unsigned a = flipped.bytes[i], b = flipped.bytes[i + 1];
            unsigned across = ((a ^ a >> 1) | (b ^ b >> 1)) & 0x7F;
            unsigned down = i ? (a ^ flipped.bytes[i - 2]) | (b ^ flipped.bytes[i - 1]) : 0;
            hash = (hash ^ hash >> 29 ^ (across << 8 | down)) * 0x9E3779B97F4A7C15U;
        }
        sum += hash;
    }
    return sum;
}

/* How many more pixels get the right priority if each index becomes index 0. */
static void weigh_priority(const PaletteJob *job, const Colored *colored, uint8_t palette, int64_t gains[4])
{
    for (size_t number = 0; job->above && number < job->count; number++) {
        if (colored->palette_of[number] == palette && job->above[number]) {
            uint8_t indices[TILE_PIXELS];
            tile_decode(&colored->tiles[number], indices);
            int64_t uses = job->uses ? MAX(job->uses[number], 1U) : 1;
            for (int i = 0; i < TILE_PIXELS; i++) {
                gains[indices[i]] += job->above[number] >> i & 1 ? -uses : uses;
            }
        }
    }
}

typedef struct {
    TileSet tiles;
    Records outlines;
} Placed;

static Order best_order(const PaletteJob *job, const Colored *colored, uint8_t palette, const Placed *placed,
                        const uint64_t *outlines)
{
    const Tile *alike[MOST_COMPARED];
    size_t count = 0;
    for (size_t i = 0; i < job->count && count < MOST_COMPARED; i++) {
        if (colored->palette_of[i] == palette && records_find(&placed->outlines, &outlines[i]) != NOT_FOUND) {
            alike[count++] = &colored->tiles[i];
        }
    }
    int64_t gains[4] = {0}, most = INT64_MIN;
    weigh_priority(job, colored, palette, gains);
    Order best = {0};
    /* Of equally good orders the first wins, and that is the one by brightness. */
    for (unsigned code = 0; code < 256; code++) {
        Order order = {{code >> 6 & 3, code >> 4 & 3, code >> 2 & 3, code & 3}};
        unsigned taken = 1U << order.to[0] | 1U << order.to[1] | 1U << order.to[2] | 1U << order.to[3];
        if (taken != 15 || (job->sprites && order.to[0])) {
            continue;
        }
        int64_t score = 0;
        for (int i = 0; i < 4; i++) {
            score += order.to[i] ? 0 : gains[i] * (MOST_COMPARED + 1);
        }
        for (size_t i = 0; i < count; i++) {
            Tile tile = reorder(alike[i], order);
            score += tile_set_find(&placed->tiles, &tile, FLIP_X | FLIP_Y, &(TileUse){0});
        }
        if (score > most) {
            most = score;
            best = order;
        }
    }
    return best;
}

void palettes_order(Context *cx, const PaletteJob *job, Colored *colored)
{
    Placed placed = {.outlines.size = sizeof(uint64_t)};
    uint64_t *outlines = NEW_ARRAY(cx, uint64_t, job->count);
    for (size_t i = 0; colored->count > 1 && i < job->count; i++) {
        outlines[i] = outline_of(&colored->tiles[i]);
    }
    for (uint8_t palette = 0; palette < colored->count; palette++) {
        Order order = best_order(job, colored, palette, &placed, outlines);
        Palette before = colored->palettes[palette];
        for (int i = 0; i < 4; i++) {
            colored->palettes[palette].colors[order.to[i]] = before.colors[i];
        }
        for (size_t i = 0; i < job->count; i++) {
            if (colored->palette_of[i] != palette) {
                continue;
            }
            colored->tiles[i] = reorder(&colored->tiles[i], order);
            if (palette + 1 < colored->count) {
                tile_set_add(cx, &placed.tiles, &colored->tiles[i], 0);
                records_add(cx, &placed.outlines, &outlines[i]);
            }
        }
    }
}
