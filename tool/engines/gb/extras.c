#include "base/files.h"
#include "engines/gb/game.h"
#include "gb/lib/sound.h"
#include "gb/lib/text_codes.h"
#include "gb/saves.h"
#include "gb/text.h"
#include "sound/sounds.h"

enum { DATA_LIMIT = 4 << 20, USUAL_BATTERY_KIB = 8 };

static const Field save_fields[] = {
    {"slots", INTEGER_IN(1, SAVE_MOST_AREAS / 2), "How many saves there are. The default is 1.", false},
    {"kib", ONE_OF(((const char *const[]){"8", "32", "128", NULL})),
     "The size of battery RAM. The default is 8.", false},
    {0},
};

static const Field fields[] = {
    {.schema = &text_look_schema},
    {"fonts", TABLE_OF(&font_schema, 0), "Fonts to switch between, by name.", false},
    {"texts", TABLE_OF(&schema_text, 0), "Texts in any language, by name.", false},
    {"songs", TABLE_OF(&schema_path, MOST_SONGS), "Songs as .mod or .uge files, by name.", false},
    {.schema = &sounds_schema},
    {"data", TABLE_OF(&schema_path, 0), "Files that go in the ROM as they are, by name.", false},
    {"saves", RECORD_OF(save_fields), "How battery RAM is divided.", false},
    {.schema = &save_id_schema},
    {0},
};
const Schema cgame_extras_schema = {.kind = SCHEMA_RECORD, .fields = fields};

/* The program's own strings may hold any of ASCII. */
static Glyphs *glyphs_with_ascii(Context *cx, const YamlNode *font)
{
    Glyphs *glyphs = glyphs_new(cx, font_from_settings(cx, font));
    for (uint32_t character = ' '; character <= '~'; character++) {
        glyphs_use(glyphs, character, NOWHERE);
    }
    return glyphs;
}

static const TextStyle text_style = {.what = "text", .markup = true, .arguments = "0 1 2 3"};

/* Each font is given the texts' glyphs in the same order, so that a text has the same codes in all. */
static void add_font(CGame *game, const YamlEntry *entry)
{
    Context *cx = game->cx;
    Glyphs *glyphs = glyphs_with_ascii(cx, entry->value);
    YAML_EACH (text, yaml_get(game->project->settings, "texts")) {
        glyphs_use_all(glyphs, yaml_text(text->value, ""));
    }
    const char *name = assets_global(game, entry, "_font", "const Font", FONT_PAGES * sizeof(Far));
    Blob *root = pack_root(game->pack, name, NULL, FONT_PAGES * sizeof(Far), NULL);
    for (size_t page = 0; page < FONT_PAGES; page++) {
        Bytes bytes = glyphs_page(cx, glyphs, page);
        pack_link(root, page * sizeof(Far),
                  pack_share(game->pack, "font", entry->key, bytes.items, bytes.count), 0);
    }
}

static void add_text(CGame *game)
{
    const YamlNode *settings = game->project->settings;
    game->glyphs = glyphs_with_ascii(game->cx, yaml_get(settings, "font"));
    assets_section(game, "texts", "For text_add.");
    YAML_EACH (entry, yaml_get(settings, "texts")) {
        assets_far(game, entry, "_text",
                   text_pack(game->cx, game->pack, game->glyphs, yaml_text(entry->value, ""),
                             entry->value->at, &text_style));
    }
    assets_section(game, "fonts", "For font_use.");
    if (yaml_count(yaml_get(settings, "fonts"))) {
        bytes_format(game->cx, &game->header, "#include \"gb/lib/font.h\"\n");
    }
    YAML_EACH (entry, yaml_get(settings, "fonts")) {
        add_font(game, entry);
    }
}

static void add_sound(CGame *game)
{
    Context *cx = game->cx;
    const YamlNode *settings = game->project->settings;
    game->sounds = sounds_new(cx, settings);
    assets_section(game, "songs", "For music_play.");
    YAML_EACH (entry, yaml_get(settings, "songs")) {
        assets_number(game, str_format(cx, "song_%s", entry->key), entry->key_at, "",
                      sounds_song_at(game->sounds, entry->value));
    }
    assets_section(game, "sounds", "For sound_play, besides those of gb/lib/sound.h.");
    YAML_EACH (entry, yaml_get(settings, "sounds")) {
        int32_t number = names_find(sounds_effect_names(game->sounds), entry->key);
        if (number >= KIT_SOUNDS) {
            assets_number(game, str_format(cx, "sound_%s", entry->key), entry->key_at, "", (uint32_t)number);
        }
    }
}

static void add_data(CGame *game)
{
    assets_section(game, "data", "For far_copy and far_byte.");
    YAML_EACH (entry, yaml_get(game->project->settings, "data")) {
        const char *path = yaml_path(game->cx, entry->value);
        Bytes bytes;
        if (path && file_read(game->cx, path, entry->value->at, DATA_LIMIT, &bytes)) {
            assets_far(game, entry, "_data",
                       pack_share(game->pack, "data", entry->key, bytes.items, bytes.count));
            assets_number(game, entry->key, entry->key_at, "_data_size", (uint32_t)bytes.count);
        }
    }
}

static uint8_t battery_kib(const CGame *game)
{
    return (uint8_t)yaml_integer(yaml_get(yaml_get(game->project->settings, "saves"), "kib"),
                                 USUAL_BATTERY_KIB);
}

/* Each slot has two areas, and so an older copy to fall back on. */
static void add_shelf(CGame *game)
{
    const YamlNode *slots = yaml_get(yaml_get(game->project->settings, "saves"), "slots");
    SaveShelf shelf =
        saves_shelf(game->cx, game->project, (uint8_t)(2 * yaml_integer(slots, 1)), battery_kib(game));
    if (shelf.areas > shelf.kib) {
        diag_error(game->cx, slots->at, "%u KiB of battery RAM hold at most %u slots\nAdd 'kib: 32'.",
                   shelf.kib, shelf.kib / 2);
    }
    assets_section(game, NULL, "For save_init.");
    const char *name =
        assets_global(game, &(YamlEntry){.key = "game"}, "_shelf", "const SaveShelf", sizeof shelf);
    pack_root(game->pack, name, &shelf, sizeof shelf, NULL);
}

void cgame_add_extras(CGame *game)
{
    add_text(game);
    add_sound(game);
    add_data(game);
    add_shelf(game);
}

void cgame_pack_extras(CGame *game)
{
    const Symbols *symbols = &game->program.symbols;
    if (symbols_find(symbols, "text_font") || symbols_find(symbols, "window_skin")) {
        text_pack_look(game->cx, game->pack, game->glyphs, game->project->settings);
    }
    if (symbols_find(symbols, "sound_tables")) {
        sounds_pack(game->sounds, game->pack);
    }
    if (symbols_find(symbols, "save_open") || yaml_get(game->project->settings, "saves")) {
        pack_battery(game->pack, (size_t)battery_kib(game) << 10);
    }
}
