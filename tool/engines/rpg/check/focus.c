/* How closely each fact is followed, and in what order. No answer's truth rests on these choices: they decide
 * only whether the search finds one, and how soon. */
#include "engines/rpg/check/facts.h"

#include <glib.h>
#include <string.h>

enum { SMALL_COUNT = 12, WIDEST = 4000, MOST_BOUGHT = 30, HUB_GROUPS = 12 };

/* How much of what is merely given to a count is followed, beyond what the game asks of it. */
static const int32_t most_supply[] = {SMALL_COUNT - 1, 250, WIDEST};
_Static_assert(COUNT_OF(most_supply) == DETAIL_COUNT, "a supply for each detail");

static Fact *fact_at(const Facts *facts, FactKind kind, size_t id)
{
    return &facts->all.items[fact_number(facts, kind, (uint32_t)id)];
}

static bool is_for_sale(const Facts *facts, uint16_t item)
{
    const Database *database = facts->game->database;
    for (size_t i = 0; facts->has_shop && i < database_count(database, SECTION_SHOPS); i++) {
        if (database->shops[i].count && memchr(database->shops[i].items, item, database->shops[i].count)) {
            return true;
        }
    }
    return false;
}

/* `further` is what is asked of it beyond the scripts. */
static void set_range(Fact *fact, Detail detail, int32_t further)
{
    int32_t least = MIN(fact->lowest, fact->start);
    int32_t most = MAX(fact->highest, fact->start);
    if (fact->counts) {
        int32_t supply = (fact->kind == FACT_VARIABLE ? most : fact->start) + fact->gained;
        bool only_grows =
            !fact->goes_down && fact->spent == 0 && fact->kind != FACT_GOLD && fact->kind != FACT_ITEM;
        most = MAX(fact->highest, fact->spent + further);
        most = only_grows && detail != DETAIL_FINE ? most : MAX(most, MIN(supply, most_supply[detail]));
        most = detail == DETAIL_FINE && fact->kind == FACT_VARIABLE ? MAX(most, UINT8_MAX) : most;
        least -= fact->goes_down ? (detail == DETAIL_FINE ? MOST_BOUGHT : 1) : 0;
        most++;
    }
    fact->open_below = fact->goes_down || least < -WIDEST;
    fact->open_above = fact->counts || most > WIDEST;
    fact->least = (int16_t)MAX(least, -WIDEST);
    fact->most = (int16_t)MIN(most, WIDEST);
    bool large = fact->counts && fact->most - fact->least > SMALL_COUNT;
    fact->followed = fact->followed && !fact->unsure && !(large && detail == DETAIL_COARSE) &&
                     !(fact->stepped && detail != DETAIL_FINE);
}

static void focus_trade(const Facts *facts, Detail detail)
{
    const Database *database = facts->game->database;
    Fact *gold = fact_at(facts, FACT_GOLD, 0);
    int32_t prices = 0;
    for (uint16_t i = 0; i < database_count(database, SECTION_ITEMS); i++) {
        const Fact *item = fact_at(facts, FACT_ITEM, i);
        if (item->read && is_for_sale(facts, i)) {
            gold->followed = true;
            prices += database->items[i].price * MAX(item->highest, item->spent);
        }
    }
    set_range(gold, detail, prices);
    for (uint16_t i = 0; detail == DETAIL_FINE && gold->followed && facts->has_shop &&
                         i < database_count(database, SECTION_ITEMS);
         i++) {
        Fact *item = fact_at(facts, FACT_ITEM, i);
        int32_t bought =
            is_for_sale(facts, i) ? MIN(gold->most / MAX(database->items[i].price, 1), MOST_BOUGHT) : 0;
        item->followed |= item_can_be_sold(&database->items[i]);
        item->gained += bought;
        set_range(item, detail, 0);
        item->gained -= bought;
    }
}

/* Who is in the party decides who gains experience, and whose bag counts. */
static void focus_party(const Facts *facts)
{
    const Database *database = facts->game->database;
    size_t heroes = database_count(database, SECTION_HEROES);
    bool matters = false;
    for (size_t i = 0; i < heroes; i++) {
        matters |= fact_at(facts, FACT_MEMBER, i)->read || fact_at(facts, FACT_XP, i)->followed;
        VEC_EACH (slot, &database->heroes[i].items) {
            matters |=
                !fact_at(facts, FACT_MEMBER, i)->start && fact_at(facts, FACT_ITEM, slot->item)->followed;
        }
    }
    for (size_t i = 0; i < heroes; i++) {
        fact_at(facts, FACT_MEMBER, i)->followed = matters;
    }
}

static uint64_t breadth(const Facts *facts)
{
    uint64_t total = 0;
    VEC_EACH (fact, &facts->all) {
        total += fact->followed ? (uint64_t)(fact->most - fact->least + 1) : 0;
    }
    return total;
}

bool facts_focus(Facts *facts, Detail detail)
{
    uint64_t before = breadth(facts);
    VEC_EACH (fact, &facts->all) {
        fact->followed = fact->read;
        if (fact->kind != FACT_GOLD) {
            set_range(fact, detail, 0);
        }
    }
    focus_trade(facts, detail);
    focus_party(facts);
    return breadth(facts) != before;
}

typedef struct {
    Context *cx;
    const Facts *facts;
    Numbers *groups_of; /* by fact */
    bool *placed;
    Numbers order;
} Ordering;

static bool place(Ordering *o, uint32_t fact)
{
    if (o->placed[fact] || !o->facts->all.items[fact].followed) {
        return false;
    }
    o->placed[fact] = true;
    VEC_PUSH(o->cx, &o->order, fact);
    return true;
}

static void place_with_kin(Ordering *o, uint32_t fact)
{
    if (!place(o, fact)) {
        return;
    }
    VEC_EACH (group, &o->groups_of[fact]) {
        VEC_EACH (other, &o->facts->groups.items[*group]) {
            place_with_kin(o, *other);
        }
    }
}

/* A decision diagram stays small if what is read together lies together. Facts that the whole game shares
 * come first, so that they tie nothing else. */
Numbers facts_order(Context *cx, const Facts *facts)
{
    size_t count = facts->all.count;
    Ordering o = {cx, facts, NEW_ARRAY(cx, Numbers, count), NEW_ARRAY(cx, bool, count), {0}};
    VEC_EACH (group, &facts->groups) {
        VEC_EACH (fact, group) {
            VEC_PUSH(cx, &o.groups_of[*fact], (uint32_t)(group - facts->groups.items));
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        FactKind kind = facts->all.items[i].kind;
        if (o.groups_of[i].count > HUB_GROUPS || (kind >= FACT_GOLD && kind <= FACT_BATTLE)) {
            place(&o, i);
        }
    }
    VEC_EACH (group, &facts->groups) {
        VEC_EACH (fact, group) {
            place_with_kin(&o, *fact);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        place(&o, i);
    }
    return o.order;
}
