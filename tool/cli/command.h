/* Commands and their options. Each tool/cli/commands/NAME.c defines `const Command NAME_command`, and each
 * tool/cli/converters/NAME.c defines `const Command NAME_converter`. Help is made from these tables. */
#pragma once

#include "base/vec.h"

typedef enum { EXIT_OK, EXIT_FAILED, EXIT_USAGE } ExitStatus;

enum { MOST_OPTIONS = 24, ANY_NUMBER = 255 };

typedef struct {
    const char *name;  /* NULL ends a table */
    char letter;       /* or 0 */
    const char *value; /* what help calls its value, or NULL for a switch */
    const char *help;
} Option;

typedef struct Arguments Arguments;

typedef struct Command {
    const char *name;
    const char *operands; /* as help shows them */
    uint8_t fewest, most; /* operands */
    const char *summary;
    const char *example;
    const Option *options;
    /* Errors that it reports are printed when it returns, and turn EXIT_OK into EXIT_FAILED. */
    ExitStatus (*run)(Context *cx, const Arguments *arguments);
    const struct Command *const *kinds; /* in place of `run`: the first operand picks one of these */
} Command;

struct Arguments {
    const Command *command;
    Strings operands;
    const char *values[MOST_OPTIONS];
};

/* End in NULL. */
extern const Command *const commands[];
extern const Command *const converters[];

/* `argv[0]` is the command's own name, and `path` all the words that led to it, as in "cartwright convert".
 */
ExitStatus command_run(Context *cx, const Command *command, const char *path, int argc, char **argv);

const char *arguments_operand(const Arguments *arguments, size_t index, const char *fallback);
/* An option's value, "" for a switch that is on, or NULL if it was not given. */
const char *arguments_text(const Arguments *arguments, const char *name);
bool arguments_flag(const Arguments *arguments, const char *name);
/* These leave `value` alone if the option was not given. They report a bad one: return EXIT_USAGE then. */
bool arguments_integer(Context *cx, const Arguments *arguments, const char *name, int64_t min, int64_t max,
                       int64_t *value);
/* `words` end in NULL. */
bool arguments_choice(Context *cx, const Arguments *arguments, const char *name, const char *const *words,
                      int32_t *value);
