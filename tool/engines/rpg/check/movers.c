/* The actors that scripts move, and the cells on which they may come to stand. */
#include "engines/rpg/check/facts.h"

enum { MOST_POSTS = 64 };

static void add_post(Context *cx, Mover *mover, TiledPoint cell)
{
    VEC_EACH (known, &mover->cells) {
        if (known->x == cell.x && known->y == cell.y) {
            return;
        }
    }
    if (mover->cells.count < MOST_POSTS) {
        VEC_PUSH(cx, &mover->cells, cell);
    }
}

/* Where the move could end, from anywhere that earlier ones could. */
static void add_posts(Context *cx, const World *world, Mover *mover, const Instruction *move)
{
    const WorldMap *map = &world->maps.items[PLACE_MAP(mover->actor)];
    int32_t second = operand_start(move, 1)->operand;
    if (move->op == OP_move_to) {
        if (PLACE_MAP(second) == PLACE_MAP(mover->actor)) {
            add_post(cx, mover, world_landing(world, (PlaceId)second));
        }
        return;
    }
    int32_t length = move[-1].op == OP_NUMBER ? MIN(move[-1].operand, UINT8_MAX) : 0;
    for (size_t i = 0, before = mover->cells.count; i < before; i++) {
        TiledPoint cell = mover->cells.items[i];
        TiledPoint next;
        for (int32_t left = length; left > 0 && world_neighbour(map, cell, (uint8_t)second, &next); left--) {
            if (CELL_IS_SOLID(map->flags[next.y * map->columns + next.x])) {
                add_post(cx, mover, cell);
            }
            cell = next;
        }
        add_post(cx, mover, cell);
    }
}

void facts_find_movers(Context *cx, Facts *facts)
{
    const World *world = facts->game->world;
    VEC_EACH (move, &facts->game->scripts->code) {
        if (move->op != OP_move && move->op != OP_move_to) {
            continue;
        }
        PlaceId actor = (PlaceId)operand_start(move, 0)->operand;
        const WorldPlace *place = world_place(world, actor);
        facts->player_walks |= actor == PLAYER && move->op == OP_move;
        if (!place || place->moves != MOVES_STILL) {
            continue;
        }
        if (facts_mover(facts, actor) == NOT_FOUND) {
            VEC_PUSH(cx, &facts->movers, (Mover){.actor = actor});
            add_post(cx, VEC_LAST(&facts->movers), place->foot);
        }
        add_posts(cx, world, &facts->movers.items[facts_mover(facts, actor)], move);
    }
}
