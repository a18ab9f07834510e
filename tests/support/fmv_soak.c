#include "fmv_soak.h"

#include "engines/fmv/game.h"
#include "snes/core/rules/archive.h"
#include "snes/fmv/rules/points.h"
#include "snes_bus.h"

#include <glib.h>

/* A record of the archive has a header, the points and a name. */
enum { RECORD_HEADER = 3, LONGEST_STANDSTILL = 300 };

typedef struct {
    SoakCounts counts;
    uint64_t total; /* of the saved scores */
    uint32_t offset, late, standstill;
    bool was_started;
} Soak;

static const PlayDriver soak_driver;

static bool is_on_bus(Playtest *test)
{
    return playtest_emulator(test)->backend == &snes_bus_backend;
}

/* A new score replaces a lower one, so the total only grows. */
static uint64_t saved_total(Emulator *emulator)
{
    uint8_t copies[2][ARCHIVE_SIZE];
    emulator_read_area(emulator, AREA_BATTERY, 0, copies, sizeof copies);
    const uint8_t *copy = copies[archive_is_whole(copies[0]) ? 0 : 1];
    uint64_t total = 0;
    for (size_t i = 0, at = 0; archive_is_whole(copy) && i < HALL_OF_FAME_SIZE; i++) {
        char digits[POINTS_DIGITS + 1];
        points_format((const Points *)(copy + at + RECORD_HEADER), digits);
        total += g_ascii_strtoull(digits, NULL, 10);
        at += RECORD_HEADER + copy[at];
    }
    return total;
}

static void plan_power_cut(Playtest *test, const Soak *soak)
{
    if (is_on_bus(test)) {
        uint32_t chance = (soak->counts.scores + playtest_frames(test)) * 2654435761U >> 16;
        snes_bus_cut_power(playtest_emulator(test), chance % (4 * ARCHIVE_SIZE));
    }
}

static void on_power_on(Playtest *test)
{
    Soak *soak = playtest_state(test, &soak_driver);
    soak->counts.power_ons++;
    soak->standstill = 0;
    plan_power_cut(test, soak);
}

/* Video moves, is paused, or has given way to a screen that takes keys. */
static void check_progress(Playtest *test, Soak *soak)
{
    uint32_t offset = playtest_global(test, "video_offset", 4), late = playtest_global(test, "video_late", 2);
    bool started = playtest_global(test, "video_started", 1);
    bool lively = offset != soak->offset || playtest_global(test, "game_paused", 1) ||
                  playtest_global(test, "screen_ready", 1);
    soak->counts.chapters += started && !soak->was_started;
    soak->counts.late_fields += late && late != soak->late;
    soak->late = late;
    soak->was_started = started;
    soak->offset = offset;
    soak->standstill = lively ? 0 : soak->standstill + 1;
    if (soak->standstill == LONGEST_STANDSTILL) {
        playtest_fail(test, "the game hung: no video and no screen for %d frames", LONGEST_STANDSTILL);
    }
}

static void on_frame(Playtest *test)
{
    Soak *soak = playtest_state(test, &soak_driver);
    Emulator *emulator = playtest_emulator(test);
    uint64_t total = saved_total(emulator);
    if (total < soak->total) {
        playtest_fail(test, "battery RAM lost a score: its total fell from %lu to %lu",
                      (unsigned long)soak->total, (unsigned long)total);
    }
    soak->counts.scores += total > soak->total;
    soak->total = total;
    check_progress(test, soak);
    SnesVerdict verdict =
        is_on_bus(test) ? snes_bus_verdict(emulator) : (SnesVerdict){.spare_dots = UINT32_MAX};
    soak->counts.spare_dots = MIN(soak->counts.spare_dots, verdict.spare_dots);
    if (verdict.fault) {
        playtest_fail(test, "%s", verdict.fault);
    } else if (verdict.off) {
        soak->counts.power_cuts++;
        playtest_reset(test);
    }
}

static const PlayDriver soak_driver = {
    .parts = (const PlayDriver *const[]){&fmv_driver, NULL},
    .state_size = sizeof(Soak),
    .power_on = on_power_on,
    .frame = on_frame,
};

Playtest *soak_new(Context *cx, const PlayTarget *target, const SoakOptions *options)
{
    PlayTarget *watched = mem_copy(cx, target, sizeof *target);
    watched->driver = &soak_driver;
    PlayOptions play = {.setup = {.core = CORE_BSNES,
                                  .rom = target->cartridge.rom.items,
                                  .rom_size = target->cartridge.rom.count,
                                  .rom_path = target->rom_path,
                                  .pal = options->pal,
                                  .ram_seed = options->seed}};
    Playtest *test = playtest_new(cx, watched, &play);
    if (!test) {
        return NULL;
    }
    playtest_emulator(test)->backend = options->in_bsnes ? &libretro_backend : &snes_bus_backend;
    *(Soak *)playtest_state(test, &soak_driver) = (Soak){.counts.spare_dots = UINT32_MAX};
    playtest_run_text(test, str_format(cx, "seed %u; reset", options->seed));
    return test;
}

SoakCounts soak_counts(Playtest *test)
{
    return ((const Soak *)playtest_state(test, &soak_driver))->counts;
}
