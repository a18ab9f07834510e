#include "tests/support/duel.h"

#include "base/files.h"
#include "engines/rpg/database/natives.h"
#include "engines/rpg/database/trial.h"
#include "engines/rpg/play/play.h"
#include "gb/lib/palette.h"
#include "gb/lib/random.h"
#include "gb/lib/sprites.h"
#include "gb/rpg/battle/fight.h"
#include "gb/rpg/rules/battle/actions.h"
#include "tests/support/arena.h"

#include <string.h>

enum { LONGEST_BATTLE = 200000, SCENE_HEIGHT = 96, MOST_ON_A_LINE = 10, UNSEEN = 100 };

/* The script waits for `order`: an encounter's number plus 1, and UNSEEN more to have the hook play it. */
static const char hooks[] =
    "#include \"gb/rpg/rules/state.h\"\n#include \"gb/rpg/rules/party/bags.h\"\n#include "
    "\"gb/rpg/rules/battle/actions.h\"\n"
    "uint16_t stack_mark;\n"
    "void mark_stack(void) { volatile uint8_t here; stack_mark = (uint16_t)&here; }\n"
    "void heal_if_even(void) { if (!(game_state.variables[0] & 1)) party_heal(); }\n"
    "void play_unseen(void) {\n"
    "    battle_begin(game_state.variables[0] - 101);\n"
    "    while (battle_next_turn() && battle.round <= MOST_AUTO_ROUNDS) {\n"
    "        if (battle.side == SIDE_PARTY) action_plain_attack(); else action_enemy();\n"
    "    }\n"
    "    battle_end();\n"
    "    for (Loot loot; battle.outcome == BATTLE_WON && battle_next_loot(&loot);) {\n"
    "        if (loot.item == NO_ID) party_give_gold(loot.count); else bags_give(loot.item, loot.count);\n"
    "    }\n"
    "    party_settle_levels();\n"
    "}\n";

static const char native_skill[] =
    "#include \"gb/rpg/rules/battle/fighter.h\"\n"
    "SkillResult siphon(Fighter *user, Fighter *target) {\n"
    "    if (dice_grade(fighter_roll(user, STAT_CHARISMA)) == 0) return SKILL_MISS | SKILL_RANGED;\n"
    "    fighter_heal(user, fighter_take_damage(target, 4));\n"
    "    return SKILL_HIT | SKILL_RANGED;\n"
    "}\n";

static bool write_text(Context *cx, const char *folder, const char *name, const char *text)
{
    return file_write(cx, path_join(cx, folder, name), text, strlen(text));
}

static bool write_game(Context *cx, const char *folder, uint64_t seed)
{
    Bytes script = {0};
    bytes_format(cx, &script,
                 "on start { while order >= 0 { wait 20ms  if order > 0 {\n"
                 "native heal_if_even\nif order > 100 { native play_unseen }\n");
    for (int i = 0; i < ARENA_ENCOUNTERS; i++) {
        bytes_format(cx, &script, "if order == %d { battle e%d }\n", i + 1, i);
    }
    bytes_format(cx, &script, "native mark_stack  let order = 0 } } }\n");
    return write_text(cx, folder, "game.yaml", arena_game(cx, arena_yaml(cx, seed, ARENA_ON_SCREEN))) &&
           write_text(cx, folder, "scripts/duel.cws", (const char *)script.items) &&
           write_text(cx, folder, "hooks/duel.c", hooks) &&
           write_text(cx, folder, "hooks/siphon.c", native_skill);
}

Duel *duel_new(Context *cx, const char *folder, uint64_t seed, Model model)
{
    PlayTarget *target = NEW(cx, PlayTarget);
    PlayOptions *options = NEW(cx, PlayOptions);
    Duel *duel = NEW(cx, Duel);
    if (!write_game(cx, folder, seed) || !target_load(cx, folder, target) ||
        !natives_load(target->cartridge.game) ||
        !target_setup(cx, target, &(MachineChoice){CORE_GAMBATTE, (int32_t)model, false}, &options->setup)) {
        return NULL;
    }
    duel->keys = seed;
    duel->test = playtest_new(cx, target, options);
    if (!duel->test) {
        return NULL;
    }
    playtest_run_text(duel->test, "seed 7");
    rpg_reach_title(duel->test);
    rpg_pick(duel->test, 0);
    playtest_hold(duel->test, 0, 60);
    random_seed(7);
    party_begin();
    return duel;
}

