#include "engines/rpg/script/inspect.h"
#include "engines/rpg/script/scripts.h"
#include "tests/support/support.h"

#include <glib.h>
#include <string.h>

/* NULL if it has errors. */
static const RpgGame *build(Context *cx, const char *code)
{
    support_file(cx, "scripts/a.cws", code);
    const char *settings =
        str_format(cx,
                   "engine: rpg\ntitle: T\nhardware: dmg\nstart: { at: m }\nitems: { key: { type: quest } }\n"
                   "maps: { m: { file: \"%s\" } }\n",
                   kit_path(cx, "assets/art/hero.png"));
    const Project *project = project_load(cx, support_file(cx, "game.yaml", settings));
    Cartridge *cartridge = NEW(cx, Cartridge);
    return project_build(cx, project, NEW(cx, BuildOptions), cartridge) ? cartridge->game : NULL;
}

/* Runs `on start`, and returns how many requests it made. */
static size_t run_start(void)
{
    Far entry;
    size_t requests = 0;
    memset(&game_state, 0, sizeof(game_state));
    assert_true(script_find(TRIGGER_START, 0, &entry));
    script_begin(&entry);
    for (uint8_t op = SCRIPT_OUT_OF_FUEL; op != SCRIPT_DONE; op = script_run()) {
        requests += OP_IS_REQUEST(op);
        script.fuel = UINT8_MAX;
    }
    assert_int_equal(script.height + script.depth, 0);
    return requests;
}

static const char *repeat(Context *cx, const char *format, int count)
{
    Bytes text = {0};
    for (int i = 0; i < count; i++) {
        bytes_format(cx, &text, format, i, i + 1);
    }
    return (const char *)text.items;
}

static void the_manual_has_every_row(void **state)
{
    const Source *manual = source_read(*state, "docs/scripts.md", NOWHERE);
    for (const ScriptRow *row = script_rows; row->usage; row++) {
        if (*row->usage) {
            assert_contains(manual->text, str_format(*state, "| `%s` | %s |\n", row->usage, row->help));
        }
    }
}

static int32_t expected(size_t sign, int32_t a, int32_t b)
{
    const int32_t results[] = {a + b,  a - b,   a * b,  b ? a / b : 0, b ? a % b : 0, a == b,
                               a != b, (a < b), a <= b, (a > b),       a >= b};
    return CLAMP(results[sign], INT16_MIN, INT16_MAX);
}

static void arithmetic_stops_at_the_limits(void **state)
{
    static const char *const signs[] = {"+", "-", "*", "/", "%", "==", "!=", "<", "<=", ">", ">="};
    static const int32_t values[] = {INT16_MIN, -32767, -256, -182, -7,    -1,       0,
                                     1,         2,      128,  181,  16384, INT16_MAX};
    Bytes code = {0};
    bytes_format(*state, &code, "on start {\n");
    for (size_t i = 0; i < COUNT_OF(signs) * COUNT_OF(values) * COUNT_OF(values); i++) {
        size_t sign = i % COUNT_OF(signs);
        int32_t a = values[i / COUNT_OF(signs) % COUNT_OF(values)];
        int32_t b = values[i / COUNT_OF(signs) / COUNT_OF(values)];
        bytes_format(*state, &code, "if (%d %s %d) != %d { let wrong = %zu } let done = done + 1\n", a,
                     signs[sign], b, expected(sign, a, b), i + 1);
    }
    bytes_format(*state, &code, "let turned = -(-32768) }\n");
    const RpgGame *game = build(*state, (const char *)code.items);
    assert_non_null(game);
    run_start();
    enum { DONE, TURNED, WRONG };
    assert_int_equal(game_state.variables[WRONG], 0);
    assert_int_equal(game_state.variables[DONE], 11 * 13 * 13);
    assert_int_equal(game_state.variables[TURNED], INT16_MAX);
    assert_true(game->scripts->chunks.count * 2048 > 2 * BANK_SIZE);
    support_diagnostics(*state);
}

static void a_shortcut_asks_nothing(void **state)
{
    assert_non_null(build(
        *state, "on start { if false and chance 5 { } if true or has key { } if not (1 or gold) { heal } }"));
    assert_int_equal(run_start(), 0);
}

static void hyphens_go_to_names_first(void **state)
{
    assert_non_null(build(
        *state, "on start { let a = 9 let a-b = 4 let b = 1 let c = a-b let d = a-b-b-1 let e = 7-a }"));
    run_start();
    assert_memory_equal(game_state.variables, ((const int16_t[]){9, 4, 1, 4, 2, -2}), 6 * sizeof(int16_t));
    support_diagnostics(*state);
}

