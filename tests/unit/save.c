/* The library's slots, over plain bytes whose power can be cut. */
#include "gb/battery.h"
#include "gb/lib/save/battery.h"
#include "gb/pack.h"
#include "gb/saves.h"
#include "tests/support/support.h"

#include <string.h>

enum { SIZE = 1100, LEGEND_SIZE = 1008, CHECKED = 496, SLOTS = 3, NOTHING = -1 };

static uint8_t ram[128 << 10], before[32 << 10], rom[2 * BANK_SIZE];
static SaveFile file;

/* `legend` picks the legend's bytes, and 0 is none. */
static void use_shelf(Context *cx, uint8_t areas, uint8_t kib, uint8_t legend)
{
    SaveShelf shelf = {.game = {'T', 'E', 'S', 'T'}, .areas = areas, .kib = kib};
    if (legend) {
        memset(rom + BANK_SIZE, legend, LEGEND_SIZE);
        far_use_rom(rom, sizeof rom);
        Bytes bytes = {0};
        bytes_append(cx, &bytes, rom + BANK_SIZE, LEGEND_SIZE);
        shelf.legend = saves_legend(cx, &bytes, CHECKED);
        shelf.legend_bytes = (Far){BANK_SIZE, 1};
    }
    save_init(&file, &shelf);
    battery_use(ram, (size_t)kib << 10);
}

static void begin(void **state, uint8_t areas, uint8_t kib, uint8_t legend)
{
    memset(ram, 0xFF, sizeof ram);
    use_shelf(*state, areas, kib, legend);
}

static void fill(uint8_t *bytes, uint8_t game)
{
    for (size_t at = 0; at < SIZE; at++) {
        bytes[at] = (uint8_t)(game + at * 7 + at / 256);
    }
}

static bool store(uint8_t slot, uint8_t game)
{
    uint8_t bytes[SIZE];
    fill(bytes, game);
    save_open(&file, slot);
    save_begin(&file, game);
    save_write(&file, bytes, 5);
    save_write(&file, bytes + 5, SIZE - 5);
    return save_finish(&file);
}

/* Which game a slot holds, after checking that it is whole. */
static int held(uint8_t slot)
{
    uint8_t status = save_open(&file, slot);
    if (!SAVE_IS_READABLE(status)) {
        return NOTHING;
    }
    uint8_t found[SIZE];
    uint8_t expected[SIZE];
    save_read(&file, found, SIZE);
    fill(expected, file.version);
    assert_int_equal(file.size, SIZE);
    assert_int_equal(memcmp(found, expected, SIZE), 0);
    return file.version;
}

static void cut_everywhere(uint8_t slot, uint8_t game)
{
    int old[SLOTS];
    for (uint8_t each = 0; each < SLOTS; each++) {
        old[each] = held(each);
    }
    memcpy(before, ram, sizeof before);
    battery_use(ram, sizeof before);
    assert_true(store(slot, game));
    size_t writes = battery_writes();
    assert_true(writes > SIZE);
    for (size_t cut = 0; cut <= writes; cut++) {
        memcpy(ram, before, sizeof before);
        battery_use(ram, sizeof before);
        battery_cut_after(cut);
        store(slot, game);
        for (uint8_t each = 0; each < SLOTS; each++) {
            assert_int_equal(held(each), each == slot && cut == writes ? game : old[each]);
            assert_true(file.status == SAVE_GOOD || file.status == SAVE_EMPTY);
        }
    }
    battery_use(ram, sizeof before);
}

static void a_cut_after_any_write_leaves_the_old_game_or_the_new(void **state)
{
    begin(state, 2 * SLOTS, 32, 1);
    cut_everywhere(1, 2);
    store(0, 1);
    store(1, 3);
    cut_everywhere(1, 4);
}

