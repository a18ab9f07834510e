/* gblink [--banked-wram] [--cartridge] OUTPUT OBJECT... -- OPTIONAL...
 * Links an engine for the kit, or with --cartridge a ROM that holds no data. The Makefile runs it. */
#include "gb/pack.h"

enum { TEST_BATTERY = 32 << 10 };

int main(int argc, char **argv)
{
    Context *cx = context_new();
    LinkJob job = {0};
    Strings *list = &job.objects;
    const char *output = NULL;
    bool whole = false;
    for (int i = 1; i < argc; i++) {
        if (str_equal(argv[i], "--banked-wram")) {
            job.banked_wram = true;
        } else if (str_equal(argv[i], "--cartridge")) {
            whole = true;
        } else if (str_equal(argv[i], "--")) {
            list = &job.optional;
        } else if (!output) {
            output = argv[i];
        } else {
            VEC_PUSH(cx, list, argv[i]);
        }
    }
    Program *program = NEW(cx, Program);
    bool done = output && program_link(cx, &job, program);
    if (done && whole) {
        Pack *pack = pack_new(cx, HARDWARE_BOTH);
        Cartridge cartridge = {0};
        pack_battery(pack, TEST_BATTERY);
        done = pack_finish(pack, program, "test", NOWHERE, &cartridge);
        *program = (Program){.rom = cartridge.rom, .symbols = cartridge.symbols};
    }
    done = done && program_save(cx, program, output);
    diag_print(cx, stderr);
    context_free(cx);
    return done ? 0 : 1;
}
