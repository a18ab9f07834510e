/* What must hold whatever the player does, in ordinary games and at the largest numbers that a build takes.
 */
#include "tests/support/rules.h"

#include "gb/rpg/rules/party/shop.h"
#include "tests/support/arena.h"

/* What the party ought to hold, kept from the results that the rules give. */
static int32_t ledger[ARENA_ITEMS], purse;
static uint64_t seed;

static uint8_t below(uint32_t bound)
{
    return (uint8_t)support_random(&seed, bound);
}

static void open_ledger(void)
{
    for (uint8_t item = 0; item < ARENA_ITEMS; item++) {
        ledger[item] = bags_count(item);
    }
    purse = party.gold;
}

static void check_party(const Database *database)
{
    int32_t found[ARENA_ITEMS] = {0};
    for (uint8_t hero = 0; hero < ARENA_HEROES; hero++) {
        const Hero *self = &party.heroes[hero];
        bool has_weapon = self->weapon == NO_ID, has_armor = self->armor == NO_ID;
        assert_in_range(self->hp, 1, hero_stat(hero, STAT_VITALITY));
        for (const Slot *slot = self->bag; slot < self->bag + BAG_SLOTS; slot++) {
            assert_true(slot->count <= database->items[slot->item].stack);
            assert_true(slot->count ? slot == self->bag || slot[-1].count : slot->item == 0);
            assert_int_not_equal(database->items[slot->item].type, ITEM_QUEST);
            found[slot->item] += slot->count;
            has_weapon |= slot->count && slot->item == self->weapon;
            has_armor |= slot->count && slot->item == self->armor;
        }
        assert_true(has_weapon && has_armor);
    }
    for (size_t slot = 0; slot < POUCH_SLOTS; slot++) {
        found[party.pouch[slot].item] += party.pouch[slot].count;
    }
    assert_memory_equal(found, ledger, sizeof ledger);
    assert_int_equal(party.gold, purse);
    assert_in_range(party.gold, 0, MOST_GOLD);
}

static void trade(const Database *database)
{
    uint8_t hero = below(ARENA_HEROES), slot = below(BAG_SLOTS), item = below(ARENA_ITEMS), count = below(20);
    Slot held = party.heroes[hero].bag[slot];
    switch (below(9)) {
    case 0:
        ledger[item] += count * 3 - bags_give(item, (uint16_t)(count * 3));
        break;
    case 1:
        ledger[item] -= bags_take(item, count);
        break;
    case 2:
        bag_drop(hero, slot, count);
        ledger[held.item] -= MIN(count, held.count);
        break;
    case 3:
        bag_hand_over(hero, slot, count, below(ARENA_HEROES));
        break;
    case 4:
        bag_equip(hero, item);
        break;
    case 5:
        ledger[held.item] -= bag_use(hero, slot, below(ARENA_HEROES)) != 0;
        break;
    case 6:
        count = shop_buy(item, count) == SHOP_DONE ? count : 0;
        ledger[item] += count;
        purse -= count * database->items[item].price;
        break;
    case 7:
        count = shop_sell(hero, slot, count) == SHOP_DONE ? count : 0;
        ledger[held.item] -= count;
        purse += count * (database->items[held.item].price / 2);
        break;
    default:
        purse += party_give_gold((uint16_t)(count * 100));
    }
}

static uint8_t any_standing(uint8_t side)
{
    uint8_t target = (uint8_t)(SIDE_START(side) + below(SIDE_SIZE));
    return FIGHTER_STANDS(&battle.fighters[target]) ? target : battle_first_standing(side);
}

static void act_at_random(const Database *database)
{
    const Fighter *hero = &battle.fighters[battle.actor];
    uint8_t choice = below(40), slot = below(MOST_SKILLS), target = below(SIDE_SIZE),
            pocket = below(BAG_SLOTS);
    if (choice == 0) {
        action_run();
    } else if (choice == 1) {
        action_scout(any_standing(SIDE_ENEMIES));
    } else if (choice < 20 && action_item_takers(pocket) >> target & 1) {
        ledger[party.heroes[hero->number].bag[pocket].item]--;
        action_item(pocket, target);
    } else {
        slot = skills_uses_left(&hero->skills, slot) ? slot : 0;
        const Skill *skill = &database->skills[hero->skills.known[slot]];
        if (skill->type == SKILL_TYPE_ATTACK && hero->ammo != NO_ID && ledger[hero->ammo]) {
            ledger[hero->ammo]--;
        }
        action_skill(slot, any_standing(skill->target == TARGET_ENEMY ? SIDE_ENEMIES : SIDE_PARTY));
    }
}

/* Each fighter's HP has changed by just what the report says, and every stat fits the console's 16 bits. */
static void check_action(const Battle *before)
{
    for (uint8_t i = 0; i < FIGHTER_COUNT; i++) {
        const Fighter *fighter = &battle.fighters[i];
        int32_t hp = before->fighters[i].hp + (i == battle.actor ? battle.report.drained : 0);
        for (const Effect *effect = battle.report.effects;
             effect < battle.report.effects + battle.report.effect_count; effect++) {
            hp += effect->target == i ? effect->healed - effect->lost : 0;
        }
        assert_int_equal(fighter->hp, hp);
        assert_true(fighter->hp <= fighter->stats[STAT_VITALITY]);
        assert_true(fighter->armor <= before->fighters[i].armor);
        assert_true(fighter->modifier_count <= MODIFIER_SLOTS);
        assert_in_range(fighter_stat(fighter, STAT_STRENGTH) + 2200, 0, 4400);
    }
}

static void fight(const Database *database, uint32_t *outcomes)
{
    uint16_t xp = party.heroes[0].xp;
    battle_begin(below(ARENA_ENCOUNTERS));
    for (int actions = 0; actions < 2000 && battle_next_turn(); actions++) {
        const Battle before = battle;
        assert_true(FIGHTER_STANDS(&battle.fighters[battle.actor]));
        if (battle.side == SIDE_PARTY) {
            act_at_random(database);
        } else {
            action_enemy();
        }
        check_action(&before);
    }
    battle_end();
    outcomes[battle.outcome]++;
    for (Loot loot; battle.outcome == BATTLE_WON && battle_next_loot(&loot);) {
        if (loot.item == NO_ID) {
            purse += party_give_gold(loot.count);
        } else {
            ledger[loot.item] += loot.count - bags_give(loot.item, loot.count);
        }
    }
    party_settle_levels();
    assert_true(party.heroes[0].xp >= xp);
}

static void play_games(Context *cx, bool extreme)
{
    uint32_t outcomes[BATTLE_FLED + 1] = {0};
    for (uint64_t game = 1; game <= 4; game++) {
        seed = game;
        const Database *database =
            rules_load(cx, arena_yaml(cx, game, extreme ? ARENA_EXTREME : ARENA_PLAIN))->database;
        open_ledger();
        for (int round = 0; round < 300; round++) {
            for (int i = 0; i < 10; i++) {
                trade(database);
                check_party(database);
            }
            if (below(2)) {
                party_heal();
            }
            fight(database, outcomes);
            check_party(database);
        }
    }
    assert_true(outcomes[BATTLE_WON] && outcomes[BATTLE_LOST] && outcomes[BATTLE_FLED]);
    assert_true(extreme || !outcomes[BATTLE_UNDECIDED]);
}

static void nothing_appears_or_vanishes(void **state)
{
    play_games(*state, false);
}

static void nothing_overflows(void **state)
{
    play_games(*state, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(nothing_appears_or_vanishes), TEST(nothing_overflows)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
