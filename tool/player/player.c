#include "player/player.h"

#include "base/files.h"
#include "base/process.h"
#include "formats/png.h"
#include "gfx/memo.h"
#include "player/keeper.h"
#include "player/recording.h"
#include "player/watch.h"
#include "player/window.h"

#include <glib.h>
#include <string.h>

enum { FAST_FRAMES = 8, FRAMES_TO_A_TITLE = 180 };

typedef struct {
    Context *cx;
    const PlayerOptions *options;
    Session *session;
    const WindowModule *module;
    Window *window;
    Watch *watch;
    Keeper keeper; /* with no path if the save is not to be written */
    Recording recording;
    bool paused, broken;
    const char *complaint; /* the last thing that the engine's driver found wrong */
} Player;

static void record(Player *player, const char *command)
{
    if (player->options->record && command[0]) {
        recording_command(player->cx, &player->recording, command);
    }
}

/* A recording begins with an empty cartridge, as its playtest will. Trying things out reads the real save,
 * and leaves it as it is. */
static bool begin(Player *player)
{
    Context *cx = player->cx;
    const PlayerOptions *options = player->options;
    Session *session = player->session;
    const char *save =
        options->save ? options->save : path_with_extension(cx, session->target.rom_path, ".sav");
    if (options->session.place && !(session->target.driver && session->target.driver->carry)) {
        diag_error(cx, NOWHERE, "--at needs a project that has places, such as an RPG's folder");
        return false;
    }
    if (options->record) {
        const char *seed = str_format(cx, "seed %d", g_random_int_range(1, 10000));
        record(player, seed);
        session_run(session, seed);
    } else if (!battery_load(cx, session->emulator, save)) {
        return false;
    } else if (!options->watch && !options->session.place) {
        player->keeper = keeper_new(cx, session->emulator, save);
    }
    const char *opening = session_opening(cx, &options->session);
    record(player, opening);
    return session_run(session, opening);
}

static const char *title(const Player *player)
{
    const PlayTarget *target = &player->session->target;
    return str_format(player->cx, "%s%s%s",
                      target->project ? target->project->title : path_name(target->rom_path),
                      player->paused ? " (paused)" : "", player->broken ? " (build failed)" : "");
}

static void run_frame(Player *player, Buttons buttons)
{
    Session *session = player->session;
    const Buttons snes_only = BUTTON_X | BUTTON_Y | BUTTON_L | BUTTON_R;
    /* No pad presses opposite ways at once. */
    Buttons opposed = buttons & buttons >> 1 & (BUTTON_UP | BUTTON_LEFT);
    buttons &=
        (Buttons) ~(opposed | opposed << 1 | (session->target.console == CONSOLE_SNES ? 0 : snes_only));
    if (!playtest_hold(session->test, buttons, 1)) {
        if (!str_equal(player->complaint, playtest_failure(session->test))) {
            player->complaint = str_format(player->cx, "%s", playtest_failure(session->test));
            diag_warning(player->cx, NOWHERE, "%s", player->complaint);
        }
        playtest_forgive(session->test);
    }
    if (player->options->record) {
        recording_frame(player->cx, &player->recording, buttons);
    }
    if (player->keeper.path) {
        keeper_frame(player->cx, &player->keeper, session->emulator);
    }
}

static void take_screenshot(Player *player)
{
    Context *cx = player->cx;
    const char *path;
    int number = 1;
    do {
        path = path_with_extension(cx, player->session->target.rom_path, str_format(cx, "-%d.png", number++));
    } while (path_exists(path));
    if (png_save(cx, path, emulator_screen(player->session->emulator))) {
        printf("Saved %s\n", path);
    }
}

static void act(Player *player, uint32_t actions)
{
    Session *session = player->session;
    if (actions & ACTION_PAUSE) {
        player->paused = !player->paused;
        player->module->set_title(player->window, title(player));
    }
    if (actions & ACTION_RESET) {
        record(player, "reset");
        playtest_reset(session->test);
    }
    if (actions & ACTION_SCREENSHOT) {
        take_screenshot(player);
    }
    if (actions & ACTION_DESCRIBE) {
        const PlayDriver *driver = session->target.driver;
        printf("Frame %u\n%s", playtest_frames(session->test),
               driver && driver->describe ? driver->describe(session->test) : "");
    }
}