void duel_poke(Playtest *test, const char *name, size_t offset, const void *data, size_t size)
{
    emulator_write(playtest_emulator(test), playtest_address(test, name) + (BusAddress)offset, data, size);
}

static void give_order(Playtest *test, int16_t order)
{
    if (order % 2 == 0) {
        party_heal();
    }
    duel_poke(test, "game_state", offsetof(GameState, variables), &order, sizeof order);
}

static bool order_is_done(Playtest *test, const void *data)
{
    (void)data;
    return !emulator_peek(playtest_emulator(test),
                          playtest_address(test, "game_state") + offsetof(GameState, variables));
}

bool duel_compare(Playtest *test, const char *what, const void *rom, const void *host, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        int in_rom = ((const uint8_t *)rom)[i], on_host = ((const uint8_t *)host)[i];
        if (in_rom != on_host) {
            return playtest_fail(test, "byte %zu of %s is %d, and not %d", i, what, in_rom, on_host);
        }
    }
    return true;
}

static bool finish(Duel *duel)
{
    Party in_rom;
    uint8_t dice[sizeof random_state];
    trial_finish();
    duel->outcomes[battle.outcome]++;
    playtest_read(duel->test, "party", &in_rom, sizeof in_rom);
    playtest_read(duel->test, "random_state", dice, sizeof dice);
    return duel_compare(duel->test, "the ROM's party", &in_rom, &party, sizeof party) &&
           duel_compare(duel->test, "the ROM's dice", dice, random_state, sizeof dice);
}

bool duel_play_unseen(Duel *duel, uint32_t count)
{
    for (uint32_t i = 0; i < count && !playtest_failed(duel->test); i++) {
        uint8_t encounter = (uint8_t)(i * 7 % ARENA_ENCOUNTERS);
        give_order(duel->test, (int16_t)(UNSEEN + 1 + encounter));
        trial_fight(encounter, TACTICS_ATTACK);
        playtest_until(duel->test, 0, order_is_done, NULL, LONGEST_BATTLE, "the hook to return");
        finish(duel);
    }
    return !playtest_failed(duel->test);
}

/* The first that differs, since two stacks of one item may be in a bag. */
static uint8_t slot_used(Playtest *test)
{
    Party in_rom;
    uint8_t hero = battle.fighters[battle.actor].number, slot = 0;
    playtest_read(test, "party", &in_rom, sizeof in_rom);
    while (slot < BAG_SLOTS - 1 &&
           !memcmp(&in_rom.heroes[hero].bag[slot], &party.heroes[hero].bag[slot], sizeof(Slot))) {
        slot++;
    }
    return slot;
}

static void repeat_action(Duel *duel, const Battle *rom)
{
    uint8_t target = rom->report.effects[0].target;
    if (battle.side == SIDE_ENEMIES) {
        action_enemy();
    } else if (rom->report.kind == ACTION_SKILL) {
        action_skill(rom->report.slot, target);
    } else if (rom->report.kind == ACTION_ITEM) {
        action_item(slot_used(duel->test), target);
    } else if (rom->report.kind == ACTION_SCOUT) {
        action_scout(target);
    } else {
        action_run();
    }
    battle_next_turn();
    duel->actions++;
    duel_compare(duel->test, "the ROM's fighters", rom->fighters, battle.fighters, sizeof battle.fighters);
}

static void count_sprites(Duel *duel)
{
    OamEntry oam[OAM_ENTRIES];
    uint8_t lines[UINT8_MAX + 1 + 16] = {0};
    emulator_read_area(playtest_emulator(duel->test), AREA_HIGH, 0, oam, sizeof oam);
    for (size_t i = 0; i < OAM_ENTRIES; i++) {
        for (int line = MAX(oam[i].y, OAM_TOP); line < oam[i].y + 16 && line < OAM_TOP + SCENE_HEIGHT;
             line++) {
            lines[line]++;
            duel->most_sprites = MAX(duel->most_sprites, lines[line]);
        }
    }
    if (duel->most_sprites > MOST_ON_A_LINE) {
        playtest_fail(duel->test, "%u sprites are on one line", duel->most_sprites);
    }
}

