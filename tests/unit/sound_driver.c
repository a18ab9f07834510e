/* The driver, in an emulator, leaves the registers as the score has them at every tick, and at the right
 * time. */
#include "emulator/inspect.h"
#include "gb/link.h"
#include "sound/players.h"
#include "sound/preview.h"
#include "tests/support/song_files.h"
#include "tests/support/support.h"

#include <string.h>

enum {
    FIRST_REGISTER = 0xFF10,
    WAVE_RAM = 0x20,
    REGISTERS = 0x30,
    TMA_ADDRESS = 0xFF06,
    CYCLES_A_COUNT = 1024
};

typedef struct {
    Watcher watcher;
    const Inspector *inspector;
    const Score *score;
    uint64_t tick_cycles, first_cycle;
    uint32_t ticks;
    size_t next[TRACK_COUNT];
    Step expected[TRACK_COUNT];
    uint8_t registers[REGISTERS];
    bool triggered[TRACK_COUNT];
    uint32_t wrong_tick; /* 1 more than the first */
} Listener;

static bool track_is_right(Listener *listener, uint32_t track, uint32_t tick)
{
    const Score *score = listener->score;
    const Steps *steps = &score->tracks[track];
    Step *expected = &listener->expected[track];
    if (tick == score->loop_tick) {
        for (listener->next[track] = 0;
             listener->next[track] < steps->count && steps->items[listener->next[track]].tick < tick;) {
            listener->next[track]++;
        }
    }
    expected->values[NRX4] &= (uint8_t)~NRX4_TRIGGER;
    if (listener->next[track] < steps->count && steps->items[listener->next[track]].tick == tick) {
        const Step *step = &steps->items[listener->next[track]++];
        for (size_t reg = 0; reg < SCORE_REGISTERS; reg++) {
            expected->values[reg] = step->written >> reg & 1 ? step->values[reg] : expected->values[reg];
        }
        expected->written |= step->written;
    }
    uint8_t *found = listener->registers + (size_t)track * TRACK_REGISTERS;
    found[NRX4] = (found[NRX4] & 0x7F) | (listener->triggered[track] ? NRX4_TRIGGER : 0);
    listener->triggered[track] = false;
    for (size_t reg = track == TRACK_WAVE ? NRX1 : NRX0; reg < TRACK_REGISTERS; reg++) {
        if ((expected->written >> reg & 1) && found[reg] != expected->values[reg]) {
            return false;
        }
    }
    return !(expected->written >> WAVE_NUMBER) ||
           memcmp(listener->registers + WAVE_RAM, records_get(&score->waves, expected->values[WAVE_NUMBER]),
                  WAVE_BYTES) == 0;
}

/* Checks each of the score's ticks that has ended by now. The driver's first write to TMA is not a tick's. */
static void on_access(Watcher *watcher, const Access *access)
{
    Listener *listener = (Listener *)watcher;
    const Score *score = listener->score;
    uint64_t now = listener->inspector->cycles;
    if (access->kind != ACCESS_WRITE) {
        return;
    }
    if (access->address == TMA_ADDRESS && listener->first_cycle < 2) {
        listener->first_cycle = listener->first_cycle ? now : 1;
    }
    while (listener->first_cycle > 1 &&
           now + listener->tick_cycles / 4 >
               listener->first_cycle + (listener->ticks + 1) * listener->tick_cycles) {
        uint32_t tick = listener->ticks++;
        tick = tick < score->loop_tick
                   ? tick
                   : score->loop_tick + (tick - score->loop_tick) % (score->ticks - score->loop_tick);
        for (uint32_t track = 0; track < TRACK_COUNT; track++) {
            if (!track_is_right(listener, track, tick) && !listener->wrong_tick) {
                listener->wrong_tick = listener->ticks;
            }
        }
    }
    uint32_t reg = (uint32_t)access->address - FIRST_REGISTER;
    if (reg < REGISTERS) {
        listener->registers[reg] = access->value;
        if (reg < TRACK_MIXER * TRACK_REGISTERS && reg % TRACK_REGISTERS == NRX4) {
            listener->triggered[reg / TRACK_REGISTERS] |= access->value >> 7;
        }
    }
}

