#include "sprite.h"

#include "art.h"
#include "display.h"
#include "memory.h"

#include <string.h>

#define MOST_LOADED 16
#define SPRITE_TILES 0x6000U
#define OAM_IN_FRONT 0x3000U

/* oam.s knows the members up to `rows`. */
struct LoadedArt {
    Far map;
    uint16_t base; /* added to each entry of the map */
    uint8_t columns, rows;
    uint8_t frames, number, users, owner;
    bool ready;
};

/* oam.s, which has sprite_draw too */
void oam_begin(void);
void oam_end(void);

static LoadedArt loaded[MOST_LOADED];
static bool any_loading;

void sprites_start(void)
{
    uint8_t i;
    memset(loaded, 0, sizeof loaded);
    for (i = 0; i < MOST_LOADED; ++i) {
        loaded[i].owner = MEMORY_SHARED + i;
    }
    objects_moved = true;
}

void sprites_open(void)
{
    static const PoolZone zone = {SHARED_COLOURS, 256, 16};
    memory_take(&cgram_pool, &zone, 16);
    display_queue_colours(SHARED_COLOURS, catalogue.shared_colours, 32);
}

static void upload(register LoadedArt *art)
{
    static const PoolZone tile_zone = {SPRITE_TILES, 0x8000U, 16}, colour_zone = {128, SHARED_COLOURS, 16};
    register const ArtRecord *record = art_find(art->number);
    uint16_t address = pool_take(&vram_pool, &tile_zone, record->tile_bytes / 2, art->owner);
    uint8_t colours = SHARED_COLOURS;
    display_queue_vram(address, record->tiles, record->tile_bytes);
    if (record->colour_bytes) {
        colours = (uint8_t)pool_take(&cgram_pool, &colour_zone, 16, art->owner);
        display_queue_colours(colours, record->colours, record->colour_bytes);
    }
    art->map = record->map;
    art->base = (uint16_t)((address - SPRITE_TILES) / 16 | (colours & 0x70U) << 5 | OAM_IN_FRONT);
    art->columns = record->columns;
    art->rows = record->rows;
    art->frames = record->frames;
    art->ready = false;
    any_loading = true;
}

void sprite_load(uint8_t number)
{
    register LoadedArt *art;
    LoadedArt *unused = NULL;
    sprite_unload();
    for (art = loaded; art != loaded + MOST_LOADED && !(art->users && art->number == number); ++art) {
        if (!art->users) {
            unused = art;
        }
    }
    if (art == loaded + MOST_LOADED) {
        if (!unused) {
            fault_handler("Too many kinds of sprite");
            return;
        }
        art = unused;
        art->number = number;
        upload(art);
    }
    ++art->users;
    THIS(Sprite)->art = art;
    THIS(Sprite)->frame = THIS(Sprite)->timer = 0;
}

void sprite_unload(void)
{
    register LoadedArt *art = THIS(Sprite)->art;
    if (art && --art->users == 0) {
        pool_release(&vram_pool, art->owner);
        pool_release(&cgram_pool, art->owner);
    }
    THIS(Sprite)->art = NULL;
    objects_moved = true;
}

void sprite_place(int16_t x, int16_t y)
{
    THIS(Position)->x = x;
    THIS(Position)->y = y;
    objects_moved = true;
}

void sprite_hide(bool hidden)
{
    if (THIS(Sprite)->hidden != hidden) {
        THIS(Sprite)->hidden = hidden;
        objects_moved = true;
    }
}

void sprite_show_frame(uint8_t frame)
{
    if (frame >= THIS(Sprite)->art->frames) {
        frame = 0;
    }
    if (THIS(Sprite)->frame != frame) {
        THIS(Sprite)->frame = frame;
        objects_moved = true;
    }
}

bool sprite_animate(uint8_t calls)
{
    if (!THIS(Sprite)->art->ready || ++THIS(Sprite)->timer < calls) {
        return false;
    }
    THIS(Sprite)->timer = 0;
    sprite_show_frame(THIS(Sprite)->frame + 1);
    return THIS(Sprite)->frame == 0;
}

void sprites_draw(void)
{
    static const SortKey by_depth = {offsetof(Position, depth), 1, false};
    static Object *sorted[OBJECT_MOST];
    static Iterator each;
    static uint8_t i, count;
    register LoadedArt *art;
    if (any_loading && display_queue_is_empty()) {
        for (art = loaded; art != loaded + MOST_LOADED; ++art) {
            art->ready = true;
        }
        any_loading = false;
        objects_moved = true;
    }
    if (objects_reordered) {
        objects_select(&each, NULL, PROPERTY_SPRITE);
        count = objects_sort(&each, &by_depth, sorted);
    } else if (!objects_moved) {
        return;
    }
    objects_moved = objects_reordered = false;
    oam_begin();
    for (i = 0; i < count; ++i) {
        object_self = sorted[i];
        art = THIS(Sprite)->art;
        if (art && art->ready && !THIS(Sprite)->hidden &&
            !(object_self->type->methods && object_call(object_self->handle, METHOD_DRAW, 0))) {
            sprite_draw(0, THIS(Sprite)->frame);
        }
    }
    object_self = NULL;
    oam_end();
}
