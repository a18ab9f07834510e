/* Battles, shops and the party, as far as they decide what scripts can ask about. Any battle can be won. */
#include "engines/rpg/check/turn.h"

static uint32_t hero_count(const Turn *turn)
{
    return (uint32_t)database_count(turn->game->database, SECTION_HEROES);
}

void spoils_give(Turn *turn, uint8_t item, int32_t count)
{
    if (count > 0) {
        turn_mark(turn, MARK_ITEM, item);
        turn_add(turn, FACT(turn, FACT_ITEM, item), count);
    }
}

int32_t spoils_xp(const Database *database, const Encounter *encounter)
{
    int32_t xp = 0;
    for (size_t i = 0; i < encounter->enemy_count; i++) {
        xp += database->enemies[encounter->enemies[i]].xp;
    }
    return MIN(xp, INT16_MAX);
}

void spoils_battle(Turn *turn, uint8_t encounter)
{
    const Database *database = turn->game->database;
    const Encounter *record = &database->encounters[encounter].record;
    BattleOutcome outcomes[] = {BATTLE_WON, record->can_flee ? BATTLE_FLED : BATTLE_LOST, BATTLE_LOST};
    BattleOutcome outcome = outcomes[turn_choose(turn, 1U + !!record->can_flee + !!record->survivable)];
    turn_deed(turn, (Deed){.kind = DEED_BATTLE, .id = encounter, .value = (int32_t)outcome});
    turn_write(turn, FACT(turn, FACT_BATTLE, 0), (int32_t)outcome);
    turn->now.forgets_battle = !turn->facts->recalls_battles;
    if (outcome != BATTLE_WON) {
        return;
    }
    turn->now.xp = (uint16_t)spoils_xp(database, record);
    turn->now.spoils = encounter + 1U;
}

static void hand_out_loot(Turn *turn, const Loot *loot)
{
    uint32_t fact = loot->item == NO_ID ? FACT(turn, FACT_GOLD, 0) : FACT(turn, FACT_ITEM, loot->item);
    if (loot->item != NO_ID && loot->chance > 0) {
        turn_mark(turn, MARK_ITEM, loot->item);
    }
    if (loot->chance >= 100) {
        turn_add(turn, fact, loot->count);
    } else if (loot->chance > 0 && turn_follows(turn, fact) && turn_choose(turn, 2)) {
        turn_deed(turn, (Deed){.kind = DEED_LOOT, .id = loot->item});
        turn_add(turn, fact, loot->count);
    }
}

/* Where nothing depends on who is in the party, only real values say. */
static bool is_member(Turn *turn, uint32_t hero)
{
    uint32_t fact = FACT(turn, FACT_MEMBER, hero);
    if (turn_follows(turn, fact)) {
        return turn_read(turn, fact) != 0;
    }
    return turn->real && turn->real[fact];
}

bool spoils_hand_out(Turn *turn)
{
    Situation *now = &turn->now;
    if (now->spoils) {
        const EncounterData *encounter = &turn->game->database->encounters[now->spoils - 1];
        if (now->spoil < encounter->loot.count) {
            hand_out_loot(turn, &encounter->loot.items[now->spoil++]);
        }
        if (now->spoil == encounter->loot.count) {
            now->spoils = now->spoil = 0;
        }
        return true;
    }
    if (!now->xp) {
        return false;
    }
    uint32_t fact = FACT(turn, FACT_XP, now->xp_hero);
    bool counts = turn_follows(turn, fact) ? is_member(turn, now->xp_hero)
                                           : turn->real && turn->real[FACT(turn, FACT_MEMBER, now->xp_hero)];
    if (counts) {
        turn_add(turn, fact, now->xp);
    }
    if (++now->xp_hero == hero_count(turn)) {
        now->xp = now->xp_hero = 0;
    }
    return true;
}

static uint32_t list_members(Turn *turn, uint8_t *members)
{
    uint32_t count = 0;
    for (uint32_t hero = 0; hero < hero_count(turn); hero++) {
        if (is_member(turn, hero)) {
            members[count++] = (uint8_t)hero;
        }
    }
    return count;
}