static void reload(Player *player)
{
    gint64 began = g_get_monotonic_time();
    const SessionSetup *setup = &player->options->session;
    watch_cover_folders(player->cx, player->watch);
    Session *old = player->session;
    Reload result = session_reload(&player->session, setup);
    if (result == RELOAD_DONE) {
        player->module->show(player->window, emulator_screen(player->session->emulator));
        player->complaint = NULL;
        printf("Reloaded in %d ms\n", (int)((g_get_monotonic_time() - began) / 1000));
        fflush(stdout);
        target_write(player->cx, &player->session->target);
        session_close(old);
        memo_sweep();
    } else if (result == RELOAD_FAILED || player->broken) {
        puts(result == RELOAD_FAILED ? "The last good build is still running." : "The build is good again.");
    }
    watch_cover_inputs(player->cx, player->watch);
    player->broken = result == RELOAD_FAILED;
    player->module->set_title(player->window, title(player));
}

static void play(Player *player)
{
    const WindowModule *module = player->module;
    for (WindowInput input = {0}; !(input.actions & ACTION_QUIT);) {
        uint32_t due = module->wait(player->window);
        input = module->poll(player->window);
        act(player, input.actions);
        uint32_t frames = player->paused ? 0 : input.actions & ACTION_FAST ? FAST_FRAMES : due;
        for (uint32_t i = 0; i < frames; i++) {
            run_frame(player, input.buttons);
            if (i < due) {
                module->sound(player->window, emulator_sound(player->session->emulator));
            }
        }
        module->show(player->window, emulator_screen(player->session->emulator));
        if (player->watch && watch_changed(player->watch)) {
            reload(player);
        }
        diag_print(player->cx, stderr);
        fflush(stdout);
    }
    if (player->keeper.path) {
        keeper_finish(player->cx, &player->keeper, player->session->emulator);
    }
    const char *path = player->options->record;
    if (path && recording_write(player->cx, &player->recording, player->session->emulator, path)) {
        printf("Recorded %s\n", path);
    }
}

static void play_unseen(Player *player)
{
    const Session *session = player->session;
    const char *picture = path_with_extension(player->cx, session->target.rom_path, ".screen.png");
    playtest_hold(session->test, 0, FRAMES_TO_A_TITLE);
    if (png_save(player->cx, picture, emulator_screen(session->emulator))) {
        printf("There is no display to play on.\nThe ROM is %s\nA screenshot is %s\n",
               session->target.rom_path, picture);
    }
    if (player->options->watch || player->options->record) {
        diag_error(player->cx, NOWHERE, "--watch and --record need a display");
    }
}

static void open_window(Player *player)
{
    Emulator *emulator = player->session->emulator;
    bool snes = player->session->target.console == CONSOLE_SNES;
    player->window = player->module->open(
        player->cx, &(WindowSetup){title(player), snes ? 256 : 160, snes ? 224 : 144, player->options->scale,
                                   emulator_frames_a_second(emulator), emulator_sound(emulator).rate});
}

bool player_run(Context *cx, const PlayerOptions *options)
{
    Player player = {.cx = cx, .options = options};
    if (options->watch) {
        player.watch = watch_new(cx, options->session.path);
        if (!player.watch) {
            return false;
        }
        memo_start(cx);
    }
    player.session = session_open(&options->session);
    if (!player.session) {
        return false;
    }
    if (player.watch) {
        watch_cover_inputs(cx, player.watch);
    }
    player.module = module_symbol(cx, "window", "window_module", "libsdl2-2.0-0");
    bool ready = target_write(cx, &player.session->target) && player.module && begin(&player) &&
                 diag_error_count(cx) == 0;
    if (ready) {
        open_window(&player);
    }
    if (player.window) {
        printf("Playing %s\n"
               "  Arrows move   X: A   Z: B   Enter: Start   Backspace: Select\n"
               "  Tab: fast   P: pause   F1: inspect   F5: reset   F11: full screen   F12: screenshot   Esc: "
               "quit\n",
               player.session->target.rom_path);
        play(&player);
    } else if (ready) {
        play_unseen(&player);
    }
    session_close(player.session);
    return ready;
}
