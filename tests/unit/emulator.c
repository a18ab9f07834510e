#include "emulator/emulator.h"
#include "tests/support/support.h"

#include <stdlib.h>
#include <string.h>

/* Where tests/playtest/probe.s keeps things. */
enum {
    FRAME_COUNT = 0xC000,
    KEYS = 0xC002,
    SAVED = 0xC003,
    UNTOUCHED = 0xC006,
    IN_HRAM = 0xFF90,
    SCX = 0xFF43
};

static const Core game_boy_cores[] = {CORE_GAMBATTE, CORE_MGBA, CORE_STEPPER};
#define EACH_CORE(core) \
    for (const Core *(core) = game_boy_cores; (core) < game_boy_cores + COUNT_OF(game_boy_cores); (core)++)

static void run(Emulator *emulator, Buttons buttons, int frames)
{
    while (frames-- > 0) {
        emulator_step(emulator, buttons);
    }
}

static Emulator *open_probe(Context *cx, EmulatorSetup setup)
{
    Bytes rom;
    assert_true(file_read(cx, kit_path(cx, "../tests/probe.gb"), NOWHERE, 1 << 20, &rom));
    setup.rom = rom.items;
    setup.rom_size = rom.count;
    Emulator *emulator = emulator_open(cx, &setup);
    if (emulator) {
        run(emulator, 0, 8);
    }
    return emulator;
}

static void every_core_shows_the_same_uncorrected_colours(void **state)
{
    const Rgba stripes[2][4] = {
        {RGBA(255, 255, 255, 255), RGBA(170, 170, 170, 255), RGBA(85, 85, 85, 255), RGBA(0, 0, 0, 255)},
        {RGBA(255, 255, 255, 255), RGBA(255, 0, 0, 255), RGBA(0, 132, 0, 255), RGBA(173, 82, 173, 255)},
    };
    EACH_CORE(core)
    {
        for (Model model = MODEL_DMG; model <= MODEL_CGB; model++) {
            const Image *screen =
                emulator_screen(open_probe(*state, (EmulatorSetup){.core = *core, .model = model}));
            assert_int_equal(screen->width, 160);
            assert_int_equal(screen->height, 144);
            for (uint32_t i = 0; i < 160 * 144; i++) {
                assert_int_equal(screen->pixels[i].bits, stripes[model][i / 2 % 4].bits);
            }
        }
    }
}

static void each_key_reaches_the_game(void **state)
{
    static const Buttons order[] = {BUTTON_RIGHT, BUTTON_LEFT, BUTTON_UP,     BUTTON_DOWN,
                                    BUTTON_A,     BUTTON_B,    BUTTON_SELECT, BUTTON_START};
    EACH_CORE(core)
    {
        Emulator *emulator = open_probe(*state, (EmulatorSetup){.core = *core});
        for (size_t bit = 0; bit < COUNT_OF(order); bit++) {
            run(emulator, order[bit], 1);
            assert_int_equal(emulator_peek(emulator, KEYS), 1 << bit);
        }
    }
}

static void memory_of_every_kind_is_in_reach(void **state)
{
    EACH_CORE(core)
    {
        Emulator *emulator = open_probe(*state, (EmulatorSetup){.core = *core, .model = MODEL_CGB});
        run(emulator, BUTTON_RIGHT, 3);
        assert_int_equal(emulator_peek(emulator, SCX), 3);
        assert_int_equal(emulator_peek(emulator, IN_HRAM), 0x77);
        assert_int_equal(emulator_peek16(emulator, 0x8000), 0x0F33);
        assert_int_equal(emulator_peek(emulator, BUS_ADDRESS(9, 0xA000)), 0xFF);
        const BusAddress places[] = {IN_HRAM, 0xFE10, BUS_ADDRESS(3, 0xD0FF), BUS_ADDRESS(1, 0x9000), 0xA100};
        for (size_t i = 0; i < COUNT_OF(places); i++) {
            emulator_write(emulator, places[i], "\x12\x34", 2);
            run(emulator, 0, 1);
            assert_int_equal(emulator_peek16(emulator, places[i]), 0x3412);
        }
        assert_int_not_equal(emulator_peek16(emulator, 0xD0FF), 0x3412);
    }
}

