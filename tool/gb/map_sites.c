/* A map's sites, with each look cut into rectangular patches. */
#include "gb/map_built.h"

#include <stdlib.h>

/* In cells. */
typedef struct {
    uint32_t x, y, width, height;
} Rectangle;

typedef VEC(Rectangle) Rectangles;

static size_t index_of(const ArtSite *site, uint32_t x, uint32_t y)
{
    TiledPoint cell = {(uint16_t)x, (uint16_t)y};
    const TiledPoint *found =
        bsearch(&cell, site->cells.items, site->cells.count, sizeof cell, tiled_point_order);
    return (size_t)(found - site->cells.items);
}

/* Each run of cells in a row joins the rectangle above it, if that is just as wide. */
static Rectangles cover(Context *cx, const ArtSite *site, uint32_t longest)
{
    Rectangles all = {0};
    const TiledPoint *cells = site->cells.items;
    for (size_t i = 0; i < site->cells.count && all.count <= UINT8_MAX;) {
        Rectangle run = {cells[i].x, cells[i].y, 0, 1};
        for (; i < site->cells.count && run.width < longest && cells[i].y == run.y &&
               cells[i].x == run.x + run.width;
             i++) {
            run.width++;
        }
        VEC_EACH (above, &all) {
            if (above->x == run.x && above->width == run.width && above->y + above->height == run.y &&
                above->height < longest) {
                above->height++;
                run.height = 0;
            }
        }
        if (run.height) {
            VEC_PUSH(cx, &all, run);
        }
    }
    return all;
}

/* `first` is the look's first index for map_tile_bytes. */
static Blob *pack_patch(Context *cx, Pack *pack, const BuiltMap *map, const ArtSite *site,
                        const MapLook *look, size_t first, const Rectangle *part)
{
    uint32_t side = map->art->cell / TILE_SIDE, width = part->width * side;
    size_t area = (size_t)width * part->height * side;
    uint8_t *data = NEW_ARRAY(cx, uint8_t, (PATCH_KINDS_PLANE + 1) * area);
    for (uint32_t i = 0; i < area; i++) {
        uint32_t x = i % width, y = i / width;
        size_t cell = index_of(site, part->x + x / side, part->y + y / side);
        TileBytes tile = map_tile_bytes(map, first + (cell * side + y % side) * side + x % side);
        for (size_t plane = 0; plane < ALL_PLANES; plane++) {
            data[plane * area + i] = tile.bytes[plane];
        }
        data[PATCH_KINDS_PLANE * area + i] = look->kinds[cell];
    }
    return pack_share(pack, "changed tiles", map->art->name, data, (PATCH_KINDS_PLANE + 1) * area);
}

static Blob *pack_site(Context *cx, Pack *pack, const BuiltMap *map, const ArtSite *site, size_t *first,
                       MapSite *header)
{
    uint32_t side = map->art->cell / TILE_SIDE;
    Rectangles parts = cover(cx, site, PATCH_LONGEST_SIDE / side);
    size_t size = site->looks.count * parts.count * sizeof(MapPatch);
    if (parts.count > UINT8_MAX || size > BANK_SIZE) {
        diag_error(cx, map->art->at,
                   "the place at cell %u, %u is too large or too ragged for its tiles to change",
                   site->cells.items->x, site->cells.items->y);
        return NULL;
    }
    *header = (MapSite){.left = UINT8_MAX, .top = UINT8_MAX, .patch_count = (uint8_t)parts.count};
    Blob *blob = pack_add(pack, "changed tiles", map->art->name, NULL, size);
    size_t number = 0;
    VEC_EACH (look, &site->looks) {
        VEC_EACH (part, &parts) {
            MapPatch *patch = &((MapPatch *)pack_data(blob))[number];
            *patch = (MapPatch){
                .x = (uint16_t)(map->header.border_x + part->x * side),
                .y = (uint16_t)(map->header.border_y + part->y * side),
                .width = (uint8_t)(part->width * side),
                .height = (uint8_t)(part->height * side),
            };
            header->left = (uint8_t)MIN(header->left, patch->x / 2);
            header->right = (uint8_t)MAX(header->right, (patch->x + patch->width - 1) / 2);
            header->top = (uint8_t)MIN(header->top, patch->y / 2);
            header->bottom = (uint8_t)MAX(header->bottom, (patch->y + patch->height - 1) / 2);
            pack_link(blob, number++ * sizeof(MapPatch) + offsetof(MapPatch, data),
                      pack_patch(cx, pack, map, site, look, *first, part), 0);
        }
        *first += site->cells.count * side * side;
    }
    return blob;
}

Blob *map_pack_sites(Context *cx, Pack *pack, const BuiltMap *map)
{
    size_t count = map->art->sites.count, first = (size_t)map->header.width * map->header.height;
    Blob *blob =
        count ? pack_add(pack, "changed tiles", map->art->name, NULL, count * sizeof(MapSite)) : NULL;
    for (size_t i = 0; i < count; i++) {
        Blob *patches =
            pack_site(cx, pack, map, &map->art->sites.items[i], &first, &((MapSite *)pack_data(blob))[i]);
        pack_link(blob, i * sizeof(MapSite) + offsetof(MapSite, patches), patches, 0);
    }
    return blob;
}
