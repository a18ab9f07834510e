/* Each rule of docs/battles.md. The expected values are worked out from the rule, in the comment beside them.
 *
 * For two d100s, a - b = k in 100 - |k| of 10,000 cases. So a - b > k in (99 - k)(100 - k) / 2, for k >= 0.
 */
#include "tests/support/rules.h"

#include "engines/rpg/database/trial.h"
#include "gb/lib/random.h"

#include <stdlib.h>

static const char game[] =
    "  party: [ada, bo, cy]\n"
    "heroes:\n"
    "  ada: { stats: { strength: 50, dexterity: 55, perception: 40, charisma: 30, vitality: 100 } }\n"
    "  bo: { stats: { vitality: 20 }, items: { bow: 1, arrow: 2, vest: 1 } }\n"
    "  cy: { stats: { vitality: 20 }, items: { fang: 1, potion: 2, feather: 1, tonic: 1 } }\n"
    "items:\n"
    "  bow: { type: ranged, damage: 10, ammo: arrow }\n"
    "  arrow: { type: ammo, damage: 3 }\n"
    "  fang: { type: vampiric, damage: 7 }\n"
    "  vest: { type: armor, armor: 6 }\n"
    "  potion: { type: potion, heal: 12 }\n"
    "  feather: { type: potion, heal: 5, revive: true }\n"
    "  tonic: { type: boost, stat: strength, amount: 10 }\n"
    "  bomb: { type: scroll, skill: smash, usable_by: bo }\n"
    "skills:\n"
    "  smash: { type: attack, penalty: 15, bonus: 4, damage: 20 }\n"
    "  storm: { type: attack, target: enemies, damage: 1d100, uses: 2 }\n"
    "  trip: { type: stun, check: dexterity, penalty: 10, turns: 1 }\n"
    "  jeer: { type: reduce, check: charisma, turns: 2, modifiers: { strength: 10, dexterity: 5 } }\n"
    "  focus: { type: boost, target: self, check: perception, turns: 1, modifiers: { dexterity: 15 } }\n"
    "  rally: { type: morale, target: allies, check: charisma, turns: 3, amount: 10 }\n"
    "  mend: { type: heal, target: ally, check: perception, heal: 6 }\n"
    "  wake: { type: cure, target: ally }\n"
    "enemies:\n"
    "  rat: { stats: { strength: 30, dexterity: 45, charisma: 20, vitality: 200 }, xp: 5 }\n"
    "  imp: { skills: [attack, trip, jeer, focus] }\n"
    "  bat: { skills: [trip, storm] }\n"
    "  wall: { damage: 0, stats: { dexterity: 255 } }\n"
    "encounters:\n"
    "  rats: { enemies: [rat, rat, rat], first: party, loot: { gold: 6, potion: { chance: 25 } } }\n"
    "  rat: { enemies: [rat] }\n"
    "  casters: { enemies: [imp, bat], first: enemies }\n"
    "  wall: { enemies: [wall], first: enemies }\n";

enum { ADA, BO, CY, RAT };
static Fighter *const fighters = battle.fighters;
static Battle before;

/* Ada's turn against three rats. */
static void begin(void **state)
{
    rules_load(*state, game);
    battle_begin(ENCOUNTER(rats));
    assert_true(battle_next_turn());
    before = battle;
}

static const Effect *use(uint8_t user, uint8_t skill, uint8_t target)
{
    battle.actor = user;
    fighters[user].skills.known[0] = skill;
    action_skill(0, target);
    return battle.report.effects;
}

/* The same with a roll that cannot fail. */
static const Effect *land(uint8_t user, uint8_t skill, uint8_t target)
{
    Battle start = battle;
    Party bags = party;
    while (use(user, skill, target)->result == SKILL_MISS) {
        battle = start;
        party = bags;
    }
    return battle.report.effects;
}

static uint32_t successes(uint8_t skill, uint8_t target)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < TRIES; i++) {
        battle = before;
        count += use(ADA, skill, target)->result != SKILL_MISS;
    }
    return count;
}

/* The fighters whose turns come next, as digits. */
static const char *turns(Context *cx, size_t count)
{
    char *order = NEW_ARRAY(cx, char, count + 1);
    for (size_t i = 0; i < count && battle_next_turn(); i++) {
        order[i] = (char)('0' + battle.actor);
    }
    return order;
}

