/* The maps of an RPG, with their places and actors, as the other parts see them. */
#pragma once

#include "base/names.h"
#include "engines/rpg/game.h"
#include "gb/lib/map_layout.h"
#include "gb/rpg/rules/state.h"
#include "gb/rpg/rules/world_layout.h"
#include "project/map_source.h"

typedef VEC(uint16_t) SheetList;

typedef struct {
    const char *name; /* without the map's */
    Location at;
    TiledPoints cells; /* row by row; never none */
    TiledPoint foot;   /* where its actor stands, and where `go` puts the hero */
    bool is_door;
    PlaceId to; /* known once the world has compiled */
    const char *to_name;
    Location to_at;

    bool is_actor;
    const char *condition; /* its `if`, or NULL. The scripts part compiles it. */
    Location condition_at;
    uint8_t facing, moves;
    TiledPoints path;
    const YamlNode *sprite; /* from game.yaml; or else, from Tiled: */
    const char *sprite_name, *sprite_path;
    Location sprite_at;
    uint8_t role;  /* its sheet among the map's cast */
    uint16_t kept; /* its number in GameState.actors, or NOT_KEPT */

    uint16_t site;         /* its number in GameState.looks once the world has packed, if it has looks */
    VEC(uint16_t) changes; /* the change that gives each look, from look 1 */
    uint16_t reset;        /* the change that takes them back, plus 1 */
    bool routed;           /* `move ... to` names it */
} WorldPlace;

typedef struct {
    const char *name;
    const YamlNode *settings; /* its entry in game.yaml */
    Location at;
    bool broken; /* it could not be read: it has no cells, and any place on it passes without a new error */
    bool wrap;
    uint32_t cell, columns, rows;
    uint8_t *flags;    /* for each cell, row by row: CELL_FREE and so on */
    TiledPoint centre; /* what its bare name stands for */
    Names place_names;
    VEC(WorldPlace) places;
    bool routed;
    uint16_t first_site;
    SheetList cast;
    const MapSource *source;
    struct MapArt *art;
    struct BuiltMap *built;
} WorldMap;

/* What a `tile` statement does. */
typedef struct {
    PlaceId place;
    uint8_t look;     /* 0 for `reset` */
    const char *name; /* for saves: "like yard.gate", or the tile's name */
    uint8_t *flags;   /* for each of the place's cells; NULL for `reset` */
    uint32_t *motifs;
} WorldChange;

typedef struct World {
    Names map_names;
    VEC(WorldMap) maps;
    PlaceId start;
    VEC(WorldChange) changes;
    VEC(PlaceId) kept_actors;
    VEC(PlaceId) sites; /* the place of each of GameState.looks, once the world has packed */
    size_t changing;
    struct Sheets *sheets;
    struct MapLoader *loader;
} World;

/* These report a name that nothing defines. "yard" alone is a place, and "player" an actor. */
bool world_find_map(const RpgGame *game, const char *name, Location at, uint8_t *map);
bool world_find_place(const RpgGame *game, const char *name, Location at, PlaceId *place);
bool world_find_actor(const RpgGame *game, const char *name, Location at, PlaceId *actor);
/* NULL for a bare name, PLAYER, or a place on a broken map. */
WorldPlace *world_place(const World *world, PlaceId place);
/* "yard.gate" */
const char *world_place_name(Context *cx, const World *world, PlaceId place);

/* Where the hero lands by `go`, and by stepping on the cell `from` of a door. */
TiledPoint world_landing(const World *world, PlaceId place);
TiledPoint world_door_landing(const World *world, PlaceId door, TiledPoint from);
/* The next cell that way, across a wrapped edge too. False at any other edge. */
bool world_neighbour(const WorldMap *map, TiledPoint from, uint8_t facing, TiledPoint *to);
/* The index of the first door that covers the cell, or NOT_FOUND. Stepping on a cell runs `on step` for each
 * place that covers it, in order, and then for no place. If the hero is still there, the door takes them. */
int32_t world_door_at(const WorldMap *map, TiledPoint cell);
/* As the map was drawn, before any `tile`. */
static inline bool world_is_wall(const WorldMap *map, TiledPoint cell)
{
    uint8_t kind = map->flags[cell.y * map->columns + cell.x];
    return CELL_IS_SOLID(kind);
}
bool world_place_covers(const WorldPlace *place, TiledPoint cell);
/* As `at PLACE` for a hero on that spot. */
bool world_holds(const World *world, PlaceId place, Spot spot);

/* For the compile phase. Each returns the operand that gb/rpg/world/world.h takes. */
uint16_t world_change_like(RpgGame *game, PlaceId id, PlaceId like, Location at);
uint16_t world_change_named(RpgGame *game, PlaceId id, const char *tile, Location at);
uint16_t world_change_reset(RpgGame *game, PlaceId id, Location at);
/* For `sprite ACTOR PATH`. The path can be opened. */
uint16_t world_sheet(RpgGame *game, PlaceId actor, const char *path, Location at);
/* For `move ... to`. */
void world_route_to(RpgGame *game, PlaceId place);
/* For `show` and `hide`. */
void world_keep_actor(RpgGame *game, PlaceId actor, Location at);
/* Once all are known: numbers them by name, so that moving things about lets old saves load quickly. */
void world_number_actors(Context *cx, World *world);
