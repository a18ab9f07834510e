/* How closely each fact is followed, and in what order. No answer's truth rests on these choices: they decide
 * only whether the search finds one, and how soon. */
#include "engines/rpg/check/tally.h"

#include <glib.h>

enum { SMALL_COUNT = 16, USUAL_SUPPLY = 250, MOST_BOUGHT = 30, FEW_FACTS = 10 };

/* A count is followed as far as the game asks about it, and some way into what it merely gives. `asked` and
 * `given` are what the shops add to those. */
static void set_range(Fact *fact, int32_t asked, int32_t given)
{
    bool wide = fact->focus >= FOCUS_WIDE;
    int32_t least = MIN(fact->lowest, fact->start);
    int32_t most = MAX(fact->highest, fact->start);
    if (fact->counts) {
        int32_t supply = (fact->kind == FACT_VARIABLE ? most : fact->start) + fact->gained + given;
        bool only_grows =
            !fact->goes_down && fact->spent == 0 && fact->kind != FACT_GOLD && fact->kind != FACT_ITEM;
        most = MAX(fact->highest, fact->spent + asked);
        most = only_grows && !wide ? most : MAX(most, MIN(supply, wide ? WIDEST : USUAL_SUPPLY));
        most = 1 + (wide && fact->kind == FACT_VARIABLE ? MAX(most, UINT8_MAX) : most);
        least -= fact->goes_down ? (wide ? MOST_BOUGHT : 1) : 0;
    }
    fact->open_below = fact->goes_down || least < -WIDEST;
    fact->open_above = fact->counts || most > WIDEST;
    fact->least = (int16_t)MAX(least, -WIDEST);
    fact->most = (int16_t)MIN(most, WIDEST);
    fact->followed = fact->focus != FOCUS_NONE;
}

static void focus_trade(const Facts *facts)
{
    const Database *database = facts->game->database;
    Fact *gold = fact_at(facts, FACT_GOLD, 0);
    int32_t prices = 0;
    for (uint16_t i = 0; i < database_count(database, SECTION_ITEMS); i++) {
        const Fact *item = fact_at(facts, FACT_ITEM, i);
        if (item->followed && item->read && item_is_for_sale(facts, i)) {
            prices += MIN(database->items[i].price * MIN(MAX(item->highest, item->spent), WIDEST), WIDEST);
        }
    }
    set_range(gold, prices, 0);
    for (uint16_t i = 0; i < database_count(database, SECTION_ITEMS); i++) {
        Fact *item = fact_at(facts, FACT_ITEM, i);
        if (item->focus >= FOCUS_WIDE && item_is_for_sale(facts, i)) {
            set_range(item, 0, MIN(gold->most / MAX(database->items[i].price, 1), MOST_BOUGHT));
        }
    }
}

/* Who is in the party decides who gains experience, and whose bag counts. */
static void focus_party(const Facts *facts)
{
    const Database *database = facts->game->database;
    size_t heroes = database_count(database, SECTION_HEROES);
    bool matters = false;
    for (size_t i = 0; i < heroes; i++) {
        matters |= fact_at(facts, FACT_MEMBER, i)->followed || fact_at(facts, FACT_XP, i)->followed;
        VEC_EACH (slot, &database->heroes[i].items) {
            matters |=
                !fact_at(facts, FACT_MEMBER, i)->start && fact_at(facts, FACT_ITEM, slot->item)->followed;
        }
    }
    for (size_t i = 0; i < heroes; i++) {
        fact_at(facts, FACT_MEMBER, i)->followed = matters;
    }
}