static void rolls_are_uniform(void **state)
{
    uint32_t rolls[100] = {0}, sums[14] = {0}, fours = 0;
    (void)state;
    random_seed(1);
    for (uint32_t i = 0; i < TRIES; i++) {
        rolls[dice_check(30) + 30]++;
        sums[dice_roll(&(Dice){1, 2, 6})]++;
        fours += dice_roll(&(Dice){0, 2, 3}) == 4;
    }
    assert_chance(fours, 100.0 / 3);
    for (int roll = 0; roll < 100; roll++) {
        assert_chance(rolls[roll], 1);
    }
    for (int sum = 0; sum < 14; sum++) {
        assert_chance(sums[sum], MAX(6 - abs(sum - 8), 0) * 100.0 / 36);
    }
}

static void grades_have_their_bounds(void **state)
{
    static const int16_t cases[][2] = {{1, 0},    {0, 1},    {-10, 1},   {-11, 2}, {-30, 2},
                                       {-31, 3},  {-50, 3},  {-51, 4},   {-70, 4}, {-71, 5},
                                       {-100, 5}, {-101, 6}, {-2000, 6}, {300, 0}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(dice_grade(cases[i][0]), cases[i][1]);
    }
}

static void effective_stats_add_up(void **state)
{
    begin(state);
    fighter_modify(&fighters[ADA], STAT_DEXTERITY, 250, 3);
    fighter_modify(&fighters[ADA], STAT_DEXTERITY, -7, 3);
    fighter_modify(&fighters[ADA], STAT_MORALE, 10, 3);
    fighter_modify(&fighters[ADA], STAT_VITALITY, 10, 3);
    fighter_stun(&fighters[ADA], 1);
    assert_int_equal(fighter_stat(&fighters[ADA], STAT_DEXTERITY), 55 + 250 - 7 + 10 - 20);
    assert_int_equal(fighter_stat(&fighters[ADA], STAT_CHARISMA), 30 + 10 - 20);
    assert_int_equal(fighter_stat(&fighters[ADA], STAT_VITALITY), 100);
}

static void initiative_compares_averages(void **state)
{
    uint32_t alone = 0, three = 0, expected = 0;
    rules_load(*state, game);
    uint8_t rat = ENCOUNTER(rat);
    for (uint32_t i = 0; i < TRIES; i++) {
        party.count = 1;
        battle_begin(rat);
        alone += battle.side == SIDE_PARTY;
        party.count = 3;
        battle_begin(rat);
        three += battle.side == SIDE_PARTY;
    }
    /* a - 55 < b - 45 unless a - b > 9, which is 4,095 cases. */
    assert_chance(alone, 59.05);
    /* (a + b + c - 155) / 3 < d - 45, for each d from a least one up. */
    for (int rolls = 0; rolls < 1000000; rolls++) {
        int sum = rolls % 100 + rolls / 100 % 100 + rolls / 10000;
        expected += (uint32_t)(100 - (sum < 20 ? 0 : (sum - 20) / 3 + 1));
    }
    assert_chance(three, expected / 1e6);
}

static void sides_take_turns_in_order(void **state)
{
    begin(state);
    assert_int_equal(battle.actor, ADA);
    fighters[4].hp = 0;
    fighters[BO].ran = true;
    assert_string_equal(turns(*state, 3), "235");
    assert_int_equal(battle.round, 1);
    assert_string_equal(turns(*state, 4), "0235");
    assert_int_equal(battle.round, 2);
}

static void attacks_hit_by_dexterity(void **state)
{
    begin(state);
    /* A miss is a - b > 30: 2,415 cases. With the penalty it is a - b > 15: 3,570. */
    assert_chance(successes(SKILL_ATTACK, RAT), 75.85);
    assert_chance(successes(SKILL(smash), RAT), 64.30);
}

static void damage_adds_dice_bonus_and_strength(void **state)
{
    static const uint8_t cases[][2] = {{0, 0}, {50, 0}, {59, 0}, {60, 1}, {79, 2}, {255, 20}};
    uint32_t ones = 0, twos = 0;
    begin(state);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        battle = before;
        fighters[ADA].stats[STAT_STRENGTH] = cases[i][0];
        assert_int_equal(land(ADA, SKILL(smash), RAT)->lost, 20 + 4 + cases[i][1]);
    }
    for (uint32_t i = 0; i < TRIES; i++) {
        battle = before;
        uint8_t lost = land(ADA, SKILL_ATTACK, RAT)->lost;
        ones += lost == 1;
        twos += lost == 2;
    }
    assert_chance(ones, 50);
    assert_int_equal(ones + twos, TRIES);
}

