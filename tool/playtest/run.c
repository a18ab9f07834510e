#include "base/files.h"
#include "base/names.h"
#include "emulator/profile.h"
#include "emulator/strict.h"
#include "formats/png.h"
#include "playtest/playtest.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

enum { PRESS_FRAMES = 2 };

struct Playtest {
    Context *cx;
    const PlayTarget *target;
    PlayOptions options;
    Emulator *emulator;
    bool announced; /* the drivers know of this power-on */
    PlayDrivers drivers;
    void **states;
    Names names;
    VEC(const Symbol *) symbols; /* by the number in `names` */
    Profile *profile;
    Strict *strict;
    struct {
        uint32_t frames, frames_on;
    } clock;
    Location at;
    bool inside_command; /* running text for a command, whose line takes the blame */
    const char *failure;
    Location failed_at;
    Bytes output;
};

Playtest *playtest_new(Context *cx, const PlayTarget *target, const PlayOptions *options)
{
    Playtest *test = NEW(cx, Playtest);
    *test = (Playtest){.cx = cx, .target = target, .options = *options};
    test->emulator = emulator_open(cx, &options->setup);
    if (!test->emulator) {
        return NULL;
    }
    const Symbols *symbols = &target->cartridge.symbols;
    VEC_EACH (symbol, symbols) {
        if (names_add(cx, &test->names, symbol->name) == test->symbols.count) {
            VEC_PUSH(cx, &test->symbols, symbol);
        }
    }
    test->profile = options->profile ? profile_attach(cx, emulator_inspector(test->emulator), symbols) : NULL;
    test->strict = options->strict ? strict_attach(cx, test->emulator, symbols) : NULL;
    test->drivers = playtest_drivers(cx, target->driver);
    test->states = NEW_ARRAY(cx, void *, test->drivers.count);
    for (size_t i = 0; i < test->drivers.count; i++) {
        test->states[i] = mem_alloc(cx, 1, test->drivers.items[i]->state_size);
    }
    return test;
}

Context *playtest_context(Playtest *test)
{
    return test->cx;
}

const Cartridge *playtest_cartridge(const Playtest *test)
{
    return &test->target->cartridge;
}

const PlayOptions *playtest_options(const Playtest *test)
{
    return &test->options;
}

Profile *playtest_profile(Playtest *test)
{
    return test->profile;
}

uint32_t playtest_frames(const Playtest *test)
{
    return test->clock.frames;
}

uint32_t playtest_frames_on(const Playtest *test)
{
    return test->clock.frames_on;
}

Emulator *playtest_emulator(Playtest *test)
{
    if (!test->announced) {
        test->announced = true;
        VEC_EACH (driver, &test->drivers) {
            if ((*driver)->power_on) {
                (*driver)->power_on(test);
            }
        }
    }
    return test->emulator;
}

void playtest_reset(Playtest *test)
{
    emulator_power_cycle(test->emulator);
    test->clock.frames_on = 0;
    test->announced = false;
    playtest_emulator(test);
}

void *playtest_state(Playtest *test, const PlayDriver *driver)
{
    for (size_t i = 0; i < test->drivers.count; i++) {
        if (test->drivers.items[i] == driver) {
            return test->states[i];
        }
    }
    g_error("a playtest driver is not among its engine's parts");
}

const char *playtest_path(Playtest *test, const PlayValue *value)
{
    return path_resolve(test->cx, value->at.source->path, value->text);
}

bool playtest_fail(Playtest *test, const char *format, ...)
{
    if (!test->failure) {
        va_list arguments;
        va_start(arguments, format);
        test->failure = mem_own(test->cx, g_strdup_vprintf(format, arguments), g_free);
        va_end(arguments);
        test->failed_at = test->at;
    }
    return false;
}

bool playtest_failed(const Playtest *test)
{
    return test->failure != NULL;
}

const char *playtest_failure(const Playtest *test)
{
    return test->failure;
}

void playtest_forgive(Playtest *test)
{
    test->failure = NULL;
}

void playtest_report(Playtest *test, const char *screenshot_path)
{
    png_save(test->cx, screenshot_path, emulator_screen(test->emulator));
    diag_error(test->cx, test->failed_at, "%s\nThe screen, at frame %u, is in %s.", test->failure,
               test->clock.frames, screenshot_path);
}

void playtest_print(Playtest *test, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    bytes_format(test->cx, &test->output, "%s\n", line);
    g_free(line);
}

const char *playtest_output(Playtest *test)
{
    const char *text = test->output.count ? (const char *)test->output.items : "";
    test->output = (Bytes){0};
    return text;
}

