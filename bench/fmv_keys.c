/* bench-fmv_keys PROJECT ntsc|pal bus|bsnes SEED PLAYTEST: runs the commands of PLAYTEST as fmv_soak.h does.
 */
#include "tests/support/fmv_soak.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    Context *cx = context_new();
    PlayTarget target;
    Playtest *test = NULL;
    if (argc == 6 && target_load(cx, argv[1], &target)) {
        test = soak_new(cx, &target,
                        &(SoakOptions){(uint32_t)strtoul(argv[4], NULL, 10), str_equal(argv[2], "pal"),
                                       str_equal(argv[3], "bsnes")});
    }
    bool passed = test && playtest_run_text(test, argv[5]);
    diag_print(cx, stderr);
    if (test) {
        SoakCounts counts = soak_counts(test);
        printf("%s%u frames, %u chapters, %u scores saved, %u power-ons, %u after a cut in a save, %u fields "
               "late%s: %s\n",
               playtest_output(test), playtest_frames(test), counts.chapters, counts.scores, counts.power_ons,
               counts.power_cuts, counts.late_fields,
               counts.spare_dots == UINT32_MAX ? "" : str_format(cx, ", %u dots to spare", counts.spare_dots),
               passed ? "ok" : playtest_failure(test));
    }
    context_free(cx);
    return !passed;
}
