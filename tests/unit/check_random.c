/* `check` against a brute-force search that shares none of its code: small random games are made as trees,
 * which are both written out as projects and played here, cell by cell and state by state. GAMES=N makes
 * more. */
#include "tests/unit/check_random_games.h"

#include "engines/rpg/check/check.h"
#include "engines/rpg/check/facts.h"

#include <stdlib.h>
#include <string.h>

static bool toss(Game *g)
{
    return g->dice >> g->thrown++ & 1;
}

static bool holds(Game *g, const State *s, Test test)
{
    const bool values[] = {s->flags >> test.flag & 1, s->key > 0, s->gems > 0, s->gold >= 2, s->n > 1};
    return (test.kind == IS_LUCKY ? toss(g) : values[test.kind]) != test.negated;
}

static bool run(Game *g, State *s, const Statement *t);

static void arrive(Game *g, State *s, uint8_t map, uint8_t x, bool enters)
{
    s->map = map;
    s->x = x;
    g->visited[map] = true;
    if (enters) {
        run(g, s, g->handlers[map][ON_ENTER]);
    }
}

static void run_once(State *s, const Statement *t)
{
    uint8_t bit = (uint8_t)(1 << (t->kind == FORFEIT ? MAPS : t->kind == FINE ? MAPS + 1 : t->a));
    if (t->kind >= SCORE && !(s->quests & bit)) {
        s->quests |= bit;
        s->n = (int8_t)(s->n + (t->kind == SCORE) + 2 * (t->kind == SCORE_BY_PROC) - (t->kind == FORFEIT));
        s->gold = (uint8_t)MAX(s->gold + (t->kind == REWARD) - 2 * (t->kind == FINE), 0);
    }
}

/* False if the handler stops. */
static bool run(Game *g, State *s, const Statement *t)
{
    for (; t && !s->ended; t = t->next) {
        uint8_t bit = (uint8_t)(1 << t->a);
        if (t->kind == SAY) {
            g->said[t - g->nodes] = true;
        } else if (t->kind == GO) {
            arrive(g, s, t->a, EAST, true);
        } else if (t->kind == STOP ||
                   ((t->kind == IF || t->kind == CHOOSE) &&
                    !run(g, s, holds(g, s, t->test) && (t->kind == IF || toss(g)) ? t->yes : t->no))) {
            return false;
        }
        s->flags = (uint8_t)(t->kind == SET ? s->flags | bit : t->kind == CLEAR ? s->flags & ~bit : s->flags);
        s->open = (uint8_t)(t->kind == OPEN ? s->open | bit : t->kind == SHUT ? s->open & ~bit : s->open);
        s->shown[t->a] = t->kind == SHOW ? 1 : t->kind == HIDE ? 2 : s->shown[t->a];
        s->key = t->kind == GIVE_KEY || (s->key && t->kind != TAKE_KEY);
        s->gems = (uint8_t)(s->gems + (t->kind == GIVE_GEM && !s->gems) - (t->kind == TAKE_GEM && s->gems));
        s->gold = (uint8_t)(s->gold + 2 * (t->kind == EARN && s->gold < 2 && !s->gems) -
                            (t->kind == PAY && s->gold));
        s->n = (int8_t)(s->n + (t->kind == RAISE && s->n < 3) - (t->kind == LOWER && s->n > 0));
        run_once(s, t);
        s->x = t->kind == PUSH && s->map == t->a && s->x == PLATE ? WEST : s->x;
        s->in_shop |= t->kind == SHOP;
        s->ended = t->kind == WIN ? WON : t->kind == LOSE ? LOST : s->ended;
    }
    return true;
}

static bool guard_is_there(Game *g, const State *s)
{
    return s->shown[s->map] ? s->shown[s->map] == 1 : holds(g, s, g->guards[s->map]);
}

/* Equal texts are one pointer. */
static const char *cause_of(const char *format, ...) PRINTF_LIKE(1);
static const char *cause_of(const char *format, ...)
{
    char text[40];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof(text), format, arguments);
    va_end(arguments);
    return g_intern_string(text);
}

