/* The overworld in the real ROM, looked at through OAM and the screen. */
#include "../support/mosaic.h"
#include "../support/support.h"
#include "formats/png.h"
#include "gb/lib/sprites.h"
#include "gb/rpg/world/actor.h"
#include "playtest/playtest.h"

#include <string.h>

#define RED RGBA(255, 0, 0, 255)

/* A sheet of solid frames. */
static void save_block(Context *cx, const char *name, uint32_t width, uint32_t height, Rgba color)
{
    Image image = image_new(cx, width, height);
    for (uint32_t i = 1; i < width * height; i++) {
        image.pixels[i] = color;
    }
    assert_true(png_save(cx, support_path(cx, name), &image));
}

/* `yaml` follows `maps:`. map.png is 40 cells a side, and dot.png a red block. */
static Playtest *begin(Context *cx, Model model, const char *yaml, const char *script)
{
    Image map = mosaic_draw(cx, &(Mosaic){80, 80, 80, 20, 0, model == MODEL_CGB ? 8 : 0, 1});
    assert_true(png_save(cx, support_path(cx, "map.png"), &map));
    save_block(cx, "dot.png", 16, 16, RED);
    support_file(cx, "scripts/a.cws", script);
    const char *path = support_file(
        cx, "game.yaml", str_format(cx, "engine: rpg\ntitle: T\nstart: { at: m.start }\nmaps:\n%s", yaml));
    PlayTarget *target = NEW(cx, PlayTarget);
    PlayOptions *options = NEW(cx, PlayOptions);
    bool loaded = target_load(cx, path, target);
    assert_string_equal(support_diagnostics(cx), "");
    assert_true(loaded && target_setup(cx, target, &(MachineChoice){CORE_GAMBATTE, (int32_t)model, false},
                                       &options->setup));
    Playtest *test = playtest_new(cx, target, options);
    assert_true(playtest_run_text(test, "start\nwait 10"));
    return test;
}

static void play(Playtest *test, const char *text)
{
    playtest_run_text(test, text);
    assert_string_equal(playtest_failed(test) ? playtest_failure(test) : "", "");
}

static int16_t map_x(Playtest *test)
{
    return (int16_t)playtest_global(test, "map_x", 2);
}

static Actor actor_of(Playtest *test, size_t index)
{
    Actor all[1 + MOST_ACTORS];
    playtest_read(test, "actors", all, sizeof all);
    return all[index];
}

static bool shows(Playtest *test, int32_t x, int32_t y, Rgba color)
{
    return image_at(emulator_screen(playtest_emulator(test)), (uint32_t)x, (uint32_t)y)->bits == color.bits;
}

static void the_hero_moves_one_or_two_pixels_in_every_frame(void **state)
{
    Playtest *test =
        begin(*state, MODEL_DMG, "  m: { file: map.png, wrap: true, places: { start: { x: 3, y: 3 } } }", "");
    for (int16_t speed = 1; speed <= 2; speed++) {
        for (int frame = 0; frame < 320; frame++) {
            int16_t before = map_x(test);
            playtest_hold(test, BUTTON_LEFT | (speed == 2 ? BUTTON_B : 0), 1);
            assert_int_equal((before - map_x(test) + 640) % 640, speed);
        }
    }
    assert_int_equal(playtest_global(test, "frames_dropped", 2), 0);
}

/* They fill eight rows of eight around the hero, who is in the middle of a further one. */
static void sixty_four_actors_show_in_turn_and_the_hero_always(void **state)
{
    Context *cx = *state;
    const char *yaml = "  m:\n    file: map.png\n    places:\n      start: { x: 20, y: 20 }\n";
    for (int i = 0; i < MOST_ACTORS; i++) {
        yaml = str_format(cx, "%s      a%d: { x: %d, y: %d, sprite: dot.png }\n", yaml, i,
                          16 + i % 8 + i % 8 / 4, 16 + i / 8);
    }
    save_block(cx, "blue.png", 16, 16, RGBA(0, 0, 255, 255));
    Playtest *test = begin(cx, MODEL_CGB, str_format(cx, "%sheroes: { h: { walk: blue.png } }", yaml), "");
    bool seen[MOST_ACTORS] = {false};
    for (int frame = 0; frame < 400; frame++) {
        playtest_hold(test, 0, 1);
        assert_true(shows(test, 80, 72, RGBA(0, 0, 255, 255)));
        for (int i = 0; i < MOST_ACTORS; i++) {
            seen[i] |= shows(test, 16 + (i % 8 + i % 8 / 4) * 16, 8 + i / 8 * 16, RED);
        }
    }
    assert_null(memchr(seen, false, sizeof seen));
}