static void each_target_is_rolled_afresh(void **state)
{
    uint32_t all_hit = 0, same_damage = 0;
    begin(state);
    uint8_t storm = SKILL(storm);
    for (uint32_t i = 0; i < TRIES; i++) {
        battle = before;
        const Effect *effects = use(ADA, storm, RAT);
        all_hit += effects[0].lost && effects[1].lost && effects[2].lost;
        same_damage += effects[0].lost && effects[0].lost == effects[1].lost;
    }
    assert_chance(all_hit, 75.85 * 0.7585 * 0.7585);
    assert_chance(same_damage, 0.7585 * 0.7585);
    battle_end();
    party.heroes[ADA].skills.known[0] = storm;
    assert_int_equal(skills_uses_left(&party.heroes[ADA].skills, 0), 1);
}

static void armor_is_a_pool_for_each_fight(void **state)
{
    begin(state);
    assert_int_equal(fighter_take_damage(&fighters[BO], 4), 0);
    assert_int_equal(fighter_take_damage(&fighters[BO], -9), 0);
    assert_int_equal(fighter_take_damage(&fighters[BO], 5), 3);
    battle_end();
    battle_begin(ENCOUNTER(rats));
    assert_int_equal(fighters[BO].armor, 6);
    assert_int_equal(fighters[BO].hp, 17);
}

static void a_vampiric_hit_heals_the_hp_that_it_took(void **state)
{
    begin(state);
    fighters[CY].hp = 10;
    fighters[RAT].armor = 4;
    land(CY, SKILL_ATTACK, RAT);
    assert_int_equal(fighters[CY].hp, 13);
    fighters[RAT].hp = 2;
    land(CY, SKILL_ATTACK, RAT);
    assert_int_equal(fighters[CY].hp, 15);
    land(CY, SKILL_ATTACK, 4);
    assert_int_equal(fighters[CY].hp, 20);
}

static void ammunition_is_spent_hit_or_miss(void **state)
{
    begin(state);
    assert_int_equal(land(BO, SKILL_ATTACK, RAT)->lost, 10 + 3);
    assert_true(battle.report.ranged);
    fighters[4].stats[STAT_DEXTERITY] = 255;
    assert_int_equal(use(BO, SKILL_ATTACK, 4)->result, SKILL_MISS);
    assert_int_equal(bags_count(ITEM(arrow)), 0);
    assert_in_range(land(BO, SKILL_ATTACK, RAT)->lost, 1, 2);
    assert_false(battle.report.ranged);
    bags_give(ITEM(arrow), 5);
    use(BO, SKILL(storm), RAT);
    assert_int_equal(bags_count(ITEM(arrow)), 4);
}

static void stuns_and_reductions_are_contested(void **state)
{
    begin(state);
    /* a - 55 + 10 <= b - 45 unless a - b > 0: 4,950 cases. a - 30 <= b - 20 unless a - b > 10: 4,005. */
    assert_chance(successes(SKILL(trip), RAT), 50.50);
    assert_chance(successes(SKILL(jeer), RAT), 59.95);
    battle = before;
    land(ADA, SKILL(jeer), RAT);
    assert_int_equal(fighter_stat(&fighters[RAT], STAT_STRENGTH), 20);
    assert_int_equal(fighter_stat(&fighters[RAT], STAT_DEXTERITY), 40);
    assert_int_equal(fighters[RAT].modifier_count, 2);
    fighter_stun(&fighters[4], 2);
    land(ADA, SKILL(trip), 4);
    land(ADA, SKILL(trip), 5);
    assert_string_equal(turns(*state, 14), "123"
                                           "01235"
                                           "012345");
}

static void help_takes_one_roll(void **state)
{
    uint32_t great = 0, all = 0, any = 0;
    begin(state);
    uint8_t focus = SKILL(focus), rally = SKILL(rally);
    /* Perception 40 succeeds on 0 to 40, and reaches grade 3 on 0 to 9. Charisma 30 succeeds on 0 to 30. */
    assert_chance(successes(focus, RAT), 41);
    assert_chance(successes(SKILL(mend), ADA), 41);
    for (uint32_t i = 0; i < TRIES; i++) {
        battle = before;
        use(ADA, focus, RAT);
        great += fighter_stat(&fighters[ADA], STAT_DEXTERITY) == 55 + 15 + 10;
        battle = before;
        use(ADA, rally, RAT);
        all += fighter_stat(&fighters[ADA], STAT_STRENGTH) == 60 &&
               fighter_stat(&fighters[CY], STAT_CHARISMA) == 60;
        any += fighters[BO].modifier_count;
    }
    assert_chance(great, 10);
    assert_chance(all, 31);
    assert_int_equal(all, any);
    fighters[BO].hp = 16;
    assert_int_equal(land(ADA, SKILL(mend), BO)->healed, 4);
}