bool playtest_hold(Playtest *test, Buttons buttons, uint32_t frames)
{
    for (uint32_t i = 0; i < frames && !test->failure; i++) {
        emulator_step(playtest_emulator(test), buttons);
        test->clock.frames++;
        test->clock.frames_on++;
        if (test->strict && strict_fault(test->strict)) {
            return playtest_fail(test, "%s", strict_fault(test->strict));
        }
        VEC_EACH (driver, &test->drivers) {
            if ((*driver)->frame) {
                (*driver)->frame(test);
            }
        }
    }
    return !test->failure;
}

bool playtest_press(Playtest *test, Buttons buttons)
{
    return playtest_hold(test, buttons, PRESS_FRAMES) && playtest_hold(test, 0, PRESS_FRAMES);
}

bool playtest_until(Playtest *test, Buttons buttons, bool (*done)(Playtest *test, const void *data),
                    const void *data, uint32_t most, const char *what)
{
    for (uint32_t waited = 0; !test->failure && !done(test, data); waited++) {
        if (waited == most) {
            return playtest_fail(test, "expected %s within %u frames", what, most);
        }
        playtest_hold(test, buttons, 1);
    }
    return !test->failure;
}

bool playtest_run_block(Playtest *test, const PlaySteps *steps)
{
    Location outer = test->at;
    for (size_t i = 0; i < steps->count && !test->failure; i++) {
        const PlayStep *step = &steps->items[i];
        test->at = test->inside_command ? outer : step->at;
        if (!step->command->run(test, step)) {
            playtest_fail(test, "'%s' could not be done", step->command->name);
        }
    }
    test->at = outer;
    return !test->failure;
}

bool playtest_run_text(Playtest *test, const char *text)
{
    PlaySteps steps = {0};
    const Source *source = source_from_bytes(test->cx, "playtest", text, strlen(text));
    if (!source || !playtest_parse(test->cx, test->target, source, &steps)) {
        return playtest_fail(test, "'%s' is not a playtest", text);
    }
    bool was_inside = test->inside_command;
    test->inside_command = test->at.source != NULL;
    playtest_run_block(test, &steps);
    test->inside_command = was_inside;
    return !test->failure;
}

/* The machine's state comes first, and so keeps its alignment. */
Bytes playtest_snapshot(Context *cx, Playtest *test)
{
    Bytes snapshot = emulator_save_state(cx, playtest_emulator(test));
    bytes_append(cx, &snapshot, &test->clock, sizeof test->clock);
    for (size_t i = 0; i < test->drivers.count; i++) {
        bytes_append(cx, &snapshot, test->states[i], test->drivers.items[i]->state_size);
    }
    return snapshot;
}

void playtest_restore(Playtest *test, const Bytes *snapshot)
{
    Bytes rest = *snapshot;
    for (size_t i = test->drivers.count; i-- > 0;) {
        rest.count -= test->drivers.items[i]->state_size;
        memcpy(test->states[i], rest.items + rest.count, test->drivers.items[i]->state_size);
    }
    rest.count -= sizeof test->clock;
    memcpy(&test->clock, rest.items + rest.count, sizeof test->clock);
    test->failure = emulator_load_state(test->emulator, &rest) ? NULL : "the emulator refused a snapshot";
}

const Symbol *playtest_symbol(Playtest *test, const char *name)
{
    int32_t number = names_find(&test->names, name);
    return number == NOT_FOUND ? NULL : test->symbols.items[number];
}

BusAddress playtest_address(Playtest *test, const char *name)
{
    const Symbol *symbol = playtest_symbol(test, name);
    if (!symbol) {
        playtest_fail(test, "the ROM has no symbol '%s'", name);
    }
    return symbol ? symbol_address(symbol) : 0;
}

void playtest_read(Playtest *test, const char *name, void *data, size_t size)
{
    emulator_read(playtest_emulator(test), playtest_address(test, name), data, size);
}

uint32_t playtest_global(Playtest *test, const char *name, size_t size)
{
    uint32_t value = 0;
    playtest_read(test, name, &value, MIN(size, sizeof value));
    return GUINT32_FROM_LE(value);
}

const char *const comparison_names[] = {"==", "!=", "<", "<=", ">", ">=", NULL};
_Static_assert(COUNT_OF(comparison_names) == IS_AT_LEAST + 2, "a name for each comparison");

bool playtest_holds(int64_t found, const PlayValue *op)
{
    int64_t wanted = op[1].number;
    const bool results[] = {found == wanted, found != wanted,  (found < wanted),
                            found <= wanted, (found > wanted), found >= wanted};
    return results[op->number];
}

bool playtest_compare(Playtest *test, const char *name, int64_t found, const PlayValue *op)
{
    return playtest_holds(found, op) ||
           playtest_fail(test, "expected %s %s %s, but it is %" PRId64, name, op[0].text, op[1].text, found);
}
