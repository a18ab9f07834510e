#include "engines/rpg/check/player.h"

#include <glib.h>
#include <string.h>

enum { WORK_OF_PUZZLE = 400000 };
enum {
    MOST_STEPS = 100000,
    MOST_VALUES = 8000000,
    MOST_WAYS_IN_SCRIPT = 4,
    LONGEST_WAY_OUT = 100,
    FACTS_FOR_WORK = 64
};

/* What a deed comes to. */
typedef enum {
    WORTH_NOTHING,
    WORTH_WIN,
    WORTH_GAIN,     /* something new, for free */
    WORTH_PURCHASE, /* something new, paid for in a count that is finite */
    WORTH_FORFEIT,  /* something new, but the means fall */
    WORTH_WASTE,    /* only the means fall */
    WORTH_GRIND,    /* only more of a count */
    WORTHS
} Worth;

/* By temper: as so many turns of distance. */
#define NEVER UINT32_MAX
static const uint32_t reluctance[][WORTHS] = {
    {NEVER, 0, 0, 10000, 20000, NEVER, 30000},
    {NEVER, 20000, 8, 10000, 0, 0, 30000},
    {NEVER, 20000, 8, 0, 0, 0, 30000},
};
_Static_assert(COUNT_OF(reluctance) == PLAYER_RASH + 1, "a row for each temper");

/* A state that the player thinks of. */
typedef struct {
    Situation situation;
    uint32_t parent, distance;
    uint32_t rest;  /* the last step before it in which the player has control */
    uint32_t cause; /* of leaving that */
    size_t values, first_deed, deed_count;
    uint64_t hash; /* of how the values differ from the real ones */
} Step;

typedef struct PACKED {
    Situation situation;
    uint64_t hash;
} Seen;

struct Player {
    Context *cx;
    Table *table;
    const Facts *facts;
    Temper temper;
    Trail trail;
    bool is_lost;
    int32_t *means, *new_means, *best_means; /* by fact */
    int16_t *peaks;                          /* by fact: the most of a count since anything was new */
    Records had;                             /* the values of the other facts */
    Records weighed;                         /* deeds */
    VEC(Worth) worths;                       /* of those, when last worked out */
    Records blunder_causes;
    VEC(Blunder *) blunders;
    size_t blunders_taken;

    /* One look around. */
    VEC(Step) steps;
    VEC(int16_t) values;
    Deeds deeds;
    Numbers queue;
    Records seen;
    uint32_t best, best_cost;
};

static size_t size_of_values(const Player *p)
{
    return p->facts->all.count * sizeof(int16_t);
}

/* Counting steps and ending battles change a fact without getting anywhere. */
static bool tells(const Fact *fact)
{
    return fact->followed && !fact->stepped && fact->kind != FACT_BATTLE;
}

static uint32_t key_of(size_t fact, int16_t value)
{
    return (uint32_t)fact << 16 | (uint16_t)value;
}

/* `before` may be NULL. */
static void note_values(Player *p, const int16_t *before)
{
    const int16_t *values = p->trail.values;
    uint32_t known = p->had.count;
    for (size_t i = 0; i < p->facts->all.count; i++) {
        const Fact *fact = &p->facts->all.items[i];
        if (tells(fact) && !fact->counts && (!before || before[i] != values[i])) {
            records_add(p->cx, &p->had, &(uint32_t){key_of(i, values[i])});
        }
    }
    for (size_t i = 0; i < p->facts->all.count; i++) {
        p->peaks[i] = (int16_t)(p->had.count > known ? values[i] : MAX(p->peaks[i], values[i]));
    }
}

static bool may_win(const Player *p, const Situation *situation, const int16_t *values, int32_t *means)
{
    bool may = outlook_may_win(p->table->outlook, situation, values);
    for (uint32_t i = 0; i < p->facts->all.count; i++) {
        means[i] = p->facts->all.items[i].focus == FOCUS_BOUNDED ? outlook_means(p->table->outlook, i) : 0;
    }
    return may;
}

