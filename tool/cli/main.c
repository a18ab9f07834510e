#include "base/diag.h"
#include "cli/command.h"
#include "cli/version.h"

#include <signal.h>

static const Command program = {
    .operands = "COMMAND ...",
    .summary = "Turns text, maps, art and music into cartridge ROMs. Each command has its own --help.",
    .example = "cartwright new rpg my-game && cartwright play my-game",
    .kinds = commands,
};

int main(int argc, char **argv)
{
    if (argc == 2 && str_equal(argv[1], "--version")) {
        puts("cartwright " CARTWRIGHT_VERSION);
        return EXIT_OK;
    }
    /* A limit on the size of files is then an error like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    Context *cx = context_new();
    ExitStatus status = command_run(cx, &program, "cartwright", argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        diag_error(cx, NOWHERE, "cannot write to standard output");
    }
    if (status == EXIT_OK && diag_error_count(cx)) {
        status = EXIT_FAILED;
    }
    diag_print(cx, stderr);
    context_free(cx);
    return (int)status;
}
