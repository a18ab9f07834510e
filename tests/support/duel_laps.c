/* Looking for drift, over many battles. */
#include "tests/support/duel.h"

#include "base/names.h"
#include "gb/lib/random.h"
#include "gb/link.h"
#include "gb/rpg/battle/stage.h"

#include <string.h>

/* Below the stack lies whatever interrupts left there. `stack_mark` tells of its depth. */
enum { WRAM_START = 0xC000, GLOBALS_SIZE = 0x2000 - STACK_ROOM };

typedef struct {
    uint8_t vram[0x4000], wram[0x2000];
} Memory;

/* Leaves out where the last battle's idle animation had got to, which hangs on the phase of the sound's
 * timer. */
static void take_memory(Playtest *test, Memory *memory)
{
    Emulator *emulator = playtest_emulator(test);
    emulator_read_area(emulator, AREA_VRAM, 0, memory->vram,
                       MIN(sizeof memory->vram, emulator_area_size(emulator, AREA_VRAM)));
    emulator_read(emulator, WRAM_START, memory->wram, sizeof memory->wram);
    uint8_t *screen_state =
        memory->wram + (uint16_t)playtest_address(test, "scratch") - WRAM_START + sizeof(Battle);
    memset(screen_state + offsetof(Stage, puppets), 0, offsetof(Stage, tick) + 1 - offsetof(Stage, puppets));
    memset(screen_state + offsetof(Stage, transfer), 0, sizeof(VramTransfer));
    memset(memory->vram + TILE_FIGHTERS * TILE_BYTES, 0, FIGHTER_COUNT * FRAME_BYTES);
}

static const char *global_at(Playtest *test, size_t address)
{
    const Symbol *nearest = NULL;
    VEC_EACH (symbol, &playtest_cartridge(test)->symbols) {
        if (symbol->address <= address && (!nearest || symbol->address > nearest->address)) {
            nearest = symbol;
        }
    }
    return nearest ? nearest->name : "";
}

/* Some globals run on by themselves: those that change while the map merely shows, and a few more. The window
 * learns how much of a frame it has. */
static Names find_clocks(Playtest *test, const Memory *before)
{
    Memory *after = NEW(playtest_context(test), Memory);
    static const char *const known[] = {"frames_dropped", "sound_clock", "window"};
    Names clocks = {0};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        names_add(playtest_context(test), &clocks, known[i]);
    }
    for (int frame = 0; frame < 8 && playtest_hold(test, 0, 1); frame++) {
        take_memory(test, after);
        for (size_t i = 0; i < GLOBALS_SIZE; i++) {
            if (before->wram[i] != after->wram[i]) {
                names_add(playtest_context(test), &clocks, global_at(test, WRAM_START + i));
            }
        }
    }
    return clocks;
}

static void compare_ram(Playtest *test, const Memory *now, const Memory *first)
{
    Names clocks = find_clocks(test, now);
    for (size_t i = 0; i < GLOBALS_SIZE; i++) {
        if (now->wram[i] != first->wram[i] &&
            names_find(&clocks, global_at(test, WRAM_START + i)) == NOT_FOUND) {
            playtest_fail(test, "'%s' has drifted, at $%zX", global_at(test, WRAM_START + i), WRAM_START + i);
        }
    }
}

bool duel_play_laps(Duel *duel, uint32_t count, uint32_t laps)
{
    Playtest *test = duel->test;
    Memory *first = NEW(playtest_context(test), Memory), *now = NEW(playtest_context(test), Memory);
    for (uint32_t lap = 0; lap < laps && !playtest_failed(test); lap++) {
        duel->keys = count;
        random_seed(7);
        party_begin();
        duel_poke(test, "random_state", 0, random_state, sizeof random_state);
        duel_poke(test, "party", 0, &party, sizeof party);
        duel_poke(test, "text_end", 0, &(uint8_t){0}, 1);
        duel_play(duel, count);
        take_memory(test, lap ? now : first);
        if (lap) {
            duel_compare(test, "VRAM", now->vram, first->vram, sizeof now->vram);
            compare_ram(test, now, first);
        }
    }
    return !playtest_failed(test);
}
