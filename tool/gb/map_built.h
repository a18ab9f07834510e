/* A map between map_build and map_pack. */
#pragma once

#include "gb/map.h"
#include "gb/map_form.h"

enum { ALL_PLANES = FORM_COUNT * FORM_PLANES };

/* What one tile of the map comes to in each plane of each form. */
typedef struct {
    uint8_t bytes[ALL_PLANES];
} TileBytes;

typedef struct {
    MapBand header;
    Bytes data;
} BuiltBand;

typedef VEC(BuiltBand) BuiltBands;

struct BuiltMap {
    const MapArt *art;
    Map header;
    bool has_form[FORM_COUNT];
    FormJob jobs[FORM_COUNT];
    Form forms[FORM_COUNT];
    BuiltBands bands;
};

/* `index` is as for form_tile_at. The alternatives go site by site, look by look, and as MapLook.motifs. */
TileBytes map_tile_bytes(const BuiltMap *map, size_t index);
/* Turns the free cells that should hide an actor in the DMG's form to CELL_ABOVE. Returns whether there are
 * any. */
bool map_mark_above(Context *cx, MapArt *art, const Form *form);
BuiltBands map_make_bands(Context *cx, const BuiltMap *map);
Blob *map_pack_bands(Pack *pack, const BuiltMap *map);
/* The blob is a MapSite for each site, or NULL. */
Blob *map_pack_sites(Context *cx, Pack *pack, const BuiltMap *map);