static void actors_far_away_are_there_when_they_come_into_view(void **state)
{
    Context *cx = *state;
    const char *yaml = "  m:\n    file: map.png\n    wrap: true\n    places:\n      start: { x: 0, y: 20 }\n";
    for (int i = 0; i < MOST_ACTORS; i++) {
        yaml = str_format(cx, "%s      a%d: { x: %d, y: %d, sprite: dot.png }\n", yaml, i, i % 10 * 4,
                          i < 20 ? 18 + i / 10 * 4 : i / 10);
    }
    Playtest *test = begin(cx, MODEL_CGB, yaml, "");
    for (int frame = 0; frame < 400; frame++) {
        int32_t left = map_x(test);
        playtest_hold(test, BUTTON_RIGHT | BUTTON_B, 1);
        for (int32_t x = 0; x < 160; x++) {
            assert_int_equal(shows(test, x, 40, RED), (left + x) % 64 < 16);
            assert_int_equal(shows(test, x, 104, RED), (left + x) % 64 < 16);
        }
    }
}

static void actors_patrol_wander_and_block(void **state)
{
    Playtest *test =
        begin(*state, MODEL_DMG,
              "  m:\n    file: map.png\n    places:\n      start: { x: 5, y: 5 }\n"
              "      post: { x: 6, y: 5, sprite: dot.png }\n"
              "      guard: { x: 2, y: 2, sprite: dot.png, moves: patrol, path: [[8, 2], [8, 4]] }\n"
              "      cat: { x: 20, y: 20, sprite: dot.png, moves: wander }\n",
              "");
    uint32_t ends = 0, strolls = 0;
    Actor last = actor_of(test, 3);
    for (int frame = 0; frame < 600; frame += 4) {
        playtest_hold(test, BUTTON_RIGHT, 4);
        Actor guard = actor_of(test, 2), cat = actor_of(test, 3);
        assert_true((guard.y == 2 && guard.x >= 2 && guard.x <= 8) || (guard.x == 8 && guard.y <= 4));
        ends += ends % 2 ? guard.x == 2 : guard.y == 4;
        assert_in_range(cat.x, 17, 23);
        assert_in_range(cat.y, 17, 23);
        strolls += cat.x != last.x || cat.y != last.y;
        last = cat;
    }
    assert_true(ends >= 4 && strolls >= 3);
    play(test, "expect at m.start");
}

static void a_wide_door_keeps_the_offset(void **state)
{
    Playtest *test = begin(
        *state, MODEL_DMG,
        "  m: { file: map.png, places: { start: { x: 6, y: 5 }, out: { x: 4, y: 4, width: 4, to: n.in } } }\n"
        "  n: { file: map.png, places: { in: { x: 20, y: 9, width: 4, to: m.out }, third: { x: 22, y: 9 } } "
        "}",
        "");
    play(test, "hold up 4\nwait 60\nexpect at n.third");
}

static void the_camera_takes_the_short_way_across_an_edge(void **state)
{
    Playtest *test = begin(
        *state, MODEL_DMG,
        "  m: { file: map.png, wrap: true, places: { start: { x: 1, y: 1 }, sign: { x: 1, y: 2 }, far: { x: "
        "36, y: 1 } } }",
        "on talk m.sign { camera to m.far  set there  wait 1s  camera follow }\non step if there { win }");
    int16_t home = map_x(test);
    play(test, "press a\nwait 42\nexpect there");
    assert_int_equal(map_x(test), 36 * 16 - 72);
    play(test, "wait 110");
    assert_int_equal(map_x(test), home);
}

/* The map has eight palettes, so one of them is the window's below the split. */
static void the_window_covers_sprites_and_keeps_its_colours(void **state)
{
    Context *cx = *state;
    Playtest *test =
        begin(cx, MODEL_CGB,
              "  m: { file: map.png, places: { start: { x: 20, y: 20 }, sign: { x: 20, y: 21 },\n"
              "       low: { x: 20, y: 23, sprite: dot.png } } }",
              "on talk m.sign { say \"Hi\" }");
    const Image *screen = emulator_screen(playtest_emulator(test));
    Image before = image_crop(cx, screen, 0, 0, 160, 60);
    assert_true(shows(test, 80, 120, RED));
    play(test, "press a\nwait 40");
    assert_memory_equal(emulator_screen(playtest_emulator(test))->pixels, before.pixels,
                        (size_t)160 * 60 * sizeof(Rgba));
    Rgba paper = *image_at(emulator_screen(playtest_emulator(test)), 80, 120);
    assert_true(paper.r > 200 && paper.g > 200 && paper.b > 180);
}

