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
    Records keys; /* a SavesName's key and tag */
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
static void add_thing(Namer *namer, SavesName entry, Strings names, Location at)
{
    saves_key(names.items[0], entry.key);
    bytes_append(namer->game->cx, &namer->game->saves->tables[entry.tag], entry.key, SAVES_KEY);
    VEC_EACH (name, &names) {
        add_key(namer, entry, *name, at);
    }
}

static void add_named(Namer *namer, uint8_t tag, const char *name, const Names *living, Location at)
{
    SavesName entry = {.tag = tag, .number = (uint16_t)(namer->game->saves->tables[tag].count / SAVES_KEY)};
    add_thing(namer, entry, renames_of(namer->game, name, living), at);
}

static void add_script_names(Namer *namer, uint8_t tag, const ScriptNames *all)
{
    for (size_t i = 0; i < all->names.list.count; i++) {
        add_named(namer, tag, all->names.list.items[i], &all->names, all->entries.items[i].at);
    }
}

static void add_section(Namer *namer, uint8_t tag, SectionKind kind)
{
    const Section *section = &namer->game->database->sections[kind];
    VEC_EACH (entry, &section->entries) {
        add_named(namer, tag, entry->key, &section->names, entry->at);
    }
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
        add_named(namer, TAG_MAP_NAMES, map->name, &world->map_names, map->at);
    }
    VEC_EACH (actor, &world->kept_actors) {
        const WorldPlace *place = world_place(world, *actor);
        add_thing(namer, (SavesName){.tag = TAG_ACTOR_NAMES, .number = place->kept},
                  renames_of_place(game, *actor), place->at);
    }
    VEC_EACH (site, &world->sites) {
        const WorldPlace *place = world_place(world, *site);
        bytes_u8(game->cx, &game->saves->tables[TAG_LOOK_COUNTS], (uint8_t)place->changes.count);
        VEC_EACH (number, &place->changes) {
            const WorldChange *change = &world->changes.items[*number];
            add_thing(namer, (SavesName){.tag = TAG_LOOK_NAMES, .look = change->look, .number = place->site},
                      names_of_look(game, change), place->at);
        }
    }
}

/* Number 0 is the leader's own sheet, or silence, and is called "". */
static void add_files(Namer *namer, uint8_t tag, Strings paths)
{
    Names living = {0};
    VEC_EACH (path, &paths) {
        names_add(namer->game->cx, &living, path_name(*path));
    }
    add_named(namer, tag, "", NULL, NOWHERE);
    VEC_EACH (path, &paths) {
        add_named(namer, tag, path_name(*path), &living, NOWHERE);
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

/* Those of name entry, each called "U+0041" or the like. */
static void add_letters(Namer *namer)
{
    RpgGame *game = namer->game;
    for (size_t page = 0; page < FONT_PAGES; page++) {
        for (size_t last = TEXT_FIRST_GLYPH; last <= UINT8_MAX; last++) {
            uint16_t code = (uint16_t)(page ? last << 8 | (TEXT_LEAD + page - 1) : last);
            const UsedGlyph *used =
                glyphs_at(texts_glyphs(game), (uint8_t[]){(uint8_t)code, (uint8_t)(code >> 8)});
            if (used && texts_find_letter(game, used->character) != NOT_FOUND) {
                const char *name = str_format(game->cx, "U+%04X", used->character);
                add_thing(namer, (SavesName){.tag = TAG_LETTER_NAMES, .number = code},
                          (Strings){.items = &name, .count = 1}, NOWHERE);
                bytes_u16(game->cx, &game->saves->tables[TAG_LETTER_CODES], code);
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
        while (table[probe].tag != SAVES_NO_NAME) {
            probe = (probe + 1) % size;
        }
        table[probe] = *name;
    }
    return bytes;
}

Bytes saves_name_all(RpgGame *game)
{
    Namer namer = {.game = game, .keys.size = offsetof(SavesName, look)};
    add_world(&namer);
    add_script_names(&namer, TAG_FLAG_NAMES, &game->scripts->flags);
    add_script_names(&namer, TAG_VARIABLE_NAMES, &game->scripts->variables);
    add_section(&namer, TAG_HERO_NAMES, SECTION_HEROES);
    add_section(&namer, TAG_ITEM_NAMES, SECTION_ITEMS);
    add_section(&namer, TAG_SKILL_NAMES, SECTION_SKILLS);
    add_files(&namer, TAG_SHEET_NAMES, player_sheets(game));
    add_files(&namer, TAG_SONG_NAMES, sounds_song_files(game->sounds)->list);
    add_letters(&namer);
    return hash_table(game);
}