static void so_it_does_when_slots_share_one_spare_area(void **state)
{
    begin(state, SLOTS + 1, 32, 0);
    for (uint8_t game = 0; game < 4; game++) {
        assert_true(store(game % SLOTS, game));
    }
    cut_everywhere(2, 9);
}

static void a_cut_while_erasing_never_brings_an_older_game_back(void **state)
{
    enum { WRITES = 8 };
    for (size_t cut = 0; cut <= WRITES; cut++) {
        begin(state, 2, 8, 0);
        store(0, 1);
        store(0, 2);
        battery_cut_after(cut);
        save_erase(&file);
        assert_int_equal(held(0), cut < WRITES ? 2 : NOTHING);
    }
}

static void noise_zeros_and_ones_are_empty(void **state)
{
    begin(state, 6, 32, 0);
    for (uint64_t round = 0, seed = 1; round < 12; round++) {
        for (size_t at = 0; at < sizeof before; at++) {
            ram[at] = (uint8_t)(round < 2 ? round * 0xFF : support_random(&seed, 256));
        }
        battery_use(ram, sizeof before);
        assert_int_equal(save_open(&file, 0), SAVE_EMPTY);
        assert_true(store(0, 5));
        assert_int_equal(held(0), 5);
        save_erase(&file);
        battery_use(ram, sizeof before);
        assert_int_equal(save_open(&file, 0), SAVE_EMPTY);
    }
}

static void the_saves_of_other_kits_are_not_overwritten(void **state)
{
    enum { NOISE = -1 };
    static const struct {
        int under, byte;
        size_t at, size;
    } saves[] = {
        {0xFF, 0, 0, 1},        {0, 1, 0x1FFF, 1},          {0xFF, NOISE, 0x100, 0x380},
        {NOISE, 0, 0x1234, 20}, {0, NOISE, 0x6000, 0x2000}, {0xFF, NOISE, 0, 0x2000},
    };
    uint64_t seed = 2;
    for (size_t i = 0; i < COUNT_OF(saves); i++) {
        begin(state, 6, 32, 0);
        for (size_t at = 0; at < sizeof before; at++) {
            int byte = at - saves[i].at < saves[i].size ? saves[i].byte : saves[i].under;
            before[at] = ram[at] = (uint8_t)(byte == NOISE ? (int)support_random(&seed, 256) : byte);
        }
        assert_false(store(0, 1));
        assert_int_equal(file.status, SAVE_FOREIGN);
        assert_memory_equal(ram, before, sizeof before);
        save_wipe(&file);
        battery_use(ram, sizeof before);
        assert_true(store(0, 1));
    }
}

static void a_copy_that_its_reader_rejects_gives_way(void **state)
{
    begin(state, 2, 8, 0);
    store(0, 1);
    store(0, 2);
    assert_int_equal(save_open(&file, 0), SAVE_GOOD);
    assert_int_equal(save_reject(&file), SAVE_OLDER);
    assert_int_equal(held(0), 1);
    assert_int_equal(save_reject(&file), SAVE_DAMAGED);
    assert_int_equal(held(0), 1);
}

static void a_flipped_bit_gives_the_older_copy(void **state)
{
    begin(state, 2, 8, 1);
    store(0, 1);
    store(0, 2);
    use_shelf(*state, 2, 8, 2);
    size_t noticed = 0;
    for (size_t at = 0; at < 8 << 10; at++) {
        uint8_t bit = (uint8_t)(1 << (at + at / 8) % 8);
        ram[at] ^= bit;
        int game = held(0);
        assert_true(game == 2 || (game == 1 && at / SAVE_BLOCK % 2 == 1));
        noticed += game == 1;
        ram[at] ^= bit;
    }
    enum { UNUSED_IN_HEADER = 8, PADDING = 4 };
    assert_int_equal(noticed, SAVE_HEADER_SIZE - UNUSED_IN_HEADER + SIZE + PADDING + CHECKED);
}

