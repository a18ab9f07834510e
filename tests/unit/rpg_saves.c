/* A game's state through a save into another version of the game, on the host. */
#include "engines/rpg/database/database.h"
#include "engines/rpg/saves/saves.h"
#include "engines/rpg/script/scripts.h"
#include "engines/rpg/world/world.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/party/hero.h"
#include "tests/support/support.h"

#include <string.h>

enum { NAMES = 60, HEROES = 4 };

/* All the numbers below NAMES, or most or nearly all of them, in any order, or in nearly their own. */
static Bytes some(Context *cx, uint64_t *seed, bool all)
{
    Bytes numbers = {0};
    uint32_t moves_one_in = support_random(seed, 2) ? 1 : 12;
    uint32_t drops_one_in = support_random(seed, 2) ? 4 : 50;
    for (uint8_t number = 0; number < NAMES; number++) {
        if (all || support_random(seed, drops_one_in)) {
            bytes_u8(cx, &numbers, number);
            uint8_t *other = support_random(seed, moves_one_in)
                                 ? VEC_LAST(&numbers)
                                 : &numbers.items[support_random(seed, (uint32_t)numbers.count)];
            *VEC_LAST(&numbers) = *other;
            *other = number;
        }
    }
    return numbers;
}

#define EACH_OF_SOME(n)                                  \
    for (Bytes left = some(cx, &seed, all); left.count;) \
        for (int(n) = left.items[--left.count]; (n) >= 0; (n) = -1)

static const RpgGame *build_version(Context *cx, uint64_t seed, bool all)
{
    Bytes yaml = {0};
    Bytes script = {0};
    bytes_format(cx, &yaml, "engine: rpg\ntitle: T\nhardware: dmg\nstart: { at: m, party: [h0] }\nheroes:\n");
    for (uint32_t i = 0, first = support_random(&seed, HEROES); i < HEROES; i++) {
        bytes_format(cx, &yaml,
                     "  h%u: { stats: { strength: 9, dexterity: 9, perception: 9, charisma: 9, "
                     "vitality: 50 } }\n",
                     (first + i) % HEROES);
    }
    bytes_format(cx, &yaml, "items:\n");
    EACH_OF_SOME(n)
    {
        bytes_format(cx, &yaml, "  i%d: { type: %s }\n", n, n % 3 ? "potion, heal: 1" : "quest");
    }
    bytes_format(cx, &yaml, "maps:\n  m:\n    file: %s\n    places:\n", kit_path(cx, "assets/art/title.png"));
    EACH_OF_SOME(n)
    {
        bytes_format(cx, &yaml, "      p%d: { x: %d, y: %d, sprite: %s }\n", n, n % 10, n / 10,
                     kit_path(cx, "assets/art/hero.png"));
        bytes_format(cx, &script, "on start { hide m.p%d }\n", n);
    }
    EACH_OF_SOME(n)
    {
        bytes_format(cx, &script, "on start if f%d { set f%d  let v%d = v%d }\n", n, n, n, n);
    }
    support_file(cx, "scripts/a.cws", (const char *)script.items);
    const Project *project = project_load(cx, support_file(cx, "game.yaml", (const char *)yaml.items));
    Cartridge *cartridge = NEW(cx, Cartridge);
    if (!project || !project_build(cx, project, NEW(cx, BuildOptions), cartridge)) {
        fail_msg("%s", support_diagnostics(cx));
    }
    return cartridge->game;
}

static int32_t number_of(Context *cx, const Names *names, char letter, int n)
{
    return names_find(names, str_format(cx, "%c%d", letter, n));
}

/* These three give NOT_FOUND for a name that the version lacks. */
static int flag_and_variable(const RpgGame *game, const GameState *state, int n)
{
    int32_t flag = number_of(game->cx, &game->scripts->flags.names, 'f', n);
    int32_t variable = number_of(game->cx, &game->scripts->variables.names, 'v', n);
    return flag == NOT_FOUND
               ? NOT_FOUND
               : (uint16_t)state->variables[variable] * 2 + (state->flags[flag / 8] >> flag % 8 & 1);
}

