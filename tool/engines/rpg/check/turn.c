#include "engines/rpg/check/turn.h"

#include "engines/rpg/check/tally.h"

#include <glib.h>
#include <string.h>

enum { WIDE_FORK = 16, USUAL_BREADTH = 64, LONG_BREADTH = 256 };

Turn *turn_new(Context *cx, Terrain *terrain)
{
    Turn *turn = NEW(cx, Turn);
    *turn = (Turn){.cx = cx, .terrain = terrain, .facts = terrain->facts, .game = terrain->facts->game};
    return turn;
}

/* A path is played again from its beginning for each way through its forks, which count up like an odometer.
 */
static uint32_t fork_among(Turn *turn, uint32_t count)
{
    if (count < 2) {
        return 0;
    }
    if (turn->forks_passed == turn->forks.count) {
        VEC_PUSH(turn->cx, &turn->forks, (Fork){0, count});
    }
    return turn->forks.items[turn->forks_passed++].taken;
}

static void keep_only_doubts(Numbers *marks)
{
    size_t kept = 0;
    VEC_EACH (mark, marks) {
        marks->items[kept] = *mark;
        kept += MARK_KIND(*mark) == MARK_DOUBT;
    }
    marks->count = kept;
}

static bool play(Turn *turn)
{
    turn->now = turn->from;
    turn->forks_passed = turn->touches.count = turn->spans.count = turn->deeds.count = turn->marks.count = 0;
    turn->choices = 0;
    turn->breadth = 1;
    turn->is_bound_to_cell = false;
    turn->doubted = turn->spilled = turn->impossible = turn->guessed = turn->blind = turn->relative = false;

    script.at = turn->from.at;
    script.offered = turn->from.offered;
    script.depth = turn->from.depth;
    script.height = 0;
    memcpy(script.frames, turn->from.frames, script.depth * sizeof(ScriptFrame));
    actions_play(turn);
    Situation *now = &turn->now;
    now->at = script.depth ? script.at : (Far){0};
    now->offered = (uint8_t)script.offered;
    now->depth = script.depth;
    memset(now->frames, 0, sizeof(now->frames));
    if (script.depth) {
        memcpy(now->frames + 1, script.frames + 1, (script.depth - 1U) * sizeof(ScriptFrame));
    }

    if (turn->spilled) {
        turn->impossible = false;
        *now = (Situation){.phase = PHASE_LOST};
    } else if (now->phase >= PHASE_WON) {
        *now = (Situation){.phase = now->phase};
    } else if (turn->impossible) {
        *now = turn->from;
        keep_only_doubts(&turn->marks);
        VEC_EACH (touch, &turn->touches) {
            touch->written = false;
        }
    }
    return !turn->impossible || turn->doubted;
}

bool turn_next(Turn *turn)
{
    do {
        while (turn->forks.count && ++VEC_LAST(&turn->forks)->taken == VEC_LAST(&turn->forks)->count) {
            turn->forks.count--;
        }
    } while (turn->forks.count && !play(turn));
    return turn->forks.count > 0;
}

bool turn_first(Turn *turn, const Situation *from, const int16_t *real)
{
    turn->from = *from;
    turn->real = real;
    turn->forks.count = 0;
    return from->phase < PHASE_WON && (play(turn) || turn_next(turn));
}

Situation turn_roaming(Terrain *terrain, Spot hero)
{
    return (Situation){.phase = PHASE_ROAM, .hero = terrain_zone_of(terrain, hero)->home};
}

/* It must grow alike with real values and without, so that turns end at the same places. */
static void broaden(Turn *turn, uint32_t count)
{
    uint64_t breadth = count >= WIDE_FORK && !turn->is_long ? TURN_ENDS : (uint64_t)turn->breadth * count;
    turn->breadth = (uint32_t)MIN(breadth, (uint64_t)TURN_ENDS);
}

bool turn_is_broad(const Turn *turn)
{
    return turn->breadth >= (turn->is_long ? LONG_BREADTH : USUAL_BREADTH);
}

/* After a doubt the player cannot be sure of getting to choose, so the choice is a doubt as well. */
uint32_t turn_choose(Turn *turn, uint32_t count)
{
    uint32_t taken = fork_among(turn, count);
    broaden(turn, count);
    if (!turn->doubted) {
        turn->choices = (turn->choices + taken + 1) * 0x9E3779B97F4A7C15U;
    }
    return taken;
}

