/* The part of an RPG that sets its text. */
#include "engines/rpg/text/private.h"

#include "project/art.h"

static const Field fields[] = {
    {.schema = &text_look_schema},
    {"title_screen", &art_schema, "A 160x144 PNG to show in place of the title.", false},
    {"win_screen", &art_schema, "A 160x144 PNG to show when the game is won.", false},
    {"game_over_screen", &art_schema, "A 160x144 PNG to show when the game is lost.", false},
    {"portraits",
     &(const Schema){.kind = SCHEMA_TABLE, .item = &schema_path, .max = MOST_SPEAKERS, .any_keys = true},
     "A PNG for each speaker's title, to show beside whatever they say.", false},
    {"words", &words_schema, "Replacements for the words that the engine shows.", false},
    {0},
};
const Schema text_schema = {.kind = SCHEMA_RECORD, .fields = fields};

static void declare(RpgGame *game)
{
    game->texts = NEW(game->cx, Texts);
    game->texts->glyphs = text_glyphs(game->cx, game->settings);
    glyphs_use_all(game->texts->glyphs, "+/");
    words_reserve_letters(game);
}

static void pack(RpgGame *game)
{
    Blob *root = pack_root(game->pack, "ui_data", NULL, sizeof(UiData), NULL);
    words_pack(game, root);
    screens_pack(game, root);
    portraits_pack(game, root);
    text_pack_look(game->cx, game->pack, game->texts->glyphs, game->settings);
}

const RpgPart text_part = {.declare = declare, .pack = pack};

void texts_need_name_entry(RpgGame *game)
{
    game->texts->needs_letters = true;
}

const Glyphs *texts_glyphs(const RpgGame *game)
{
    return game->texts->glyphs;
}

int32_t texts_find_letter(const RpgGame *game, uint32_t character)
{
    VEC_EACH (letter, &game->texts->letters) {
        if (*letter == character) {
            return (int32_t)(letter - game->texts->letters.items);
        }
    }
    return NOT_FOUND;
}