Player *player_new(Table *table, Temper temper, const Trail *from)
{
    Context *cx = context_scratch(table->cx);
    const Facts *facts = table->turn->facts;
    Player *p = NEW(cx, Player);
    *p = (Player){.cx = cx,
                  .table = table,
                  .facts = facts,
                  .temper = temper,
                  .trail.situation = from->situation,
                  .means = NEW_ARRAY(cx, int32_t, facts->all.count),
                  .new_means = NEW_ARRAY(cx, int32_t, facts->all.count),
                  .best_means = NEW_ARRAY(cx, int32_t, facts->all.count),
                  .peaks = NEW_ARRAY(cx, int16_t, facts->all.count),
                  .had.size = sizeof(uint32_t),
                  .weighed.size = sizeof(Seen),
                  .blunder_causes.size = sizeof(uint32_t),
                  .seen.size = sizeof(Seen)};
    p->trail.values = mem_copy(cx, from->values, size_of_values(p));
    p->is_lost = !may_win(p, &from->situation, from->values, p->means);
    note_values(p, NULL);
    return p;
}

void player_free(Player *p)
{
    context_free(p->cx);
}

bool player_has_won(const Player *p)
{
    return p->trail.situation.phase == PHASE_WON;
}

const Blunder *player_take_blunder(Player *p)
{
    return p->blunders_taken < p->blunders.count ? p->blunders.items[p->blunders_taken++] : NULL;
}

static int16_t *values_of(const Player *p, const Step *step)
{
    return p->values.items + step->values;
}

/* Goes on from the real state, by way of the steps to that one. */
static void go_to(const Player *p, uint32_t number, Trail *trail)
{
    Numbers way = {0};
    for (uint32_t at = number; at; at = p->steps.items[at].parent) {
        VEC_PUSH(p->cx, &way, at);
    }
    while (way.count) {
        const Step *step = &p->steps.items[way.items[--way.count]];
        for (size_t i = 0; i < step->deed_count; i++) {
            VEC_PUSH(p->cx, &trail->deeds, p->deeds.items[step->first_deed + i]);
        }
    }
    mem_release(p->cx, way.items);
    trail->situation = p->steps.items[number].situation;
    trail->values = mem_copy(p->cx, values_of(p, &p->steps.items[number]), size_of_values(p));
}

/* A shop is left, and the script that opened it played out. */
static bool get_to_roam(const Player *p, Trail *trail)
{
    Turn *path = turn_new(p->cx, p->table->turn->terrain);
    for (int turns = 0; trail->situation.phase != PHASE_ROAM; turns++) {
        if (turns == LONGEST_WAY_OUT || !turn_first(path, &trail->situation, trail->values) ||
            path->guessed) {
            return false;
        }
        trail_take(trail, path);
    }
    return true;
}

static void note_blunder(Player *p, uint32_t number)
{
    const Step *step = &p->steps.items[number];
    if (p->temper == PLAYER_THRIFTY || records_find(&p->blunder_causes, &step->cause) != NOT_FOUND) {
        return;
    }
    Blunder blunder = {.cause = step->cause};
    VEC_EACH (deed, &p->trail.deeds) {
        VEC_PUSH(p->cx, &blunder.after.deeds, *deed);
    }
    go_to(p, step->rest, &blunder.before);
    go_to(p, number, &blunder.after);
    if (get_to_roam(p, &blunder.after)) {
        records_add(p->cx, &p->blunder_causes, &step->cause);
        VEC_PUSH(p->cx, &p->blunders, mem_copy(p->cx, &blunder, sizeof(blunder)));
    }
}

/* Without regard to what it costs. */
static Worth find_news(const Player *p, const int16_t *values)
{
    Worth worth = WORTH_NOTHING;
    p->table->work += p->facts->all.count / FACTS_FOR_WORK;
    for (size_t i = 0; i < p->facts->all.count; i++) {
        const Fact *fact = &p->facts->all.items[i];
        if (values[i] == p->trail.values[i] || !tells(fact)) {
            continue;
        }
        bool rises = fact->counts && fact->read && values[i] > p->peaks[i] && p->peaks[i] < fact->most;
        if (fact->counts ? rises && !fact_is_shared(fact) && p->peaks[i] < fact->highest
                         : records_find(&p->had, &(uint32_t){key_of(i, values[i])}) == NOT_FOUND) {
            return WORTH_GAIN;
        }
        worth = rises ? WORTH_GRIND : worth;
    }
    return worth;
}

