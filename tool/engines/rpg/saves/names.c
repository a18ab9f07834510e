/* The names by which a save knows things. None may change: players' saves hold their keys. */
#include "base/files.h"
#include "engines/rpg/database/database.h"
#include "engines/rpg/saves/internal.h"
#include "engines/rpg/script/scripts.h"
#include "engines/rpg/text/texts.h"
#include "engines/rpg/world/sheets.h"
#include "gb/lib/text_codes.h"
#include "gb/saves.h"
#include "sound/sounds.h"

#include <string.h>

/* A far_copy reaches 64 KiB. */
enum { MOST_ENTRIES = 0x10000 / sizeof(SavesName), MOST_NAMES = MOST_ENTRIES * 7 / 8 };

typedef struct {
    RpgGame *game;
    Records keys; /* a SavesName's key and table */
    Strings texts;
} Namer;

static void add_key(Namer *namer, SavesName entry, const char *name, Location at)
{
    Context *cx = namer->game->cx;
    saves_key(name, entry.key);
    uint32_t number = records_add(cx, &namer->keys, &entry);
    if (number == namer->texts.count) {
        VEC_PUSH(cx, &namer->texts, name);
        VEC_PUSH(cx, &namer->game->saves->names, entry);
    } else if (!str_equal(namer->texts.items[number], name)) {
        diag_error(
            cx, at.source ? at : (Location){.source = namer->game->settings->at.source},
            "a save could not tell '%s' from '%s'\nThe two names have the same hash. Change the newer one.",
            name, namer->texts.items[number]);
    }
}

/* The next thing of a table. The first of its names is the present one. */
static void add_thing(Namer *namer, uint8_t table, Strings names, Location at)
{
    Bytes *keys = &namer->game->saves->tables[table].keys;
    SavesName entry = {.table = table, .index = (uint16_t)(keys->count / SAVE_KEY)};
    saves_key(names.items[0], entry.key);
    bytes_append(namer->game->cx, keys, entry.key, SAVE_KEY);
    VEC_EACH (name, &names) {
        entry.is_former = name != names.items;
        add_key(namer, entry, *name, at);
    }
}

static void add_named(Namer *namer, uint8_t table, const char *name, const Names *living, Location at)
{
    add_thing(namer, table, renames_of(namer->game, name, living), at);
}

static void add_value(Namer *namer, uint8_t table, uint8_t value)
{
    bytes_u8(namer->game->cx, &namer->game->saves->tables[table].values, value);
}

static void add_script_names(Namer *namer, uint8_t table, const ScriptNames *all)
{
    for (size_t i = 0; i < all->names.list.count; i++) {
        add_named(namer, table, all->names.list.items[i], &all->names, all->entries.items[i].at);
    }
}

static void add_section_by_name(Namer *namer, uint8_t table, const Section *section)
{
    Strings names = names_sorted(namer->game->cx, &section->names);
    VEC_EACH (name, &names) {
        int32_t number = names_find(&section->names, *name);
        add_named(namer, table, *name, &section->names, section->entries.items[number].at);
        add_value(namer, table, (uint8_t)number);
    }
}

static void add_database(Namer *namer)
{
    const Database *database = namer->game->database;
    const Section *heroes = &database->sections[SECTION_HEROES];
    VEC_EACH (entry, &heroes->entries) {
        add_named(namer, NAMED_HEROES, entry->key, &heroes->names, entry->at);
    }
    add_section_by_name(namer, NAMED_ITEMS, &database->sections[SECTION_ITEMS]);
    add_section_by_name(namer, NAMED_SKILLS, &database->sections[SECTION_SKILLS]);
}

/* "yard.gate=open", or "yard.gate=like yard.lawn" */
static Strings names_of_look(RpgGame *game, const WorldChange *change)
{
    Context *cx = game->cx;
    static const char like[] = "like ";
    const char *prefix = strncmp(change->name, like, strlen(like)) == 0 ? like : "";
    Strings looks;
    if (*prefix) {
        PlaceId model = 0;
        world_find_place(game, change->name + strlen(like), NOWHERE, &model);
        looks = renames_of_place(game, model);
    } else {
        Names tiles = {0};
        YAML_EACH (tile, yaml_get(game->world->maps.items[PLACE_MAP(change->place)].settings, "tiles")) {
            names_add(cx, &tiles, tile->key);
        }
        looks = renames_of(game, change->name, &tiles);
    }
    Strings places = renames_of_place(game, change->place);
    Strings all = {0};
    VEC_EACH (place, &places) {
        VEC_EACH (look, &looks) {
            VEC_PUSH(cx, &all, str_format(cx, "%s=%s%s", *place, prefix, *look));
        }
    }
    return all;
}

