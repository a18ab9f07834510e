/* Beginning, reading, choosing and ending. */
#include "engines/rpg/play/play.h"
#include "gb/rpg/world/world.h"

static bool start(Playtest *test, const PlayStep *step)
{
    (void)step;
    return rpg_reach_title(test) && rpg_pick(test, 0) && rpg_settle(test);
}

static bool read_on(Playtest *test, const PlayStep *step)
{
    (void)step;
    return rpg_read(test);
}

static bool choose(Playtest *test, const PlayStep *step)
{
    if (!rpg_read(test) ||
        (rpg_ui(test).waits != WAITS_CHOICE && !rpg_expect(test, DOING_CHOICE, "a choice"))) {
        return false;
    }
    return rpg_pick(test, (uint8_t)(step->values[0].number - 1)) && rpg_settle(test);
}

static void check_choice(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    (void)cartridge;
    if (step->values[0].number < 1 || step->values[0].number > UINT8_MAX) {
        diag_error(cx, step->values[0].at, "there is no entry %s\nThe first is 1.", step->values[0].text);
    }
}

static bool expect_ending(Playtest *test, const PlayStep *step)
{
    bool win = str_equal(step->command->name, "expect win");
    const char *what = win ? "the game to be won" : "the game to be lost";
    return rpg_read(test) && rpg_expect(test, DOING_ENDING, what) &&
           (playtest_global(test, "world_outcome", 1) == (win ? GAME_WON : GAME_LOST) ||
            playtest_fail(test, "expected %s, but it is %s", what, win ? "lost" : "won"));
}

static const PlayCommand rows[] = {
    {"start", "", "Begins a new game. It returns at the first text box, or when the player has control.",
     start, NULL},
    {"read", "", "Pages on until a choice, a battle, a shop or free movement.", read_on, NULL},
    {"choose", "N", "Reads up to a choice, and takes its Nth entry.", choose, check_choice},
    {"expect win", "", "Reads on. The game is then won.", expect_ending, NULL},
    {"expect game over", "", "Reads on. The game is then lost.", expect_ending, NULL},
    {0},
};

const PlayDriver rpg_story_driver = {.commands = rows};
