#include "base/files.h"
#include "cli/command.h"
#include "snes/msu_track.h"

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    const char *input = arguments->operands.items[0], *output = arguments_text(arguments, "output");
    Media media;
    if (!ffmpeg_probe(cx, input, NOWHERE, &media)) {
        return EXIT_FAILED;
    }
    int64_t samples = (media.length_us * FFMPEG_SOUND_RATE + 500000) / 1000000, loop = 0;
    if (media.sound_stream < 0 || samples <= 0 || samples > UINT32_MAX / FFMPEG_SOUND_BYTES) {
        diag_error(cx, media.at, "the file has %s",
                   media.sound_stream < 0 || samples <= 0 ? "no sound" : "more sound than fits in 4 GiB");
        return EXIT_FAILED;
    }
    if (!arguments_integer(cx, arguments, "loop", 0, samples - 1, &loop)) {
        return EXIT_USAGE;
    }
    output = output ? output : path_with_extension(cx, input, ".pcm");
    Staged *file = staged_open(cx, output);
    FfmpegStream *stream = file ? ffmpeg_open_sound(cx, &media, 0, (uint64_t)samples) : NULL;
    if (!stream || !msu_track_write(stream, (uint64_t)samples, (uint32_t)loop, file) ||
        !msu_track_finish(cx, &media, stream) || !staged_commit(file)) {
        return EXIT_FAILED;
    }
    printf("Wrote %s: %.2f s\n", output, (double)samples / FFMPEG_SOUND_RATE);
    return EXIT_OK;
}

static const Option options[] = {
    {"output", 'o', "PCM", "Where the track goes. The default is beside the input."},
    {"loop", 0, "SAMPLE", "Where a repeat goes back to, at 44100 samples a second. The default is 0."},
    {0},
};

const Command msu_audio_converter = {
    .name = "msu-audio",
    .operands = "SOUND",
    .fewest = 1,
    .most = 1,
    .summary = "Makes an MSU-1 track of a sound, or of a video's.",
    .example = "cartwright convert msu-audio theme.flac -o game-1.pcm --loop 88200",
    .options = options,
    .run = run,
};
