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
    static const uint32_t radii[] = {48, 15, 31, 40};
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

/* For 16 frames each: every radius, with a ring of some width, drifting over a map that scrolls. */
static const char every_radius[] = "#include \"assets.h\"\n"
                                   "#include \"gb/lib/all.h\"\n"
                                   "#include \"gb/lib/torch.h\"\n"
                                   "uint8_t radii[2], is_ready;\n"
                                   "int main(void) {\n"
                                   "    map_open(&m_map, NULL);\n"
                                   "    for (uint8_t r = TORCH_SMALLEST; r <= TORCH_LARGEST; r++) {\n"
                                   "        screen_off();\n"
                                   "        radii[0] = r;\n"
                                   "        radii[1] = r - (r - TORCH_SMALLEST) % 17;\n"
                                   "        torch_on(radii[0], radii[1]);\n"
                                   "        uint8_t x = r * 37 % 144, y = r * 53 % 128;\n"
                                   "        torch_move(x, y);\n"
                                   "        map_show(r, r);\n"
                                   "        for (uint8_t i = 0; i < 16; i++) {\n"
                                   "            torch_move(x + i, y + i / 2);\n"
                                   "            map_scroll(r + i, r);\n"
                                   "            sprites_begin(); torch_draw(); sprites_end();\n"
                                   "            is_ready = i > 1 && i < 15;\n"
                                   "            frame_wait();\n"
                                   "        }\n"
                                   "    }\n"
                                   "    return 0;\n"
                                   "}\n";

static bool shows_circle(const Image *screen, const Image *picture, const int32_t *view, int32_t radius)
{
    for (uint32_t i = 0; i < screen->width * screen->height; i++) {
        int32_t x = (int32_t)(i % screen->width), y = (int32_t)(i / screen->width);
        bool lit = map_run_lights(x - view[2], y - view[3], radius);
        uint8_t level = lit ? image_at(picture, (uint32_t)(view[0] + x), (uint32_t)(view[1] + y))->r : 0;
        if (screen->pixels[i].r >> 3 != level >> 3) {
            return false;
        }
    }
    return true;
}

static void every_radius_takes_turns_with_its_ring(void **state)
{
    static const char *const globals[] = {"map_x", "map_y", "torch_x", "torch_y"};
    Context *cx = *state;
    Image picture = mosaic_draw(cx, &(Mosaic){32, 32, 32, 150, 0, 0, 2});
    assert_true(png_save(cx, support_path(cx, "map.png"), &picture));
    support_file(cx, "src/main.c", every_radius);
    PlayTarget target;
    bool loaded = target_load(
        cx, support_file(cx, "game.yaml", "engine: gb\ntitle: T\nmaps: { m: { file: map.png } }"), &target);
    assert_string_equal(support_diagnostics(cx), "");
    assert_true(loaded);
    for (Core core = CORE_GAMBATTE; core <= CORE_MGBA; core++) {
        PlayOptions *options = NEW(cx, PlayOptions);
        target_setup(cx, &target,
                     &(MachineChoice){(int32_t)core, core == CORE_MGBA ? MODEL_CGB : MODEL_DMG, false},
                     &options->setup);
        Playtest *test = playtest_new(cx, &target, options);
        assert_true(playtest_run_text(test, "wait 10"));
        uint32_t shown[2] = {0};
        for (int frame = 0; frame < 800; frame++) {
            int32_t view[COUNT_OF(globals)];
            uint8_t radii[2];
            for (size_t i = 0; i < COUNT_OF(globals); i++) {
                view[i] = (int32_t)playtest_global(test, globals[i], 1);
            }
            playtest_read(test, "radii", radii, sizeof radii);
            bool is_ready = playtest_global(test, "is_ready", 1);
            uint32_t dropped = playtest_global(test, "frames_dropped", 2);
            playtest_hold(test, 0, 1);
            if (is_ready && dropped == playtest_global(test, "frames_dropped", 2)) {
                const Image *screen = emulator_screen(playtest_emulator(test));
                bool outer = shows_circle(screen, &picture, view, radii[0]);
                assert_true(outer || shows_circle(screen, &picture, view, radii[1]));
                shown[outer]++;
            }
        }
        assert_int_equal(playtest_global(test, "radii", 1), 48);
        assert_true(shown[0] > 150 && shown[1] > 150);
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
        TEST(every_radius_takes_turns_with_its_ring),
        TEST(scripts_light_it_and_text_covers_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
