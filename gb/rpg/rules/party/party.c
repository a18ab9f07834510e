#include "gb/rpg/rules/party/party.h"

#include "gb/lib/banked.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/party/hero.h"

#include <string.h>

Party party;

/* The first weapon and the first armor start equipped. */
static void fit_out(uint8_t hero)
{
    HeroRecord record;
    Slot slot;
    database_hero(hero, &record);
    hero_begin(hero, record.level);
    party.heroes[hero].weapon = party.heroes[hero].armor = NO_ID;
    for (uint8_t i = 0; i < record.item_count; i++) {
        database_read(&record.items, i, &slot, sizeof slot);
        bag_give(hero, slot.item, slot.count);
        if (bag_worn_instead(hero, slot.item) == NO_ID) {
            bag_equip(hero, slot.item);
        }
    }
}

void party_begin(void) BANKED
{
    party_begin_without(0);
    party_join_starters();
}

void party_begin_without(uint8_t heroes) BANKED
{
    memset(&party, 0, sizeof party);
    memset(party.members, NO_ID, sizeof party.members);
    party.gold = database_root.start_gold;
    for (uint8_t hero = 0; hero < database_root.hero_count; hero++, heroes >>= 1) {
        if (!(heroes & 1)) {
            fit_out(hero);
        }
    }
}

void party_join_starters(void) BANKED
{
    for (uint8_t i = 0; i < SIDE_SIZE; i++) {
        party_join(database_root.start_party[i]);
    }
}

bool party_has_member(uint8_t hero) BANKED
{
    for (uint8_t i = 0; i < party.count; i++) {
        if (party.members[i] == hero) {
            return true;
        }
    }
    return false;
}

PartyResult party_join(uint8_t hero) BANKED
{
    if (hero >= database_root.hero_count || party_has_member(hero)) {
        return PARTY_NO_CHANGE;
    }
    if (party.count == SIDE_SIZE) {
        return PARTY_MUST_CHOOSE;
    }
    party.members[party.count++] = hero;
    return PARTY_DONE;
}

PartyResult party_leave(uint8_t hero) BANKED
{
    if (party.count == 1 || !party_has_member(hero)) {
        return PARTY_NO_CHANGE;
    }
    uint8_t kept = 0;
    for (uint8_t i = 0; i < party.count; i++) {
        if (party.members[i] != hero) {
            party.members[kept++] = party.members[i];
        }
    }
    party.members[kept] = NO_ID;
    party.count = kept;
    return PARTY_DONE;
}

uint16_t party_give_gold(uint16_t amount) BANKED
{
    uint16_t room = (uint16_t)(MOST_GOLD - party.gold);
    amount = MIN(amount, room);
    party.gold += amount;
    return amount;
}

uint16_t party_take_gold(uint16_t amount) BANKED
{
    amount = MIN(amount, party.gold);
    party.gold -= amount;
    return amount;
}

void party_give_xp(uint16_t amount) BANKED
{
    for (uint8_t i = 0; i < party.count; i++) {
        hero_give_xp(party.members[i], amount);
    }
}

void party_settle_levels(void) BANKED
{
    for (uint8_t i = 0; i < party.count; i++) {
        uint8_t hero = party.members[i];
        while (hero_level_up(hero)) {
            hero_take_lessons(hero);
        }
    }
}

void party_heal(void) BANKED
{
    for (uint8_t i = 0; i < party.count; i++) {
        Hero *hero = &party.heroes[party.members[i]];
        hero->hp = hero_stat(party.members[i], STAT_VITALITY);
        memset(hero->skills.spent, 0, sizeof hero->skills.spent);
    }
}

uint8_t party_best_stat(uint8_t stat) BANKED
{
    uint8_t best = 0;
    for (uint8_t i = 0; i < party.count; i++) {
        uint8_t own = hero_stat(party.members[i], stat);
        best = MAX(best, own);
    }
    return best;
}

bool party_roll(uint8_t stat, int16_t penalty) BANKED
{
    return penalty <= -dice_check(party_best_stat(stat));
}
