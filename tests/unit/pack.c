/* The packer and the cartridge header. */
#include "gb/pack.h"
#include "gb/compile_listing.h"
#include "gb/link_object.h"

#include "../support/support.h"
#include "emulator/emulator.h"

#include <string.h>

static Program *engine(Context *cx)
{
    Program *program = NEW(cx, Program);
    assert_true(program_load(cx, "rpg", program));
    return program;
}

/* Each blob is full of its own number, and begins with a link into the one before. */
static void blobs_keep_their_bytes_and_links(void **state)
{
    Context *cx = *state;
    const Program *program = engine(cx);
    for (uint64_t seed = 1; seed <= 8; seed++) {
        enum { COUNT = 120 };
        uint64_t random = seed;
        Pack *pack = pack_new(cx, HARDWARE_BOTH);
        Blob *blobs[COUNT];
        uint16_t sizes[COUNT];
        for (size_t i = 0; i < COUNT; i++) {
            sizes[i] = (uint16_t)(sizeof(Far) + 1 + support_random(&random, i % 10 ? 3000 : 60000));
            blobs[i] = pack_add(pack, "test", "blob", NULL, sizes[i]);
            memset(pack_data(blobs[i]), (int)i, sizes[i]);
            pack_link(blobs[i], 0, i ? blobs[i - 1] : NULL, i ? sizes[i - 1] - 1u : 0);
        }
        Cartridge cartridge = {0};
        assert_true(pack_finish(pack, program, "Test", NOWHERE, &cartridge));
        for (size_t i = 1; i < COUNT; i++) {
            Far far = pack_far(blobs[i]), before;
            assert_true(sizes[i] > BANK_SIZE ? far.address == BANK_SIZE
                                             : far.address + sizes[i] <= 2 * BANK_SIZE);
            assert_true(far.address - BANK_SIZE >= program->bank_used[far.bank]);
            for (uint16_t at = sizeof far; at < sizes[i]; at++) {
                assert_int_equal(far_byte(&far, at), i);
            }
            far_copy(&before, &far, 0, sizeof before);
            assert_int_equal(far_byte(&before, 0), i - 1);
        }
    }
}

static void equal_data_is_stored_once(void **state)
{
    Pack *pack = pack_new(*state, HARDWARE_BOTH);
    Blob *first = pack_share(pack, "test", "a", "same", 4);
    assert_ptr_equal(pack_share(pack, "test", "b", "same", 4), first);
    assert_ptr_not_equal(pack_share(pack, "test", "c", "some", 4), first);
}

static void the_header_is_valid(void **state)
{
    Pack *pack = pack_new(*state, HARDWARE_CGB);
    pack_battery(pack, 9000);
    Cartridge cartridge = {0};
    assert_true(pack_finish(pack, engine(*state), "Żółć & co: the long one", NOWHERE, &cartridge));
    const uint8_t *rom = cartridge.rom.items;
    assert_memory_equal(rom + 0x104, "\xCE\xED\x66\x66", 4);
    assert_memory_equal(rom + 0x134, "ZOLC  CO TH\0\0\0\0\xC0", 16);
    assert_int_equal(rom[0x147], 0x1B);
    assert_int_equal(32768 << rom[0x148], cartridge.rom.count);
    assert_int_equal(rom[0x149], 3);
    uint32_t header = 25, whole = 0;
    for (size_t at = 0; at < cartridge.rom.count; at++) {
        header += at >= 0x134 && at <= 0x14D ? rom[at] : 0;
        whole += at == 0x14E || at == 0x14F ? 0 : rom[at];
    }
    assert_int_equal(header % 256, 0);
    assert_int_equal(whole % 65536, rom[0x14E] << 8 | rom[0x14F]);
}

/* The roots, which the start-up code copies, land past bank 255. */
static void the_console_reaches_all_of_eight_mebibytes(void **state)
{
    Context *cx = *state;
    Program *program = engine(cx);
    for (size_t bank = 1; bank < 500; bank++) {
        program->bank_used[bank] = BANK_SIZE;
    }
    Pack *pack = pack_new(cx, HARDWARE_DMG);
    pack_root(pack, "actors", "far away", 8, NULL);
    Cartridge cartridge = {0};
    assert_true(pack_finish(pack, program, "Test", NOWHERE, &cartridge));
    assert_int_equal(cartridge.rom.count, 8 << 20);
    for (Core core = CORE_GAMBATTE; core <= CORE_MGBA; core++) {
        Emulator *emulator = emulator_open(
            cx, &(EmulatorSetup){.core = core, .rom = cartridge.rom.items, .rom_size = 8 << 20});
        for (int frame = 0; frame < 8; frame++) {
            emulator_step(emulator, 0);
        }
        char found[8];
        emulator_read(emulator, symbol_address(symbols_find(&cartridge.symbols, "actors")), found,
                      sizeof found);
        assert_memory_equal(found, "far away", sizeof found);
    }
}

static void a_full_rom_names_the_largest(void **state)
{
    Pack *pack = pack_new(*state, HARDWARE_BOTH);
    pack_add(pack, "maps", "ocean", NULL, 5 << 20);
    pack_add(pack, "music", "anthem", NULL, 3 << 20);
    Cartridge cartridge = {0};
    assert_false(pack_finish(pack, engine(*state), "Test", NOWHERE, &cartridge));
    assert_contains(support_diagnostics(*state), "The largest: maps 'ocean' (5242880 bytes), music 'anthem'");
    assert_int_equal(cartridge.rom.count, 0);
}

static void a_damaged_object_is_left_for_the_linker_to_refuse(void **state)
{
    const char *text = "A _CODE size 1\nA\nA _DATA\n";
    LinkObject object;
    assert_true(object_read(*state, support_file(*state, "a.rel", text), &object));
    Bytes rewritten = object_rewrite(*state, &object);
    assert_int_equal(rewritten.count, strlen(text));
    assert_memory_equal(rewritten.items, text, rewritten.count);
}

static void a_listing_may_end_in_a_bare_directive(void **state)
{
    Listing listing = listing_read(*state, ".globl", "");
    assert_string_equal(listing_rewrite(*state, &listing, ".globl").items, ".globl\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(blobs_keep_their_bytes_and_links),
        TEST(equal_data_is_stored_once),
        TEST(the_header_is_valid),
        TEST(the_console_reaches_all_of_eight_mebibytes),
        TEST(a_full_rom_names_the_largest),
        TEST(a_damaged_object_is_left_for_the_linker_to_refuse),
        TEST(a_listing_may_end_in_a_bare_directive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