static void only_revive_reaches_the_fallen(void **state)
{
    enum { FANG, POTION, FEATHER };
    begin(state);
    fighters[BO].hp = 0;
    land(ADA, SKILL(rally), ADA);
    assert_int_equal(battle.report.effect_count, 2);
    assert_int_equal(fighter_heal(&fighters[BO], 5), 0);
    battle.actor = CY;
    assert_int_equal(action_item_takers(FANG), 0);
    assert_int_equal(action_item_takers(POTION), 1 << ADA | 1 << CY);
    assert_int_equal(action_item_takers(FEATHER), 1 << ADA | 1 << BO | 1 << CY);
    action_item(FEATHER, BO);
    assert_int_equal(fighters[BO].hp, 5);
    action_item(POTION, BO);
    assert_int_equal(fighters[BO].hp, 17);
    assert_int_equal(bags_count(ITEM(potion)) + bags_count(ITEM(feather)), 1);
}

static void an_eighth_modifier_replaces_the_shortest(void **state)
{
    static const uint8_t times[] = {5, 2, 9, 2, WHOLE_FIGHT, 4, 3, 8};
    begin(state);
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        fighter_modify(&fighters[RAT], STAT_STRENGTH, (int16_t)(1 << i), times[i]);
    }
    assert_int_equal(fighter_stat(&fighters[RAT], STAT_STRENGTH), 30 + 255 - 2);
    fighter_modify(&fighters[RAT], STAT_MORALE, 1000, 1);
    assert_int_equal(fighter_stat(&fighters[RAT], STAT_STRENGTH), 30 + 255 - 2 - 8 + 1000);
}

static void durations_skip_the_phase_in_which_they_began(void **state)
{
    begin(state);
    land(ADA, SKILL(focus), ADA);
    land(ADA, SKILL(jeer), RAT);
    battle.actor = CY;
    action_item(3, BO);
    /* One turn of focus lasts through the party's next phase; two of jeering, through two of the rats'. */
    assert_string_equal(turns(*state, 8), "12345012");
    assert_int_equal(fighters[ADA].modifier_count, 1);
    assert_string_equal(turns(*state, 3), "345");
    assert_int_equal(fighters[ADA].modifier_count, 0);
    assert_int_equal(fighters[RAT].modifier_count, 2);
    turns(*state, 1);
    assert_int_equal(fighters[RAT].modifier_count, 0);
    turns(*state, 6 * 300);
    assert_int_equal(fighter_stat(&fighters[BO], STAT_STRENGTH), 60);
}

static void scouting_is_a_perception_roll(void **state)
{
    static const uint8_t cases[][2] = {{200, 4}, {176, 4}, {174, 3}, {100, 2}, {74, 1}, {26, 1}, {24, 0}};
    uint32_t exact = 0, stats = 0;
    begin(state);
    for (uint32_t i = 0; i < TRIES; i++) {
        action_scout(RAT);
        exact += battle.report.grade >= GRADE_SUCCESS;
        stats += battle.report.grade >= GRADE_GREAT;
    }
    assert_chance(exact, 41);
    assert_chance(stats, 10);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        fighters[RAT].hp = cases[i][0];
        assert_int_equal(action_scouted_quarters(RAT), cases[i][1]);
    }
}

static void running_beats_those_who_stand(void **state)
{
    uint32_t ran = 0;
    begin(state);
    fighters[4].hp = fighters[5].hp = 0;
    for (uint32_t i = 0; i < TRIES; i++) {
        action_run();
        ran += fighters[ADA].ran;
    }
    assert_chance(ran, 59.05);
}

static void enemies_choose_by_weight(void **state)
{
    uint32_t imp[MOST_SKILLS] = {0}, bat[MOST_SKILLS] = {0}, at_ada = 0;
    rules_load(*state, game);
    battle_begin(ENCOUNTER(casters));
    fighters[BO].hp = 0;
    before = battle;
    for (uint32_t i = 0; i < TRIES; i++) {
        for (uint8_t enemy = 3; enemy <= 4; enemy++) {
            battle = before;
            battle.actor = enemy;
            action_enemy();
            (enemy == 3 ? imp : bat)[battle.report.slot]++;
            at_ada += enemy == 3 && battle.report.effects[0].target == ADA;
            assert_int_not_equal(battle.report.effects[0].target, BO);
        }
    }
    assert_chance(imp[0], 75);
    assert_chance(imp[1], 19);
    assert_chance(imp[3], 3);
    assert_chance(bat[0], 75 + 3 + 3);
    assert_chance(at_ada, 97 / 2.0);
}

