/* `manual man|bash|zsh` prints the man page or a shell's completion, from the command tables. */
#include "cli/command.h"
#include "cli/version.h"
#include "project/engine.h"
#include "publish/starters.h"

#include <string.h>

typedef void Visitor(Context *cx, const Command *command, const char *path);

static void each_command(Context *cx, const Command *const *list, const char *above, Visitor *visit)
{
    for (; list && *list; list++) {
        const char *path = str_format(cx, "%s%s%s", above, *above ? " " : "", (*list)->name);
        visit(cx, *list, path);
        each_command(cx, (*list)->kinds, path, visit);
    }
}

static void roff(const char *before, const char *text, const char *after)
{
    static const char special[] = "\\-'\"\n";
    static const char *const escapes[] = {"\\e", "\\-", "\\(aq", "\\(dq", " "};
    fputs(before, stdout);
    for (; *text; text++) {
        const char *found = strchr(special, *text);
        fputs(found ? escapes[found - special] : (char[]){*text, 0}, stdout);
    }
    fputs(after, stdout);
}

static void man_command(Context *cx, const Command *command, const char *path)
{
    if (command->kinds) {
        return;
    }
    roff(".SS \"", str_format(cx, "cartwright %s %s", path, command->operands), "\"\n");
    roff("\\&", command->summary, "\n");
    for (const Option *option = command->options; option && option->name; option++) {
        const char *letter = option->letter ? str_format(cx, "-%c, ", option->letter) : "";
        roff(".TP\n\\fB", str_format(cx, "%s--%s", letter, option->name), "\\fR");
        roff(" \\fI", option->value ? option->value : "", "\\fR\n");
        roff("\\&", option->help, "\n");
    }
    roff(".PP\nExample: \\fB", command->example, "\\fR\n");
}

static void print_man(Context *cx)
{
    puts(".TH CARTWRIGHT 1 \"\" \"Cartwright " CARTWRIGHT_VERSION "\"\n.nh\n.ad l\n"
         ".SH NAME\ncartwright \\- turn text, maps, art and music into cartridge ROMs\n"
         ".SH SYNOPSIS\n\\fBcartwright\\fR \\fICOMMAND\\fR [\\fIOPTIONS\\fR] ...\n.br\n"
         "\\fBcartwright\\fR [\\fICOMMAND\\fR] \\fB\\-\\-help\\fR\n.br\n\\fBcartwright \\-\\-version\\fR\n"
         ".SH DESCRIPTION\n"
         "Cartwright builds games for the Game Boy, the Game Boy Color and the Super Nintendo.\n"
         "A project is a folder with a \\fIgame.yaml\\fR.\n.SH COMMANDS");
    each_command(cx, commands, "", man_command);
    puts(".SH \"EXIT STATUS\"\n0 for success, 1 for bad input or a failed test, and 2 for wrong usage.\n"
         ".SH ENVIRONMENT\n"
         ".TP\n.B CARTWRIGHT_CORES\nThe folder of the libretro cores, in place of Debian's.\n"
         ".TP\n.B XDG_CACHE_HOME\nThe web player's emulator is kept in \\fIcartwright\\fR below it.\n"
         ".SH \"SEE ALSO\"\n"
         "The manual, in \\fIshare/doc/cartwright\\fR below the prefix of the installation.");
}

/* The words that can be a command's first operand, or "" if it is a file. */
static const char *first_operands(Context *cx, const Command *command)
{
    Bytes words = {0};
    for (const Command *const *kind = command->kinds; kind && *kind; kind++) {
        bytes_format(cx, &words, " %s", (*kind)->name);
    }
    if (str_equal(command->operands, "ENGINE")) {
        for (const Engine *const *engine = engines; *engine; engine++) {
            bytes_format(cx, &words, " %s", (*engine)->name);
        }
    }
    if (strstr(command->operands, "STARTER") == command->operands) {
        Strings starters = starter_names(cx);
        VEC_EACH (starter, &starters) {
            bytes_format(cx, &words, " %s", *starter);
        }
    }
    return words.count ? (const char *)words.items + 1 : "";
}

static void print_branch(Context *cx, const Command *command, const char *path)
{
    printf("    '%s') first='%s' flags='--help%s", path, first_operands(cx, command),
           *path ? "" : " --version");
    for (const Option *option = command->options; option && option->name; option++) {
        printf(" --%s", option->name);
    }
    puts("' ;;");
}

/* Both shells read this part. */
static void print_lookup(Context *cx)
{
    puts("# Sets `first` and `flags` for the command named by $1, or fails.\n"
         "_cartwright_lookup() {\n    case $1 in");
    print_branch(cx, &(const Command){.operands = "", .kinds = commands}, "");
    each_command(cx, commands, "", print_branch);
    puts("    *) return 1 ;;\n    esac\n}\n\n"
         "# Sets `offer` from the words after the program's name, the last of which is being typed.\n"
         "_cartwright_offer() {\n"
         "    local first flags name=\n"
         "    _cartwright_lookup ''\n"
         "    while [ $# -gt 1 ] && _cartwright_lookup \"$name$1\"; do name=\"$name$1 \"; shift; done\n"
         "    [ $# -gt 1 ] || offer=$first\n"
         "    shift $(($# - 1))\n"
         "    case $1 in -*) offer=$flags ;; esac\n"
         "}\n");
}

int main(int argc, char **argv)
{
    const char *kind = argc == 2 ? argv[1] : "";
    Context *cx = context_new();
    ExitStatus status = EXIT_OK;
    if (str_equal(kind, "man")) {
        print_man(cx);
    } else if (str_equal(kind, "bash")) {
        print_lookup(cx);
        puts("_cartwright() {\n    local offer=\n    _cartwright_offer \"${COMP_WORDS[@]:1:COMP_CWORD}\"\n"
             "    COMPREPLY=($(compgen -W \"$offer\" -- \"${COMP_WORDS[COMP_CWORD]}\"))\n}\n"
             "complete -o default -F _cartwright cartwright");
    } else if (str_equal(kind, "zsh")) {
        puts("#compdef cartwright\n");
        print_lookup(cx);
        puts("local offer=\n_cartwright_offer \"${(@)words[2,CURRENT]}\"\n"
             "if [ -n \"$offer\" ]; then compadd -- ${=offer}; else _files; fi");
    } else {
        fputs("Usage: manual man|bash|zsh\n", stderr);
        status = EXIT_USAGE;
    }
    context_free(cx);
    return (int)status;
}