uint32_t turn_doubt(Turn *turn, uint32_t count)
{
    turn->doubted |= count > 1;
    return fork_among(turn, count);
}

bool turn_follows(const Turn *turn, uint32_t fact)
{
    return turn->facts->all.items[fact].followed;
}

static bool has_span(const Turn *turn, uint32_t fact)
{
    return !turn->real && turn->facts->all.items[fact].focus == FOCUS_BOUNDED;
}

bool turn_adds_unread(const Turn *turn, uint32_t fact)
{
    return has_span(turn, fact) || fact_is_tallied(&turn->facts->all.items[fact]);
}

static Touch *touch_of(Turn *turn, uint32_t fact)
{
    VEC_EACH (touch, &turn->touches) {
        if (touch->fact == fact) {
            return touch;
        }
    }
    VEC_PUSH(turn->cx, &turn->touches, (Touch){.fact = fact});
    return VEC_LAST(&turn->touches);
}

static int16_t value_of(Turn *turn, uint32_t number)
{
    const Fact *fact = &turn->facts->all.items[number];
    uint32_t count = (uint32_t)(fact->most - fact->least + 1);
    Touch *touch = touch_of(turn, number);
    if (!touch->read && (!touch->written || fact_is_tallied(fact))) {
        touch->read = true;
        touch->before =
            (int16_t)(turn->real ? turn->real[number] : fact->least + (int32_t)fork_among(turn, count));
        touch->after = (int16_t)(touch->before + touch->added);
        broaden(turn, fact->followed ? count : 1);
    }
    return touch->after;
}

/* Crossing a zone stands for any number of steps, so a real value that comes of counting them is off. Inside
 * that zone's own handlers it decides nothing that is followed, or each cell would be a zone. */
static bool is_miscounted(const Turn *turn, uint32_t fact)
{
    bool is_crossing =
        turn->now.then >= THEN_STEP && terrain_zone_of(turn->terrain, turn->now.hero)->size > 1;
    return turn->facts->all.items[fact].paced && !is_crossing;
}

int16_t turn_read(Turn *turn, uint32_t fact)
{
    if (has_span(turn, fact)) {
        return spans_read(turn, fact);
    }
    if (!turn_follows(turn, fact)) {
        broaden(turn, WIDE_FORK);
        turn->guessed |= turn->facts->all.items[fact].unsure;
        if (!turn->real) {
            turn_mark(turn, MARK_DOUBT, fact);
            turn->blind = true;
            return 0;
        }
        if (is_miscounted(turn, fact)) {
            turn_mark(turn, MARK_DOUBT, fact);
            turn->guessed = true;
        }
    }
    return value_of(turn, fact);
}

int16_t turn_compare(Turn *turn, uint32_t fact, int32_t constant)
{
    return has_span(turn, fact) ? spans_compare(turn, fact, constant) : turn_read(turn, fact);
}

int16_t turn_learn(Turn *turn, uint32_t fact)
{
    const Fact *range = &turn->facts->all.items[fact];
    bool was_blind = turn->blind;
    int16_t value = turn_read(turn, fact);
    turn->blind = was_blind;
    return (int16_t)(range->followed || turn->real ? value
                                                   : (int32_t)turn_doubt(turn, (uint32_t)range->most + 1));
}

bool turn_is_beyond(const Turn *turn, uint32_t number, int16_t value)
{
    const Fact *fact = &turn->facts->all.items[number];
    return !turn->real && fact->followed && !has_span(turn, number) &&
           ((fact->open_above && value == fact->most) || (fact->open_below && value == fact->least));
}

bool turn_has(Turn *turn, uint32_t fact, int32_t amount)
{
    int16_t value = turn_compare(turn, fact, amount);
    bool unknown = turn->blind || (turn_is_beyond(turn, fact, value) && amount > value);
    turn->blind = false;
    if (unknown) {
        turn_mark(turn, MARK_DOUBT, fact);
    }
    return unknown ? turn_doubt(turn, 2) != 0 : value >= amount;
}

