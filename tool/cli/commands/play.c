#include "base/files.h"
#include "player/player.h"

enum { LARGEST_SCALE = 16 };

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    PlayerOptions options = {
        .session = {.path = arguments_operand(arguments, 0, "."), .place = arguments_text(arguments, "at")},
        .save = arguments_text(arguments, "save"),
        .record = arguments_text(arguments, "record"),
        .watch = arguments_flag(arguments, "watch"),
    };
    int64_t scale = 0;
    if (!target_read_options(cx, arguments, &options.session.machine) ||
        !arguments_integer(cx, arguments, "scale", 1, LARGEST_SCALE, &scale)) {
        return EXIT_USAGE;
    }
    options.scale = (uint32_t)scale;
    if (options.record && (options.watch || options.save)) {
        diag_error(cx, NOWHERE,
                   "--record cannot go with --watch or --save\nA playtest replays one build, from an empty "
                   "cartridge.");
        return EXIT_USAGE;
    }
    if (options.record && !path_has_extension(options.record, ".play")) {
        diag_error(cx, NOWHERE, "a recording's name must end in .play, and '%s' does not", options.record);
        return EXIT_USAGE;
    }
    return player_run(cx, &options) ? EXIT_OK : EXIT_FAILED;
}

static const Option options[] = {
    {"watch", 'w', NULL, "Show each change to the project as it is saved, and keep the game's progress."},
    {"at", 0, "PLACE", "Start a new game at this place."},
    {"record", 0, "FILE.play", "Write what is played as a playtest."},
    {"save", 0, "FILE", "Keep saved games here. The default is a .sav beside the ROM."},
    {"scale", 0, "N", "The window's size, in pixels to a pixel."},
    TARGET_OPTIONS,
    {0},
};

const Command play_command = {
    .name = "play",
    .operands = "[DIR|ROM]",
    .most = 1,
    .summary = "Builds a project and plays it in a window.",
    .example = "cartwright play my-game --watch --at cellar.stairs",
    .options = options,
    .run = run,
};
