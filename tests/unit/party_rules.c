/* Levels, bags and shops, by the rules of docs/battles.md. */
#include "tests/support/rules.h"

#include "gb/rpg/rules/party/shop.h"

static const char game[] =
    "  party: [ada, bo]\n"
    "  gold: 20\n"
    "heroes:\n"
    "  ada:\n"
    "    stats: { strength: 45, charisma: 30, vitality: 24 }\n"
    "    growth: { strength: 100, vitality: 4 }\n"
    "    skills: [attack, mend, b, { skill: d, level: 3 }, { skill: c, level: 2 }]\n"
    "    items: { potion: 2, dagger: 1, sword: 1, vest: 1, key: 1 }\n"
    "  bo: { level: 4, stats: { charisma: 60 } }\n"
    "  cy: { items: { dagger: 1 } }\n"
    "  di:\n"
    "items:\n"
    "  dagger: { type: melee, price: 15 }\n"
    "  sword: { type: melee, usable_by: [ada], sell: 30000, stack: 1 }\n"
    "  vest: { type: armor, armor: 6 }\n"
    "  potion: { type: potion, heal: 12, price: 8 }\n"
    "  key: { type: quest, price: 10 }\n"
    "skills: { mend: { type: heal, target: allies, heal: 3, field: true, uses: 1 }, b: {}, c: {}, d: {} }\n"
    "shops: { stall: [potion, dagger] }\n";

enum { ADA, BO, CY, DI };
static Hero *const ada = &party.heroes[ADA];

static void a_new_game_is_as_written(void **state)
{
    rules_load(*state, game);
    assert_int_equal(party.count, 2);
    assert_int_equal(party.gold, 20);
    assert_int_equal(ada->hp, 24);
    assert_int_equal(ada->weapon, ITEM(dagger));
    assert_int_equal(ada->armor, ITEM(vest));
    assert_int_equal(ada->skills.count, 3);
    assert_int_equal(bag_used(ADA), 4);
    assert_int_equal(bags_pouch_used(), 1);
    assert_int_equal(party.heroes[BO].xp, 5 * 4 * 3);
}

static void a_game_without_heroes_has_one(void **state)
{
    rules_load(*state, "levels: [7, 9]\n");
    assert_int_equal(party.count, 1);
    assert_int_equal(party.members[0], HERO(hero));
    assert_int_equal(hero_xp_to_go(0), 7);
    party_give_xp(1000);
    party_settle_levels();
    assert_int_equal(party.heroes[0].level, 3);
}

static void levels_bring_growth_hp_and_skills(void **state)
{
    uint8_t skill;
    rules_load(*state, game);
    hero_hurt(ADA, 10);
    party_give_xp(9);
    assert_false(hero_level_up(ADA));
    party_give_xp(21);
    assert_true(hero_level_up(ADA) && hero_next_lesson(ADA, &skill));
    assert_int_equal(skill, SKILL(c));
    assert_int_equal(hero_teach(ADA, skill), PARTY_DONE);
    assert_int_equal(hero_teach(ADA, skill), PARTY_NO_CHANGE);
    assert_false(hero_next_lesson(ADA, &skill));
    assert_true(hero_level_up(ADA) && hero_next_lesson(ADA, &skill));
    assert_int_equal(hero_teach(ADA, skill), PARTY_MUST_CHOOSE);
    assert_false(hero_level_up(ADA));
    assert_int_equal(ada->hp, 14 + 2 * 4);
    assert_int_equal(hero_stat(ADA, STAT_STRENGTH), 245);
    party_give_xp(5 * 50 * 49 - 30 - 1);
    party_settle_levels();
    assert_int_equal(ada->level, 49);
    party_give_xp(UINT16_MAX);
    party_settle_levels();
    assert_int_equal(ada->level, 50);
    assert_int_equal(ada->xp, UINT16_MAX);
    assert_int_equal(hero_stat(ADA, STAT_STRENGTH), 255);
}

static void a_fourth_hero_needs_a_choice(void **state)
{
    rules_load(*state, game);
    assert_int_equal(party_join(BO), PARTY_NO_CHANGE);
    assert_int_equal(party_join(CY), PARTY_DONE);
    assert_int_equal(party_join(DI), PARTY_MUST_CHOOSE);
    assert_int_equal(party_leave(ADA), PARTY_DONE);
    assert_int_equal(bags_count(ITEM(potion)), 0);
    assert_int_equal(bags_count(ITEM(key)), 1);
    assert_int_equal(party_leave(BO), PARTY_DONE);
    assert_int_equal(party_leave(CY), PARTY_NO_CHANGE);
    assert_int_equal(party_join(ADA), PARTY_DONE);
    assert_int_equal(bags_count(ITEM(potion)), 2);
}