static const char *walk(Game *g, State *s, uint8_t x)
{
    uint8_t map = s->map;
    if ((x == GATE && !(s->open >> map & 1)) || (x == GUARD && guard_is_there(g, s))) {
        return NULL;
    }
    s->x = x;
    if (x == WEST_DOOR || x == EAST_DOOR) {
        uint8_t to = g->doors[map][x == EAST_DOOR];
        arrive(g, s, to / 2, to % 2 ? EAST : WEST, true);
        return cause_of("going through m%d.door%d", map, x == EAST_DOOR);
    }
    if (x == PLATE) {
        run(g, s, g->handlers[map][ON_PLATE]);
    }
    return cause_of(x == PLATE ? "stepping on m%d.plate" : "walking about in m%d", map);
}

enum { ACTIONS = 4 + SIGNS };

/* Returns what `check` would call it, or NULL if it cannot be done. */
static const char *act(Game *g, State *s, int action)
{
    if (s->in_shop && action == 0) {
        s->in_shop = false;
        return "leaving the shop stall";
    }
    if (s->in_shop && action == 1 && s->gold >= GEM_PRICE) {
        s->gold -= GEM_PRICE;
        s->gems++;
        return "buying gem";
    }
    if (action == 2 && s->gems) {
        s->gems--;
        s->gold += s->in_shop ? GEM_FETCHES : 0;
        return s->in_shop ? "selling gem" : "dropping gem";
    }
    if (s->in_shop || action == 2) {
        return NULL;
    }
    if (action < 2) {
        return walk(g, s, (uint8_t)(s->x + 2 * action - 1));
    }
    int place = action - 3;
    if (place == ON_GUARD ? abs(s->x - GUARD) != 1 || !guard_is_there(g, s) : s->x != sign_at[place]) {
        return NULL;
    }
    const char *cause = cause_of("talking to m%d.%s", s->map, place_names[place]);
    run(g, s, g->handlers[s->map][place]);
    return cause;
}

static void add_arcs(Game *g, uint32_t from, int action)
{
    uint8_t most_thrown = 0;
    for (g->dice = 0; g->dice >> most_thrown == 0; g->dice++) {
        State s = *(const State *)records_get(&g->states, from);
        const char *cause = "starting a new game";
        g->thrown = 0;
        if (from == 0) {
            s.x = WEST;
            arrive(g, &s, 0, WEST, true);
        } else if (!(cause = act(g, &s, action))) {
            return;
        }
        most_thrown = MAX(most_thrown, g->thrown);
        s = s.ended ? (State){.ended = s.ended} : s;
        bool costs = from && !g_str_has_prefix(cause, "walking") && !g_str_has_prefix(cause, "leaving");
        VEC_PUSH(g->cx, &g->arcs, (Arc){from, records_add(g->cx, &g->states, &s), cause, costs});
    }
}

static const State *state_of(const Game *g, uint32_t number)
{
    return records_get(&g->states, number);
}

/* False if the game has too many states. */
static bool search(Game *g, bool **wins, uint32_t **steps)
{
    records_add(g->cx, &g->states, &(State){.gold = first_gold(g), .open = g->open_at_first});
    for (uint32_t from = 0; from < g->states.count; from++) {
        for (int action = 0; !state_of(g, from)->ended && action < (from ? ACTIONS : 1); action++) {
            add_arcs(g, from, action);
        }
        if (g->states.count > MOST_STATES) {
            return false;
        }
    }
    *wins = NEW_ARRAY(g->cx, bool, g->states.count);
    *steps = NEW_ARRAY(g->cx, uint32_t, g->states.count);
    for (uint32_t i = 1; i < g->states.count; i++) {
        (*wins)[i] = state_of(g, i)->ended == WON;
        (*steps)[i] = UINT16_MAX;
    }
    for (bool changed = true; changed;) {
        changed = false;
        VEC_EACH (arc, &g->arcs) {
            changed |=
                (*wins)[arc->to] > (*wins)[arc->from] || (*steps)[arc->from] + arc->costs < (*steps)[arc->to];
            (*wins)[arc->from] |= (*wins)[arc->to];
            (*steps)[arc->to] = MIN((*steps)[arc->to], (*steps)[arc->from] + arc->costs);
        }
    }
    return true;
}

