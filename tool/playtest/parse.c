#include "base/names.h"
#include "playtest/playtest.h"
#include "playtest/tokens.h"

#include <glib.h>
#include <string.h>
#include <strings.h>

enum { DEEPEST_BLOCK = 32, LARGEST_PLAYTEST = 2 << 20, MOST_FRAMES = 10000000, MOST_MISTAKES = 100 };

typedef struct {
    const PlayCommand *command;
    char **name, **usage; /* word by word */
} Row;

typedef struct {
    Context *cx;
    const PlayTarget *target;
    VEC(Row) rows;
    Names first_words;
    const PlayToken *next;
    size_t earlier_errors;
} Parser;

/* One row, tried against a line. */
typedef struct {
    const Row *row;
    const PlayToken *next;
    PlayStep step;
    size_t count;
    bool block;
    const char *wanted; /* what would have fitted at `next`, or NULL if all of it fits */
} Match;

static bool is_word(const PlayToken *token, const char *word)
{
    return token->kind == TOKEN_WORD && strcasecmp(token->text, word) == 0;
}

static int32_t word_number(const char *const *words, const char *word, size_t length)
{
    for (int32_t i = 0; words[i]; i++) {
        if (strlen(words[i]) == length && strncasecmp(words[i], word, length) == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}

/* Decimal, or hexadecimal after 0x or $. */
static bool read_number(const PlayToken *token, int32_t min, int32_t max, int32_t *number)
{
    const char *text = token->text;
    size_t prefix = text[0] == '$' ? 1 : strncasecmp(text, "0x", 2) == 0 ? 2 : 0;
    gint64 value = 0;
    bool fits = token->kind == TOKEN_WORD &&
                g_ascii_string_to_signed(text + prefix, prefix ? 16 : 10, min, max, &value, NULL);
    *number = (int32_t)value;
    return fits;
}

static bool read_keys(const char *text, Console console, int32_t *keys)
{
    const int32_t snes_only = BUTTON_X | BUTTON_Y | BUTTON_L | BUTTON_R;
    for (size_t length;; text += length + 1) {
        length = strcspn(text, "+");
        int32_t bit = word_number(button_names, text, length);
        if (bit == NOT_FOUND) {
            return false;
        }
        *keys |= 1 << bit;
        if (!text[length]) {
            return console == CONSOLE_SNES || !(*keys & snes_only);
        }
    }
}

static bool is_placeholder(const char *part)
{
    return g_ascii_isupper(part[0]) || part[0] == '"';
}

/* Moves `match->next` to the value's last token. Returns what it wanted, or NULL if it fits. */
static const char *read_value(const Parser *parser, Match *match, const char *part, PlayValue *value)
{
    const PlayToken *token = match->next;
    bool plain = token->kind == TOKEN_WORD || token->kind == TOKEN_TEXT;
    *value = (PlayValue){.text = token->text, .at = token->at};
    if (str_equal(part, "FRAMES")) {
        return read_number(token, 0, MOST_FRAMES, &value->number) ? NULL
                                                                  : "a number of frames, up to 10000000";
    }
    if (str_equal(part, "N") || str_equal(part, "SEED")) {
        return read_number(token, 0, INT32_MAX, &value->number) ? NULL : "a whole number, 0 or more";
    }
    if (str_equal(part, "NUMBER")) {
        return read_number(token, INT32_MIN, INT32_MAX, &value->number) ? NULL : "a whole number";
    }
    if (str_equal(part, "KEY")) {
        return read_keys(token->text, parser->target->console, &value->number) ? NULL
               : parser->target->console == CONSOLE_SNES
                   ? "a key (a, b, x, y, l, r, start, select, up, down, left or right)"
                   : "a key (a, b, start, select, up, down, left or right)";
    }
    if (str_equal(part, "OP")) {
        value->number = word_number(comparison_names, token->text, strlen(token->text));
        return value->number == NOT_FOUND ? "a comparison (== != < <= > >=)" : NULL;
    }
    if (str_equal(part, "X,Y")) {
        if (!read_number(token, 0, INT32_MAX, &value->number) || !is_word(token + 1, ",") ||
            !read_number(token + 2, 0, INT32_MAX, &value->y)) {
            return "a cell, such as 3,7";
        }
        value->text = str_format(parser->cx, "%d,%d", value->number, value->y);
        match->next += 2;
    } else if (part[0] == '"') {
        return token->kind == TOKEN_TEXT ? NULL : "text in quotes";
    } else if (plain && g_str_has_suffix(part, "...")) {
        while (match->next[1].kind == TOKEN_WORD || match->next[1].kind == TOKEN_TEXT) {
            match->next++;
        }
        value->text = str_copy(parser->cx, token->start, (size_t)(match->next->end - token->start));
    }
    return plain ? NULL : part;
}

/* Matches parts up to the end of the usage, or of an optional part. Returns where that is. */
static char **match_parts(const Parser *parser, Match *match, char **part)
{
    for (; *part && **part != ']'; part++) {
        if (**part == '[') {
            Match without = *match;
            part = match_parts(parser, match, part + 1);
            if (match->wanted) {
                without.count = match->count;
                *match = without;
            }
        } else if (is_placeholder(*part)) {
            PlayValue *value = &match->step.values[match->count++];
            match->wanted = match->wanted ? match->wanted : read_value(parser, match, *part, value);
            match->next += !match->wanted;
        } else if (**part == '{') {
            part += 2;
            match->block = true;
            match->wanted = match->wanted || match->next->kind == TOKEN_OPEN ? match->wanted : "{";
        } else if (!match->wanted) {
            match->wanted = is_word(match->next, *part) ? NULL : *part;
            match->next += !match->wanted;
        }
    }
    return part;
}

static bool ends_command(const Parser *parser, const PlayToken *token)
{
    return token->kind >= TOKEN_CLOSE ||
           (token->kind == TOKEN_WORD && names_find(&parser->first_words, token->text) != NOT_FOUND);
}

/* False if even the name does not fit. */
static bool match_row(const Parser *parser, const Row *row, Match *match)
{
    const PlayToken *next = parser->next;
    for (char **word = row->name; *word; word++, next++) {
        if (!is_word(next, *word)) {
            return false;
        }
    }
    *match = (Match){.row = row, .next = next, .step = {.command = row->command, .at = parser->next->at}};
    match_parts(parser, match, row->usage);
    if (!match->wanted && !match->block && !ends_command(parser, match->next)) {
        match->wanted = "the end of the line";
    }
    return true;
}

/* One that fits is best, then the longer name, then the one that got further. */
static bool is_better(const Match *match, const Match *best)
{
    if (!best->row || !match->wanted != !best->wanted) {
        return !best->row || !match->wanted;
    }
    size_t length = strlen(match->row->command->name);
    size_t best_length = strlen(best->row->command->name);
    return length != best_length ? length > best_length : match->next > best->next;
}

static void report_misfit(Parser *parser, const Match *best)
{
    Context *cx = parser->cx;
    const PlayToken *first = parser->next;
    Bytes forms = {0};
    VEC_EACH (row, &parser->rows) {
        const PlayCommand *command = row->command;
        if (best->row ? str_equal(command->name, best->row->command->name) : is_word(first, row->name[0])) {
            bytes_format(cx, &forms, "\nWrite: %s%s%s", command->name, row->usage[0] ? " " : "",
                         row->usage[0] ? command->usage : "");
        }
    }
    if (!forms.count) {
        diag_error(
            cx, first->at, "'%s' is not a playtest command\n%s", first->text,
            names_suggest(cx, parser->first_words.list.items, parser->first_words.list.count, first->text));
        return;
    }
    const PlayToken *found = best->row ? best->next : first + 1;
    diag_error(cx, found->at, "expected %s, but found %s%s",
               best->row ? best->wanted : str_format(cx, "one of the forms of '%s'", first->text),
               found->kind >= TOKEN_BREAK ? "the end of the line" : str_format(cx, "'%s'", found->text),
               (const char *)forms.items);
}

static void parse_steps(Parser *parser, PlaySteps *steps, uint32_t depth);

static void give_up(Parser *parser)
{
    while (parser->next->kind != TOKEN_END) {
        parser->next++;
    }
}

static void parse_block(Parser *parser, PlaySteps *steps, uint32_t depth)
{
    Location open = parser->next++->at;
    size_t errors = diag_error_count(parser->cx);
    if (depth == DEEPEST_BLOCK) {
        diag_error(parser->cx, open, "blocks are nested more than %d deep", DEEPEST_BLOCK);
        give_up(parser);
    }
    parse_steps(parser, steps, depth + 1);
    if (parser->next->kind == TOKEN_CLOSE) {
        parser->next++;
    } else if (depth == 0 || errors == diag_error_count(parser->cx)) {
        diag_error(parser->cx, open, "this brace is not closed");
    }
}

static void parse_step(Parser *parser, PlaySteps *steps, uint32_t depth)
{
    Match best = {0};
    VEC_EACH (row, &parser->rows) {
        Match match;
        if (match_row(parser, row, &match) && is_better(&match, &best)) {
            best = match;
        }
    }
    bool fits = best.row && !best.wanted;
    if (fits) {
        parser->next = best.next;
    } else {
        report_misfit(parser, &best);
        while (parser->next->kind < TOKEN_OPEN) {
            parser->next++;
        }
    }
    if (parser->next->kind == TOKEN_OPEN) {
        parse_block(parser, &best.step.block, depth);
    }
    if (fits) {
        if (best.step.command->check) {
            best.step.command->check(parser->cx, &parser->target->cartridge, &best.step);
        }
        VEC_PUSH(parser->cx, steps, best.step);
    }
}

static void parse_steps(Parser *parser, PlaySteps *steps, uint32_t depth)
{
    while (parser->next->kind != TOKEN_END && (parser->next->kind != TOKEN_CLOSE || depth == 0)) {
        if (diag_error_count(parser->cx) - parser->earlier_errors >= MOST_MISTAKES) {
            give_up(parser);
        } else if (parser->next->kind == TOKEN_CLOSE) {
            diag_error(parser->cx, parser->next++->at, "this brace closes nothing");
        } else if (parser->next->kind == TOKEN_BREAK) {
            parser->next++;
        } else {
            parse_step(parser, steps, depth);
        }
    }
}

/* Brackets become words of their own. */
static char **split(Context *cx, const char *text)
{
    VEC(char *) words = {0};
    for (size_t length; text && *(text += strspn(text, " ")); text += length) {
        length = MAX(strcspn(text, " []"), 1U);
        VEC_PUSH(cx, &words, str_copy(cx, text, length));
    }
    VEC_PUSH(cx, &words, NULL);
    return words.items;
}

bool playtest_parse(Context *cx, const PlayTarget *target, const Source *source, PlaySteps *steps)
{
    if (source->size > LARGEST_PLAYTEST) {
        diag_error(cx, (Location){.source = source},
                   "a playtest may be at most %d MiB\nSplit it into several.", LARGEST_PLAYTEST >> 20);
        return false;
    }
    Parser parser = {.cx = cx, .target = target, .earlier_errors = diag_error_count(cx)};
    PlayDrivers drivers = playtest_drivers(cx, target->driver);
    VEC_EACH (driver, &drivers) {
        for (const PlayCommand *command = (*driver)->commands; command && command->name; command++) {
            VEC_PUSH(cx, &parser.rows, (Row){command, split(cx, command->name), split(cx, command->usage)});
            names_add(cx, &parser.first_words, VEC_LAST(&parser.rows)->name[0]);
        }
    }
    parser.next = play_tokens(cx, source);
    parse_steps(&parser, steps, 0);
    return diag_error_count(cx) == parser.earlier_errors;
}
