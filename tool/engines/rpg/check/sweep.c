#include "engines/rpg/check/sweep.h"

enum { VISITS_OF_A_PACE = 24, WORK_OF_VISIT = 2 };

void sweep_add(Sweep *sweep, uint32_t node)
{
    Context *cx = sweep->space->cx;
    while (node >= sweep->stops.count) {
        VEC_PUSH(cx, &sweep->stops, (Stop){0});
    }
    const Stop *stop = &sweep->stops.items[node];
    bool roams = space_situation(sweep->space, node)->phase == PHASE_ROAM;
    if (roams && !sweep->space->nodes.items[node].is_cell) {
        VEC_PUSH(cx, &sweep->zones, node);
    } else if (!stop->waiting) {
        bool paces = stop->visited && sweep->time - stop->visited < VISITS_OF_A_PACE;
        Numbers *queue = !roams ? &sweep->urgent : paces ? &sweep->paced : &sweep->cells;
        VEC_PUSH(cx, queue, node);
    }
    sweep->stops.items[node].waiting = true;
}

static void visit_if_waiting(Sweep *sweep, uint32_t node, void (*visit)(void *data, uint32_t node),
                             void *data)
{
    if (sweep->stops.items[node].waiting && !sets_exhausted(sweep->space->sets)) {
        sweep->stops.items[node] = (Stop){false, ++sweep->time};
        sets_spend(sweep->space->sets, WORK_OF_VISIT);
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

static void finish_cells(Sweep *sweep, void (*visit)(void *data, uint32_t node), void *data)
{
    finish_scripts(sweep, visit, data);
    for (size_t next = 0; sweep->paced.count || next < sweep->cells.count;) {
        uint32_t node =
            sweep->paced.count ? sweep->paced.items[--sweep->paced.count] : sweep->cells.items[next++];
        visit_if_waiting(sweep, node, visit, data);
        finish_scripts(sweep, visit, data);
    }
    sweep->cells.count = 0;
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
    finish_cells(sweep, visit, data);
    while (sweep->zones.count) {
        uint32_t node = sweep->zones.items[--sweep->zones.count];
        size_t first = sweep->zones.count;
        while (sweep->stops.items[node].waiting && !sets_exhausted(sweep->space->sets)) {
            visit_if_waiting(sweep, node, visit, data);
            finish_cells(sweep, visit, data);
        }
        pick_next(sweep, first);
    }
}
