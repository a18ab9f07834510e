#include "gb/compile_faults.h"

#include "tests/support/support.h"

#include <string.h>

/* tests/cli/c-errors.sh has SDCC make each of the faults. */
static void the_kit_has_none(void **state)
{
    Context *cx = *state;
    Strings sources = folder_files(cx, "gb", ".c");
    const char *faults = "";
    bool has_steps = false;
    VEC_EACH (source, &sources) {
        Bytes text;
        const char *path = kit_path(cx, str_format(cx, "../gb/%s", path_with_extension(cx, *source, ".asm")));
        assert_true(file_read(cx, path, NOWHERE, TEXT_FILE_LIMIT, &text));
        has_steps |= strstr((const char *)text.items, "\n;ic:") != NULL;
        faults = str_format(cx, "%s%s", faults, faults_find(cx, (const char *)text.items));
    }
    assert_true(has_steps);
    assert_string_equal(faults, "");
}

/* SDCC makes this only where registers are scarce, so here is its listing, shortened. */
static void half_a_pointer_is_lost_in_a(void **state)
{
    const char *listing =
        ";a.c:5: old = cells[at];\n"
        ";ic:6: \tiTemp3 [k5]{near* fixed}[b a ] = iTemp0 [k2]{int fixed}[e d ] + 0xd000 {literal}\n"
        "\tld\thl, #0xd000\n\tadd\thl, de\n"
        ";ic:7: \t_old [k4]{char fixed} = @[iTemp3 [k5]{near* fixed}[b a ] + 0x0 {literal}]\n"
        "\tld\tb,l\n\tld\ta, (hl)\n\tld\t(#_old),a\n"
        ";a.c:6: cells[at] = value;\n"
        ";ic:11: \t*(iTemp3 [k5]{near* fixed}[b a ]) := iTemp1 [k3]{char fixed}[c ]\n"
        "\tld\tl, b\n\tld\th, a\n\tld\t(hl), c\n";
    assert_contains(faults_find(*state, listing), "a.c:6: warning: SDCC has compiled this line wrongly");
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(the_kit_has_none), TEST(half_a_pointer_is_lost_in_a)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
