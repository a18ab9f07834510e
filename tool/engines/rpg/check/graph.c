/* The world as a graph: maps, the ways between them, and what each way needs. */
#include "engines/rpg/check/internal.h"

enum { MOST_GATES = 5 };

typedef struct {
    Context *cx;
    Space *space;
    BDD *on_map; /* by map: all its states */
} Drawing;

static BDD states_with_mark(const Drawing *d, MarkKind kind, uint32_t id, uint8_t map)
{
    BDD *sets = space_new_sets(d->space);
    BDD all = SET_EMPTY;
    space_add_marked(d->space, kind, (int32_t)id, sets);
    for (size_t i = 0; i < d->space->nodes.count; i++) {
        set_add(&all,
                kind != MARK_CHANGE || space_situation(d->space, i)->hero.map == map ? sets[i] : SET_EMPTY);
    }
    space_drop_sets(d->space, sets);
    return all;
}

/* The least of the values that the fact has in those states. */
static int32_t least_value(const Drawing *d, BDD states, uint32_t number)
{
    const Fact *fact = &d->space->facts->all.items[number];
    int32_t value = fact->least;
    while (value < fact->most && bdd_and(states, set_where(d->space->sets, number, value)) == SET_EMPTY) {
        value++;
    }
    return value;
}

/* Adds what holds in all of `states`, but not everywhere on the map. An obstacle's own needs are added too.
 */
static void add_gates(const Drawing *d, BDD states, uint8_t map, bool deeper, Names *gates)
{
    const Facts *facts = d->space->facts;
    for (uint32_t i = 0; states != SET_EMPTY && i < facts->all.count; i++) {
        const Fact *fact = &facts->all.items[i];
        int32_t least = fact->followed && fact->kind != FACT_BATTLE ? least_value(d, states, i) : INT16_MIN;
        if (least <= fact->least || least <= least_value(d, d->on_map[map], i)) {
            continue;
        }
        /* Experience comes with almost any other need. */
        if (fact->kind == FACT_XP && gates->list.count) {
            continue;
        }
        bool is_amount = fact->kind == FACT_VARIABLE || fact->kind == FACT_GOLD;
        names_add(d->cx, gates,
                  is_amount ? str_format(d->cx, "%s >= %d", fact_name(d->cx, facts, fact), least)
                            : word_fact(d->cx, facts, fact, least));
        if (deeper && !fact->counts) {
            BDD opening = states_with_mark(d, MARK_CHANGE, i, map);
            add_gates(d, opening, map, false, gates);
            bdd_delref(opening);
        }
    }
}

static void draw_crossing(const Drawing *d, Bytes *text, uint16_t crossing)
{
    const World *world = d->space->facts->game->world;
    uint8_t from = PLACE_MAP(crossing);
    Names gates = {0};
    BDD states = states_with_mark(d, MARK_CROSSING, crossing, from);
    add_gates(d, states, from, true, &gates);
    bdd_delref(states);
    bytes_format(d->cx, text, "    \"%s\" -> \"%s\"", world->maps.items[from].name,
                 world->maps.items[PLACE_INDEX(crossing)].name);
    for (size_t i = 0; i < MIN(gates.list.count, MOST_GATES + 1U); i++) {
        bytes_format(d->cx, text, "%s%s\\l",
                     i ? "" : " [color=darkorange3, fontcolor=darkorange4, penwidth=2, label=\"",
                     i < MOST_GATES ? gates.list.items[i] : "...");
    }
    bytes_format(d->cx, text, "%s;\n", gates.list.count ? "\"]" : "");
}

static void draw_closed_doors(const Drawing *d, Bytes *text, const WorldMap *map, uint8_t number)
{
    const World *world = d->space->facts->game->world;
    bool drawn[MOST_MAPS] = {0};
    VEC_EACH (place, &map->places) {
        uint8_t to = PLACE_MAP(place->to);
        if (place->is_door && to != number && !drawn[to] &&
            !space_has_seen(d->space, MARK_CROSSING, PLACE_ID(number, to))) {
            drawn[to] = true;
            bytes_format(d->cx, text, "    \"%s\" -> \"%s\" [style=dashed, color=gray50];\n", map->name,
                         world->maps.items[to].name);
        }
    }
}

const char *graph_draw(Context *cx, Space *space)
{
    const World *world = space->facts->game->world;
    Drawing d = {cx, space, NEW_ARRAY(space->cx, BDD, world->maps.count)};
    bool *wins = NEW_ARRAY(space->cx, bool, world->maps.count);
    for (size_t i = NODE_WON + 1; i < space->nodes.count; i++) {
        if (space_situation(space, i)->phase < PHASE_WON) {
            set_add(&d.on_map[space_situation(space, i)->hero.map], space->nodes.items[i].reach);
        }
    }
    Bytes text = {0};
    bytes_format(cx, &text,
                 "digraph world {\n    node [shape=box, style=\"rounded,filled\", fillcolor=lightyellow, "
                 "fontname=Helvetica];\n"
                 "    edge [fontname=Helvetica, fontsize=10];\n");
    VEC_EACH (number, &space->nodes.items[NODE_WON].arrivals) {
        const Move *move = &space->moves.items[*number];
        BDD *won = goal_of_winning(space);
        BDD from = bdd_addref(move_leads_into(space, move, won, false));
        uint8_t map = move->source == NODE_NEW_GAME ? PLACE_MAP(world->start)
                                                    : space_situation(space, move->source)->hero.map;
        wins[map] |= bdd_and(from, space->nodes.items[move->source].reach) != SET_EMPTY;
        bdd_delref(from);
        space_drop_sets(space, won);
    }
    for (uint8_t i = 0; i < world->maps.count; i++) {
        const char *name = world->maps.items[i].name;
        bool is_start = i == PLACE_MAP(world->start);
        bool reached = is_start || d.on_map[i] != SET_EMPTY;
        for (size_t other = 0; other < world->maps.count; other++) {
            reached |= space_has_seen(space, MARK_CROSSING, PLACE_ID(other, i));
        }
        bytes_format(cx, &text, "    \"%s\" [label=\"%s%s%s%s\"%s];\n", name, name,
                     is_start ? "\\n(start)" : "", wins[i] ? "\\n(win)" : "",
                     reached ? "" : "\\n(never reached)",
                     !reached  ? ", fillcolor=gray90"
                     : wins[i] ? ", fillcolor=palegreen"
                               : "");
        draw_closed_doors(&d, &text, &world->maps.items[i], i);
    }
    for (uint32_t i = 0; i < space->seen.count; i++) {
        uint32_t mark = *(const uint32_t *)records_get(&space->seen, i);
        if (MARK_KIND(mark) == MARK_CROSSING) {
            draw_crossing(&d, &text, (uint16_t)mark);
        }
    }
    bytes_format(cx, &text, "}\n");
    return (const char *)text.items;
}
