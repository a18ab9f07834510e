/* Playing battles. */
#include "engines/rpg/database/database.h"
#include "engines/rpg/database/tactics.h"
#include "engines/rpg/play/play.h"
#include "gb/rpg/battle/fight.h"
#include "gb/rpg/battle/stage.h"
#include "gb/rpg/rules/battle/actions.h"
#include "gb/rpg/rules/party/hero.h"

#include <string.h>

extern const PlayDriver rpg_battle_driver;

/* In frames: longer than any run of actions, or of news, between two menus. */
enum { LONGEST_WAIT = 100000 };
enum { FRAMES_BEFORE_ORDER = 60, DEEPEST_MENU = 4 };

static uint8_t stage_of(Playtest *test)
{
    return (uint8_t)playtest_global(test, "fight_stage", 1);
}

static Battle battle_of(Playtest *test)
{
    Battle fight;
    playtest_read(test, "scratch", &fight, sizeof fight);
    return fight;
}

static bool asks(Playtest *test)
{
    return stage_of(test) == FIGHT_SPOILS && rpg_ui(test).waits == WAITS_CHOICE;
}

/* A key that is held hurries the battle on, and a person watches it. */
static Buttons hurrying(Playtest *test, Buttons key)
{
    return rpg_is_human(test) ? 0 : key;
}

/* Goes on with these keys held, and past any page of text, to a menu, a question or the end. */
static bool play_on(Playtest *test, Buttons held)
{
    for (uint32_t frames = 0; frames < LONGEST_WAIT; frames++) {
        uint8_t now = stage_of(test);
        UiStatus ui = rpg_ui(test);
        if (now == FIGHT_NONE || now == FIGHT_MENU || asks(test)) {
            return !playtest_failed(test);
        }
        bool reads = now == FIGHT_READING || ui.waits == WAITS_PAGE;
        if (!(reads ? rpg_turn_page(test) : playtest_hold(test, hurrying(test, held), 1))) {
            return false;
        }
    }
    return playtest_fail(test, "expected the battle to go on within %d frames", LONGEST_WAIT);
}

static bool has_left_menu(Playtest *test, const void *data)
{
    (void)data;
    return stage_of(test) != FIGHT_MENU;
}

/* Presses a key in a menu, and waits for what comes of it. */
static bool answer(Playtest *test, Buttons button)
{
    playtest_hold(test, button, 1);
    if (button & (BUTTON_START | BUTTON_A)) {
        playtest_until(test, button, has_left_menu, NULL, 10, "the menu to take the key");
    } else {
        playtest_hold(test, button, 1);
        playtest_hold(test, 0, 2);
    }
    return play_on(test, BUTTON_B);
}

static Menu menu_of(Playtest *test)
{
    struct PACKED {
        Battle rules;
        Stage screen;
    } ram;
    playtest_read(test, "scratch", &ram, sizeof ram);
    return ram.screen.menu;
}

static bool is_open(Playtest *test, uint8_t kind)
{
    return stage_of(test) == FIGHT_MENU && menu_of(test).kind == kind;
}

static bool is_idle(Playtest *test, const void *data)
{
    (void)data;
    return stage_of(test) != FIGHT_BUSY;
}

static bool has_closed(Playtest *test, const void *kind)
{
    return !is_open(test, *(const uint8_t *)kind);
}

/* It keeps A down to hurry what follows, since B would close a menu that opens. */
static bool pick(Playtest *test, uint8_t entry)
{
    for (int tries = 0; playtest_hold(test, 0, 2) && menu_of(test).at != entry; tries++) {
        Menu menu = menu_of(test);
        if (tries > 2 * BAG_SLOTS) {
            return playtest_fail(test, "the cursor does not reach entry %d", entry + 1);
        }
        bool in_row = menu.kind != MENU_TARGETS && menu.at / menu.across == entry / menu.across;
        rpg_press(test, in_row ? BUTTON_RIGHT : BUTTON_DOWN);
        playtest_until(test, 0, is_idle, NULL, LONGEST_WAIT, "the menu to be drawn");
    }
    uint8_t kind = menu_of(test).kind;
    return rpg_think(test, FRAMES_BEFORE_KEY) &&
           playtest_until(test, BUTTON_A, has_closed, &kind, 10, "the menu to take the key") &&
           playtest_until(test, hurrying(test, BUTTON_A), is_idle, NULL, LONGEST_WAIT, "the battle to go on");
}