/* Using up the only one of something is no loss: the outlook would be lost if it were. */
static Worth count_cost(const Player *p, const int16_t *values, Worth news)
{
    Worth worth = news;
    for (size_t i = 0; i < p->facts->all.count; i++) {
        if (p->new_means[i] < p->means[i] && p->means[i] > 1 && p->facts->all.items[i].read &&
            (p->temper == PLAYER_THRIFTY || p->table->matters[i])) {
            bool pays = values[i] < p->trail.values[i] && worth != WORTH_FORFEIT;
            worth = news != WORTH_GAIN ? WORTH_WASTE : pays ? WORTH_PURCHASE : WORTH_FORFEIT;
        }
    }
    return worth;
}

static uint32_t cost_of(const Player *p, const Step *step, Worth worth)
{
    return reluctance[p->temper][worth] == NEVER ? NEVER : step->distance + reluctance[p->temper][worth];
}

static bool is_stroll(const Player *p, const Step *step)
{
    const Step *rest = &p->steps.items[step->rest];
    return !step->hash && !rest->hash &&
           rulebook_has_free_way(p->table->book, &step->situation, &rest->situation);
}

/* Keeps the step if it is the best so far. False if the game is lost there. The outlook is dear, so it is
 * asked only about a deed that the player may choose, or that a wasteful one has never weighed. */
static bool appraise(Player *p, uint32_t number)
{
    const Step *step = &p->steps.items[number];
    const int16_t *values = values_of(p, step);
    Worth news = step->situation.phase == PHASE_WON ? WORTH_WIN
                 : step->hash                       ? find_news(p, values)
                                                    : WORTH_NOTHING;
    uint32_t known = records_add(p->cx, &p->weighed, &(Seen){step->situation, step->hash + news});
    bool is_new = known == p->worths.count;
    if (is_new) {
        VEC_PUSH(p->cx, &p->worths, news);
    }
    Worth *worth = &p->worths.items[known];
    bool is_curious = is_new && p->temper != PLAYER_THRIFTY && !is_stroll(p, step);
    if (news != WORTH_WIN && (is_curious || cost_of(p, step, *worth) < p->best_cost)) {
        if (!may_win(p, &step->situation, values, p->new_means)) {
            note_blunder(p, number);
            *worth = WORTH_FORFEIT;
            return false;
        }
        *worth = count_cost(p, values, news);
    }
    if (cost_of(p, step, *worth) < p->best_cost) {
        p->best = number;
        p->best_cost = cost_of(p, step, *worth);
        memcpy(p->best_means, p->new_means, p->facts->all.count * sizeof(int32_t));
    }
    return true;
}

/* A count goes by how much it has changed, so that a deed is known again when the count is another. */
static uint64_t hash_of(const Player *p, uint32_t fact, int16_t value)
{
    int16_t real = p->trail.values[fact];
    uint64_t key = key_of(fact, (int16_t)(p->facts->all.items[fact].counts ? value - real : value));
    uint64_t hash = (key + 1) * 0x9E3779B97F4A7C15U;
    return value == real || !tells(&p->facts->all.items[fact]) ? 0
                                                               : (hash ^ hash >> 29) * 0xBF58476D1CE4E5B9U;
}

static Step step_after(const Player *p, uint32_t parent, const Turn *path)
{
    const Step *from = &p->steps.items[parent];
    Step step = *from;
    step.situation = path->now;
    step.parent = parent;
    step.distance++;
    if (PHASE_IS_AT_REST(from->situation.phase)) {
        step.rest = parent;
        step.cause = path_cause(path);
    }
    VEC_EACH (touch, &path->touches) {
        step.hash ^=
            hash_of(p, touch->fact, values_of(p, from)[touch->fact]) ^ hash_of(p, touch->fact, touch->after);
    }
    return step;
}

