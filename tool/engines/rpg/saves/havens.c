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

void saves_pack_havens(RpgGame *game, Blob *tables)
{
    Context *cx = game->cx;
    const World *world = game->world;
    Cells *havens = NEW_ARRAY(cx, Cells, world->maps.count);
    add_haven(game, havens, world->start);
    VEC_EACH (map, &world->maps) {
        VEC_EACH (place, &map->places) {
            if (place->is_door) {
                add_haven(game, havens, place->to);
            }
        }
    }
    VEC_EACH (instruction, &game->scripts->code) {
        if (instruction->op == OP_go) {
            add_haven(game, havens, (PlaceId)instruction[-1].operand);
        }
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
