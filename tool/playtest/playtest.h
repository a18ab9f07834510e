/* Reading and running playtests. driver.h has what commands use.
 *
 *     PlaySteps steps = {0};
 *     Playtest *test = playtest_new(cx, &target, &options);
 *     if (test && playtest_parse(cx, &target, source, &steps) && !playtest_run_block(test, &steps)) {
 *         playtest_report(test, "failed.png");
 *     }
 *
 * Further steps may be run on the same playtest, one batch after another. */
#pragma once

#include "playtest/target.h"

typedef struct {
    EmulatorSetup setup;
    bool strict, profile; /* these need CORE_STEPPER */
    bool update;          /* `expect screen` rewrites its picture */
} PlayOptions;

typedef VEC(const PlayDriver *) PlayDrivers;
/* An engine's driver, which may be NULL, and all its parts; then the kit's own. */
PlayDrivers playtest_drivers(Context *cx, const PlayDriver *engine);
/* Adds the file's commands to `steps`. False if it reported an error. */
bool playtest_parse(Context *cx, const PlayTarget *target, const Source *source, PlaySteps *steps);

/* NULL if the emulator cannot start. `target` must outlive it. */
Playtest *playtest_new(Context *cx, const PlayTarget *target, const PlayOptions *options);
const PlayOptions *playtest_options(const Playtest *test);
/* Parses and runs. A mistake in the text fails the playtest, and is reported too. */
bool playtest_run_text(Playtest *test, const char *text);
/* Why it failed, or NULL. */
const char *playtest_failure(const Playtest *test);
/* Lets it run on. */
void playtest_forgive(Playtest *test);
/* Turns the failure into an error, and saves the screen. */
void playtest_report(Playtest *test, const char *screenshot_path);
/* Takes what it has printed so far: whole lines. */
const char *playtest_output(Playtest *test);

/* The machine and the drivers' states, which are copied byte for byte. Restoring forgets any failure. */
Bytes playtest_snapshot(Context *cx, Playtest *test);
void playtest_restore(Playtest *test, const Bytes *snapshot);

/* NULL without the `profile` option. */
struct Profile *playtest_profile(Playtest *test);