static void store(Turn *turn, uint32_t number, int32_t value)
{
    const Fact *fact = &turn->facts->all.items[number];
    int32_t least = turn->real ? (fact->kind == FACT_VARIABLE ? INT16_MIN : 0) : fact->least;
    Touch *touch = touch_of(turn, number);
    touch->written = true;
    touch->after = (int16_t)CLAMP(value, least, turn->real ? INT16_MAX : fact->most);
    if (touch->after != fact->start && !fact->counts) {
        turn_mark(turn, MARK_CHANGE, number);
    }
}

static void store_between(Turn *turn, uint32_t number, int32_t low, int32_t high)
{
    const Fact *fact = &turn->facts->all.items[number];
    low = CLAMP(low, fact->least, fact->most);
    high = CLAMP(high, fact->least, fact->most);
    if (high > low) {
        turn_mark(turn, MARK_DOUBT, number);
    }
    store(turn, number, low + (int32_t)turn_doubt(turn, (uint32_t)(high - low + 1)));
}

static void spill(Turn *turn, uint32_t fact)
{
    turn->spilled = true;
    turn_mark(turn, MARK_SPILL, fact);
}

/* A gain does not read the count, so that its path does not depend on the other shares. */
static void add_share(Turn *turn, uint32_t count, int32_t amount)
{
    int32_t share = turn->blind ? NOT_FOUND : tally_find_share(turn->facts, count, amount);
    bool has_floor = turn->facts->all.items[count].kind != FACT_VARIABLE;
    if (share == NOT_FOUND || (amount < 0 && has_floor && value_of(turn, count) + amount < 0)) {
        spill(turn, count);
    } else if (value_of(turn, (uint32_t)share)) {
        spill(turn, (uint32_t)share);
    } else {
        store(turn, (uint32_t)share, 1);
        Touch *touch = touch_of(turn, count);
        touch->written = true;
        touch->added = (int16_t)(touch->added + amount);
        touch->after = (int16_t)((turn->real ? turn->real[count] : touch->before) + touch->added);
    }
}

void turn_write(Turn *turn, uint32_t fact, int32_t value)
{
    if (has_span(turn, fact)) {
        spans_write(turn, fact, value);
    } else if (fact_is_tallied(&turn->facts->all.items[fact])) {
        if (turn->blind || value_of(turn, fact) != value) {
            spill(turn, fact);
        }
    } else if (turn->blind && turn_follows(turn, fact)) {
        store_between(turn, fact, INT16_MIN, INT16_MAX);
    } else if (turn->real || turn_follows(turn, fact)) {
        store(turn, fact, value);
    }
}

void turn_add(Turn *turn, uint32_t fact, int32_t amount)
{
    if (!turn->real && !turn_follows(turn, fact)) {
        return;
    }
    if (has_span(turn, fact)) {
        spans_add(turn, fact, amount);
        return;
    }
    if (fact_is_tallied(&turn->facts->all.items[fact])) {
        if (amount || turn->blind) {
            add_share(turn, fact, amount);
        }
        return;
    }
    int16_t value = value_of(turn, fact);
    if (turn->blind) {
        store_between(turn, fact, amount < 0 ? INT16_MIN : value, amount < 0 ? value : INT16_MAX);
    } else if (turn_is_beyond(turn, fact, value) &&
               (value == turn->facts->all.items[fact].most) == (amount < 0)) {
        store_between(turn, fact, value + MIN(amount, 0), value + MAX(amount, 0));
    } else {
        store(turn, fact, value + amount);
    }
}

void turn_mark(Turn *turn, MarkKind kind, size_t id)
{
    VEC_PUSH(turn->cx, &turn->marks, MARK(kind, id));
}

bool turn_has_mark(const Turn *turn, uint32_t mark)
{
    VEC_EACH (own, &turn->marks) {
        if (*own == mark) {
            return true;
        }
    }
    return false;
}

bool turn_has_mark_kind(const Turn *turn, MarkKind kind)
{
    VEC_EACH (mark, &turn->marks) {
        if (MARK_KIND(*mark) == kind) {
            return true;
        }
    }
    return false;
}

void turn_deed(Turn *turn, Deed deed)
{
    VEC_PUSH(turn->cx, &turn->deeds, deed);
}