static bool give_order(Playtest *test, Order order)
{
    rpg_think(test, FRAMES_BEFORE_ORDER);
    if (order.slot == NO_ID) {
        return answer(test, BUTTON_START);
    }
    for (int depth = 0; depth < DEEPEST_MENU && !is_open(test, MENU_COMMANDS); depth++) {
        playtest_press(test, BUTTON_B);
        play_on(test, 0);
    }
    pick(test, order.kind == ACTION_ITEM ? COMMAND_ITEMS : COMMAND_ATTACK);
    if (is_open(test, MENU_SKILLS)) {
        pick(test, order.slot);
    } else if (is_open(test, MENU_ITEMS)) {
        Menu menu = menu_of(test);
        const uint8_t *found = memchr(menu.slots, order.slot, menu.count);
        pick(test, found ? (uint8_t)(found - menu.slots) : menu.count);
    }
    if (is_open(test, MENU_TARGETS)) {
        pick(test, order.target);
    }
    return play_on(test, BUTTON_B);
}

/* Takes the host's copy of the rules, until rpg_unlock_rules, and brings it up to the console's. */
static void borrow_rules(Playtest *test)
{
    rpg_lock_rules();
    battle = battle_of(test);
    playtest_read(test, "party", &party, sizeof party);
}

static Tactics *tactics_of(Playtest *test)
{
    return playtest_state(test, &rpg_battle_driver);
}

static bool attack(Playtest *test)
{
    borrow_rules(test);
    Order order = tactics_choose(*tactics_of(test));
    rpg_unlock_rules();
    return give_order(test, order);
}

static bool run_away(Playtest *test)
{
    /* By the command that the cursor is on. */
    static const Buttons toward_run[] = {BUTTON_DOWN, BUTTON_DOWN, BUTTON_RIGHT, BUTTON_A, BUTTON_B};
    _Static_assert(COUNT_OF(toward_run) == COMMAND_COUNT + 1, "a key for each command, and for other menus");
    if (!battle_of(test).encounter.can_flee) {
        return playtest_fail(test, "expected to run, but this encounter has `can_flee: false`");
    }
    return rpg_think(test, FRAMES_BEFORE_KEY) &&
           answer(test, toward_run[MIN(playtest_global(test, "fight_command", 1), (uint32_t)COMMAND_COUNT)]);
}

static bool begin(Playtest *test, Buttons held)
{
    if (stage_of(test) == FIGHT_NONE && !(rpg_read(test) && rpg_expect(test, DOING_BATTLE, "a battle"))) {
        return false;
    }
    /* An earlier command stopped at this question, and the playtest has not answered it. Its last entry
     * keeps things as they are. */
    while (asks(test) && rpg_pick(test, (uint8_t)(rpg_ui(test).count - 1))) {
        play_on(test, held);
    }
    return play_on(test, held);
}

static bool play_out(Playtest *test, bool (*act)(Playtest *test))
{
    for (bool going = begin(test, BUTTON_B); going && stage_of(test) == FIGHT_MENU; going = act(test)) {
        if (battle_of(test).round > MOST_AUTO_ROUNDS) {
            return playtest_fail(test, "expected the battle to end within %d rounds", MOST_AUTO_ROUNDS);
        }
    }
    return !playtest_failed(test) && (asks(test) || rpg_settle(test));
}

bool rpg_fight(Playtest *test)
{
    return play_out(test, attack);
}

static bool fight(Playtest *test, const PlayStep *step)
{
    (void)step;
    return rpg_fight(test);
}

static bool flee(Playtest *test, const PlayStep *step)
{
    (void)step;
    return play_out(test, run_away);
}

static bool next_turn(Playtest *test, const PlayStep *step)
{
    (void)step;
    return begin(test, 0) && playtest_hold(test, 0, 1);
}

