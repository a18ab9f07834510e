#include "cli/command.h"

#include "base/files.h"
#include "base/names.h"
#include "registry.h"

#include <getopt.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#define DECLARE_COMMAND(name) extern const Command name##_command;
#define LIST_COMMAND(name) &name##_command,
#define DECLARE_CONVERTER(name) extern const Command name##_converter;
#define LIST_CONVERTER(name) &name##_converter,
EACH_COMMAND(DECLARE_COMMAND)
EACH_CONVERTER(DECLARE_CONVERTER)
const Command *const commands[] = {EACH_COMMAND(LIST_COMMAND) NULL};
const Command *const converters[] = {EACH_CONVERTER(LIST_CONVERTER) NULL};

enum { FIRST_LONG_OPTION = 256 };

static void print_help(Context *cx, const Command *command, const char *path, FILE *stream)
{
    fprintf(stream, "Usage: %s %s%s\n\n%s\n\n", path, command->operands, command->options ? " [OPTIONS]" : "",
            command->summary);
    for (const Command *const *kind = command->kinds; kind && *kind; kind++) {
        fprintf(stream, "  %-16s %.*s\n", (*kind)->name, (int)strcspn((*kind)->summary, "\n"),
                (*kind)->summary);
    }
    for (const Option *option = command->options; option && option->name; option++) {
        const char *letter = option->letter ? str_format(cx, "-%c,", option->letter) : "";
        const char *words = str_format(cx, "--%s %s", option->name, option->value ? option->value : "");
        fprintf(stream, "  %-3s %-22s %s\n", letter, words, option->help);
    }
    fprintf(stream, "%sExample:\n  %s\n", command->kinds || command->options ? "\n" : "", command->example);
}

static ExitStatus run_kind(Context *cx, const Command *command, const char *path, int argc, char **argv)
{
    if (argc == 3 && str_equal(argv[1], "help")) {
        return run_kind(cx, command, path, argc, (char *[]){argv[0], argv[2], "--help", NULL});
    }
    if (argc < 2 || str_equal(argv[1], "--help") || str_equal(argv[1], "-h") || str_equal(argv[1], "help")) {
        print_help(cx, command, path, argc < 2 ? stderr : stdout);
        return argc < 2 ? EXIT_USAGE : EXIT_OK;
    }
    Names names = {0};
    for (const Command *const *kind = command->kinds; *kind; kind++) {
        names_add(cx, &names, (*kind)->name);
    }
    int32_t found = names_require(cx, &names, argv[1], "command", NOWHERE);
    if (found == NOT_FOUND) {
        return EXIT_USAGE;
    }
    return command_run(cx, command->kinds[found], str_format(cx, "%s %s", path, argv[1]), argc - 1, argv + 1);
}

static ExitStatus misuse(Context *cx, const char *path, const char *problem)
{
    diag_error(cx, NOWHERE, "%s\nSee '%s --help'.", problem, path);
    return EXIT_USAGE;
}

ExitStatus command_run(Context *cx, const Command *command, const char *path, int argc, char **argv)
{
    if (command->kinds) {
        return run_kind(cx, command, path, argc, argv);
    }
    struct option table[MOST_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    Bytes letters = {0};
    bytes_format(cx, &letters, "-:h");
    int count = 0;
    for (const Option *option = command->options; option && option->name; option++, count++) {
        int code = option->letter ? option->letter : FIRST_LONG_OPTION + count;
        table[count + 1] = (struct option){option->name, option->value != NULL, NULL, code};
        if (option->letter) {
            bytes_format(cx, &letters, "%c%s", option->letter, option->value ? ":" : "");
        }
    }

    Arguments arguments = {.command = command};
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, (const char *)letters.items, table, NULL)) != -1;) {
        if (code == 'h') {
            print_help(cx, command, path, stdout);
            return EXIT_OK;
        }
        if (code == '?' || code == ':') {
            return misuse(cx, path,
                          str_format(cx, "'%s' %s", argv[optind - 1],
                                     code == ':' ? "needs a value" : "is not an option"));
        }
        if (code == 1) {
            VEC_PUSH(cx, &arguments.operands, optarg);
        }
        for (int i = 0; i < count; i++) {
            if (code == table[i + 1].val) {
                arguments.values[i] = optarg ? optarg : "";
            }
        }
    }
    for (int i = optind; i < argc; i++) {
        VEC_PUSH(cx, &arguments.operands, argv[i]);
    }
    size_t given = arguments.operands.count;
    if (given < command->fewest || (command->most != ANY_NUMBER && given > command->most)) {
        return misuse(cx, path, str_format(cx, "'%s' takes %s", path, command->operands));
    }
    static const char *const outputs[] = {"output", "preview", "solid"};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        files_name_output(arguments_text(&arguments, outputs[i]));
    }
    VEC_EACH (operand, &arguments.operands) {
        if (!file_may_be_input(cx, *operand)) {
            return EXIT_USAGE;
        }
    }
    return command->run(cx, &arguments);
}

const char *arguments_operand(const Arguments *arguments, size_t index, const char *fallback)
{
    return index < arguments->operands.count ? arguments->operands.items[index] : fallback;
}

const char *arguments_text(const Arguments *arguments, const char *name)
{
    const Option *options = arguments->command->options;
    for (size_t i = 0; options && options[i].name; i++) {
        if (str_equal(options[i].name, name)) {
            return arguments->values[i];
        }
    }
    return NULL;
}

bool arguments_flag(const Arguments *arguments, const char *name)
{
    return arguments_text(arguments, name) != NULL;
}

bool arguments_integer(Context *cx, const Arguments *arguments, const char *name, int64_t min, int64_t max,
                       int64_t *value)
{
    const char *text = arguments_text(arguments, name);
    if (text && !str_to_integer(text, min, max, value)) {
        diag_error(cx, NOWHERE, "--%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'", name,
                   min, max, text);
        return false;
    }
    return true;
}

bool arguments_choice(Context *cx, const Arguments *arguments, const char *name, const char *const *words,
                      int32_t *value)
{
    const char *text = arguments_text(arguments, name);
    int32_t i = 0;
    for (; text && words[i]; i++) {
        if (strcasecmp(text, words[i]) == 0) {
            *value = i;
            return true;
        }
    }
    if (text) {
        diag_error(cx, NOWHERE, "--%s cannot be '%s'\n%s", name, text,
                   names_suggest(cx, words, (size_t)i, text));
    }
    return !text;
}
