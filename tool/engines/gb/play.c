/* Playtests name a global as C does, `snake.body[2]`, and SDCC's records give its place, size and sign.
 *
 *     S:G$name$0_0$0({12}DA3d,STtag:S),E,0,0       a global: an array of 3 structs. A static has F and its
 * module. T:Fmodule$tag[({0}S:S$member$0_0$0({1}SB3$2:U),Z,0,0)...]      a struct, whose member is 2 bits
 * from bit 3
 */
#include "base/files.h"
#include "engines/gb/game.h"
#include "gb/compile.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_WAIT = 600 };

typedef struct {
    BusAddress address;
    uint32_t size;
    const char *type;    /* in `records`, after the size */
    const char *records; /* of the file that declares it */
} Variable;

/* `record` is anywhere before the type's `({size}`. */
static void take_type(Variable *variable, const char *record)
{
    char *end;
    variable->size = (uint32_t)strtoul(strstr(record, "({") + 2, &end, 10);
    variable->type = end + 1;
}

static bool find_global(Context *cx, const CGame *game, const char *name, Location at, Variable *variable)
{
    Names known = {0};
    uint32_t statics = 0;
    for (size_t i = 0; i < game->link.sources.count; i++) {
        bool is_c = path_has_extension(game->link.sources.items[i], ".c");
        const char *records = is_c ? compiled_records(cx, game->link.objects.items[i]) : "";
        for (const char *line = records; (line = strstr(line, "\nS:")); line++) {
            const char *start = strchr(line, '$') + 1, *own = str_copy(cx, start, strcspn(start, "$"));
            if (line[3] == 'L' || g_str_has_prefix(strchr(start, '}'), "}DF") ||
                g_str_has_prefix(own, "__")) {
                continue;
            }
            names_add(cx, &known, own);
            if (str_equal(own, name)) {
                Variable found = {.records = records};
                take_type(&found, start);
                statics += line[3] == 'F';
                *variable = line[3] == 'F' || (!statics && found.size >= variable->size) ? found : *variable;
            }
        }
    }
    if (statics > 1) {
        diag_error(cx, at, "%u files have a static '%s'\nRename one of them.", statics, name);
        return false;
    }
    const Symbols *all = &game->program.symbols;
    size_t first = statics ? game->program.first_static : 0;
    const Symbol *symbol =
        symbols_find(&(Symbols){.items = all->items + first, .count = all->count - first}, name);
    if (!variable->type && symbol) {
        diag_error(cx, at,
                   "no C file uses '%s', so its size is not known\nWrite 'byte', 'word' or 'long' before it.",
                   name);
    } else if (!variable->type || !symbol) {
        diag_error(cx, at, "the game has no global '%s'\n%s", name,
                   names_suggest(cx, known.list.items, known.list.count, name));
    } else {
        variable->address = symbol_address(symbol);
        return true;
    }
    return false;
}

/* These move `*rest` past one `[index]` or `.member`, and return NULL or what is wrong with it. */
static const char *take_index(Context *cx, const char **rest, Variable *variable)
{
    if (!g_str_has_prefix(variable->type, "DA")) {
        return "is no array";
    }
    char *end, *after;
    uint32_t count = (uint32_t)strtoul(variable->type + 2, &end, 10);
    unsigned long index = strtoul(*rest + 1, &after, 10);
    if (!g_ascii_isdigit((*rest)[1]) || *after != ']' || index >= count) {
        return str_format(cx, "takes an index from [0] to [%d]", (int)count - 1);
    }
    variable->size /= count;
    variable->address += (uint32_t)index * variable->size;
    variable->type = end + strlen("d,");
    *rest = after + 1;
    return NULL;
}