static uint32_t count_steps(const Softlock *softlock)
{
    uint32_t count = 0;
    VEC_EACH (step, &softlock->steps) {
        count += !g_str_has_prefix(*step, "walk about") && !g_str_has_prefix(*step, "leave") &&
                 !g_str_has_prefix(*step, "start");
    }
    return count;
}

static void compare_softlocks(Game *g, const Findings *findings, const bool *wins, const uint32_t *steps)
{
    Names causes = {0};
    uint32_t fewest[100];
    VEC_EACH (arc, &g->arcs) {
        if (wins[arc->from] && !wins[arc->to] && !state_of(g, arc->to)->ended) {
            size_t before = causes.list.count;
            uint32_t number = names_add(g->cx, &causes, arc->cause);
            fewest[number] =
                MIN(number == before ? UINT16_MAX : fewest[number], steps[arc->from] + arc->costs);
        }
    }
    assert_int_equal(findings->can_get_stuck, causes.list.count ? ANSWER_YES : ANSWER_NO);
    assert_int_equal(findings->softlocks.count, causes.list.count);
    VEC_EACH (softlock, &findings->softlocks) {
        int32_t number = names_find(&causes, softlock->cause);
        assert_int_not_equal(number, NOT_FOUND);
        assert_true(softlock->certain && softlock->shortest);
        assert_int_equal(count_steps(softlock), fewest[number]);
    }
}

/* Returns 0 for a game that cannot be won, 1 for a sound one, 2 for one with a softlock, 3 for one too large.
 */
static int compare(Context *cx, uint64_t seed, bool has_quests, int *tallied)
{
    Game *g =
        mem_copy(cx, &(Game){.cx = cx, .seed = seed, .has_quests = has_quests, .states.size = sizeof(State)},
                 sizeof(Game));
    make_game(g);
    bool *wins;
    uint32_t *steps;
    if (!search(g, &wins, &steps)) {
        return 3;
    }
    Cartridge cartridge;
    const Project *project = project_load(cx, write_game(g));
    if (!project || !project_build(cx, project, &(BuildOptions){0}, &cartridge)) {
        fail_msg("%s", support_diagnostics(cx));
    }
    Findings findings = check_game(cx, cartridge.game, false);
    const char *report = check_report(cx, cartridge.game, &findings);
    print_message("game %u: %.*s\n", (unsigned)seed, (int)strcspn(report, "\n"), report);
    *tallied += memchr(findings.focus, FOCUS_TALLIED, facts_survey(cx, cartridge.game)->all.count) != NULL;
    assert_int_equal(findings.winnable, wins[0] ? ANSWER_YES : ANSWER_NO);
    if (wins[0]) {
        compare_softlocks(g, &findings, wins, steps);
    }
    for (size_t i = 0; i < g->count; i++) {
        assert_true(g->nodes[i].kind != SAY ||
                    g->said[i] == !strstr(report, str_format(cx, "\"line %zu\"", i)));
    }
    for (int map = 0; map < MAPS; map++) {
        assert_true(g->visited[map] == !strstr(report, str_format(cx, "    m%d\n", map)));
    }
    return wins[0] + (findings.softlocks.count > 0);
}

/* Returns in how many the answer came of a tally. */
static int compare_many(bool has_quests)
{
    int tallied = 0;
    int64_t games = 40;
    int64_t first = 1;
    str_to_integer(getenv("GAMES") ? getenv("GAMES") : "", 1, INT32_MAX, &games);
    str_to_integer(getenv("FIRST") ? getenv("FIRST") : "", 1, INT32_MAX, &first);
    int kinds[4] = {0};
    for (int64_t seed = first; seed < first + games; seed++) {
        Context *cx = context_new();
        kinds[compare(cx, (uint64_t)seed, has_quests, &tallied)]++;
        context_free(cx);
    }
    print_message("%d unwinnable, %d sound, %d with softlocks, %d too large; %d tallied\n", kinds[0],
                  kinds[1], kinds[2], kinds[3], tallied);
    assert_true(kinds[0] && kinds[1] && kinds[2]);
    return tallied;
}

static void agrees_with_brute_force(void **state)
{
    (void)state;
    compare_many(false);
}

static void agrees_where_quests_are_tallied(void **state)
{
    (void)state;
    assert_true(compare_many(true) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(agrees_with_brute_force), TEST(agrees_where_quests_are_tallied)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
