#include "gb/map_load.h"

#include "base/files.h"
#include "formats/png.h"

#include <stdatomic.h>

/* Either is about all that the largest ROM holds, at ten bits for 16x16 pixels and 16 bytes for a tile. */
enum { MOST_LARGEST_MAPS = 100, MOST_TILES_IN_ALL = 500000 };
#define MOST_PIXELS_IN_ALL ((size_t)MOST_LARGEST_MAPS * TILED_LONGEST_SIDE * TILED_LONGEST_SIDE)

struct MapLoader {
    const YamlNode *maps;
    TiledCache *cache;
    atomic_size_t pixels, tiles;
};

/* Pictures are slow to load, and their headers say how large they are. */
static size_t area_of_pictures(Context *cx, const YamlNode *maps)
{
    size_t area = 0;
    YAML_EACH (entry, maps) {
        const char *path = yaml_path(cx, yaml_get(entry->value, "file"));
        area += path && path_has_extension(path, ".png") ? png_area(path) : 0;
    }
    return area;
}

MapLoader *map_loader_new(Context *cx, const YamlNode *maps)
{
    MapLoader *loader = NEW(cx, MapLoader);
    loader->maps = maps;
    loader->cache = tiled_cache_new(cx);
    size_t area = yaml_count(maps) > MOST_LARGEST_MAPS ? area_of_pictures(cx, maps) : 0;
    loader->pixels = area > MOST_PIXELS_IN_ALL ? area : 0;
    return loader;
}

static bool has_room(Context *cx, MapLoader *loader)
{
    if (loader->pixels > MOST_PIXELS_IN_ALL) {
        diag_error(cx, loader->maps->at,
                   "the maps together are larger than %d maps of %dx%d pixels\n"
                   "That is about all that a cartridge holds. Make some smaller, or leave some out.",
                   MOST_LARGEST_MAPS, TILED_LONGEST_SIDE, TILED_LONGEST_SIDE);
    } else if (loader->tiles > MOST_TILES_IN_ALL) {
        diag_error(cx, loader->maps->at,
                   "the maps' distinct tiles of 8x8 pixels add up to more than %d\n"
                   "That is about all that a cartridge holds. Draw with tiles that repeat.",
                   MOST_TILES_IN_ALL);
    } else {
        return true;
    }
    return false;
}

MapArt *map_load(Context *cx, MapLoader *loader, const char *name, const YamlNode *settings, Location at,
                 MapSource *source)
{
    if (loader->maps->is_cut_short || !has_room(cx, loader) ||
        !map_source_load(cx, loader->cache, settings, at, source)) {
        return NULL;
    }
    const Tiling *picture = &source->map.picture;
    loader->pixels += (size_t)picture->width * picture->height;
    loader->tiles += picture->tiles.uses.count;
    bool wrap = yaml_boolean(yaml_get(settings, "wrap"), false);
    return has_room(cx, loader) ? map_art_cut(cx, &source->map, name, wrap) : NULL;
}