static bool set_tactics(Playtest *test, const PlayStep *step)
{
    *tactics_of(test) = str_equal(step->command->name, "skills on") ? TACTICS_SKILLS : TACTICS_ATTACK;
    return true;
}

/* The slot of the acting hero's skill or item of that name, or NO_ID if they cannot use it now. */
static Order find_order(const Database *database, const char *name)
{
    const Fighter *hero = &battle.fighters[battle.actor];
    int32_t skill = names_find(&database->sections[SECTION_SKILLS].names, name);
    int32_t item = names_find(&database->sections[SECTION_ITEMS].names, name);
    uint8_t slot = skill == NOT_FOUND ? NO_ID : skills_find(&hero->skills, (uint8_t)skill);
    if (slot != NO_ID && skills_uses_left(&hero->skills, slot)) {
        bool on_foe = database->skills[skill].target <= TARGET_ENEMIES;
        return (Order){ACTION_SKILL, slot, on_foe ? battle_first_standing(SIDE_ENEMIES) : battle.actor};
    }
    for (slot = 0; slot < BAG_SLOTS; slot++) {
        uint8_t takers = party.heroes[hero->number].bag[slot].item == item ? action_item_takers(slot) : 0;
        if (takers) {
            uint8_t first = (uint8_t)__builtin_ctz(takers);
            return (Order){ACTION_ITEM, slot, takers >> battle.actor & 1 ? battle.actor : first};
        }
    }
    return (Order){.slot = NO_ID};
}

/* It needs the rules borrowed. */
static bool read_order(Playtest *test, const PlayStep *step, Order *found)
{
    const Database *database = rpg_game(test)->database;
    Order order = find_order(database, step->values[0].text);
    if (order.slot == NO_ID) {
        return playtest_fail(
            test, "expected to use '%s', but it is the turn of %s, who cannot", step->values[0].text,
            database_entry(database, SECTION_HEROES, battle.fighters[battle.actor].number)->key);
    }
    if (step->values[1].text) {
        order.target = (uint8_t)((order.target < FIRST_ENEMY ? 0 : FIRST_ENEMY) + step->values[1].number - 1);
    }
    if (order.kind == ACTION_ITEM ? !(action_item_takers(order.slot) >> order.target & 1)
                                  : !FIGHTER_STANDS(&battle.fighters[order.target])) {
        return playtest_fail(test, "expected to use '%s', but it cannot be used on that fighter",
                             step->values[0].text);
    }
    *found = order;
    return true;
}

static bool order_one(Playtest *test, const PlayStep *step)
{
    if (!begin(test, BUTTON_B) || stage_of(test) != FIGHT_MENU) {
        return playtest_fail(test, "expected a hero's turn, but the battle is over");
    }
    Order order = {0};
    borrow_rules(test);
    bool can_be_given = read_order(test, step, &order);
    rpg_unlock_rules();
    return can_be_given && give_order(test, order);
}

static void check_order(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    const RpgGame *game = cartridge->game;
    if (names_find(&game->database->sections[SECTION_ITEMS].names, step->values[0].text) == NOT_FOUND) {
        database_find(game, SECTION_SKILLS, step->values[0].text, step->values[0].at);
    }
    if (step->values[1].text && (step->values[1].number < 1 || step->values[1].number > SIDE_SIZE)) {
        diag_error(cx, step->values[1].at, "a side's fighters are numbered from 1 to %d", SIDE_SIZE);
    }
}

static const PlayCommand rows[] = {
    {"fight", "", "Plays a battle to its end: each hero attacks the first enemy standing.", fight, NULL},
    {"skills on", "", "From here on, 'fight' and walks use skills and potions.", set_tactics, NULL},
    {"skills off", "", "From here on, they only attack.", set_tactics, NULL},
    {"order", "SKILL [on N]", "The hero whose turn it is uses that skill or item.", order_one, check_order},
    {"flee", "", "Plays a battle to its end: each hero tries to run.", flee, NULL},
    {"next turn", "", "Lets a battle go on until a hero's menu is open, or to its end.", next_turn, NULL},
    {0},
};

const PlayDriver rpg_battle_driver = {.commands = rows, .state_size = sizeof(Tactics)};
