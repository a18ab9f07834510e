#include "project/schema.h"
#include "tests/support/support.h"

#include <string.h>

static const YamlNode *parse(Context *cx, const char *text)
{
    const Source *source = source_from_bytes(cx, "game.yaml", text, strlen(text));
    return source ? yaml_parse(cx, source) : NULL;
}

static void words_that_look_like_values_stay_names(void **state)
{
    const YamlNode *root = parse(*state, "\xEF\xBB\xBFno: on\r\n007: 010\r\n");
    assert_string_equal(yaml_text(yaml_get(root, "no"), ""), "on");
    assert_int_equal(yaml_integer(yaml_get(root, "007"), 0), 10);
}

static void a_map_inherits_what_it_does_not_set(void **state)
{
    const YamlNode *b = yaml_get(parse(*state, "a: &base { x: 1, y: 2 }\nb: { <<: *base, y: 3 }"), "b");
    assert_int_equal(yaml_integer(yaml_get(b, "x"), 0), 1);
    assert_int_equal(yaml_integer(yaml_get(b, "y"), 0), 3);
}

static void faults_are_named(void **state)
{
    static const char *const cases[][2] = {
        {"a: 1\na: 2", "game.yaml:2:1: error: 'a' is already set on line 1\n    a: 2\n    ^\n"},
        {"a:\n\tb: 1", "indented with a tab"},
        {"a: “Ada”", "curly quotes"},
        {"a: caf\xE9", "game.yaml:1:7: error: this file is not UTF-8"},
        {"a: { b: 1\nc: 2", "begins on line 1"},
        {"a: &a [*a]", "no finished anchor"},
        {"a: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", "32 levels"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        parse(*state, cases[i][0]);
        assert_contains(support_diagnostics(*state), cases[i][1]);
    }
}

static void aliases_cannot_expand_without_end(void **state)
{
    Bytes text = {0};
    bytes_format(*state, &text, "k0: &k0 [x, x]\n");
    for (uint32_t i = 1; i < 60; i++) {
        bytes_format(*state, &text, "k%u: &k%u [*k%u, *k%u]\n", i, i, i - 1, i - 1);
    }
    assert_null(parse(*state, (const char *)text.items));
    assert_contains(support_diagnostics(*state), "aliases included");
}

static void the_schema_reports_every_fault_and_keeps_the_rest(void **state)
{
    const Field fields[] = {{"speed", INTEGER_IN(1, 4), "", false},
                            {"colour", &schema_text, "", false},
                            {"wrap", &schema_boolean, "", false},
                            {"file", &schema_path, "Its picture.", true},
                            {0}};
    const YamlNode *kept =
        schema_check(*state, parse(*state, "speed: 9\ncolor: red\nWrap: Yes"), RECORD_OF(fields), "map");
    const char *found = support_diagnostics(*state);
    assert_contains(found, "'speed' must be a whole number from 1 to 4");
    assert_contains(found, "Did you mean 'colour'?");
    assert_contains(found, "'map' needs the key 'file'");
    assert_int_equal(yaml_count(kept), 1);
    assert_true(yaml_boolean(yaml_get(kept, "wrap"), false));
}

static void a_path_from_another_system_finds_its_file(void **state)
{
    const char *path = support_file(*state, "My Art/Zo\u0301l\u0301w.png", "");
    assert_string_equal(path_resolve(*state, support_path(*state, "game.yaml"), "my art\\zóĺw.PNG"), path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(words_that_look_like_values_stay_names),
        TEST(a_map_inherits_what_it_does_not_set),
        TEST(faults_are_named),
        TEST(aliases_cannot_expand_without_end),
        TEST(the_schema_reports_every_fault_and_keeps_the_rest),
        TEST(a_path_from_another_system_finds_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
