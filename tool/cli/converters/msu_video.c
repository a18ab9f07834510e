#include "base/files.h"
#include "cli/command.h"
#include "engines/fmv/outputs.h"
#include "formats/png.h"

static bool write_previews(Context *cx, const VideoFormat *format, const Recipe *recipe, const char *folder)
{
    Image image = image_new(cx, PICTURE_WIDTH, picture_lines(format));
    uint32_t number = 0;
    bool written = true;
    VEC_EACH (part, &recipe->parts) {
        Context *scratch = context_scratch(cx);
        Bytes frames = {0};
        written = written && file_read(scratch, *part, NOWHERE, INT32_MAX, &frames);
        for (size_t at = 0; written && at < frames.count; at += picture_frame_bytes(format)) {
            Context *one = context_scratch(scratch);
            picture_decode(format, frames.items + at, &image);
            written = png_save(one, str_format(one, "%s/%06u.png", folder, number++), &image);
            context_free(one);
        }
        context_free(scratch);
    }
    return written;
}

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    const char *input = arguments->operands.items[0], *output = arguments_text(arguments, "output");
    int32_t picture = 0, crop = 0;
    int64_t smoothing = 0;
    if (!arguments_choice(cx, arguments, "picture", picture_names, &picture) ||
        !arguments_choice(cx, arguments, "fit", footage_fits, &crop) ||
        !arguments_integer(cx, arguments, "smooth", 0, FOOTAGE_MOST_SMOOTHING, &smoothing)) {
        return EXIT_USAGE;
    }
    Footage footage = {.format = &picture_formats[picture],
                       .crop = crop,
                       .dither = !arguments_flag(arguments, "no-dither"),
                       .smoothing = (uint32_t)smoothing,
                       .cache = folder_temporary(cx)};
    if (!footage.cache || !footage_open(cx, &footage, input, NOWHERE)) {
        return EXIT_FAILED;
    }
    int64_t length = footage.media.length_us / 1000, from = 0, to = length;
    if (!arguments_integer(cx, arguments, "from", 0, length, &from) ||
        !arguments_integer(cx, arguments, "to", from, length, &to)) {
        return EXIT_USAGE;
    }
    /* A still picture has no length, and gives one frame. */
    Clip clip = {footage_frame_at(&footage, from), 0};
    clip.count = MAX(footage_frame_at(&footage, to) - clip.first, 1U);
    Output file = {.path = output ? output : path_with_extension(cx, input, ".msu")};
    const char *previews = arguments_text(arguments, "preview");
    if (!pieces_encode(cx, &footage, &(Clips){&clip, 1, 1}, &(Clips){0}, &file.recipe) ||
        !outputs_write(cx, footage.cache, &(Outputs){&file, 1, 1}) ||
        (previews && !write_previews(cx, footage.format, &file.recipe, previews))) {
        return EXIT_FAILED;
    }
    printf("Wrote %s: %u frames of %u bytes\n", file.path, clip.count, picture_frame_bytes(footage.format));
    return EXIT_OK;
}

static const Option options[] = {
    {"output", 'o', "MSU", "Where the data file goes. The default is beside the input."},
    {"picture", 0, "tall|rich", "256×192 at 24 frames a second, which is the default, or 256×144 at 30."},
    {"fit", 0, "bars|crop", "What happens to a video of another shape. The default is black bars."},
    {"from", 0, "MS", "Where to begin, in milliseconds."},
    {"to", 0, "MS", "Where to end."},
    {"smooth", 0, "N", "Removes noise, with a strength up to 10."},
    {"no-dither", 0, NULL, "Gives each pixel its nearest colour."},
    {"preview", 0, "FOLDER", "Also writes each frame as the PNG that it decodes to."},
    {0},
};

const Command msu_video_converter = {
    .name = "msu-video",
    .operands = "VIDEO",
    .fewest = 1,
    .most = 1,
    .summary = "Makes an MSU-1 data file of a video.",
    .example = "cartwright convert msu-video run.mp4 -o game.msu --to 2000 --preview frames",
    .options = options,
    .run = run,
};
