/* bench-sound SONG...: each song's size, its time to convert, and the driver's share of a DMG's CPU. That is
 * all the cycles from the timer's interrupt to its return, less those of other interrupts in between. */
#include "gb/lib/sound.h"
#include "base/files.h"
#include "emulator/inspect.h"
#include "sound/preview.h"

#include <time.h>

enum { TIMER_VECTOR = 0x50, OPCODE_RETI = 0xD9, DEEPEST = 8, FEWEST_FRAMES = 600, FRAMES_AN_EFFECT = 41 };

typedef struct {
    Watcher watcher;
    bool is_timer[DEEPEST];
    uint32_t depth;
    uint64_t tick, total, peak;
} Meter;

static void on_instruction(Watcher *watcher, const Instruction *done)
{
    Meter *meter = (Meter *)watcher;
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

static void measure(Context *cx, Sounds *sounds, Jukebox choice, uint32_t frames)
{
    Cartridge cartridge;
    Emulator *emulator = NULL;
    if (preview_cartridge(cx, sounds, choice, &cartridge)) {
        emulator = emulator_open(cx, &(EmulatorSetup){.core = CORE_STEPPER,
                                                      .rom = cartridge.rom.items,
                                                      .rom_size = cartridge.rom.count});
    }
    if (!emulator) {
        return;
    }
    Meter *meter = NEW(cx, Meter);
    meter->watcher.instruction = on_instruction;
    inspector_add(emulator_inspector(emulator), &meter->watcher);
    for (uint32_t frame = 0; frame < frames; frame++) {
        emulator_step(emulator, frame % FRAMES_AN_EFFECT < 2 ? BUTTON_A : 0);
    }
    printf("  %4.1f%% %4.1f%%", 100.0 * (double)meter->total / frames / CYCLES_A_FRAME,
           100.0 * (double)meter->peak / CYCLES_A_FRAME);
}

int main(int argc, char **argv)
{
    printf("%-32s %6s %7s  %-11s  %s\n", "song", "bytes", "convert", " mean  peak", "with effects");
    for (int i = 1; i < argc; i++) {
        Context *cx = context_new();
        Sounds *sounds = sounds_new(cx, NULL);
        clock_t before = clock();
        uint8_t number = sounds_song(sounds, argv[i], NOWHERE);
        if (number != NO_SONG) {
            const Song *song = sounds_song_data(sounds, number);
            printf("%-32.32s %6zu %4.1f ms", path_name(argv[i]), song->data.count,
                   1000.0 * (double)(clock() - before) / CLOCKS_PER_SEC);
            uint32_t frames = (uint32_t)(song->seconds * 60) + FEWEST_FRAMES;
            measure(cx, sounds, (Jukebox){number, NO_EFFECT}, frames);
            measure(cx, sounds, (Jukebox){number, SOUND_HIT}, frames);
            printf("\n");
        }
        bool failed = diag_error_count(cx) > 0;
        if (failed) {
            diag_print(cx, stderr);
        }
        context_free(cx);
        if (failed) {
            return 1;
        }
    }
    return 0;
}
