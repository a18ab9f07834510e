/* The cells where heroes arrive on each map: at the start, by a door, or by `go`. */
#include "engines/rpg/saves/internal.h"
#include "engines/rpg/script/scripts.h"
#include "engines/rpg/world/world.h"

enum { MOST_HAVENS = 32 /* on one map */ };

typedef VEC(Cell) Cells;

static void add_haven(const RpgGame *game, Cells *havens, PlaceId place)
{
    Cells *cells = &havens[PLACE_MAP(place)];
    TiledPoint landing = world_landing(game->world, place);
    VEC_EACH (cell, cells) {
        if (cell->x == landing.x && cell->y == landing.y) {
            return;
        }
    }
    if (cells->count < MOST_HAVENS) {
        VEC_PUSH(game->cx, cells, (Cell){landing.x, landing.y});
    }
}

Arrivals saves_arrivals(const RpgGame *game)
{
    Arrivals arrivals = {0};
    VEC_PUSH(game->cx, &arrivals, game->world->start);
    VEC_EACH (map, &game->world->maps) {
        VEC_EACH (place, &map->places) {
            if (place->is_door) {
                VEC_PUSH(game->cx, &arrivals, place->to);
            }
        }
    }
    VEC_EACH (instruction, &game->scripts->code) {
        if (instruction->op == OP_go) {
            VEC_PUSH(game->cx, &arrivals, (PlaceId)instruction[-1].operand);
        }
    }
    return arrivals;
}

void saves_pack_havens(RpgGame *game, Blob *tables)
{
    Context *cx = game->cx;
    const World *world = game->world;
    Cells *havens = NEW_ARRAY(cx, Cells, world->maps.count);
    Arrivals arrivals = saves_arrivals(game);
    VEC_EACH (place, &arrivals) {
        add_haven(game, havens, *place);
    }
    Bytes firsts = {0};
    Bytes cells = {0};
    bytes_u16(cx, &firsts, 0);
    for (size_t map = 0; map < world->maps.count; map++) {
        bytes_append(cx, &cells, havens[map].items, havens[map].count * sizeof(Cell));
        bytes_u16(cx, &firsts, (uint16_t)(cells.count / sizeof(Cell)));
    }
    pack_link(tables, offsetof(SavesTables, first_havens),
              pack_share(game->pack, "saves", "arrivals", firsts.items, firsts.count), 0);
    pack_link(tables, offsetof(SavesTables, havens),
              pack_share(game->pack, "saves", "arrivals", cells.items, cells.count), 0);
}