static void battery_ram_outlasts_the_power_and_states_hold_it(void **state)
{
    EACH_CORE(core)
    {
        Emulator *emulator = open_probe(*state, (EmulatorSetup){.core = *core});
        emulator_write_area(emulator, AREA_BATTERY, 0, "\x05", 1);
        Bytes before = emulator_save_state(*state, emulator);
        uint16_t frames = emulator_peek16(emulator, FRAME_COUNT);
        run(emulator, BUTTON_START, 30);
        emulator_power_cycle(emulator);
        run(emulator, 0, 8);
        assert_int_equal(emulator_peek16(emulator, FRAME_COUNT), frames);
        run(emulator, BUTTON_START, 1);
        assert_int_equal(emulator_peek(emulator, SAVED), 7);
        assert_true(emulator_load_state(emulator, &before));
        run(emulator, BUTTON_START, 2);
        assert_int_equal(emulator_peek(emulator, SAVED), 6);
        assert_int_equal(emulator_peek16(emulator, FRAME_COUNT), frames + 2);
    }
}

static void consoles_run_side_by_side_with_ram_of_their_own(void **state)
{
    EACH_CORE(core)
    {
        Emulator *first = open_probe(*state, (EmulatorSetup){.core = *core, .ram_seed = 1});
        Emulator *twin = open_probe(*state, (EmulatorSetup){.core = *core, .ram_seed = 1});
        Emulator *other = open_probe(*state, (EmulatorSetup){.core = *core, .ram_seed = 99});
        run(first, 0, 5);
        assert_int_equal(emulator_peek16(first, FRAME_COUNT), emulator_peek16(twin, FRAME_COUNT) + 5);
        assert_int_equal(emulator_peek16(first, UNTOUCHED), emulator_peek16(twin, UNTOUCHED));
        assert_int_not_equal(emulator_peek16(first, UNTOUCHED), emulator_peek16(other, UNTOUCHED));
    }
}

static void a_super_nintendo_runs_at_either_rate(void **state)
{
    static const uint8_t code[] = {
        0xA9, 0x42, 0x85, 0x10,                         /* $42 into $0010 */
        0x9C, 0x21, 0x21, 0xA9, 0x0A, 0x8D, 0x22, 0x21, /* a backdrop of red 10 */
        0x9C, 0x22, 0x21, 0x9C, 0x2C, 0x21, 0x9C, 0x30, 0x21, 0x9C,
        0x31, 0x21, 0x9C, 0x33, 0x21,                               /* and nothing else */
        0x9C, 0x05, 0x21, 0xA9, 0x0F, 0x8D, 0x00, 0x21, 0x80, 0xFE, /* the screen on, for ever */
    };
    uint8_t *rom = NEW_ARRAY(*state, uint8_t, 0x8000);
    memcpy(rom, code, sizeof code);
    rom[0x7FD5] = 0x20;
    rom[0x7FD9] = 1;
    rom[0x7FFD] = 0x80;
    for (int pal = 0; pal < 2; pal++) {
        Emulator *emulator = emulator_open(
            *state, &(EmulatorSetup){.core = CORE_BSNES, .rom = rom, .rom_size = 0x8000, .pal = pal});
        run(emulator, 0, 3);
        assert_int_equal(emulator_peek(emulator, BUS_ADDRESS(0x7E, 0x10)), 0x42);
        assert_int_equal(emulator_screen(emulator)->width, 256);
        assert_int_equal(image_at(emulator_screen(emulator), 99, 99)->bits, RGBA(82, 0, 0, 255).bits);
        assert_int_equal((int)emulator_frames_a_second(emulator), pal ? 50 : 60);
    }
}

static void a_missing_core_is_named_with_its_package(void **state)
{
    setenv("CARTWRIGHT_CORES", support_path(*state, "none"), 1);
    assert_null(open_probe(*state, (EmulatorSetup){.core = CORE_MGBA}));
    unsetenv("CARTWRIGHT_CORES");
    assert_contains(support_diagnostics(*state), "the package 'libretro-mgba'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_core_shows_the_same_uncorrected_colours),
        TEST(each_key_reaches_the_game),
        TEST(memory_of_every_kind_is_in_reach),
        TEST(battery_ram_outlasts_the_power_and_states_hold_it),
        TEST(consoles_run_side_by_side_with_ram_of_their_own),
        TEST(a_super_nintendo_runs_at_either_rate),
        TEST(a_missing_core_is_named_with_its_package),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