static const char *take_member(Context *cx, const char **rest, Variable *variable)
{
    const char *tag = str_format(cx, "$%.*s[", (int)strcspn(variable->type + 2, ":"), variable->type + 2);
    const char *record = g_str_has_prefix(variable->type, "ST") ? strstr(variable->records, tag) : NULL;
    if (!record || **rest != '.') {
        return "is no struct";
    }
    const char *name = str_copy(cx, *rest + 1, strcspn(*rest + 1, ".["));
    Strings known = {0};
    const char *end = strchrnul(record, '\n');
    for (const char *member = record; (member = strstr(member, "}S:S$")) && member < end;) {
        const char *offset = member;
        while (offset[-1] != '{') {
            offset--;
        }
        member += strlen("}S:S$");
        VEC_PUSH(cx, &known, str_copy(cx, member, strcspn(member, "$")));
        if (str_equal(*VEC_LAST(&known), name)) {
            variable->address += (uint32_t)strtoul(offset, NULL, 10);
            take_type(variable, member);
            *rest += 1 + strlen(name);
            return NULL;
        }
    }
    return str_format(cx, "has no member '%s'\n%s", name, names_suggest(cx, known.items, known.count, name));
}

static bool locate(Context *cx, const Cartridge *cartridge, const PlayValue *value, Variable *variable)
{
    const char *rest = value->text + strcspn(value->text, ".[");
    *variable = (Variable){0};
    if (!find_global(cx, cartridge->game, str_copy(cx, value->text, (size_t)(rest - value->text)), value->at,
                     variable)) {
        return false;
    }
    const char *wrong = NULL;
    while (*rest && !wrong) {
        wrong = (*rest == '[' ? take_index : take_member)(cx, &rest, variable);
    }
    if (!wrong && (g_str_has_prefix(variable->type, "DA") || g_str_has_prefix(variable->type, "ST") ||
                   g_str_has_prefix(variable->type, "SF") || variable->size > sizeof(uint32_t))) {
        wrong =
            "is no whole number of up to 32 bits\nOf an array or a struct, name a part: scores[0], hero.x.";
    }
    if (wrong) {
        diag_error(cx, value->at, "'%.*s' %s", (int)(rest - value->text), value->text, wrong);
    }
    return !wrong;
}

static void check_name(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    Variable variable;
    locate(cx, cartridge, &step->values[0], &variable);
}

typedef struct {
    VEC(Variable) variables;
    Names names;
} Known;

static int64_t value_of(Playtest *test, const PlayStep *step)
{
    Context *cx = playtest_context(test);
    Known *known = playtest_state(test, &cgame_driver);
    uint32_t number = names_add(cx, &known->names, step->values[0].text);
    if (number == known->variables.count) {
        Variable found;
        locate(cx, playtest_cartridge(test), &step->values[0], &found);
        VEC_PUSH(cx, &known->variables, found);
    }
    const Variable *variable = &known->variables.items[number];
    uint32_t bytes = 0;
    emulator_read(playtest_emulator(test), variable->address, &bytes, variable->size);
    unsigned long shift = 0, width = variable->size * 8UL;
    if (g_str_has_prefix(variable->type, "SB")) {
        char *end;
        shift = strtoul(variable->type + 2, &end, 10);
        width = strtoul(end + 1, NULL, 10);
    }
    int64_t range = (int64_t)1 << width, value = (GUINT32_FROM_LE(bytes) >> shift) % range;
    bool is_signed = *variable->type == 'S' && strchr(variable->type, ':')[1] == 'S';
    return is_signed && value >= range / 2 ? value - range : value;
}

static bool expect(Playtest *test, const PlayStep *step)
{
    return playtest_compare(test, step->values[0].text, value_of(test, step), &step->values[1]);
}

static bool until(Playtest *test, const PlayStep *step)
{
    Buttons held = (Buttons)step->values[3].number;
    int32_t left = step->values[4].text ? step->values[4].number : USUAL_WAIT;
    while (left-- > 0 && !playtest_holds(value_of(test, step), &step->values[1]) &&
           playtest_hold(test, held, 1)) {
    }
    return expect(test, step);
}

static bool print(Playtest *test, const PlayStep *step)
{
    playtest_print(test, "%s = %" PRId64, step->values[0].text, value_of(test, step));
    return true;
}

static const PlayCommand rows[] = {
    {"expect", "NAME OP NUMBER", "Compares a C global.", expect, check_name},
    {"until", "NAME OP NUMBER [holding KEY] [within FRAMES]", "Waits until a C global compares so.", until,
     check_name},
    {"print", "NAME", "Prints a C global.", print, check_name},
    {0},
};

const PlayDriver cgame_driver = {.commands = rows, .state_size = sizeof(Known)};
