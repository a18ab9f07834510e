/* The world as a graph: maps, the ways between them, and what each way needs. */
#include "engines/rpg/check/internal.h"
#include "engines/rpg/check/tally.h"

enum { MOST_LABELS = 5 };

typedef struct {
    Context *cx;
    Space *space;
    BDD *on_map; /* by map: the states in which the hero roams it */
} Drawing;

/* A fact that is at least some value. */
typedef struct {
    uint32_t fact;
    int32_t least;
    BDD states; /* of the map, in which it is so */
} Need;

typedef VEC(Need) Needs;

/* The result is held. */
static BDD states_with_mark(const Drawing *d, MarkKind kind, uint32_t id)
{
    BDD *sets = space_new_sets(d->space);
    BDD all = SET_EMPTY;
    space_add_marked(d->space, kind, (int32_t)id, sets);
    for (size_t i = 0; i < d->space->nodes.count; i++) {
        set_add(&all, sets[i]);
    }
    space_drop_sets(d->space, sets);
    return all;
}

/* Whether the fact is higher in all of `states` than in some of `among`. */
static bool find_need(const Drawing *d, BDD states, BDD among, uint32_t number, Need *need)
{
    const Fact *fact = &d->space->facts->all.items[number];
    if (!fact->followed || fact->kind == FACT_BATTLE || fact->kind == FACT_SHARE || fact_is_tallied(fact) ||
        states == SET_EMPTY) {
        return false;
    }
    *need = (Need){number, fact->least, bdd_addref(among)};
    while (need->least < fact->most &&
           bdd_and(states, set_where(d->space->sets, number, need->least)) == SET_EMPTY) {
        set_put(&need->states,
                bdd_apply(need->states, set_where(d->space->sets, number, need->least++), bddop_diff));
    }
    return need->states != among;
}

/* Whatever comes with another need anyway, as an earlier stage of the story does, is not worth naming. */
static bool follows_from_another(const Needs *needs, const Need *need)
{
    VEC_EACH (other, needs) {
        if (other->states != need->states && bdd_imp(other->states, need->states) == SET_ALL) {
            return true;
        }
    }
    return false;
}

static void add_label(const Drawing *d, const Need *need, Names *labels)
{
    const Facts *facts = d->space->facts;
    const Fact *fact = &facts->all.items[need->fact];
    bool is_amount = fact->kind == FACT_VARIABLE || fact->kind == FACT_GOLD;
    names_add(d->cx, labels,
              is_amount ? str_format(d->cx, "%s >= %d", fact_name(d->cx, facts, fact), need->least)
                        : word_fact(d->cx, facts, fact, need->least));
}

/* The items that a script asks for before it changes the fact: a key is gone by the time that its door is
 * open. */
static void add_keys(const Drawing *d, uint32_t changed, BDD among, Names *labels)
{
    const Facts *facts = d->space->facts;
    BDD opening = states_with_mark(d, MARK_CHANGE, changed);
    VEC_EACH (group, &facts->groups) {
        VEC_EACH (member, group) {
            Need key;
            if (group_changes(group, changed) && member->read &&
                facts->all.items[member->fact].kind == FACT_ITEM &&
                find_need(d, opening, among, member->fact, &key)) {
                add_label(d, &key, labels);
            }
        }
    }
    bdd_delref(opening);
}

static void draw_crossing(const Drawing *d, Bytes *text, uint16_t crossing)
{
    const Facts *facts = d->space->facts;
    const World *world = facts->game->world;
    BDD among = d->on_map[PLACE_MAP(crossing)];
    BDD states = states_with_mark(d, MARK_CROSSING, crossing);
    Needs needs = {0};
    for (uint32_t i = 0; i < facts->all.count; i++) {
        Need need;
        if (find_need(d, states, among, i, &need)) {
            VEC_PUSH(d->space->cx, &needs, need);
        }
    }
    Names labels = {0};
    VEC_EACH (need, &needs) {
        if (!follows_from_another(&needs, need)) {
            add_label(d, need, &labels);
            add_keys(d, need->fact, among, &labels);
        }
    }
    bytes_format(d->cx, text, "    \"%s\" -> \"%s\"", world->maps.items[PLACE_MAP(crossing)].name,
                 world->maps.items[PLACE_INDEX(crossing)].name);
    for (size_t i = 0; i < MIN(labels.list.count, MOST_LABELS + 1U); i++) {
        bytes_format(d->cx, text, "%s %s\\l",
                     i ? "" : " [color=darkorange3, fontcolor=darkorange4, penwidth=2, label=\"",
                     i < MOST_LABELS ? labels.list.items[i] : "...");
    }
    bytes_format(d->cx, text, "%s;\n", labels.list.count ? "\"]" : "");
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
        if (space_situation(space, i)->phase == PHASE_ROAM) {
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
