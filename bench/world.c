/* bench-world mosaic OUT.png WIDTH HEIGHT REGION TILES_A_REGION     draws a map of noise, in tiles
 * bench-world run DIR PICTURE.png CORE MODEL FRAMES [TORCH]          holds a run to each corner, and then a
 *                                                                    random one, to the picture
 * bench-world delays DIR                                             times a key press and a door to the
 * right */
#include "formats/png.h"
#include "gb/lib/palette.h"
#include "tests/support/map_run.h"
#include "tests/support/mosaic.h"

#include <stdlib.h>
#include <string.h>

enum { PATIENCE = 200 };

static uint32_t number(const char *text)
{
    return (uint32_t)strtoul(text, NULL, 10);
}

static bool run(Context *cx, const PlayTarget *target, char **argv)
{
    Image picture;
    if (!png_load(cx, argv[0], NOWHERE, &picture)) {
        return false;
    }
    MapRun job = {.pictures = {&picture, &picture}, .corners = true, .frames = number(argv[3]), .seed = 1};
    job.torch = argv[4] ? number(argv[4]) : 0;
    job.core = str_equal(argv[1], "mgba") ? CORE_MGBA : CORE_GAMBATTE;
    job.model = str_equal(argv[2], "cgb") ? MODEL_CGB : MODEL_DMG;
    MapRunResult result = map_run(cx, target, &job);
    printf("%u frames %s, %u dropped, cpu %.0f%% mean, %.0f%% peak\n", result.frames,
           result.failure ? result.failure : "exact", result.dropped, result.cpu_mean, result.cpu_peak);
    return !result.failure;
}

static bool delays(Context *cx, const PlayTarget *target)
{
    PlayOptions options = {0};
    target_setup(cx, target, &(MachineChoice){CORE_GAMBATTE, MODEL_DMG, false}, &options.setup);
    Playtest *test = playtest_new(cx, target, &options);
    if (!test || !playtest_run_text(test, "start\nwait 20")) {
        return false;
    }
    const Image *screen = emulator_screen(playtest_emulator(test));
    size_t size = (size_t)screen->width * screen->height * sizeof(Rgba);
    const void *before = mem_copy(cx, screen->pixels, size);
    uint32_t frames = 0, dark = 0;
    while (frames < PATIENCE && memcmp(emulator_screen(playtest_emulator(test))->pixels, before, size) == 0) {
        playtest_hold(test, BUTTON_RIGHT, 1);
        frames++;
    }
    for (uint32_t frame = 0; frame < PATIENCE; frame++) {
        playtest_hold(test, 0, 1);
        dark += (playtest_global(test, "palette_fade", 1) & FADE_FULL) &&
                !playtest_global(test, "world_is_shown", 1);
    }
    printf("key press to first change: %u frames; change of map: %u frames\n", frames, dark);
    return dark > 0;
}

int main(int argc, char **argv)
{
    Context *cx = context_new();
    PlayTarget target;
    bool done = false;
    if (argc == 7 && str_equal(argv[1], "mosaic")) {
        Image image = mosaic_draw(
            cx, &(Mosaic){number(argv[3]), number(argv[4]), number(argv[5]), number(argv[6]), 0, 0, 1});
        done = png_save(cx, argv[2], &image);
    } else if (argc > 2 && target_load(cx, argv[2], &target)) {
        done = argc >= 7 ? run(cx, &target, argv + 3) : delays(cx, &target);
    }
    if (!done) {
        diag_print(cx, stderr);
    }
    context_free(cx);
    return !done;
}
