#include "snes/brr.h"
#include "base/files.h"
#include "cli/command.h"

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    const char *input = arguments->operands.items[0], *output = arguments_text(arguments, "output");
    Wave wave;
    if (!brr_load_wave(cx, input, &wave)) {
        return EXIT_FAILED;
    }
    int64_t rate = (int64_t)MIN(wave.rate, BRR_NATIVE_RATE), loop = -1;
    if (!arguments_integer(cx, arguments, "rate", 2000, 4 * BRR_NATIVE_RATE - 8, &rate) ||
        !arguments_integer(cx, arguments, "loop", 0, (int64_t)wave.count - 1, &loop)) {
        return EXIT_USAGE;
    }
    if (loop >= 0) {
        wave.loops = true;
        wave.loop_start = (size_t)loop;
    }
    Brr brr = brr_encode(cx, &wave, (double)rate / wave.rate);
    output = output ? output : path_with_extension(cx, input, ".brr");
    if (!file_write(cx, output, brr.blocks.items, brr.blocks.count)) {
        return EXIT_FAILED;
    }
    printf("Wrote %s: %zu bytes at %.1f Hz%s\n", output, brr.blocks.count, wave.rate * brr.stretch,
           brr.loops ? str_format(cx, ", looping from byte %u", brr.loop_offset) : "");
    return EXIT_OK;
}

static const Option options[] = {
    {"output", 'o', "BRR", "Where the blocks go. The default is beside the input."},
    {"rate", 0, "HZ", "Resamples. The default is the sound's own rate, up to 32000."},
    {"loop", 0, "SAMPLE",
     "Loops from this sample of the input. The default is the loop saved in the file, if any."},
    {0},
};

const Command brr_converter = {
    .name = "brr",
    .operands = "WAV",
    .fewest = 1,
    .most = 1,
    .summary = "Makes a Super Nintendo sample of a sound.",
    .example = "cartwright convert brr horn.wav -o horn.brr --loop 1203",
    .options = options,
    .run = run,
};