static void add_world(Namer *namer)
{
    RpgGame *game = namer->game;
    const World *world = game->world;
    VEC_EACH (map, &world->maps) {
        add_named(namer, NAMED_MAPS, map->name, &world->map_names, map->at);
    }
    VEC_EACH (actor, &world->kept_actors) {
        add_thing(namer, NAMED_ACTORS, renames_of_place(game, *actor), world_place(world, *actor)->at);
    }
    VEC_EACH (site, &world->sites) {
        const WorldPlace *place = world_place(world, *site);
        VEC_EACH (number, &place->changes) {
            const WorldChange *change = &world->changes.items[*number];
            add_thing(namer, NAMED_LOOKS, names_of_look(game, change), place->at);
            add_value(namer, NAMED_LOOKS, change->look);
            VEC_PUSH(game->cx, &game->saves->looks, (SavesLook){.site = place->site, .look = change->look});
        }
    }
}

/* Number 0 is the leader's own sheet, or silence, and is called "". */
static void add_files(Namer *namer, uint8_t table, Strings paths)
{
    Names living = {0};
    VEC_EACH (path, &paths) {
        names_add(namer->game->cx, &living, path_name(*path));
    }
    add_named(namer, table, "", NULL, NOWHERE);
    VEC_EACH (path, &paths) {
        add_named(namer, table, path_name(*path), &living, NOWHERE);
    }
}

static Strings player_sheets(const RpgGame *game)
{
    const Sheets *sheets = game->world->sheets;
    Strings names = {0};
    for (size_t i = 1; i < sheets->player.count; i++) {
        VEC_PUSH(game->cx, &names, sheets->all.items[sheets->player.items[i]].name);
    }
    return names;
}

/* Those of name entry, each called "U+017C" or the like. ASCII keeps its codes, and needs no names. */
static void add_letters(Namer *namer)
{
    RpgGame *game = namer->game;
    for (size_t page = 0; page < FONT_PAGES; page++) {
        for (size_t last = TEXT_FIRST_GLYPH; last <= UINT8_MAX; last++) {
            uint16_t code = (uint16_t)(page ? last << 8 | (TEXT_LEAD + page - 1) : last);
            const UsedGlyph *used =
                glyphs_at(texts_glyphs(game), (uint8_t[]){(uint8_t)code, (uint8_t)(code >> 8)});
            if (!used || texts_find_letter(game, used->character) == NOT_FOUND) {
                continue;
            }
            if (code < SAVES_ASCII_END) {
                game->saves->root_record.letters[code / 8] |= (uint8_t)(1 << code % 8);
            } else {
                const char *name = str_format(game->cx, "U+%04X", used->character);
                add_thing(namer, NAMED_LETTERS, (Strings){.items = &name, .count = 1}, NOWHERE);
                bytes_u16(game->cx, &game->saves->tables[NAMED_LETTERS].values, code);
            }
        }
    }
}

static Bytes hash_table(RpgGame *game)
{
    size_t count = game->saves->names.count;
    size_t size = 1;
    while (size < MOST_ENTRIES && size < count + count / 2 + 1) {
        size *= 2;
    }
    Bytes bytes = {0};
    bytes_append(game->cx, &bytes, NULL, size * sizeof(SavesName));
    memset(bytes.items, SAVES_NO_NAME, bytes.count);
    if (count > MOST_NAMES) {
        diag_error(game->cx, (Location){.source = game->settings->at.source},
                   "saves would have to know %zu names, former ones included, and can know %d", count,
                   MOST_NAMES);
        return bytes;
    }
    SavesName *table = (SavesName *)bytes.items;
    VEC_EACH (name, &game->saves->names) {
        size_t probe = SAVES_FIRST_PROBE(name->key) % size;
        while (table[probe].table != SAVES_NO_NAME) {
            probe = (probe + 1) % size;
        }
        table[probe] = *name;
    }
    return bytes;
}

Bytes saves_name_all(RpgGame *game)
{
    Namer namer = {.game = game, .keys.size = offsetof(SavesName, is_former)};
    add_world(&namer);
    add_script_names(&namer, NAMED_FLAGS, &game->scripts->flags);
    add_script_names(&namer, NAMED_VARIABLES, &game->scripts->variables);
    add_database(&namer);
    add_files(&namer, NAMED_SHEETS, player_sheets(game));
    add_files(&namer, NAMED_SONGS, sounds_song_files(game->sounds)->list);
    add_letters(&namer);
    return hash_table(game);
}