static void focus_tallies(const Facts *facts)
{
    VEC_EACH (fact, &facts->all) {
        if (fact_is_tallied(fact)) {
            fact->least = fact->most = fact->start;
            fact->open_below = fact->open_above = false;
        }
    }
    for (size_t i = 0; i < facts->shares.count; i++) {
        const Share *share = &facts->shares.items[i];
        Fact *count = &facts->all.items[share->count];
        fact_at(facts, FACT_SHARE, i)->followed = fact_is_tallied(count);
        if (fact_is_tallied(count)) {
            count->most = (int16_t)(count->most + MAX(share->amount, 0));
            count->least = (int16_t)(count->least + MIN(share->amount, 0));
            count->least = count->kind == FACT_VARIABLE ? count->least : 0;
        }
    }
}

void facts_set_focus(Facts *facts, const uint8_t *focus)
{
    VEC_EACH (fact, &facts->all) {
        fact->focus = focus ? (Focus)focus[fact - facts->all.items] : fact->focus;
        set_range(fact, 0, 0);
    }
    focus_trade(facts);
    focus_party(facts);
    focus_tallies(facts);
}

void facts_focus_on_all(Facts *facts, const uint8_t *focus)
{
    bool sells = facts->has_shop && fact_at(facts, FACT_GOLD, 0)->read;
    for (size_t i = 0; i < facts->all.count; i++) {
        Fact *fact = &facts->all.items[i];
        bool is_ware =
            fact->kind == FACT_ITEM && sells && item_can_be_sold(&facts->game->database->items[fact->id]);
        bool follows = (fact->read || is_ware) && !fact->unsure && (!fact->stepped || focus[i]);
        fact->focus = !follows ? FOCUS_NONE : fact->counts ? FOCUS_BOUNDED : FOCUS_USUAL;
    }
    facts_set_focus(facts, NULL);
}

uint8_t *facts_keep_focus(Context *cx, const Facts *facts)
{
    uint8_t *focus = NEW_ARRAY(cx, uint8_t, facts->all.count);
    for (size_t i = 0; i < facts->all.count; i++) {
        focus[i] = (uint8_t)facts->all.items[i].focus;
    }
    return focus;
}

bool fact_is_large(const Fact *fact)
{
    return fact->counts && fact->most - fact->least > SMALL_COUNT;
}

bool fact_is_shared(const Fact *fact)
{
    return fact->kind >= FACT_GOLD && fact->kind <= FACT_BATTLE;
}

static bool can_follow(const Fact *fact)
{
    return !fact->unsure && (!fact->followed || (fact->counts && fact->focus < FOCUS_WIDE_WITH_ALL));
}

bool facts_can_follow(const Facts *facts, const Numbers *blamed)
{
    VEC_EACH (number, blamed) {
        if (can_follow(&facts->all.items[*number])) {
            return true;
        }
    }
    return false;
}

static bool is_obstacle(const Fact *fact)
{
    return fact->kind >= FACT_LOOK;
}

bool fact_follow_if_small(Fact *fact)
{
    bool is_new = fact->focus == FOCUS_NONE && fact->read && !fact->unsure && !fact->stepped &&
                  !fact_is_large(fact) && !fact->can_tally;
    fact->focus = is_new ? FOCUS_USUAL : fact->focus;
    return is_new;
}

void facts_follow_kin(Facts *facts, uint32_t number)
{
    VEC_EACH (group, &facts->groups) {
        bool changes_it = group_changes(group, number);
        VEC_EACH (member, group) {
            Fact *fact = &facts->all.items[member->fact];
            if (changes_it && (member->read || is_obstacle(fact)) && fact_follow_if_small(fact)) {
                facts_follow_kin(facts, member->fact);
            }
        }
    }
}

/* A count that overflows even a wide range may be fed by something that only seems repeatable. */
static void follow_all(Facts *facts)
{
    VEC_EACH (fact, &facts->all) {
        if (fact->followed && fact->counts) {
            fact->focus = MAX(fact->focus, FOCUS_WIDE_WITH_ALL);
        } else {
            fact->can_tally &= fact_is_large(fact);
            fact_follow_if_small(fact);
        }
    }
}

/* Many quests may feed one sum, of which a few are enough. Since each one that is followed widens the
 * diagrams, they are then taken on a few at a time. */
