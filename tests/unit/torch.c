/* The torch in the real ROM: every frame is the source picture under a computed mask. */
#include "../support/map_run.h"
#include "../support/mosaic.h"
#include "../support/support.h"
#include "formats/png.h"

static PlayTarget *build(Context *cx, const Image *picture, const char *map_keys, const char *script)
{
    assert_true(png_save(cx, support_path(cx, "map.png"), picture));
    support_file(cx, "scripts/a.cws", script);
    const char *yaml = str_format(
        cx, "engine: rpg\ntitle: T\nstart: { at: m }\nmaps: { m: { file: map.png, %s } }", map_keys);
    PlayTarget *target = NEW(cx, PlayTarget);
    bool loaded = target_load(cx, support_file(cx, "game.yaml", yaml), target);
    assert_string_equal(support_diagnostics(cx), "");
    assert_true(loaded);
    return target;
}

/* Walking, a pixel at a time, passes through every value of SCX % 8, and on to each corner of the screen. */
static void it_is_clean_anywhere_on_every_machine(void **state)
{
    static const uint32_t radii[] = {48, 15, 31, 40, 17, 33, 24, 45};
    Context *cx = *state;
    Image picture = mosaic_draw(cx, &(Mosaic){28, 26, 5, 12, 0, 0, 1});
    for (uint32_t i = 0; i < COUNT_OF(radii); i++) {
        const PlayTarget *target = build(cx, &picture, str_format(cx, "cell: 8, torch: %u", radii[i]), "");
        MapRun run = {.core = i % 2 ? CORE_MGBA : CORE_GAMBATTE, .model = i / 2 % 2 ? MODEL_CGB : MODEL_DMG};
        run.pictures[0] = run.pictures[1] = &picture;
        run.corners = run.walking = true;
        run.torch = radii[i];
        MapRunResult result = map_run(cx, target, &run);
        assert_string_equal(result.failure ? result.failure : "", "");
        assert_int_equal(result.dropped, 0);
    }
}

static uint32_t lit_pixels(Playtest *test, uint32_t top, uint32_t bottom)
{
    const Image *screen = emulator_screen(playtest_emulator(test));
    uint32_t count = 0;
    for (uint32_t i = top * screen->width; i < bottom * screen->width; i++) {
        count += screen->pixels[i].r != 0;
    }
    return count;
}

/* The map is all one grey. The hero's own dark pixels are the slack in each count. */
static void scripts_light_it_and_text_covers_it(void **state)
{
    Context *cx = *state;
    Image picture = mosaic_draw(cx, &(Mosaic){40, 40, 1, 1, 100, 0, 1});
    const PlayTarget *target =
        build(cx, &picture, "cell: 16",
              "on start { torch 40  wait 1s  say \"Dark\"  torch 20  say \"Darker\"  torch off }");
    for (Model model = MODEL_DMG; model <= MODEL_CGB; model++) {
        PlayOptions *options = NEW(cx, PlayOptions);
        assert_true(target_setup(cx, target, &(MachineChoice){CORE_GAMBATTE, (int32_t)model, false},
                                 &options->setup));
        Playtest *test = playtest_new(cx, target, options);
        assert_true(playtest_run_text(test, "start\nwait 40"));
        assert_in_range(lit_pixels(test, 0, 72), 2513 - 128, 2513 + 20);
        assert_in_range(lit_pixels(test, 96, 144), 160 * 36, 160 * 48);
        assert_true(playtest_run_text(test, "press a\nwait 90\nexpect text \"Darker\""));
        assert_in_range(lit_pixels(test, 0, 96), 1257 - 256, 1257 + 20);
        assert_true(playtest_run_text(test, "read\nwait 20\npress start\nwait 20\npress b\nwait 20"));
        assert_in_range(lit_pixels(test, 0, 144), 160 * 144 - 256, 160 * 144);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(it_is_clean_anywhere_on_every_machine),
        TEST(scripts_light_it_and_text_covers_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