/* Mostly A, and seldom on Run. */
static Buttons pick_key(Duel *duel)
{
    static const Buttons keys[] = {BUTTON_A,     BUTTON_A,     BUTTON_A,     BUTTON_A,     BUTTON_A,
                                   BUTTON_A,     BUTTON_DOWN,  BUTTON_LEFT,  BUTTON_RIGHT, BUTTON_UP,
                                   BUTTON_START, BUTTON_START, BUTTON_START, BUTTON_B};
    bool on_run = playtest_global(duel->test, "fight_command", 1) == COMMAND_RUN;
    return on_run && support_random(&duel->keys, 3) ? BUTTON_UP
                                                    : keys[support_random(&duel->keys, COUNT_OF(keys))];
}

/* One frame, or one answer. */
static void press_on(Duel *duel, uint8_t stage, Buttons *held)
{
    UiStatus ui = rpg_ui(duel->test);
    if (ui.waits == WAITS_CHOICE) {
        rpg_pick(duel->test, (uint8_t)(ui.count - 1));
    } else if (stage == FIGHT_MENU) {
        /* A key counts two frames after it goes down, and only once it has been let go. */
        playtest_hold(duel->test, 0, 1);
        playtest_hold(duel->test, *held = pick_key(duel), 2);
    } else if (stage == FIGHT_READING || ui.waits == WAITS_PAGE) {
        playtest_hold(duel->test, 0, 1);
        playtest_hold(duel->test, *held = BUTTON_A, 2);
    } else {
        playtest_hold(duel->test, *held == BUTTON_START ? BUTTON_B : *held & (BUTTON_A | BUTTON_B), 1);
    }
}

static bool has_faded(Playtest *test, const void *data)
{
    (void)data;
    return playtest_global(test, "palette_fade", 1) == (FADE_WHITE | FADE_FULL);
}

static bool is_open(Playtest *test, const void *data)
{
    return !has_faded(test, data);
}

static void open_battle(Duel *duel, uint8_t encounter)
{
    Playtest *test = duel->test;
    give_order(test, (int16_t)(1 + encounter));
    battle_begin(encounter);
    playtest_until(test, 0, has_faded, NULL, 100, "the map to fade");
    uint32_t start = playtest_frames(test);
    playtest_until(test, 0, is_open, NULL, 100, "the battle to open");
    while (battle.side == SIDE_PARTY && playtest_global(test, "fight_stage", 1) != FIGHT_MENU &&
           playtest_hold(test, 0, 1)) {
    }
    duel->slowest_opening = MAX(duel->slowest_opening, playtest_frames(test) - start);
    battle_next_turn();
}

static bool play_one(Duel *duel, uint8_t encounter)
{
    Playtest *test = duel->test;
    Buttons held = BUTTON_B;
    open_battle(duel, encounter);
    uint32_t dropped = playtest_global(test, "frames_dropped", 2);
    for (uint32_t start = playtest_frames(test); !playtest_failed(test) && !order_is_done(test, NULL);) {
        Battle rom;
        uint8_t stage = (uint8_t)playtest_global(test, "fight_stage", 1);
        playtest_read(test, "scratch", &rom, sizeof rom);
        /* Once the turn has passed on, the report still tells of the action before. */
        if (!battle.outcome && rom.next != SIDE_START(rom.side) &&
            (rom.next != battle.next || rom.round != battle.round || rom.outcome)) {
            repeat_action(duel, &rom);
        }
        if (stage != FIGHT_NONE) {
            uint32_t now = playtest_global(test, "frames_dropped", 2);
            duel->dropped += (uint16_t)(now - dropped);
            dropped = now;
            count_sprites(duel);
        }
        press_on(duel, stage, &held);
        if (playtest_frames(test) - start > LONGEST_BATTLE) {
            playtest_fail(test, "the battle e%d does not end", encounter);
        }
    }
    return !playtest_failed(test) && finish(duel) && playtest_hold(test, 0, 12);
}

bool duel_play(Duel *duel, uint32_t count)
{
    for (uint32_t i = 0; i < count && play_one(duel, (uint8_t)(i * 7 % ARENA_ENCOUNTERS)); i++) {
    }
    return !playtest_failed(duel->test);
}
