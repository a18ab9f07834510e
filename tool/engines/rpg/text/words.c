/* The engine's words, and the names and descriptions of the game's things. */
#include "engines/rpg/text/private.h"

#include "engines/rpg/database/database.h"
#include "engines/rpg/world/world.h"
#include "gb/rpg/battle/layout.h"
#include "text/draw.h"

#include <glib.h>

/* The longest leaves room for two names and some words in one composed text. */
enum { LONGEST_NAME = 60, MOST_LETTERS = 8 * LETTERS_ON_PAGE };

typedef struct {
    const char *key, *text, *arguments;
    uint8_t columns, lines;
} Word;

#define WORD(key, text, columns, lines, arguments) {#key, text, arguments, columns, lines},
static const Word words[] = {
#include "gb/rpg/words/all.def"
};
#undef WORD
_Static_assert(COUNT_OF(words) == WORDS_COUNT && WORDS_COUNT <= 256, "a word's number is a byte");

#define WORD(key, text, columns, lines, arguments) {#key, &schema_text, "Replaces \"" text "\".", false},
static const Field word_fields[] = {
#include "gb/rpg/words/all.def"
    {0},
};
#undef WORD
const Schema words_schema = {.kind = SCHEMA_RECORD, .fields = word_fields};

static const struct {
    SectionKind section;
    uint8_t columns;
} tables[] = {
    [TEXTS_WORDS] = {SECTION_COUNT, 0},      [TEXTS_HEROES] = {SECTION_HEROES, 7},
    [TEXTS_ITEMS] = {SECTION_ITEMS, 12},     [TEXTS_ITEM_DESCRIPTIONS] = {SECTION_ITEMS, DIALOGUE_COLUMNS},
    [TEXTS_SKILLS] = {SECTION_SKILLS, 12},   [TEXTS_SKILL_DESCRIPTIONS] = {SECTION_SKILLS, HUD_COLUMNS},
    [TEXTS_ENEMIES] = {SECTION_ENEMIES, 12}, [TEXTS_MAPS] = {SECTION_COUNT, 13},
};
_Static_assert(COUNT_OF(tables) == TEXTS_COUNT, "a row for each table");

static Quoted text_of(const YamlNode *node, const char *fallback)
{
    const char *text = yaml_text(node, NULL);
    return text ? (Quoted){text, node->at} : (Quoted){fallback, NOWHERE};
}

Quoted words_find(const RpgGame *game, size_t word)
{
    return text_of(yaml_get(yaml_get(game->settings, "words"), words[word].key), words[word].text);
}

Quoted words_name(const RpgGame *game, size_t table, size_t number)
{
    if (table == TEXTS_MAPS) {
        return text_of(yaml_get(game->world->maps.items[number].settings, "name"), "");
    }
    const Entry *entry = database_entry(game->database, tables[table].section, number);
    if (table == TEXTS_HEROES && !entry->settings) {
        return words_find(game, WORD_hero);
    }
    if (table == TEXTS_SKILLS && number == SKILL_ATTACK && !yaml_get(entry->settings, "name")) {
        return words_find(game, WORD_attack);
    }
    return (Quoted){entry->name, entry->name_at};
}

static Blob *pack_drawn(RpgGame *game, const char *name, Typeset set)
{
    drawing_append(game->cx, game->texts->glyphs, &set.bytes);
    return pack_share(game->pack, "text", name, set.bytes.items, set.bytes.count);
}

static Blob *pack_word(RpgGame *game, size_t number)
{
    const Word *word = &words[number];
    if (number == WORD_letters) {
        return NULL;
    }
    Quoted text = words_find(game, number);
    TextStyle style = {.width = (uint8_t)(word->columns * 8),
                       .lines = word->lines,
                       .what = "text",
                       .markup = true,
                       .arguments = word->arguments};
    return pack_drawn(game, "words", typeset(game->cx, game->texts->glyphs, text.text, text.at, &style));
}