void spoils_join(Turn *turn, uint8_t hero)
{
    uint8_t members[MOST_HEROES];
    uint32_t count = list_members(turn, members);
    if (is_member(turn, hero)) {
        return;
    }
    if (count >= SIDE_SIZE && turn_follows(turn, FACT(turn, FACT_MEMBER, hero))) {
        members[count] = hero;
        uint8_t stays = members[turn_choose(turn, count + 1)];
        turn_deed(turn, (Deed){.kind = DEED_DISMISS, .id = stays});
        if (stays == hero) {
            return;
        }
        turn_write(turn, FACT(turn, FACT_MEMBER, stays), 0);
    }
    turn_write(turn, FACT(turn, FACT_MEMBER, hero), 1);
    VEC_EACH (slot, &turn->game->database->heroes[hero].items) {
        if (turn->game->database->items[slot->item].type != ITEM_QUEST) {
            spoils_give(turn, slot->item, slot->count);
        }
    }
}

void spoils_leave(Turn *turn, uint8_t hero)
{
    uint8_t members[MOST_HEROES];
    if (list_members(turn, members) > 1) {
        turn_write(turn, FACT(turn, FACT_MEMBER, hero), 0);
    }
}

static void buy(Turn *turn, uint8_t item)
{
    uint32_t gold = FACT(turn, FACT_GOLD, 0);
    uint16_t price = turn->game->database->items[item].price;
    bool matters = turn->real || turn_follows(turn, gold) || turn_follows(turn, FACT(turn, FACT_ITEM, item));
    turn_deed(turn, (Deed){.kind = DEED_BUY, .id = item});
    turn->impossible = matters && price && !turn_has(turn, gold, price);
    if (!turn->impossible) {
        turn_add(turn, gold, -price);
        spoils_give(turn, item, 1);
    }
}

static void sell(Turn *turn, uint8_t item)
{
    uint32_t fact = FACT(turn, FACT_ITEM, item);
    const Item *record = &turn->game->database->items[item];
    turn_deed(turn, (Deed){.kind = DEED_SELL, .id = item});
    turn->impossible =
        !item_can_be_sold(record) || !(turn->real || turn_follows(turn, fact)) || !turn_has(turn, fact, 1);
    if (!turn->impossible) {
        turn_add(turn, fact, -1);
        turn_add(turn, FACT(turn, FACT_GOLD, 0), record->sell);
    }
}

/* The items that are not followed may fetch nothing, or any sum a little at a time. */
static void sell_the_rest(Turn *turn)
{
    static const int32_t sums[] = {0, 1, 16};
    const Database *database = turn->game->database;
    uint32_t gold = FACT(turn, FACT_GOLD, 0);
    turn->impossible = true;
    for (uint32_t i = 0;
         !turn->real && turn_follows(turn, gold) && i < database_count(database, SECTION_ITEMS); i++) {
        if (item_can_be_sold(&database->items[i]) && !turn_follows(turn, FACT(turn, FACT_ITEM, i))) {
            turn->impossible = false;
            turn_deed(turn, (Deed){.kind = DEED_SELL, .id = (uint16_t)i});
            turn_mark(turn, MARK_DOUBT, FACT(turn, FACT_ITEM, i));
        }
    }
    if (!turn->impossible) {
        turn_add(turn, gold, sums[turn_doubt(turn, COUNT_OF(sums))]);
    }
}

void spoils_trade(Turn *turn)
{
    const Bytes *stock = &turn->game->database->shops[turn->now.shop];
    size_t items = database_count(turn->game->database, SECTION_ITEMS);
    size_t pick = turn_choose(turn, (uint32_t)(2 + stock->count + items));
    turn->breadth = 1;
    if (pick == 0) {
        turn_deed(turn, (Deed){.kind = DEED_LEAVE_SHOP, .id = turn->now.shop});
        turn->now.shop = 0;
        return;
    }
    turn->now.phase = PHASE_SHOP;
    if (pick == 1) {
        sell_the_rest(turn);
    } else if (pick - 2 < stock->count) {
        buy(turn, stock->items[pick - 2]);
    } else {
        sell(turn, (uint8_t)(pick - 2 - stock->count));
    }
}