static void the_window_does_not_hide_the_hero(void **state)
{
    Playtest *test = begin(*state, MODEL_CGB,
                           "  m: { file: map.png, places: { start: { x: 20, y: 38 }, sign: { x: 20, y: 39, "
                           "sprite: dot.png } } }",
                           "on talk m.sign { say \"Hi\" }");
    Image before = image_crop(*state, emulator_screen(playtest_emulator(test)), 0, 48, 160, 96);
    play(test, "press a\nwait 40");
    assert_memory_equal(emulator_screen(playtest_emulator(test))->pixels, before.pixels,
                        (size_t)160 * 96 * sizeof(Rgba));
    play(test, "read\nwait 10");
    assert_memory_equal(image_at(emulator_screen(playtest_emulator(test)), 0, 48), before.pixels,
                        (size_t)160 * 96 * sizeof(Rgba));
}

static void a_narrow_sheet_takes_one_sprite(void **state)
{
    save_block(*state, "thin.png", 16, 64, RED);
    Playtest *test = begin(*state, MODEL_CGB,
                           "  m: { file: map.png, places: { start: { x: 20, y: 20 } } }\n"
                           "heroes: { h: { walk: { file: thin.png, frame: 8x16 } } }",
                           "");
    assert_int_equal(playtest_global(test, "shadow_oam_used", 1), sizeof(OamEntry));
    for (int32_t x = 70; x < 90; x++) {
        assert_int_equal(shows(test, x, 72, RED), x >= 76 && x < 84);
    }
}

/* The top left cell shows each of two others for half a second, with tiles resident, cached and by position.
 */
static void tiles_animate(void **state)
{
    Context *cx = *state;
    static const uint32_t cells_across[] = {2, 5, 10};
    for (size_t i = 0; i < COUNT_OF(cells_across); i++) {
        Image tiles = mosaic_draw(cx, &(Mosaic){80, 18, 1, 1, 0, 0, 1});
        assert_true(png_save(cx, support_path(cx, "tiles.png"), &tiles));
        const char *data = "1";
        for (uint32_t cell = 1; cell < 360; cell++) {
            data = str_format(cx, "%s,%u", data, cell % 20 < cells_across[i] ? cell + 1 : 2);
        }
        support_file(
            cx, "m.tmx",
            str_format(cx,
                       "<map orientation='orthogonal' width='40' height='9' tilewidth='16' tileheight='16'>"
                       "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='360' "
                       "columns='40'><image source='tiles.png'/>"
                       "<tile id='0'><animation><frame tileid='0' duration='500'/><frame tileid='7' "
                       "duration='500'/></animation></tile>"
                       "</tileset><layer width='40' height='9'><data encoding='csv'>%s</data></layer></map>",
                       data));
        Playtest *test = begin(cx, MODEL_CGB,
                               "  m: { file: m.tmx, places: { start: { x: 3, y: 3 } } }\nhardware: cgb", "");
        uint32_t shown[2] = {0};
        for (int frame = 0; frame < 120; frame++) {
            playtest_hold(test, 0, 1);
            for (uint32_t step = 0; step < 2; step++) {
                bool same = true;
                for (uint32_t at = 0; at < 256; at++) {
                    const Rgba *found = image_at(emulator_screen(playtest_emulator(test)), at % 16, at / 16);
                    same =
                        same && found->r >> 3 == image_at(&tiles, step * 7 * 16 + at % 16, at / 16)->r >> 3;
                }
                shown[step] += same;
            }
        }
        assert_in_range(shown[0], 54, 62);
        assert_in_range(shown[1], 54, 62);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_hero_moves_one_or_two_pixels_in_every_frame),
        TEST(sixty_four_actors_show_in_turn_and_the_hero_always),
        TEST(actors_far_away_are_there_when_they_come_into_view),
        TEST(actors_patrol_wander_and_block),
        TEST(a_wide_door_keeps_the_offset),
        TEST(the_camera_takes_the_short_way_across_an_edge),
        TEST(the_window_covers_sprites_and_keeps_its_colours),
        TEST(the_window_does_not_hide_the_hero),
        TEST(a_narrow_sheet_takes_one_sprite),
        TEST(tiles_animate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