static int actor(const RpgGame *game, const GameState *state, int n)
{
    const WorldMap *map = &game->world->maps.items[0];
    int32_t place = number_of(game->cx, &map->place_names, 'p', n);
    uint16_t kept = place == NOT_FOUND ? 0 : map->places.items[place].kept;
    return place == NOT_FOUND ? NOT_FOUND : state->actors[kept / 4] >> kept % 4 * 2 & 3;
}

static int held(const RpgGame *game, const Party *heroes, int n)
{
    int32_t item = number_of(game->cx, &game->database->sections[SECTION_ITEMS].names, 'i', n);
    party = *heroes;
    return item == NOT_FOUND ? NOT_FOUND : bags_count((uint8_t)item);
}

static void play_at_random(const RpgGame *game, uint64_t *seed, GameState *state, Party *heroes)
{
    *state = (GameState){.hero = {0, 3, 4, FACE_UP}};
    for (size_t i = 0; i < game->scripts->flags.entries.count; i++) {
        state->flags[i / 8] |= (uint8_t)(support_random(seed, 2) << i % 8);
        state->variables[i] = (int16_t)support_random(seed, 1 << 16);
    }
    for (size_t i = 0; i < game->world->kept_actors.count; i++) {
        state->actors[i / 4] |= (uint8_t)(support_random(seed, 3) << i % 4 * 2);
    }
    party_begin();
    for (int i = 0; i < 30; i++) {
        party_join((uint8_t)support_random(seed, HEROES));
        bags_give((uint8_t)support_random(seed, (uint32_t)database_count(game->database, SECTION_ITEMS)), 2);
    }
    party_give_xp(100);
    party_settle_levels();
    hero_hurt(party.members[1], 7);
    *heroes = party;
}

static void expect_carried(int before, int after)
{
    assert_int_equal(after, after == NOT_FOUND ? NOT_FOUND : MAX(before, 0));
}

static void whatever_both_versions_have_is_kept(void **state)
{
    Context *cx = *state;
    const RpgGame *old = build_version(cx, 1, false);
    for (uint64_t version = 2, seed = 9; version < 6; version++) {
        GameState before;
        Party party_before;
        uint8_t dice[4] = {1, 2, 3, 4};
        play_at_random(old, &seed, &before, &party_before);
        const RpgGame *new = build_version(cx, version, false);
        GameState after = before;
        Party party_after = party_before;
        saves_carry(old, new, &after, &party_after, dice);
        for (int n = 0; n < NAMES; n++) {
            expect_carried(flag_and_variable(old, &before, n), flag_and_variable(new, &after, n));
            expect_carried(actor(old, &before, n), actor(new, &after, n));
            expect_carried(held(old, &party_before, n), held(new, &party_after, n));
        }
        assert_memory_equal(dice, "\1\2\3\4", sizeof dice);
        assert_memory_equal(&after.hero, &before.hero, sizeof after.hero);
        old = new;
    }
}

static void there_and_back_changes_no_byte(void **state)
{
    Context *cx = *state;
    uint64_t seed = 4;
    GameState before;
    Party party_before;
    uint8_t dice[4] = {1};
    const RpgGame *first = build_version(cx, 1, false);
    play_at_random(first, &seed, &before, &party_before);
    GameState after = before;
    Party party_after = party_before;
    const RpgGame *larger = build_version(cx, 2, true);
    saves_carry(first, larger, &after, &party_after, dice);
    assert_memory_not_equal(&after, &before, sizeof after);
    saves_carry(larger, build_version(cx, 1, false), &after, &party_after, dice);
    assert_memory_equal(&after, &before, sizeof after);
    assert_memory_equal(&party_after, &party_before, sizeof party_after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(whatever_both_versions_have_is_kept),
        TEST(there_and_back_changes_no_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
