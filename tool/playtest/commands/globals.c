/* A game's C globals, by name. */
#include "base/names.h"
#include "playtest/commands.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

enum { USUAL_WAIT = 600 };

/* `name`, `name+4`, or an address such as $ff40. */
static bool locate(const Cartridge *cartridge, const char *text, BusAddress *address)
{
    guint64 number = 0;
    if (text[0] == '$') {
        bool valid = g_ascii_string_to_unsigned(text + 1, 16, 0, 0xFFFFFF, &number, NULL);
        *address = (BusAddress)number;
        return valid;
    }
    size_t length = strcspn(text, "+");
    char *name = g_strndup(text, length);
    const Symbol *symbol = symbols_find(&cartridge->symbols, name);
    g_free(name);
    if (!symbol ||
        (text[length] && !g_ascii_string_to_unsigned(text + length + 1, 10, 0, 0xFFFF, &number, NULL))) {
        return false;
    }
    *address = symbol_address(symbol) + (BusAddress)number;
    return true;
}

static void check_name(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    const PlayValue *name = &step->values[0];
    BusAddress address;
    if (!locate(cartridge, name->text, &address)) {
        Strings known = {0};
        VEC_EACH (symbol, &cartridge->symbols) {
            VEC_PUSH(cx, &known, symbol->name);
        }
        diag_error(cx, name->at, "the ROM has no global '%s'\n%s", name->text,
                   known.count ? names_suggest(cx, known.items, known.count, name->text)
                               : "Its names come from the .sym file beside it.");
    }
}

/* The command's name gives the size. It is signed if it is compared with a negative number. */
static int64_t value_of(Playtest *test, const PlayStep *step)
{
    const char *name = step->command->name;
    size_t size = g_str_has_suffix(name, "byte") ? 1 : g_str_has_suffix(name, "word") ? 2 : 4;
    BusAddress address = 0;
    uint32_t bits = 0;
    locate(playtest_cartridge(test), step->values[0].text, &address);
    emulator_read(playtest_emulator(test), address, &bits, size);
    int64_t value = GUINT32_FROM_LE(bits);
    int64_t range = (int64_t)1 << size * 8;
    return step->values[2].number < 0 && value >= range / 2 ? value - range : value;
}

static bool expect(Playtest *test, const PlayStep *step)
{
    return playtest_compare(test, step->values[0].text, value_of(test, step), &step->values[1]);
}

static bool until(Playtest *test, const PlayStep *step)
{
    int32_t left = playtest_number_or(&step->values[3], USUAL_WAIT);
    while (left-- > 0 && !playtest_holds(value_of(test, step), &step->values[1]) &&
           playtest_hold(test, 0, 1)) {
    }
    return expect(test, step);
}

static bool print(Playtest *test, const PlayStep *step)
{
    playtest_print(test, "%s = %" PRId64, step->values[0].text, value_of(test, step));
    return true;
}

#define ROWS_FOR(size, bits)                                                                         \
    {"expect " size, "NAME OP NUMBER", "Compares a C global of " bits " bits.", expect, check_name}, \
        {"until " size, "NAME OP NUMBER [within FRAMES]",                                            \
         "Waits until a C global of " bits " bits compares so.", until, check_name},                 \
    {                                                                                                \
        "print " size, "NAME", "Prints a C global of " bits " bits.", print, check_name              \
    }

static const PlayCommand rows[] = {
    ROWS_FOR("byte", "8"), ROWS_FOR("word", "16"), ROWS_FOR("long", "32"), {0}};

const PlayDriver globals_driver = {.commands = rows};
