/* The actors that scripts move, and the cells on which they may come to stand. */
#include "engines/rpg/check/facts.h"

enum { MOST_POSTS = 64, MOST_BY_REPEATING = 24 };

static void add_post(Context *cx, Mover *mover, TiledPoint cell)
{
    VEC_EACH (known, &mover->cells) {
        if (same_point(*known, cell)) {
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
            if (world_is_wall(map, next)) {
                add_post(cx, mover, cell);
            }
            cell = next;
        }
        add_post(cx, mover, cell);
    }
}

/* Adds where its moves lead if they are run again and again, unless that is all over the map. */
static void add_repeated_posts(Context *cx, const Facts *facts, Mover *mover)
{
    size_t once = mover->cells.count;
    for (size_t before = 0; before != mover->cells.count && mover->cells.count <= MOST_BY_REPEATING;) {
        before = mover->cells.count;
        VEC_EACH (move, &facts->game->scripts->code) {
            if (move->op == OP_move && operand_start(move, 0)->operand == mover->actor) {
                add_posts(cx, facts->game->world, mover, move);
            }
        }
    }
    mover->cells.count = mover->cells.count > MOST_BY_REPEATING ? once : mover->cells.count;
}

typedef struct {
    Context *cx;
    const Facts *facts;
    const Instruction *move;
    bool has_move;
    Numbers read;
} Inquest;

static void inquire(void *data, const Instruction *now)
{
    Inquest *inquest = data;
    int32_t fact = now == inquest->move || OP_READS(now->op) ? facts_touched(inquest->facts, now) : NOT_FOUND;
    inquest->has_move |= now == inquest->move;
    if (fact != NOT_FOUND) {
        VEC_PUSH(inquest->cx, &inquest->read, (uint32_t)fact);
    }
}

void facts_blame_move(Context *cx, const Facts *facts, const Instruction *move, Numbers *blamed)
{
    Inquest inquest = {.cx = cx, .facts = facts, .move = move};
    VEC_EACH (routine, &facts->game->scripts->routines) {
        inquest.has_move = false;
        inquest.read.count = 0;
        routine_visit(facts->game->scripts, routine, inquire, &inquest);
        for (size_t i = 0; inquest.has_move && i < inquest.read.count; i++) {
            VEC_PUSH(cx, blamed, inquest.read.items[i]);
        }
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
    VEC_EACH (mover, &facts->movers) {
        add_repeated_posts(cx, facts, mover);
    }
}
