#include "gb/compile_faults.h"

#include "tests/support/support.h"

/* tests/cli/c-errors.sh has SDCC make each of the faults. */
static void the_kit_has_none(void **state)
{
    Context *cx = *state;
    Strings sources = folder_files(cx, "gb", ".c");
    const char *faults = "";
    assert_true(sources.count > 0);
    VEC_EACH (source, &sources) {
        Bytes text;
        const char *path = kit_path(cx, str_format(cx, "../gb/%s", path_with_extension(cx, *source, ".asm")));
        assert_true(file_read(cx, path, NOWHERE, TEXT_FILE_LIMIT, &text));
        assert_contains((const char *)text.items, ".optsdcc");
        faults = str_format(cx, "%s%s", faults, faults_find(cx, (const char *)text.items));
    }
    assert_string_equal(faults, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(the_kit_has_none)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
