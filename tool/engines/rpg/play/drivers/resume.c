/* Beginning in the middle of a game: at a place, or where the player had got to in an earlier build. */
#include "engines/rpg/play/play.h"
#include "engines/rpg/world/world.h"
#include "gb/rpg/handover.h"

enum { LONGEST_HANDOVER = 300 };

static void set_handover(Playtest *test, uint8_t stage)
{
    emulator_write(playtest_emulator(test), playtest_address(test, "handover"), &stage, 1);
}

static bool is_ready(Playtest *test, const void *unused)
{
    (void)unused;
    return playtest_global(test, "handover", 1) == HANDOVER_READY;
}

/* Leaves a new game in the console's memory, to be changed. */
static bool begin_handover(Playtest *test)
{
    if (!rpg_reach_title(test)) {
        return false;
    }
    set_handover(test, HANDOVER_ASKED);
    return rpg_pick(test, 0) && playtest_until(test, 0, is_ready, NULL, LONGEST_HANDOVER, "a new game");
}

static bool end_handover(Playtest *test)
{
    set_handover(test, HANDOVER_NONE);
    return rpg_settle(test);
}

static bool start_at(Playtest *test, const PlayStep *step)
{
    const RpgGame *game = rpg_game(test);
    PlaceId place;
    if (!world_find_place(game, step->values[0].text, step->values[0].at, &place) || !begin_handover(test)) {
        return false;
    }
    TiledPoint cell = world_landing(game->world, place);
    Spot hero = {PLACE_MAP(place), cell.x, cell.y, FACE_DOWN};
    emulator_write(playtest_emulator(test), playtest_address(test, "game_state"), &hero, sizeof hero);
    return end_handover(test);
}

static void check_place(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    PlaceId place;
    (void)cx;
    world_find_place(cartridge->game, step->values[0].text, step->values[0].at, &place);
}

static const PlayCommand rows[] = {
    {"start at", "PLACE", "Begins a new game at that place, without 'on start'.", start_at, check_place},
    {0},
};

const PlayDriver rpg_resume_driver = {.commands = rows};
