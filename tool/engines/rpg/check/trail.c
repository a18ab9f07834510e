/* Walking a guide's way with the facts' real values. */
#include "engines/rpg/check/guide.h"

#include <string.h>

Trail trail_begin(Context *cx, const Facts *facts)
{
    Trail trail = {.situation.phase = PHASE_NEW_GAME, .values = NEW_ARRAY(cx, int16_t, facts->all.count)};
    for (size_t i = 0; i < facts->all.count; i++) {
        trail.values[i] = facts->all.items[i].start;
    }
    return trail;
}

const Ring *trail_ring(const Guide *guide, const Situation *situation, const int16_t *values)
{
    int32_t node = records_find(&guide->space->situations, situation);
    if (node == NOT_FOUND) {
        return NULL;
    }
    const Rings *rings = &guide->rings[node];
    size_t low = 0;
    for (size_t high = rings->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (set_holds(guide->space->sets, rings->items[middle].set, values)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low < rings->count ? &rings->items[low] : NULL;
}

static void write_touches(const Turn *path, int16_t *values)
{
    VEC_EACH (touch, &path->touches) {
        values[touch->fact] = touch->after;
    }
}

void trail_take(Trail *trail, const Turn *path)
{
    write_touches(path, trail->values);
    trail->situation = path->now;
    trail->guessed |= path->guessed;
    path_add_doubts(path, &trail->blamed);
    VEC_EACH (deed, &path->deeds) {
        VEC_PUSH(path->cx, &trail->deeds, *deed);
    }
}

/* Lower is better; UINT64_MAX for a path that will not do. */
static uint64_t judge(const Trail *trail, const Guide *guide, const Ring *from, const Errand *errand,
                      int16_t *after)
{
    const Turn *path = guide->space->turn;
    if (errand && (errand->cause != NO_CAUSE ? path_cause(path) != errand->cause
                                             : !turn_has_mark(path, errand->mark))) {
        return UINT64_MAX;
    }
    memcpy(after, trail->values, guide->space->facts->all.count * sizeof(int16_t));
    write_touches(path, after);
    const Ring *to = trail_ring(guide, &path->now, after);
    if (!to || (!errand && to->time >= from->time)) {
        return UINT64_MAX;
    }
    uint64_t steps = to->steps + (guide->way == WAY_SHORTEST && path_is_step(path));
    if (!errand && steps > from->steps) {
        return UINT64_MAX;
    }
    return steps << 34 | (uint64_t)path->guessed << 33 | (uint64_t)path_gives_up(path) << 32 | to->time;
}

static bool starts_from(const Turn *path, const int16_t *values)
{
    VEC_EACH (touch, &path->touches) {
        const Fact *fact = &path->facts->all.items[touch->fact];
        if (touch->read && touch->before != MAX(fact->least, MIN(values[touch->fact], fact->most))) {
            return false;
        }
    }
    return true;
}

static void blame(Trail *trail, const Guide *guide, const Ring *from, const Errand *errand, int16_t *after)
{
    Turn *path = guide->space->turn;
    for (bool more = turn_first(path, &trail->situation, NULL); more; more = turn_next(path)) {
        if (path->doubted && starts_from(path, trail->values) &&
            judge(trail, guide, from, errand, after) != UINT64_MAX) {
            path_add_doubts(path, &trail->blamed);
        }
    }
}

bool trail_turn(Trail *trail, const Guide *guide, const Errand *errand)
{
    const Space *space = guide->space;
    Turn *path = space->turn;
    const Ring *from = trail_ring(guide, &trail->situation, trail->values);
    if (!from && !errand) {
        return false;
    }
    int16_t *after = NEW_ARRAY(space->cx, int16_t, space->facts->all.count);
    uint64_t best = UINT64_MAX;
    size_t best_path = 0;
    size_t count = 0;
    for (bool more = turn_first(path, &trail->situation, trail->values); more;
         more = turn_next(path), count++) {
        uint64_t score = judge(trail, guide, from, errand, after);
        best_path = score < best ? count : best_path;
        best = MIN(best, score);
    }
    if (best == UINT64_MAX) {
        blame(trail, guide, from, errand, after);
    }
    mem_release(space->cx, after);
    if (best == UINT64_MAX) {
        return false;
    }
    for (turn_first(path, &trail->situation, trail->values); best_path; best_path--) {
        turn_next(path);
    }
    trail_take(trail, path);
    return true;
}

bool trail_follow(Trail *trail, const Guide *guide)
{
    for (const Ring *ring; (ring = trail_ring(guide, &trail->situation, trail->values));) {
        if (ring->time == 0) {
            return true;
        }
        if (!trail_turn(trail, guide, NULL)) {
            return false;
        }
    }
    return false;
}
