/* Beginning in the middle of a game: at a place, or where the player had got to in an earlier build. */
#include "engines/rpg/play/play.h"
#include "engines/rpg/saves/saves.h"
#include "engines/rpg/world/world.h"
#include "gb/lib/palette.h"
#include "gb/rpg/handover.h"
#include "gb/rpg/rules/party/party.h"
#include "gb/rpg/world/world.h"

enum { LONGEST_HANDOVER = 300, DICE_SIZE = 4 };

extern const PlayDriver rpg_resume_driver;

typedef struct {
    GameState state;
    Party party;
    uint8_t dice[DICE_SIZE];
} Progress;

/* The game as it last was outside any script, menu or battle. In the middle of one it may be half changed. */
typedef struct {
    bool is_playing, is_taken;
    Progress progress;
} Checkpoint;

static void on_frame(Playtest *test)
{
    Checkpoint *checkpoint = playtest_state(test, &rpg_resume_driver);
    Doing doing = rpg_doing(test);
    if (doing == DOING_TITLE || !rpg_has_booted(test)) {
        checkpoint->is_playing = checkpoint->is_taken = false;
        return;
    }
    checkpoint->is_playing = checkpoint->is_playing || doing != DOING_BUSY;
    bool is_walking = doing == DOING_BUSY && checkpoint->is_taken && rpg_ui(test).screen == UI_NONE &&
                      !rpg_in_script(test) && playtest_global(test, "world_outcome", 1) == GAME_GOES_ON;
    if (doing == DOING_CONTROL || is_walking) {
        Progress *progress = &checkpoint->progress;
        playtest_read(test, "game_state", &progress->state, sizeof progress->state);
        playtest_read(test, "party", &progress->party, sizeof progress->party);
        playtest_read(test, "random_state", progress->dice, sizeof progress->dice);
        checkpoint->is_taken = true;
    }
}

static void write_global(Playtest *test, const char *name, const void *data, size_t size)
{
    emulator_write(playtest_emulator(test), playtest_address(test, name), data, size);
}

static void set_handover(Playtest *test, uint8_t stage)
{
    write_global(test, "handover", &stage, 1);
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

static bool has_faded_in(Playtest *test, const void *unused)
{
    (void)unused;
    return (playtest_global(test, "palette_fade", 1) & FADE_LEVEL) == 0;
}

static bool end_handover(Playtest *test)
{
    set_handover(test, HANDOVER_NONE);
    return rpg_settle(test) && playtest_until(test, 0, has_faded_in, NULL, LONGEST_HANDOVER, "the map") &&
           playtest_hold(test, 0, 2);
}

bool rpg_carry(Playtest *from, Playtest *to)
{
    const Checkpoint *checkpoint = playtest_state(from, &rpg_resume_driver);
    if (!checkpoint->is_taken) {
        return checkpoint->is_playing ? playtest_run_text(to, "start") : rpg_reach_title(to);
    }
    Progress progress = checkpoint->progress;
    saves_carry(rpg_game(from), rpg_game(to), &progress.state, &progress.party, progress.dice);
    if (!begin_handover(to)) {
        return false;
    }
    write_global(to, "game_state", &progress.state, sizeof progress.state);
    write_global(to, "party", &progress.party, sizeof progress.party);
    write_global(to, "random_state", progress.dice, sizeof progress.dice);
    return end_handover(to);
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
    write_global(test, "game_state", &hero, sizeof hero);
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

const PlayDriver rpg_resume_driver = {.commands = rows, .state_size = sizeof(Checkpoint), .frame = on_frame};
