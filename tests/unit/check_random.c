/* `check` against a brute-force search that shares none of its code: small random games are made as trees,
 * which are both written out as projects and played here, cell by cell and state by state. GAMES=N makes
 * more. */
#include "tests/unit/check_random_games.h"

#include "engines/rpg/check/check.h"
#include "engines/rpg/check/outlook.h"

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

static void arrive(Game *g, State *s, uint8_t map, uint8_t x)
{
    uint8_t before = g->entering;
    g->moved |= s->map != map || s->x != x;
    s->map = map;
    s->x = x;
    g->visited[map] = true;
    g->entering |= (uint8_t)(1 << map);
    if (g->entering != before) {
        run(g, s, g->handlers[map][ON_ENTER]);
    }
    g->entering = before;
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

static bool is_wall(const State *s, int x)
{
    return x > EAST_DOOR || (x == GATE && !(s->open >> s->map & 1));
}

/* False if the handler stops. */
static bool run(Game *g, State *s, const Statement *t)
{
    for (; t && !s->ended; t = t->next) {
        uint8_t bit = (uint8_t)(1 << t->a);
        if (t->kind == SAY) {
            g->said[t - g->nodes] = true;
        } else if (t->kind == GO) {
            arrive(g, s, t->a, EAST);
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
        if (t->kind == DRIFT ? s->x > 0 && !is_wall(s, s->x - 1)
                             : t->kind == PUSH && s->map == t->a && s->x == PLATE) {
            s->x--;
            g->moved = true;
        }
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
    if (is_wall(s, x) || (x == GUARD && guard_is_there(g, s))) {
        return NULL;
    }
    s->x = x;
    g->moved = false;
    if (x == PLATE) {
        run(g, s, g->handlers[map][ON_PLATE]);
    }
    for (uint8_t each = g->moved ? MAPS : 0; each < MAPS; each++) {
        run(g, s, s->map == each ? g->handlers[each][ON_STEP] : NULL);
    }
    if (x == WEST_DOOR || x == EAST_DOOR) {
        uint8_t to = g->doors[map][x == EAST_DOOR];
        if (!g->moved && !s->ended) {
            arrive(g, s, to / 2, to % 2 ? EAST : WEST);
        }
        return cause_of("going through m%d.door%d", map, x == EAST_DOOR);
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
            arrive(g, &s, 0, WEST);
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
    records_add(g->cx, &g->states, &(State){.x = UINT8_MAX, .gold = first_gold(g), .open = g->open_at_first});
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

/* What the brute force found. */
typedef struct {
    bool *wins;      /* by state */
    uint32_t *steps; /* the fewest, by state */
    Names causes;
    uint32_t fewest[100]; /* by cause */
} Truth;

/* How often each part of `check` had something to say. */
typedef struct {
    int unwinnable, sound, stuck, too_large;
    int tallied, counted_steps, played_wins, played_softlocks, lost_outlooks, ceilings;
} Census;

static void find_causes(Game *g, Truth *truth)
{
    VEC_EACH (arc, &g->arcs) {
        if (truth->wins[arc->from] && !truth->wins[arc->to] && !state_of(g, arc->to)->ended) {
            size_t before = truth->causes.list.count;
            uint32_t number = names_add(g->cx, &truth->causes, arc->cause);
            truth->fewest[number] = MIN(number == before ? UINT16_MAX : truth->fewest[number],
                                        truth->steps[arc->from] + arc->costs);
        }
    }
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

static void compare_softlocks(const Findings *findings, const Truth *truth)
{
    assert_int_equal(findings->can_get_stuck, truth->causes.list.count ? ANSWER_YES : ANSWER_NO);
    assert_int_equal(findings->softlocks.count, truth->causes.list.count);
    VEC_EACH (softlock, &findings->softlocks) {
        int32_t number = names_find(&truth->causes, softlock->cause);
        assert_int_not_equal(number, NOT_FOUND);
        assert_true(softlock->certain && softlock->shortest);
        assert_int_equal(count_steps(softlock), truth->fewest[number]);
    }
}

static void compare_verdict(Game *g, const RpgGame *game, const Truth *truth, Census *census)
{
    Context *cx = g->cx;
    Findings findings = check_game(cx, game, false);
    const char *report = check_report(cx, game, &findings);
    assert_int_equal(findings.winnable, truth->wins[0] ? ANSWER_YES : ANSWER_NO);
    if (truth->wins[0]) {
        compare_softlocks(&findings, truth);
    }
    for (size_t i = 0; i < g->count; i++) {
        bool is_listed = strstr(report, str_format(cx, "\"line %zu\"", i));
        assert_false(is_listed && g->said[i]);
        assert_true(g->nodes[i].kind != SAY || is_listed || g->said[i] || !g->visited[g->nodes[i].map]);
    }
    for (int map = 0; map < MAPS; map++) {
        assert_true(g->visited[map] == !strstr(report, str_format(cx, "    m%d\n", map)));
    }
    const Facts *facts = facts_survey(cx, game);
    census->tallied += memchr(findings.focus, FOCUS_TALLIED, facts->all.count) != NULL;
    census->counted_steps +=
        fact_at(facts, FACT_VARIABLE, 0)->stepped && findings.focus[facts->first[FACT_VARIABLE]];
}

/* These games are so small that the verdict never rests on playing, so that is held to the truth by itself.
 */
static void compare_playing(Game *g, const RpgGame *game, const uint8_t *focus, const Truth *truth,
                            Census *census)
{
    Findings played = check_by_playing(g->cx, game, focus);
    assert_true(played.winnable == ANSWER_UNKNOWN || truth->wins[0]);
    VEC_EACH (softlock, &played.softlocks) {
        assert_true(softlock->may_be_late ? truth->causes.list.count > 0
                                          : names_find(&truth->causes, softlock->cause) != NOT_FOUND);
    }
    census->played_wins += played.winnable == ANSWER_YES;
    census->played_softlocks += played.softlocks.count > 0;
}

static int value_in(const Game *g, const Facts *facts, const Fact *fact, const State *s)
{
    const char *name = fact->kind == FACT_SHARE ? "" : fact_name(g->cx, facts, fact);
    const World *world = facts->game->world;
    switch (fact->kind) {
    case FACT_FLAG:
        return str_equal(name, "forfeited") ? s->quests >> MAPS & 1
               : str_equal(name, "fined")   ? s->quests >> (MAPS + 1) & 1
                                            : (name[0] == 'f' ? s->flags : s->quests) >> (name[1] - '0') & 1;
    case FACT_VARIABLE:
        return s->n;
    case FACT_ITEM:
        return str_equal(name, "key") ? s->key : s->gems;
    case FACT_GOLD:
        return s->gold;
    case FACT_LOOK:
        return (s->open >> (name[1] - '0') & 1) &&
               world_place(world, world->sites.items[fact->id])->changes.count;
    case FACT_SHOWN:
        return (int[]){ACTOR_AS_WRITTEN, ACTOR_SHOWN, ACTOR_HIDDEN}[s->shown[name[1] - '0']];
    default:
        return fact->start;
    }
}

/* By state: the most that a count can come to from there. */
static int *find_peaks(const Game *g, const Facts *facts, const Fact *count)
{
    int *peaks = NEW_ARRAY(g->cx, int, g->states.count);
    for (uint32_t i = 0; i < g->states.count; i++) {
        peaks[i] = state_of(g, i)->ended ? INT16_MIN : value_in(g, facts, count, state_of(g, i));
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = g->arcs.count; i-- > 0;) {
            const Arc *arc = &g->arcs.items[i];
            changed |= peaks[arc->to] > peaks[arc->from];
            peaks[arc->from] = MAX(peaks[arc->from], peaks[arc->to]);
        }
    }
    return peaks;
}

static void compare_outlook(Game *g, const Facts *facts, const Truth *truth, Census *census)
{
    enum { SAMPLES = 60 };
    uint64_t work = 0;
    Terrain *terrain = terrain_new(g->cx, facts);
    Outlook *outlook = outlook_new(rulebook_new(g->cx, terrain, &work, UINT32_MAX), &work);
    int16_t *values = NEW_ARRAY(g->cx, int16_t, facts->all.count);
    const int **peaks = NEW_ARRAY(g->cx, const int *, facts->all.count);
    for (uint32_t i = 1; i < g->states.count; i += 1 + g->states.count / SAMPLES) {
        const State *s = state_of(g, i);
        if (s->ended || s->in_shop) {
            continue;
        }
        for (size_t n = 0; n < facts->all.count; n++) {
            values[n] = (int16_t)value_in(g, facts, &facts->all.items[n], s);
        }
        Situation here = turn_roaming(terrain, (Spot){s->map, s->x, 1, 0});
        bool may_win = outlook_may_win(outlook, &here, values);
        assert_true(may_win || !truth->wins[i]);
        census->lost_outlooks += !may_win && truth->wins[0];
        for (uint32_t n = 0; n < facts->all.count; n++) {
            if (facts->all.items[n].focus == FOCUS_BOUNDED) {
                peaks[n] = peaks[n] ? peaks[n] : find_peaks(g, facts, &facts->all.items[n]);
                assert_true(outlook_ceiling(outlook, n) >= peaks[n][i]);
                census->ceilings += outlook_ceiling(outlook, n) < UNBOUNDED && peaks[n][i] > values[n];
            }
        }
    }
}

static void compare(Context *cx, uint64_t seed, Family family, Census *census)
{
    Game *g = mem_copy(cx, &(Game){.cx = cx, .seed = seed, .family = family, .states.size = sizeof(State)},
                       sizeof(Game));
    make_game(g);
    Truth truth = {0};
    if (!search(g, &truth.wins, &truth.steps)) {
        census->too_large++;
        return;
    }
    find_causes(g, &truth);
    ++*(!truth.wins[0] ? &census->unwinnable : truth.causes.list.count ? &census->stuck : &census->sound);
    print_message("game %u\n", (unsigned)seed);
    Cartridge cartridge;
    const Project *project = project_load(cx, write_game(g));
    if (!project || !project_build(cx, project, &(BuildOptions){0}, &cartridge)) {
        fail_msg("%s", support_diagnostics(cx));
    }
    compare_verdict(g, cartridge.game, &truth, census);
    Facts *facts = facts_survey(cx, cartridge.game);
    uint8_t *focus = memset(NEW_ARRAY(cx, uint8_t, facts->all.count), FOCUS_USUAL, facts->all.count);
    facts_focus_on_all(facts, focus);
    compare_outlook(g, facts, &truth, census);
    compare_playing(g, cartridge.game, focus, &truth, census);
    /* Steps that are not counted must not be taken for known. */
    focus[facts->first[FACT_VARIABLE]] = FOCUS_NONE;
    if (family == STEPS) {
        compare_playing(g, cartridge.game, focus, &truth, &(Census){0});
    }
}

static Census compare_many(Family family)
{
    int64_t games = 40;
    int64_t first = 1;
    str_to_integer(getenv("GAMES") ? getenv("GAMES") : "", 1, INT32_MAX, &games);
    str_to_integer(getenv("FIRST") ? getenv("FIRST") : "", 1, INT32_MAX, &first);
    Census c = {0};
    for (int64_t seed = first; seed < first + games; seed++) {
        Context *cx = context_new();
        compare(cx, (uint64_t)seed, family, &c);
        context_free(cx);
    }
    print_message(
        "%d unwinnable, %d sound, %d with softlocks, %d too large; %d tallied, %d counted steps; playing "
        "won %d and got stuck in %d; %d lost outlooks, %d ceilings\n",
        c.unwinnable, c.sound, c.stuck, c.too_large, c.tallied, c.counted_steps, c.played_wins,
        c.played_softlocks, c.lost_outlooks, c.ceilings);
    assert_true(c.unwinnable && c.sound && c.stuck && c.played_wins && c.played_softlocks && c.lost_outlooks);
    return c;
}

static void agrees_with_brute_force(void **state)
{
    (void)state;
    compare_many(PLAIN);
}

static void agrees_where_quests_are_tallied(void **state)
{
    (void)state;
    Census census = compare_many(QUESTS);
    assert_true(census.tallied && census.ceilings);
}

static void agrees_where_steps_are_counted(void **state)
{
    (void)state;
    assert_true(compare_many(STEPS).counted_steps);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(agrees_with_brute_force), TEST(agrees_where_quests_are_tallied),
                                       TEST(agrees_where_steps_are_counted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