static uint32_t keep_step(Player *p, Step step, const Turn *path)
{
    size_t shared = step.values;
    VEC_EACH (touch, &path->touches) {
        if (step.values == shared && touch->after != values_of(p, &step)[touch->fact]) {
            step.values = p->values.count;
            p->values.count += p->facts->all.count;
            VEC_RESERVE(p->cx, &p->values, p->values.count);
            memcpy(values_of(p, &step), p->values.items + shared, size_of_values(p));
        }
        values_of(p, &step)[touch->fact] = touch->after;
    }
    step.first_deed = p->deeds.count;
    step.deed_count = path->deeds.count;
    VEC_EACH (deed, &path->deeds) {
        VEC_PUSH(p->cx, &p->deeds, *deed);
    }
    VEC_PUSH(p->cx, &p->steps, step);
    return (uint32_t)p->steps.count - 1;
}

static bool sees_first(Player *p, const Seen *seen)
{
    uint32_t count = p->seen.count;
    return records_add(p->cx, &p->seen, seen) == count;
}

/* A script with many choices in a row comes to one point in countless ways. */
static bool has_room_for_way(Player *p, const Situation *situation)
{
    for (uint64_t way = 1; way <= MOST_WAYS_IN_SCRIPT; way++) {
        if (sees_first(p, &(Seen){*situation, way})) {
            return true;
        }
    }
    return false;
}

/* Outside a puzzle, it thinks on from each situation once, and weighs each change once. */
static void think_of(Player *p, uint32_t parent, const Turn *path, bool is_puzzle)
{
    Step step = step_after(p, parent, path);
    bool is_busy = step.situation.phase == PHASE_BUSY;
    Seen place = {step.situation, is_busy || is_puzzle ? step.hash : 0};
    bool is_new_place = records_find(&p->seen, &place) == NOT_FOUND;
    bool is_new_change = !is_busy && step.hash && sees_first(p, &(Seen){{.phase = PHASE_VOID}, step.hash});
    if ((!is_new_place && !is_new_change) ||
        (is_busy && !is_puzzle && !has_room_for_way(p, &step.situation))) {
        return;
    }
    uint32_t number = keep_step(p, step, path);
    if ((is_busy || appraise(p, number)) && sees_first(p, &place)) {
        VEC_PUSH(p->cx, &p->queue, number);
    }
}

static bool look_around(Player *p, bool is_puzzle)
{
    Table *table = p->table;
    Turn *path = table->turn;
    uint64_t limit = is_puzzle ? MIN(table->work + WORK_OF_PUZZLE, table->limit) : table->limit;
    records_clear(p->cx, &p->seen);
    p->steps.count = p->deeds.count = p->queue.count = 0;
    p->best_cost = NEVER;
    p->values.count = p->facts->all.count;
    VEC_RESERVE(p->cx, &p->values, p->values.count);
    memcpy(p->values.items, p->trail.values, size_of_values(p));
    VEC_PUSH(p->cx, &p->steps, (Step){.situation = p->trail.situation});
    VEC_PUSH(p->cx, &p->queue, 0);
    sees_first(p, &(Seen){p->trail.situation, 0});
    int16_t *values =
        NEW_ARRAY(p->cx, int16_t, p->facts->all.count); /* that stay put while others are kept */
    size_t copied = SIZE_MAX;
    for (size_t next = 0; next < p->queue.count; next++) {
        uint32_t number = p->queue.items[next];
        Step step = p->steps.items[number];
        if (step.distance >= p->best_cost || table->work > limit || p->steps.count > MOST_STEPS ||
            p->values.count > MOST_VALUES) {
            break;
        }
        if (copied != step.values) {
            memcpy(values, values_of(p, &step), size_of_values(p));
            copied = step.values;
        }
        for (bool more = turn_first(path, &step.situation, values); more; more = turn_next(path)) {
            table->work += WORK_OF_TURN;
            if (!path->guessed && path->now.phase <= PHASE_WON) {
                think_of(p, number, path, is_puzzle);
            }
        }
    }
    mem_release(p->cx, values);
    return p->best_cost != NEVER;
}

bool player_move(Player *p)
{
    if (p->is_lost || player_has_won(p) || !(look_around(p, false) || look_around(p, true))) {
        return false;
    }
    int16_t *before = p->trail.values;
    go_to(p, p->best, &p->trail);
    note_values(p, before);
    mem_release(p->cx, before);
    memcpy(p->means, p->best_means, p->facts->all.count * sizeof(int32_t));
    return true;
}