static Blob *pack_name(RpgGame *game, size_t table, size_t number)
{
    Quoted name = words_name(game, table, number);
    Typeset set = typeset(game->cx, game->texts->glyphs, name.text, name.at, &(TextStyle){0});
    uint32_t room = tables[table].columns * 8U;
    if (set.bytes.count > LONGEST_NAME || set.lines > 1) {
        diag_error(game->cx, name.at, "this name is too long\nA name is one short line.");
    } else if (set.width > room + 1 && name.at.source) {
        diag_warning(game->cx, name.at, "this name is %u pixels wide, and menus show only %u\nShorten it.",
                     set.width, room);
    }
    return pack_drawn(game, "names", set);
}

static Blob *pack_description(RpgGame *game, size_t table, size_t number)
{
    const Entry *entry = database_entry(game->database, tables[table].section, number);
    Quoted text = text_of(yaml_get(entry->settings, "description"), "");
    TextStyle style = {
        .width = (uint8_t)(tables[table].columns * 8), .lines = DIALOGUE_LINES, .what = "description"};
    if (table == TEXTS_SKILL_DESCRIPTIONS && !*text.text) {
        /* pack_word reports whatever is wrong with it. */
        text.text = words_find(game, WORD_skill_attack + (size_t)game->database->skills[number].type).text;
        text.at = NOWHERE;
    }
    return pack_drawn(game, "descriptions",
                      typeset(game->cx, game->texts->glyphs, text.text, text.at, &style));
}

static Blob *pack_table(RpgGame *game, size_t table)
{
    size_t count = table == TEXTS_WORDS  ? WORDS_COUNT
                   : table == TEXTS_MAPS ? game->world->maps.count
                                         : database_count(game->database, tables[table].section);
    if (count == 0) {
        return NULL;
    }
    Blob *blob = pack_add(game->pack, "text", "table", NULL, count * sizeof(Far));
    bool describes = table == TEXTS_ITEM_DESCRIPTIONS || table == TEXTS_SKILL_DESCRIPTIONS;
    for (size_t i = 0; i < count; i++) {
        Blob *text = table == TEXTS_WORDS ? pack_word(game, i)
                     : describes          ? pack_description(game, table, i)
                                          : pack_name(game, table, i);
        pack_link(blob, i * sizeof(Far), text, 0);
    }
    return blob;
}

/* Each letter's code, in two bytes. */
static Bytes set_letters(RpgGame *game)
{
    Quoted letters = words_find(game, WORD_letters);
    Bytes codes = {0};
    game->texts->letters.count = 0;
    for (const char *next = letters.text; *next; next = g_utf8_next_char(next)) {
        if (*next != '\n') {
            const UsedGlyph *used = glyphs_use(game->texts->glyphs, g_utf8_get_char(next), letters.at);
            bytes_append(game->cx, &codes, used->bytes, sizeof(used->bytes));
            VEC_PUSH(game->cx, &game->texts->letters, used->character);
        }
    }
    return codes;
}

void words_reserve_letters(RpgGame *game)
{
    Location at = words_find(game, WORD_letters).at;
    if (!at.source) {
        return;
    }
    set_letters(game);
    if (game->texts->letters.count == 0 || game->texts->letters.count > MOST_LETTERS) {
        diag_error(game->cx, at, "name entry takes from 1 to %d letters", MOST_LETTERS);
    }
}

static void pack_letters(RpgGame *game, Blob *root)
{
    Bytes codes = set_letters(game);
    glyphs_use_all(game->texts->glyphs, "_");
    size_t pages = (game->texts->letters.count + LETTERS_ON_PAGE - 1) / LETTERS_ON_PAGE;
    bytes_append(game->cx, &codes, NULL, pages * LETTERS_ON_PAGE * 2 - codes.count);
    ((UiData *)pack_data(root))->letter_pages = (uint8_t)pages;
    pack_link(root, offsetof(UiData, letters),
              pack_share(game->pack, "text", "letters", codes.items, codes.count), 0);
}

void words_pack(RpgGame *game, Blob *root)
{
    for (size_t table = 0; table < TEXTS_COUNT; table++) {
        pack_link(root, offsetof(UiData, tables) + table * sizeof(Far), pack_table(game, table), 0);
    }
    if (game->texts->needs_letters) {
        pack_letters(game, root);
    }
}