/* Plays it into its third time round, and returns its size. */
static size_t check_song(Context *cx, const Bytes *file, Model model)
{
    const char *path = support_path(cx, "song.uge");
    assert_true(file_write(cx, path, file->items, file->count));
    Score *score = score_new(cx, NOWHERE);
    Uge *uge = NEW(cx, Uge);
    assert_true(uge_parse(cx, NOWHERE, file, uge));
    play_uge(score, uge);
    Sounds *sounds = sounds_new(cx, NULL);
    Jukebox choice = {sounds_song(sounds, path, NOWHERE), NO_EFFECT};
    Cartridge cartridge;
    assert_true(preview_cartridge(cx, sounds, choice, &cartridge));
    Emulator *emulator = emulator_open(
        cx, &(EmulatorSetup){CORE_STEPPER, model, cartridge.rom.items, cartridge.rom.count, .ram_seed = 1});
    Listener *listener = NEW(cx, Listener);
    *listener = (Listener){
        .watcher.access = on_access,
        .inspector = emulator_inspector(emulator),
        .score = score,
        .tick_cycles = (uint64_t)score->tick_length * CYCLES_A_COUNT / 256 * (model == MODEL_CGB ? 2 : 1),
    };
    inspector_add(emulator_inspector(emulator), &listener->watcher);
    uint32_t ticks = score->ticks + 40;
    for (uint32_t frame = 0; listener->ticks < ticks && frame < ticks * 4; frame++) {
        emulator_step(emulator, 0);
    }
    assert_true(listener->ticks >= ticks);
    assert_int_equal(listener->wrong_tick, 0);
    return sounds_song_data(sounds, choice.song)->data.count;
}

/* Phrases of four rows, which come again. */
static Bytes random_song(Context *cx, uint64_t *seed, uint8_t ticks_a_row, uint32_t timer_counts)
{
    static const uint8_t effects[] = {0x0, 0x1, 0x2, 0x3, 0x4, 0x5, 0x7, 0x8, 0x9, 0xA, 0xC, 0xE};
    Bytes file = uge_file(cx, 6, ticks_a_row, timer_counts);
    for (uint32_t channel = 0; channel < TRACKER_CHANNELS; channel++) {
        UgeCell phrases[12];
        for (size_t i = 0; i < COUNT_OF(phrases); i++) {
            phrases[i] =
                (UgeCell){support_random(seed, 3) ? (uint8_t)(12 + support_random(seed, 40)) : NO_NOTE,
                          (uint8_t)support_random(seed, 4), 0,
                          effects[support_random(seed, COUNT_OF(effects))], (uint8_t)support_random(seed, 4)};
        }
        for (uint32_t row = 0, phrase = 0; row < PATTERN_ROWS; row++) {
            phrase = row % 4 ? phrase : support_random(seed, 3);
            uge_file_set(&file, row, channel, phrases[phrase * 4 + row % 4]);
        }
    }
    return file;
}

static void plays_random_songs(void **state)
{
    uint64_t seed = 4;
    for (uint32_t round = 0; round < 4; round++) {
        Bytes file = random_song(*state, &seed, 3, round < 2 ? 0 : 25);
        check_song(*state, &file, round % 2 ? MODEL_CGB : MODEL_DMG);
    }
}

static void plays_a_tick_longer_than_the_timer_counts(void **state)
{
    uint64_t seed = 5;
    Bytes file = random_song(*state, &seed, 2, 201);
    uge_file_set(&file, 7, 0, (UgeCell){NO_NOTE, 0, 0, 0xD, 1});
    check_song(*state, &file, MODEL_CGB);
}

static void plays_across_banks(void **state)
{
    Bytes file = uge_file(*state, 6, 40, 16);
    for (uint8_t row = 0; row < PATTERN_ROWS; row++) {
        for (uint8_t channel = 0; channel < TRACK_NOISE; channel++) {
            uge_file_set(&file, row, channel, (UgeCell){row, 1, 0, 0x2, (uint8_t)(row + 64 * channel + 1)});
        }
    }
    assert_true(check_song(*state, &file, MODEL_CGB) > BANK_SIZE);
}

static void stores_a_phrase_once(void **state)
{
    Bytes file = uge_file(*state, 6, 1, 0);
    for (uint8_t row = 0; row < PATTERN_ROWS; row++) {
        uge_file_set(&file, row, 0, (UgeCell){.note = 24 + row % 8, .instrument = 1});
    }
    assert_in_range(check_song(*state, &file, MODEL_DMG), 1, 110);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(plays_random_songs),
        TEST(plays_a_tick_longer_than_the_timer_counts),
        TEST(plays_across_banks),
        TEST(stores_a_phrase_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