static void saving_never_takes_the_only_good_copy(void **state)
{
    begin(state, 3, 32, 0);
    store(0, 1);
    store(0, 2);
    store(1, 3);
    ram[SAVE_BLOCK + 100] ^= 1;
    assert_int_equal(save_open(&file, 0), SAVE_OLDER);
    assert_true(store(1, 4));
    assert_int_equal(held(0), 1);
    ram[100] ^= 1;
    assert_int_equal(save_open(&file, 0), SAVE_DAMAGED);
    assert_true(store(0, 5));
    assert_int_equal(held(0), 5);
    assert_int_equal(held(1), 4);
}

static void any_run_of_saves_and_erasures_keeps_each_slots_last(void **state)
{
    enum { MANY = 15 };
    begin(state, MANY + 1, 128, 0);
    int games[MANY];
    memset(games, 0xFF, sizeof games);
    uint64_t seed = 3;
    for (int round = 0; round < 1200; round++) {
        uint8_t slot = round < 300 ? 0 : (uint8_t)support_random(&seed, MANY);
        if (round >= 300 && support_random(&seed, 20) == 0) {
            save_open(&file, slot);
            save_erase(&file);
            games[slot] = NOTHING;
        } else {
            games[slot] = (uint8_t)round;
            assert_true(store(slot, (uint8_t)round));
        }
        slot = round < 300 ? 0 : (uint8_t)support_random(&seed, MANY);
        assert_int_equal(held(slot), games[slot]);
    }
}

static void another_games_saves_stay_until_they_are_wiped(void **state)
{
    begin(state, 6, 32, 0);
    store(2, 1);
    memcpy(before, ram, sizeof before);
    file.shelf.game[0] = 'B';
    assert_int_equal(save_open(&file, 0), SAVE_FOREIGN);
    save_erase(&file);
    assert_false(store(0, 2));
    assert_memory_equal(ram, before, sizeof before);
    save_wipe(&file);
    assert_true(store(0, 2));
    assert_int_equal(held(2), NOTHING);
}

static void a_later_version_with_more_ram_reads_the_old_legend(void **state)
{
    begin(state, 6, 32, 7);
    store(1, 1);
    use_shelf(*state, 6, 128, 8);
    assert_int_equal(held(1), 1);
    assert_false(file.same_legend);
    uint8_t tail[3];
    save_aim(&file);
    battery_cursor.at = file.legend_at + LEGEND_SIZE - 2;
    battery_read(tail, sizeof tail);
    assert_memory_equal(tail, "\7\7\xFF", sizeof tail);
    save_read(&file, tail, sizeof tail);
    assert_memory_equal(tail, "\0\0\0", sizeof tail);
}

static void a_save_that_cannot_be_made_says_so(void **state)
{
    begin(state, 2, 8, 0);
    store(0, 1);
    save_begin(&file, 2);
    save_write(&file, rom, SAVE_ROOM(8, 2) + 1);
    assert_false(save_finish(&file));
    assert_int_equal(held(0), 1);
    assert_true(store(1, 3));
    assert_false(store(2, 4));
    assert_int_equal(held(1), 3);
    battery_use(NULL, 0);
    assert_false(store(0, 5));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_cut_after_any_write_leaves_the_old_game_or_the_new),
        TEST(so_it_does_when_slots_share_one_spare_area),
        TEST(a_cut_while_erasing_never_brings_an_older_game_back),
        TEST(noise_zeros_and_ones_are_empty),
        TEST(the_saves_of_other_kits_are_not_overwritten),
        TEST(a_copy_that_its_reader_rejects_gives_way),
        TEST(a_flipped_bit_gives_the_older_copy),
        TEST(saving_never_takes_the_only_good_copy),
        TEST(any_run_of_saves_and_erasures_keeps_each_slots_last),
        TEST(another_games_saves_stay_until_they_are_wiped),
        TEST(a_later_version_with_more_ram_reads_the_old_legend),
        TEST(a_save_that_cannot_be_made_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
