#include "engines/rpg/check/sweep.h"

void sweep_add(Sweep *sweep, uint32_t node)
{
    Context *cx = sweep->space->cx;
    while (node >= sweep->stops.count) {
        VEC_PUSH(cx, &sweep->stops, (Stop){0});
    }
    if (space_situation(sweep->space, node)->phase == PHASE_ROAM) {
        VEC_PUSH(cx, &sweep->zones, node);
    } else if (!sweep->stops.items[node].waiting) {
        VEC_PUSH(cx, &sweep->urgent, node);
    }
    sweep->stops.items[node].waiting = true;
}

static void visit_if_waiting(Sweep *sweep, uint32_t node, void (*visit)(void *data, uint32_t node),
                             void *data)
{
    if (sweep->stops.items[node].waiting && !sets_exhausted(sweep->space->sets)) {
        sweep->stops.items[node] = (Stop){false, ++sweep->time};
        visit(data, node);
    }
}

static void finish_scripts(Sweep *sweep, void (*visit)(void *data, uint32_t node), void *data)
{
    for (size_t next = 0; next < sweep->urgent.count; next++) {
        visit_if_waiting(sweep, sweep->urgent.items[next], visit, data);
    }
    sweep->urgent.count = 0;
}

/* Of the zones added from `first` on, puts last the one that has gone longest without a visit. */
static void pick_next(Sweep *sweep, size_t first)
{
    for (size_t i = first; i < sweep->zones.count; i++) {
        uint32_t *last = VEC_LAST(&sweep->zones);
        uint32_t node = sweep->zones.items[i];
        if (sweep->stops.items[node].visited < sweep->stops.items[*last].visited) {
            sweep->zones.items[i] = *last;
            *last = node;
        }
    }
}

void sweep_run(Sweep *sweep, void (*visit)(void *data, uint32_t node), void *data)
{
    finish_scripts(sweep, visit, data);
    while (sweep->zones.count) {
        uint32_t node = sweep->zones.items[--sweep->zones.count];
        size_t first = sweep->zones.count;
        while (sweep->stops.items[node].waiting && !sets_exhausted(sweep->space->sets)) {
            visit_if_waiting(sweep, node, visit, data);
            finish_scripts(sweep, visit, data);
        }
        pick_next(sweep, first);
    }
}
