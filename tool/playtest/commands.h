/* The commands that every engine has, a driver to each file in commands/. */
#pragma once

#include "playtest/playtest.h"

extern const PlayDriver keys_driver, screens_driver, globals_driver, hearing_driver, measure_driver,
    mash_driver;

/* What the last `seed` said, or 0. */
uint32_t keys_seed(Playtest *test);
/* Prints the profile of a whole playtest, if one was asked for and no `measure` has printed its own. */
void measure_finish(Playtest *test);