static void expect_limit(const char *before, const char *part, const char *after, int most,
                         const char *message)
{
    for (int count = most; count <= most + 1; count++) {
        Context *cx = context_new();
        const char *closers = repeat(cx,
                                     strchr(part, '(')              ? ")"
                                     : g_str_has_suffix(part, "{ ") ? "}"
                                                                    : " ",
                                     count);
        bool built = build(cx, str_format(cx, "%s%s%s%s%s", before, repeat(cx, part, count),
                                          strchr(part, '(') ? "1" : "", closers, after));
        const char *said = support_diagnostics(cx);
        assert_true(built == (count == most));
        assert_true(built || strstr(said, message));
        context_free(cx);
    }
}

static void limits_are_exact(void **state)
{
    (void)state;
    expect_limit("on start { ", "set f%d ", "}", MOST_FLAGS, "more than 1024 flags");
    expect_limit("on start { ", "let v%d = 1 ", "}", MOST_VARIABLES, "more than 256 variables");
    expect_limit("on start { choose { ", "\"o%d\" { }", "} }", 16, "at most 16 options");
    expect_limit("on start { ", "together { ", "}", 39, "more than 40 blocks");
    expect_limit("on start { let x = ", "1 + (", "}", SCRIPT_MOST_VALUES - 1, "too many brackets");
}

static void calls_go_eight_deep(void **state)
{
    const char *eight = repeat(*state, "proc p%d { call p%d }\n", 7);
    assert_non_null(
        build(*state, str_format(*state, "on start { call p0 heal }\n%sproc p7 { heal stop }", eight)));
    assert_int_equal(run_start(), 1);
    assert_null(
        build(*state, str_format(*state, "on start { call p0 }\n%sproc p7 { call p8 }\nproc p8 { }", eight)));
    assert_contains(support_diagnostics(*state), "more than 8 procs deep");
}

static void read_host(void *data, const char *name, void *bytes, size_t size)
{
    (void)data;
    memmove(bytes, str_equal(name, "game_state") ? (void *)&game_state : bytes, size);
}

static void a_playtest_is_told_what_was_found(void **state)
{
    const RpgGame *game = build(*state, "on start { set met let n = 3 }");
    run_start();
    const ConsoleMemory memory = {read_host, NULL};
    const char *found;
    assert_true(inspect_holds(*state, inspect_condition(*state, game, "met and (n == 2 or n > 2)", NOWHERE),
                              &memory, NULL));
    assert_false(inspect_holds(*state, inspect_condition(*state, game, "not met or n * 2 < 6", NOWHERE),
                               &memory, &found));
    assert_string_equal(found, "met is set, and n is 3");
    assert_null(inspect_condition(*state, game, "chance 50", NOWHERE));
    assert_contains(support_diagnostics(*state), "cannot roll dice");
}

static void any_jumble_builds_or_is_reported(void **state)
{
    static const char *const words[] = {
        "on start {", "{",    "}",    "}",    "\n",   "\n",      "if",   "else",   "while", "choose", "\"a\"",
        "\"",         "say",  "set",  "let",  "x",    "=",       "(",    ")",      "-",     "1",      "2d6",
        "x-1",        "not",  "and",  "has",  "give", "key",     "move", "player", "m",     "to",     "tile",
        "reset",      "proc", "call", "stop", "“",    "on step", "wait", "1s",     "show",  "é"};
    (void)state;
    for (uint64_t seed = 1, round = 0; round < 25; round++) {
        Context *cx = context_new();
        Bytes code = {0};
        for (int i = 0; i < 800; i++) {
            bytes_format(cx, &code, "%s%s ", i % 16 ? "" : "\non start { ",
                         words[support_random(&seed, COUNT_OF(words))]);
        }
        assert_null(build(cx, (const char *)code.items));
        assert_contains(support_diagnostics(cx), "a.cws:");
        context_free(cx);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_manual_has_every_row),
        TEST(arithmetic_stops_at_the_limits),
        TEST(a_shortcut_asks_nothing),
        TEST(hyphens_go_to_names_first),
        TEST(limits_are_exact),
        TEST(calls_go_eight_deep),
        TEST(a_playtest_is_told_what_was_found),
        TEST(any_jumble_builds_or_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
