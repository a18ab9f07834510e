#include "engines/rpg/database/reading.h"

#include <glib.h>
#include <string.h>

enum { LARGEST_NUMBER = 1000000 };

static const char *skip_spaces(const char *text)
{
    while (g_ascii_isspace(*text)) {
        text++;
    }
    return text;
}

/* -1 if there are no digits. */
static int32_t take_number(const char **text)
{
    char *end;
    if (!g_ascii_isdigit(**text)) {
        return -1;
    }
    guint64 number = g_ascii_strtoull(*text, &end, 10);
    *text = skip_spaces(end);
    return (int32_t)MIN(number, (guint64)LARGEST_NUMBER);
}

static bool parse_dice(const char *text, int32_t *count, int32_t *sides, int32_t *bonus)
{
    text = skip_spaces(text);
    int32_t first = take_number(&text);
    if (g_ascii_tolower(*text) != 'd') {
        *bonus = first;
        return first >= 0 && !*text;
    }
    text++;
    *count = first < 0 ? 1 : first;
    *sides = take_number(&text);
    if (*text == '+' || *text == '-') {
        int32_t sign = *text == '-' ? -1 : 1;
        text = skip_spaces(text + 1);
        int32_t amount = take_number(&text);
        if (amount < 0) {
            return false;
        }
        *bonus = sign * amount;
    }
    return *count > 0 && *sides > 0 && !*text;
}

Dice read_dice(Context *cx, const YamlNode *node)
{
    int32_t count = 0, sides = 1, bonus = 0;
    if (!node) {
        return (Dice){0};
    }
    const char *text = yaml_text(node, "");
    if (!parse_dice(text, &count, &sides, &bonus)) {
        diag_error(cx, node->at,
                   "'%s' is not dice\nWrite dice as 2d6, 1d6+1 or 1d4-1, or give a plain number.", text);
        return (Dice){0};
    }
    if (count > DICE_MOST || sides > DICE_MOST_SIDES || abs(bonus) > DICE_MOST_BONUS) {
        diag_error(cx, node->at, "the dice '%s' are too large\nThe limit is %dd%d+%d.", text, DICE_MOST,
                   DICE_MOST_SIDES, DICE_MOST_BONUS);
        return (Dice){0};
    }
    return (Dice){(int16_t)bonus, (uint8_t)count, (uint8_t)sides};
}

void read_stats(const YamlNode *node, uint8_t *stats, size_t count)
{
    for (size_t stat = 0; stat < count; stat++) {
        stats[stat] = (uint8_t)yaml_integer(yaml_get(node, stat_names[stat]), stats[stat]);
    }
}

int32_t read_reference(const RpgGame *game, SectionKind kind, const YamlNode *node)
{
    return node ? database_find(game, kind, yaml_text(node, ""), node->at) : NOT_FOUND;
}

const YamlNode *read_list(Context *cx, const YamlNode *node)
{
    if (!node || node->kind != YAML_TEXT) {
        return node;
    }
    YamlNode *list = NEW(cx, YamlNode);
    *list = (YamlNode){.kind = YAML_LIST, .at = node->at};
    VEC_PUSH(cx, &list->entries, (YamlEntry){.key_at = node->at, .value = node});
    return list;
}

static uint32_t common_divisor(uint32_t a, uint32_t b)
{
    return b ? common_divisor(b, a % b) : a;
}

void fit_weights(Context *cx, const uint32_t *weights, size_t count, uint8_t *fitted, Location at)
{
    uint32_t total = 0, divisor = 0, used = 0;
    for (size_t i = 0; i < count; i++) {
        total += weights[i];
        used += weights[i] != 0;
        divisor = common_divisor(divisor, weights[i]);
    }
    if (divisor == 0) {
        diag_error(cx, at, "the weights are all 0\nAt least one must be above 0.");
        return;
    }
    for (size_t i = 0; i < count; i++) {
        /* Rounding never makes a rare choice impossible. */
        uint32_t scaled = (weights[i] != 0) + weights[i] * (UINT8_MAX - used) / total;
        fitted[i] = (uint8_t)(total / divisor <= UINT8_MAX ? weights[i] / divisor : scaled);
    }
}

const YamlNode *read_typed(Context *cx, const Entry *entry, const TypeKeys *keys)
{
    const char *used = str_format(cx, " name type description %s %s ", keys->needs, keys->takes);
    YamlNode *settings = NEW(cx, YamlNode);
    *settings = (YamlNode){.kind = YAML_MAP, .at = entry->at};
    YAML_EACH (given, entry->settings) {
        if (strstr(used, str_format(cx, " %s ", given->key))) {
            VEC_PUSH(cx, &settings->entries, *given);
        } else {
            diag_warning(cx, given->value->at,
                         "'%s' does nothing for '%s', whose type is %s\nRemove it, or change the type.",
                         given->key, entry->key, keys->type);
        }
    }
    char **needs = g_strsplit(keys->needs, " ", 0);
    for (char **key = needs; *key; key++) {
        if (!yaml_get(settings, *key)) {
            diag_error(cx, entry->at, "'%s' needs the key '%s', since its type is %s", entry->key, *key,
                       keys->type);
        }
    }
    g_strfreev(needs);
    return settings;
}
