/* What scripts say and ask. */
#include "engines/rpg/text/private.h"

#include "engines/rpg/database/database.h"
#include "engines/rpg/script/scripts.h"

#include <string.h>

enum { LONGEST_SPEECH = UINT16_MAX, NUMBER_DIGITS = 5 };

typedef struct {
    RpgGame *game;
    const VariableFinder *variables;
} Fields;

static uint8_t number_width(Glyphs *glyphs, bool is_signed)
{
    unsigned digit = 0;
    for (uint32_t character = '0'; character <= '9'; character++) {
        digit = MAX(digit, glyphs_use(glyphs, character, NOWHERE)->glyph.advance);
    }
    return (uint8_t)(NUMBER_DIGITS * digit +
                     (is_signed ? glyphs_use(glyphs, '-', NOWHERE)->glyph.advance : 0));
}

/* A later statement may let the player type the name. */
static uint8_t hero_width(RpgGame *game, size_t hero)
{
    Texts *texts = game->texts;
    if (!texts->hero_widths) {
        texts->hero_widths = NEW_ARRAY(game->cx, uint8_t, database_count(game->database, SECTION_HEROES));
    }
    if (texts->hero_widths[hero] == 0) {
        Quoted name = words_name(game, TEXTS_HEROES, hero);
        uint32_t width = typeset(game->cx, texts->glyphs, name.text, name.at, &(TextStyle){0}).width;
        texts->hero_widths[hero] = (uint8_t)MAX(NAME_COLUMNS * 8, MIN(width, DIALOGUE_COLUMNS * 8));
    }
    return texts->hero_widths[hero];
}

static TextField find_field(void *data, const char *name, Location at)
{
    const Fields *fields = data;
    RpgGame *game = fields->game;
    if (str_equal(name, "gold")) {
        return (TextField){FIELD_GOLD << 8, number_width(game->texts->glyphs, false)};
    }
    int32_t hero = names_find(&game->database->sections[SECTION_HEROES].names, name);
    if (hero != NOT_FOUND) {
        return (TextField){(uint16_t)(FIELD_HERO << 8 | hero), hero_width(game, (size_t)hero)};
    }
    uint8_t variable = fields->variables->find(fields->variables->data, name, at);
    return (TextField){(uint16_t)(FIELD_VARIABLE << 8 | variable), number_width(game->texts->glyphs, true)};
}

static void append_text(Fields *fields, Bytes *bytes, Quoted text, TextStyle style)
{
    Context *cx = fields->game->cx;
    style.markup = true;
    style.field = find_field;
    style.data = fields;
    Typeset set = typeset(cx, fields->game->texts->glyphs, text.text ? text.text : "", text.at, &style);
    bytes_append(cx, bytes, set.bytes.items, set.bytes.count);
    mem_release(cx, set.bytes.items);
}

static Blob *finish(RpgGame *game, const char *name, Bytes *bytes)
{
    Blob *blob = pack_share(game->pack, "dialogue", name, bytes->items, bytes->count);
    mem_release(game->cx, bytes->items);
    return blob;
}

/* A `portrait` statement can narrow any speech, and then each has to be set at both widths. */
static bool may_get_portrait(RpgGame *game)
{
    Texts *texts = game->texts;
    if (texts->portrait_use == PORTRAITS_UNKNOWN) {
        bool mentioned = false;
        VEC_EACH (source, &game->scripts->sources) {
            mentioned |= strstr((*source)->text, "portrait") != NULL;
        }
        texts->portrait_use = mentioned ? PORTRAITS_ANYWHERE : PORTRAITS_BY_TITLE;
    }
    return texts->portrait_use == PORTRAITS_ANYWHERE;
}

Blob *texts_say(RpgGame *game, Quoted title, Quoted text, const VariableFinder *variables)
{
    enum { WIDE = DIALOGUE_COLUMNS * 8, NARROW = WIDE - PORTRAIT_COLUMNS * 8 };
    Fields fields = {game, variables};
    Bytes bytes = {0};
    uint8_t speaker = portraits_speaker(game, title.text);
    bytes_u8(game->cx, &bytes, speaker);
    append_text(&fields, &bytes, title,
                (TextStyle){.width = speaker ? NARROW : WIDE, .lines = 1, .what = "title"});
    bool has_title = bytes.items[1] != TEXT_END;
    append_text(&fields, &bytes, text,
                (TextStyle){.width = speaker ? 0 : WIDE,
                            .narrow_width = speaker || may_get_portrait(game) ? NARROW : 0,
                            .page_lines = has_title ? DIALOGUE_LINES - 1 : DIALOGUE_LINES});
    if (bytes.count > LONGEST_SPEECH) {
        diag_error(game->cx, text.at, "this text takes %zu bytes, and one 'say' holds %d\nSplit it in two.",
                   bytes.count, LONGEST_SPEECH);
    }
    return finish(game, text.at.source ? text.at.source->path : "text", &bytes);
}

Blob *texts_choices(RpgGame *game, const Quoted *options, size_t count, const VariableFinder *variables)
{
    Fields fields = {game, variables};
    Bytes bytes = {0};
    bytes_u8(game->cx, &bytes, (uint8_t)count);
    bytes_append(game->cx, &bytes, NULL, 2 * count);
    for (size_t i = 0; i < count; i++) {
        uint16_t offset = (uint16_t)bytes.count;
        memcpy(bytes.items + 1 + 2 * i, &offset, sizeof(offset));
        append_text(&fields, &bytes, options[i],
                    (TextStyle){.width = CHOICE_COLUMNS * 8, .lines = DIALOGUE_LINES, .what = "choice"});
    }
    return finish(game, "choices", &bytes);
}