static size_t room_for_new(const Facts *facts)
{
    size_t followed = 0;
    bool has_sum = false;
    VEC_EACH (fact, &facts->all) {
        followed += fact->followed && !is_obstacle(fact);
        has_sum |= fact->followed && fact->counts && !fact_is_tallied(fact) && fact->gained > SMALL_COUNT;
    }
    return has_sum ? MAX(followed / 2, (size_t)FEW_FACTS) : SIZE_MAX;
}

typedef enum { CURE_FOLLOW, CURE_COUNT_STEPS, CURE_WIDEN, CURE_FOLLOW_ALL, CURE_NONE } Cure;

static Cure cure_for(const Fact *fact)
{
    if (!can_follow(fact) || fact->can_tally) {
        return CURE_NONE;
    }
    if (fact->focus == FOCUS_NONE) {
        return fact->stepped ? CURE_COUNT_STEPS : CURE_FOLLOW;
    }
    return fact->focus == FOCUS_USUAL ? CURE_WIDEN : CURE_FOLLOW_ALL;
}

/* The cheapest cure comes first. */
void facts_follow(Facts *facts, const Numbers *blamed, bool with_kin)
{
    Cure cure = CURE_FOLLOW_ALL;
    VEC_EACH (number, blamed) {
        cure = MIN(cure, cure_for(&facts->all.items[*number]));
    }
    if (cure == CURE_FOLLOW_ALL) {
        follow_all(facts);
    }
    size_t room = room_for_new(facts);
    VEC_EACH (number, blamed) {
        Fact *fact = &facts->all.items[*number];
        if (cure_for(fact) == cure && (is_obstacle(fact) || room)) {
            fact->focus++;
            room -= !is_obstacle(fact);
            if (with_kin && cure == CURE_FOLLOW && !fact_is_large(fact) && !is_obstacle(fact)) {
                facts_follow_kin(facts, *number);
            }
        }
    }
    facts_set_focus(facts, NULL);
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
    if (o->placed[fact]) {
        return false;
    }
    o->placed[fact] = true;
    if (o->facts->all.items[fact].followed) {
        VEC_PUSH(o->cx, &o->order, fact);
    }
    for (uint32_t i = 0; i < o->facts->shares.count; i++) {
        if (o->facts->shares.items[i].neighbour == (int32_t)fact) {
            place(o, fact_number(o->facts, FACT_SHARE, i));
        }
    }
    return true;
}

static void place_with_kin(Ordering *o, uint32_t fact)
{
    if (!place(o, fact)) {
        return;
    }
    VEC_EACH (group, &o->groups_of[fact]) {
        VEC_EACH (member, &o->facts->groups.items[*group]) {
            place_with_kin(o, member->fact);
        }
    }
}

/* A decision diagram stays small if what is read together lies together. Facts that the whole game shares
 * come first, so that they tie nothing else. A tally comes last, after all that it is worked out from. */
Numbers facts_order(Context *cx, const Facts *facts)
{
    size_t count = facts->all.count;
    Ordering o = {cx, facts, NEW_ARRAY(cx, Numbers, count), NEW_ARRAY(cx, bool, count), {0}};
    VEC_EACH (group, &facts->groups) {
        VEC_EACH (member, group) {
            VEC_PUSH(cx, &o.groups_of[member->fact], (uint32_t)(group - facts->groups.items));
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        o.placed[i] |= fact_is_tallied(&facts->all.items[i]);
        if (o.groups_of[i].count > HUB_GROUPS || fact_is_shared(&facts->all.items[i])) {
            place(&o, i);
        }
    }
    VEC_EACH (group, &facts->groups) {
        VEC_EACH (member, group) {
            place_with_kin(&o, member->fact);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        place(&o, i);
    }
    for (uint32_t i = 0; i < count; i++) {
        if (fact_is_tallied(&facts->all.items[i])) {
            VEC_PUSH(cx, &o.order, i);
        }
    }
    return o.order;
}