static void what_does_not_fit_is_handed_back(void **state)
{
    rules_load(*state, game);
    /* 7 on Ada's stack, then 11 and 15 free slots of 9. */
    assert_int_equal(bags_room(ITEM(potion)), 241);
    assert_int_equal(bags_give(ITEM(potion), 250), 9);
    assert_int_equal(bags_give(ITEM(key), 3), 0);
    assert_int_equal(bag_hand_over(ADA, 2, 1, BO), 0);
    bag_drop(BO, 0, 9);
    assert_int_equal(bag_hand_over(ADA, 2, 1, BO), 1);
    assert_false(bag_equip(BO, ITEM(sword)));
}

static void an_item_goes_to_a_hero_who_can_use_it(void **state)
{
    rules_load(*state, game);
    party_leave(ADA);
    party_join(ADA);
    assert_int_equal(party.members[0], BO);
    bags_give(ITEM(sword), 1);
    assert_int_equal(bag_take(BO, ITEM(sword), 1), 0);
}

static void equipment_is_taken_last(void **state)
{
    rules_load(*state, game);
    bag_give(BO, ITEM(dagger), 1);
    assert_int_equal(bags_take(ITEM(dagger), 1), 1);
    assert_int_equal(ada->weapon, ITEM(dagger));
    assert_int_equal(bags_take(ITEM(dagger), 5), 1);
    assert_int_equal(ada->weapon, NO_ID);
}

static void healing_is_not_wasted(void **state)
{
    rules_load(*state, game);
    assert_int_equal(bag_use(ADA, 0, ADA) + hero_use_skill(ADA, 1, ADA), 0);
    hero_hurt(ADA, 1000);
    hero_hurt(BO, 2);
    assert_int_equal(ada->hp, 1);
    assert_int_equal(hero_use_skill(ADA, 1, ADA), 3 + 2);
    assert_int_equal(hero_use_skill(ADA, 1, ADA), 0);
    assert_int_equal(bag_use(ADA, 0, ADA), 12);
    assert_int_equal(bags_count(ITEM(potion)), 1);
    party_heal();
    assert_int_equal(ada->hp, 24);
    assert_int_equal(skills_uses_left(&ada->skills, 1), 1);
}

static void deals_are_whole_or_not_at_all(void **state)
{
    rules_load(*state, game);
    assert_int_equal(shop_item(0, 1), ITEM(dagger));
    assert_int_equal(shop_most_to_buy(ITEM(potion)), 2);
    assert_int_equal(shop_buy(ITEM(potion), 3), SHOP_TOO_DEAR);
    assert_int_equal(shop_buy(ITEM(potion), 2), SHOP_DONE);
    assert_int_equal(shop_sell(ADA, 0, 5), SHOP_NOT_WANTED);
    assert_int_equal(shop_sell(ADA, 3, 1), SHOP_NOT_WANTED);
    assert_int_equal(shop_sell(ADA, 1, 1), SHOP_DONE);
    assert_int_equal(party.gold, 20 - 16 + 7);
    assert_int_equal(party_give_gold(UINT16_MAX), MOST_GOLD - 11);
    assert_int_equal(shop_sell(ADA, 1, 1), SHOP_NO_ROOM);
    bags_give(ITEM(sword), 100);
    assert_int_equal(shop_buy(ITEM(dagger), 1), SHOP_NO_ROOM);
    assert_int_equal(party_take_gold(UINT16_MAX), MOST_GOLD);
}

static void a_script_rolls_the_best_stat(void **state)
{
    uint32_t passed = 0;
    rules_load(*state, game);
    for (uint32_t i = 0; i < TRIES; i++) {
        passed += party_roll(STAT_CHARISMA, 15);
    }
    /* d100 - 60 + 15 <= 0 on 0 to 45. */
    assert_chance(passed, 46);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_new_game_is_as_written),          TEST(a_game_without_heroes_has_one),
        TEST(levels_bring_growth_hp_and_skills), TEST(a_fourth_hero_needs_a_choice),
        TEST(what_does_not_fit_is_handed_back),  TEST(an_item_goes_to_a_hero_who_can_use_it),
        TEST(equipment_is_taken_last),           TEST(healing_is_not_wasted),
        TEST(deals_are_whole_or_not_at_all),     TEST(a_script_rolls_the_best_stat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
