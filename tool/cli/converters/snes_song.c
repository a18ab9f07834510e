#include "base/files.h"
#include "cli/command.h"
#include "snes/audio/rules/sound_layout.h"
#include "snes/song.h"

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    const char *input = arguments->operands.items[0], *output = arguments_text(arguments, "output");
    output = output ? output : path_with_extension(cx, input, ".song");
    Bytes song;
    if (!song_convert(cx, input, SPC_END - SPC_SONG, &song) ||
        !file_write(cx, output, song.items, song.count)) {
        return EXIT_FAILED;
    }
    printf("Wrote %s: %zu bytes, for $%04X in sound RAM\n", output, song.count, SPC_SONG);
    return EXIT_OK;
}

static const Option options[] = {
    {"output", 'o', "SONG", "Where the song goes. The default is beside the input."},
    {0},
};

const Command snes_song_converter = {
    .name = "snes-song",
    .operands = "MOD",
    .fewest = 1,
    .most = 1,
    .summary = "Makes a song for the kit's Super Nintendo sound driver.",
    .example = "cartwright convert snes-song theme.mod -o theme.song",
    .options = options,
    .run = run,
};
