#include "layer.h"

#include "art.h"
#include "display.h"
#include "far.h"
#include "memory.h"

#define FIELDS_A_FRAME 8

OBJECT_STATE(Layer);

void layer_load(uint8_t art, const PoolZone *map_zone)
{
    static const PoolZone shallow = {0, 0x4000, 16}, deep = {0, 0x8000U, 32};
    register const ArtRecord *record = art_find(art);
    const PoolZone *zone = record->depth == 8 ? &deep : &shallow;
    uint16_t tiles;
    uint8_t colours = 0;
    THIS(Layer)->cells = (uint16_t)(record->columns * record->rows);
    THIS(Layer)->map_address = memory_vram(map_zone, THIS(Layer)->cells);
    tiles = memory_vram(zone, record->tile_bytes / 2);
    display_queue_vram(tiles, record->tiles, record->tile_bytes);
    if (record->colour_bytes) {
        colours = memory_layer_colours(record->colour_bytes / 2);
        display_queue_colours(colours, record->colours, record->colour_bytes);
    }
    THIS(Layer)->base = (uint16_t)(tiles / zone->alignment + (colours << 6));
    THIS(Layer)->map = record->map;
    THIS(Layer)->frames = record->frames;
    THIS(Layer)->buffer = memory_wram(THIS(Layer)->cells * 2);
    layer_show(0);
}

int16_t layer_show(int16_t frame)
{
    uint16_t size = THIS(Layer)->cells * 2;
    THIS(Layer)->frame = frame < THIS(Layer)->frames ? (uint8_t)frame : 0;
    far_copy_adding(THIS(Layer)->buffer, THIS(Layer)->map + (uint16_t)(THIS(Layer)->frame * size),
                    THIS(Layer)->cells, THIS(Layer)->base);
    display_queue_vram(THIS(Layer)->map_address, THIS(Layer)->buffer, size);
    return 0;
}

static void init(const void *art)
{
    static const PoolZone map_zone = {0x4000, 0x6000, 0x400};
    layer_load(*(const uint8_t *)art, &map_zone);
    IO(BG1SC) = (uint8_t)(THIS(Layer)->map_address >> 8);
    ppu.layers |= TM_BG1;
}

static void play(void)
{
    ppu.bg1.x = (uint16_t)-THIS(Position)->x;
    ppu.bg1.y = (uint16_t)(-THIS(Position)->y - display_top);
    if (THIS(Layer)->frames > 1 && ++THIS(Layer)->timer == FIELDS_A_FRAME) {
        THIS(Layer)->timer = 0;
        layer_show(THIS(Layer)->frame + 1);
    }
}

static const Method methods[] = {{METHOD_SHOW, layer_show}, {0, NULL}};
const Class background_class = {
    "background", PROPERTY_POSITION | PROPERTY_SCENE, init, play, NULL, methods, 0};
