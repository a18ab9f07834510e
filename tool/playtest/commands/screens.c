/* What is on the screen. */
#include "base/files.h"
#include "formats/png.h"
#include "playtest/commands.h"

static bool save_screen(Playtest *test, const char *path)
{
    return png_save(playtest_context(test), path, emulator_screen(playtest_emulator(test))) ||
           playtest_fail(test, "cannot write %s", path);
}

static bool screenshot(Playtest *test, const PlayStep *step)
{
    return save_screen(test, playtest_path(test, &step->values[0]));
}

/* NULL if they are the same. */
static const char *difference(Context *cx, const Image *wanted, const Image *found)
{
    if (wanted->width != found->width || wanted->height != found->height) {
        return str_format(cx, "that is %ux%u and the screen is %ux%u", wanted->width, wanted->height,
                          found->width, found->height);
    }
    uint32_t count = 0;
    uint32_t first = 0;
    for (uint32_t i = found->width * found->height; i-- > 0;) {
        if (wanted->pixels[i].a && wanted->pixels[i].bits != found->pixels[i].bits) {
            count++;
            first = i;
        }
    }
    Rgba is = found->pixels[first];
    Rgba was = wanted->pixels[first];
    return count ? str_format(cx, "%u %s; the first, at %u,%u, is #%02x%02x%02x and not #%02x%02x%02x", count,
                              count == 1 ? "pixel differs" : "pixels differ", first % found->width,
                              first / found->width, is.r, is.g, is.b, was.r, was.g, was.b)
                 : NULL;
}

static bool expect_screen(Playtest *test, const PlayStep *step)
{
    Context *cx = playtest_context(test);
    const EmulatorSetup *setup = emulator_setup(playtest_emulator(test));
    const char *shared = playtest_path(test, &step->values[0]);
    const char *own =
        setup->core == CORE_BSNES
            ? shared
            : path_with_extension(cx, shared, str_format(cx, ".%s.png", model_names[setup->model]));
    const char *path = path_exists(own) || !path_exists(shared) ? own : shared;
    Image wanted;
    bool loaded = path_exists(path) && png_load(cx, path, step->values[0].at, &wanted);
    const char *wrong = loaded ? difference(cx, &wanted, emulator_screen(playtest_emulator(test))) : NULL;
    if (playtest_options(test)->update && (!loaded || wrong)) {
        playtest_print(test, "updated %s", path);
        return save_screen(test, path);
    }
    if (!loaded) {
        return playtest_fail(test, "there is no picture %s\nRun with --update to make it from the screen.",
                             shared);
    }
    return !wrong ||
           playtest_fail(test,
                         "expected the screen in %s, but %s\nIf the change is meant, run with --update.",
                         path, wrong);
}

static void check_png(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    (void)cartridge;
    if (!path_has_extension(step->values[0].text, ".png")) {
        diag_error(cx, step->values[0].at, "a screen's file name must end in .png");
    }
}

static const PlayCommand rows[] = {
    {"screenshot", "FILE", "Saves the screen as a PNG.", screenshot, check_png},
    {"expect screen", "FILE", "The screen is this PNG, pixel for pixel.", expect_screen, check_png},
    {0},
};

const PlayDriver screens_driver = {.commands = rows};
