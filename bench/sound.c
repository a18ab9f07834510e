/* bench-sound SONG...: each song's size, its time to convert, and the driver's share of a DMG's CPU. That is
 * all the cycles from the timer's interrupt to its return, less those of other interrupts in between.
 * For a ROM (.gb) that always has music, it presses random keys, and gives the longest time between ticks
 * too. */
#include "gb/lib/sound.h"
#include "base/files.h"
#include "emulator/inspect.h"
#include "sound/preview.h"

#include <time.h>

enum {
    TIMER_VECTOR = 0x50,
    OPCODE_RETI = 0xD9,
    DEEPEST = 8,
    FEWEST_FRAMES = 600,
    FRAMES_AN_EFFECT = 41,
    GAME_FRAMES = 12000
};

typedef struct {
    Watcher watcher;
    bool is_timer[DEEPEST];
    uint32_t depth;
    uint64_t tick, total, peak;
    uint64_t now, last_tick, longest_gap;
} Meter;

static void on_instruction(Watcher *watcher, const Instruction *done)
{
    Meter *meter = (Meter *)watcher;
    meter->now += done->cycles + done->halted_cycles;
    if (done->opcode == OPCODE_INTERRUPT && (uint16_t)done->next == TIMER_VECTOR) {
        meter->longest_gap = MAX(meter->longest_gap, meter->last_tick ? meter->now - meter->last_tick : 0);
        meter->last_tick = meter->now;
    }
    if (done->opcode == OPCODE_INTERRUPT) {
        meter->is_timer[++meter->depth % DEEPEST] = (uint16_t)done->next == TIMER_VECTOR;
    }
    bool in_timer = meter->is_timer[meter->depth % DEEPEST];
    meter->tick += in_timer ? done->cycles : 0;
    if (done->opcode == OPCODE_RETI && meter->depth > 0) {
        meter->depth--;
        if (in_timer) {
            meter->total += meter->tick;
            meter->peak = MAX(meter->peak, meter->tick);
            meter->tick = 0;
        }
    }
}

static Buttons effect_keys(uint32_t frame)
{
    return frame % FRAMES_AN_EFFECT < 2 ? BUTTON_A : 0;
}

static Buttons random_keys(uint32_t frame)
{
    uint32_t choice = frame / 48 * 2654435761U >> 13;
    return (Buttons)((choice & 8 ? BUTTON_UP << choice % 4 : 0) | (frame % 8 < 2 ? BUTTON_A : 0));
}

static const Meter *measure(Context *cx, const Bytes *rom, uint32_t frames, Buttons (*keys)(uint32_t frame))
{
    Meter *meter = NEW(cx, Meter);
    Emulator *emulator =
        emulator_open(cx, &(EmulatorSetup){.core = CORE_STEPPER, .rom = rom->items, .rom_size = rom->count});
    if (emulator) {
        meter->watcher.instruction = on_instruction;
        inspector_add(emulator_inspector(emulator), &meter->watcher);
        for (uint32_t frame = 0; frame < frames; frame++) {
            emulator_step(emulator, keys(frame));
        }
        printf("  %4.1f%% %4.1f%%", 100.0 * (double)meter->total / (double)meter->now,
               100.0 * (double)meter->peak / CYCLES_A_FRAME);
    }
    return meter;
}

static void measure_song(Context *cx, const char *path)
{
    Sounds *sounds = sounds_new(cx, NULL);
    clock_t before = clock();
    uint8_t number = sounds_song(sounds, path, NOWHERE);
    if (number == NO_SONG) {
        return;
    }
    const Song *song = sounds_song_data(sounds, number);
    printf(" %6zu %4.1f ms", song->data.count, 1000.0 * (double)(clock() - before) / CLOCKS_PER_SEC);
    const Jukebox choices[] = {{number, NO_EFFECT}, {number, SOUND_HIT}};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        Cartridge cartridge;
        if (preview_cartridge(cx, sounds, choices[i], &cartridge)) {
            measure(cx, &cartridge.rom, (uint32_t)(song->seconds * 60) + FEWEST_FRAMES, effect_keys);
        }
    }
}

static void measure_game(Context *cx, const char *path)
{
    Bytes rom = {0};
    if (file_read(cx, path, NOWHERE, (size_t)MOST_BANKS * BANK_SIZE, &rom)) {
        printf("%15s", "");
        const Meter *meter = measure(cx, &rom, GAME_FRAMES, random_keys);
        printf("  longest tick %.2f frames", (double)meter->longest_gap / CYCLES_A_FRAME);
    }
}

int main(int argc, char **argv)
{
    printf("%-32s %6s %7s  %-11s  %s\n", "", "bytes", "convert", " mean  peak", "with effects");
    bool failed = false;
    for (int i = 1; i < argc; i++) {
        Context *cx = context_new();
        printf("%-32.32s", path_name(argv[i]));
        (path_has_extension(argv[i], ".gb") ? measure_game : measure_song)(cx, argv[i]);
        printf("\n");
        if (diag_error_count(cx) > 0) {
            diag_print(cx, stderr);
            failed = true;
        }
        context_free(cx);
    }
    return failed;
}
