/* Playing battles. */
#include "gb/rpg/rules/battle/battle.h"
#include "engines/rpg/play/play.h"
#include "gb/rpg/battle/fight.h"

/* In frames: longer than any run of actions, or of news, between two menus. */
enum { LONGEST_WAIT = 100000 };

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

/* Goes on with these keys held, and past any page of text, to a menu, a question or the end. */
static bool play_on(Playtest *test, Buttons held)
{
    for (uint32_t frames = 0; frames < LONGEST_WAIT; frames++) {
        uint8_t stage = stage_of(test);
        UiStatus ui = rpg_ui(test);
        if (stage == FIGHT_NONE || stage == FIGHT_MENU || asks(test)) {
            return !playtest_failed(test);
        }
        bool reads = stage == FIGHT_READING || ui.waits == WAITS_PAGE;
        if (!(reads ? playtest_press(test, BUTTON_A) : playtest_hold(test, held, 1))) {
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

static bool attack(Playtest *test)
{
    return answer(test, BUTTON_START);
}

static bool run_away(Playtest *test)
{
    /* By the command that the cursor is on. */
    static const Buttons toward_run[] = {BUTTON_DOWN, BUTTON_DOWN, BUTTON_RIGHT, BUTTON_A, BUTTON_B};
    _Static_assert(COUNT_OF(toward_run) == COMMAND_COUNT + 1, "a key for each command, and for other menus");
    if (!battle_of(test).encounter.can_flee) {
        return playtest_fail(test, "expected to run, but this encounter has `can_flee: false`");
    }
    return answer(test, toward_run[MIN(playtest_global(test, "fight_command", 1), (uint32_t)COMMAND_COUNT)]);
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

static bool fight(Playtest *test, const PlayStep *step)
{
    (void)step;
    return play_out(test, attack);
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

static const PlayCommand rows[] = {
    {"fight", "", "Plays a battle to its end: each hero attacks the first enemy standing.", fight, NULL},
    {"flee", "", "Plays a battle to its end: each hero tries to run.", flee, NULL},
    {"next turn", "", "Lets a battle go on until a hero's menu is open, or to its end.", next_turn, NULL},
    {0},
};

const PlayDriver rpg_battle_driver = {.commands = rows};
