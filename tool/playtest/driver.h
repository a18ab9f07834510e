/* How an engine, or a part of the kit, adds commands to the playtest language:
 *
 *     static bool tax(Playtest *test, const PlayStep *step)
 *     {
 *         while (playtest_global(test, "tax_rate", 1) < step->values[0].number) { ...playtest_press... }
 *     }
 *     static const PlayCommand rows[] = {{"tax", "N", "Sets the tax rate.", tax}, {0}};
 *     const PlayDriver city_driver = {.commands = rows};
 *
 * Commands press keys, and read memory only to look. Whatever returns false here has already failed the
 * playtest, and so does everything after it: just pass the false on. */
#pragma once

#include "emulator/emulator.h"
#include "project/project.h"

typedef struct Playtest Playtest;
typedef struct PlayStep PlayStep;

/* What stood for one placeholder of a usage. `text` is NULL for one that was left out. */
typedef struct {
    const char *text;
    Location at;
    int32_t number; /* a number, Buttons, a Comparison, or the X of a cell */
    int32_t y;
} PlayValue;

static inline int32_t playtest_number_or(const PlayValue *value, int32_t fallback)
{
    return value->text ? value->number : fallback;
}

typedef struct {
    const char *name; /* one word or several, such as "walk to". NULL ends a table. */
    /* What follows the name, which the whole file is checked against before it runs:
     *
     *     N FRAMES SEED   a whole number, 0 or more     NUMBER   a whole number of either sign
     *     KEY             a key, or several as up+b     OP       == != < <= > >=
     *     X,Y             two numbers                   "TEXT"   text in quotes
     *     ANY...          the rest of the line          { ... }  a block of commands
     *     OTHER           a word, or text in quotes     lower    that very word
     *     [to X,Y]        an optional part
     *
     * Of the rows that fit a line, the longest name wins, and an engine's before the kit's. So a row
     * {"expect", "CONDITION..."} takes every `expect` that nothing else does. */
    const char *usage;
    const char *help;
    bool (*run)(Playtest *test, const PlayStep *step);
    /* NULL, or looks for further errors before anything runs, and reports them with diag_error. */
    void (*check)(Context *cx, const Cartridge *cartridge, const PlayStep *step);
} PlayCommand;

enum { PLAY_MOST_VALUES = 6 };
typedef VEC(PlayStep) PlaySteps;

struct PlayStep {
    const PlayCommand *command;
    Location at;
    PlayValue values[PLAY_MOST_VALUES]; /* one for each placeholder, in order */
    PlaySteps block;
};

/* Any member may be zero. */
struct PlayDriver {
    const PlayCommand *commands;
    const PlayDriver *const *parts; /* further drivers, one a file. They end in NULL. */
    size_t state_size;              /* see playtest_state */
    void (*power_on)(Playtest *test);
    /* After every frame. It may fail the playtest. */
    void (*frame)(Playtest *test);

    /* For `cartwright play`, from an engine's own driver. */
    /* What the inspection key prints. */
    const char *(*describe)(Playtest *test);
    /* Takes a new build, which has not run yet, to where the player had got to in the old one. */
    bool (*carry)(Playtest *from, Playtest *to);
};

/* Memory that lasts for this playtest. */
Context *playtest_context(Playtest *test);
const Cartridge *playtest_cartridge(const Playtest *test);
/* Powers the console on if it is not. Step it with the functions below, so that hooks see each frame. */
Emulator *playtest_emulator(Playtest *test);
/* The driver's own `state_size` bytes, which each playtest begins with zeroed. */
void *playtest_state(Playtest *test, const PlayDriver *driver);
/* The file that a value names, relative to the playtest. */
const char *playtest_path(Playtest *test, const PlayValue *value);

/* Fails at the running line, and leaves a screenshot. Say "expected ..., but found ...". Returns false. */
bool playtest_fail(Playtest *test, const char *format, ...) PRINTF_LIKE(2);
bool playtest_failed(const Playtest *test);
/* Adds a line to what the playtest prints. */
void playtest_print(Playtest *test, const char *format, ...) PRINTF_LIKE(2);

/* Runs frames with these buttons down. */
bool playtest_hold(Playtest *test, Buttons buttons, uint32_t frames);
/* What `press` does: down for 2 frames, and up for 2. */
bool playtest_press(Playtest *test, Buttons buttons);
/* Holds the buttons until `done`, which is asked first. After `most` frames it fails with "expected WHAT
 * within N frames". */
bool playtest_until(Playtest *test, Buttons buttons, bool (*done)(Playtest *test, const void *data),
                    const void *data, uint32_t most, const char *what);
bool playtest_run_block(Playtest *test, const PlaySteps *steps);
/* Off and on again. */
void playtest_reset(Playtest *test);
/* Frames since the playtest began. */
uint32_t playtest_frames(const Playtest *test);
/* And since the console was last switched on. */
uint32_t playtest_frames_on(const Playtest *test);

/* Where a C global is. A name that the ROM lacks fails the playtest, and gives 0. */
BusAddress playtest_address(Playtest *test, const char *name);
/* An unsigned global of 1, 2 or 4 bytes. */
uint32_t playtest_global(Playtest *test, const char *name, size_t size);
void playtest_read(Playtest *test, const char *name, void *data, size_t size);

typedef enum { IS_EQUAL, IS_NOT_EQUAL, IS_LESS, IS_AT_MOST, IS_MORE, IS_AT_LEAST } Comparison;
/* They end in NULL. */
extern const char *const comparison_names[];
/* For a usage that ends in `OP NUMBER`, with `op` pointing at the OP's value: fails with "expected NAME > 5,
 * but it is 3" unless `found` compares so. */
bool playtest_compare(Playtest *test, const char *name, int64_t found, const PlayValue *op);
/* The same question, with no failure. */
bool playtest_holds(int64_t found, const PlayValue *op);

/* NULL, and no failure, if the ROM lacks the name. */
const Symbol *playtest_symbol(Playtest *test, const char *name);