static BattleOutcome ending(uint8_t ada_hp, bool bo_ran, uint8_t rat_hp)
{
    party_begin();
    battle = before;
    fighters[ADA].hp = ada_hp;
    fighters[BO].hp = fighters[BO].ran = bo_ran;
    fighters[CY].hp = fighters[4].hp = fighters[5].hp = 0;
    fighters[RAT].hp = rat_hp;
    battle_next_turn();
    battle_end();
    return party.last_battle;
}

static void a_fight_ends_in_one_of_three_ways(void **state)
{
    begin(state);
    assert_int_equal(ending(1, true, 1), BATTLE_UNDECIDED);
    assert_int_equal(ending(0, false, 1), BATTLE_LOST);
    assert_int_equal(ending(0, true, 1), BATTLE_FLED);
    assert_int_equal(party.heroes[CY].xp, 0);
    assert_int_equal(ending(37, true, 0), BATTLE_WON);
    assert_int_equal(party.heroes[ADA].hp, 37);
    assert_int_equal(party.heroes[CY].hp, 1);
    assert_int_equal(party.heroes[ADA].xp, 15);
    assert_int_equal(party.heroes[BO].xp, 0);
    assert_int_equal(party.heroes[CY].xp, 15);
    assert_int_equal(trial_fight(ENCOUNTER(wall), TACTICS_ATTACK), 200);
    assert_int_equal(battle.outcome, BATTLE_UNDECIDED);
}

static void loot_comes_by_chance(void **state)
{
    uint32_t gold = 0, potions = 0;
    begin(state);
    for (uint32_t i = 0; i < TRIES; i++) {
        battle.loot_seen = 0;
        for (Loot loot; battle_next_loot(&loot);) {
            *(loot.item == NO_ID ? &gold : &potions) += loot.count;
        }
    }
    assert_int_equal(gold, 6 * TRIES);
    assert_chance(potions, 25);
}

static void a_cure_ends_only_what_is_bad(void **state)
{
    begin(state);
    fighter_modify(&fighters[BO], STAT_STRENGTH, -10, 3);
    fighter_modify(&fighters[BO], STAT_STRENGTH, 4, 3);
    fighter_stun(&fighters[BO], 2);
    assert_int_equal(land(ADA, SKILL(wake), BO)->result, SKILL_HELPED);
    assert_int_equal(fighters[BO].stun, 0);
    assert_int_equal(fighter_stat(&fighters[BO], STAT_STRENGTH), 50 + 4);
}

static void a_scroll_casts_its_skill_without_the_weapon(void **state)
{
    begin(state);
    bag_give(ADA, ITEM(bomb), 1);
    assert_int_equal(action_item_takers(0), 0);

    uint8_t slot = bag_used(BO);
    bag_give(BO, ITEM(bomb), 1);
    battle.actor = BO;
    fighters[BO].stats[STAT_DEXTERITY] = 255;
    fighters[RAT].hp = 0;
    assert_int_equal(action_item_takers(slot), 3 << (RAT + 1));
    action_item(slot, RAT + 2);
    assert_int_equal(fighters[RAT + 2].hp, 200 - (20 + 4));
    assert_int_equal(bags_count(ITEM(arrow)), 2);
    assert_int_equal(bag_used(BO), slot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_cure_ends_only_what_is_bad),
        TEST(a_scroll_casts_its_skill_without_the_weapon),
        TEST(rolls_are_uniform),
        TEST(grades_have_their_bounds),
        TEST(effective_stats_add_up),
        TEST(initiative_compares_averages),
        TEST(sides_take_turns_in_order),
        TEST(attacks_hit_by_dexterity),
        TEST(damage_adds_dice_bonus_and_strength),
        TEST(each_target_is_rolled_afresh),
        TEST(armor_is_a_pool_for_each_fight),
        TEST(a_vampiric_hit_heals_the_hp_that_it_took),
        TEST(ammunition_is_spent_hit_or_miss),
        TEST(stuns_and_reductions_are_contested),
        TEST(help_takes_one_roll),
        TEST(only_revive_reaches_the_fallen),
        TEST(an_eighth_modifier_replaces_the_shortest),
        TEST(durations_skip_the_phase_in_which_they_began),
        TEST(scouting_is_a_perception_roll),
        TEST(running_beats_those_who_stand),
        TEST(enemies_choose_by_weight),
        TEST(a_fight_ends_in_one_of_three_ways),
        TEST(loot_comes_by_chance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
