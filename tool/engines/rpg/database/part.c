/* The database: names its things, reads them, and packs them for gb/rpg/rules. */
#include "engines/rpg/database/reading.h"

#include <glib.h>

static const struct {
    const char *key, *noun;
} sections[] = {
    {"heroes", "hero"},   {"items", "item"},           {"skills", "skill"},
    {"enemies", "enemy"}, {"encounters", "encounter"}, {"shops", "shop"},
};
_Static_assert(COUNT_OF(sections) == SECTION_COUNT, "a row for each section");

int32_t database_find(const RpgGame *game, SectionKind kind, const char *name, Location at)
{
    return names_require(game->cx, &game->database->sections[kind].names, name, sections[kind].noun, at);
}

/* "cave_rat" becomes "Cave rat". */
static const char *readable(Context *cx, const char *key)
{
    char capital[8] = {0};
    g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(key)), capital);
    return g_strdelimit(str_format(cx, "%s%s", capital, *key ? g_utf8_next_char(key) : ""), "_-", ' ');
}

static void add_entry(Context *cx, Section *section, const char *key, Location at, const YamlNode *settings)
{
    const YamlNode *name = yaml_get(settings, "name");
    Entry entry = {key, at, settings, yaml_text(name, readable(cx, key)), name ? name->at : at};
    uint32_t number = names_add(cx, &section->names, key);
    if (number == section->entries.count) {
        VEC_PUSH(cx, &section->entries, entry);
    } else {
        section->entries.items[number] = entry;
    }
}

static void declare(RpgGame *game)
{
    Database *database = game->database = NEW(game->cx, Database);
    add_entry(game->cx, &database->sections[SECTION_SKILLS], "attack", NOWHERE, NULL);
    for (size_t kind = 0; kind < SECTION_COUNT; kind++) {
        YAML_EACH (entry, yaml_get(game->settings, sections[kind].key)) {
            add_entry(game->cx, &database->sections[kind], entry->key, entry->key_at, entry->value);
        }
    }
    if (database_count(database, SECTION_HEROES) == 0) {
        add_entry(game->cx, &database->sections[SECTION_HEROES], "hero", NOWHERE, NULL);
    }
}

static void compile(RpgGame *game)
{
    read_items(game);
    read_skills(game);
    read_levels(game);
    read_heroes(game);
    read_start(game);
    read_enemies(game);
    read_encounters(game);
    read_shops(game);
    read_random_fights(game);
}

static Blob *add_table(const RpgGame *game, SectionKind kind, const void *records, size_t size)
{
    size_t count = database_count(game->database, kind);
    return count ? pack_add(game->pack, "database", sections[kind].key, records, count * size) : NULL;
}

/* Packs a list that a record of a table points at. */
static void link_list(const RpgGame *game, Blob *table, size_t offset, const void *items, size_t size)
{
    pack_link(table, offset, pack_share(game->pack, "database", "lists", items, size), 0);
}

static Blob *pack_heroes(const RpgGame *game)
{
    Blob *table = add_table(game, SECTION_HEROES, NULL, sizeof(HeroRecord));
    for (size_t i = 0; i < database_count(game->database, SECTION_HEROES); i++) {
        const HeroData *hero = &game->database->heroes[i];
        size_t at = i * sizeof(HeroRecord);
        ((HeroRecord *)pack_data(table))[i] = hero->record;
        link_list(game, table, at + offsetof(HeroRecord, lessons), hero->lessons.items,
                  hero->lessons.count * sizeof(Lesson));
        link_list(game, table, at + offsetof(HeroRecord, items), hero->items.items,
                  hero->items.count * sizeof(Slot));
    }
    return table;
}

static Blob *pack_encounters(const RpgGame *game)
{
    Blob *table = add_table(game, SECTION_ENCOUNTERS, NULL, sizeof(Encounter));
    for (size_t i = 0; i < database_count(game->database, SECTION_ENCOUNTERS); i++) {
        const EncounterData *encounter = &game->database->encounters[i];
        ((Encounter *)pack_data(table))[i] = encounter->record;
        link_list(game, table, i * sizeof(Encounter) + offsetof(Encounter, loot), encounter->loot.items,
                  encounter->loot.count * sizeof(Loot));
    }
    return table;
}

static Blob *pack_shops(const RpgGame *game)
{
    Blob *table = add_table(game, SECTION_SHOPS, NULL, sizeof(Shop));
    for (size_t i = 0; i < database_count(game->database, SECTION_SHOPS); i++) {
        const Bytes *wares = &game->database->shops[i];
        ((Shop *)pack_data(table))[i].count = (uint8_t)wares->count;
        link_list(game, table, i * sizeof(Shop) + offsetof(Shop, items), wares->items, wares->count);
    }
    return table;
}

static void pack(RpgGame *game)
{
    const Database *database = game->database;
    Blob *root = PACK_ROOT(game->pack, database_root, &database->root);
    pack_link(root, offsetof(DatabaseRoot, items),
              add_table(game, SECTION_ITEMS, database->items, sizeof(Item)), 0);
    pack_link(root, offsetof(DatabaseRoot, skills),
              add_table(game, SECTION_SKILLS, database->skills, sizeof(Skill)), 0);
    pack_link(root, offsetof(DatabaseRoot, enemies),
              add_table(game, SECTION_ENEMIES, database->enemies, sizeof(Enemy)), 0);
    pack_link(root, offsetof(DatabaseRoot, heroes), pack_heroes(game), 0);
    pack_link(root, offsetof(DatabaseRoot, encounters), pack_encounters(game), 0);
    pack_link(root, offsetof(DatabaseRoot, shops), pack_shops(game), 0);
    link_list(game, root, offsetof(DatabaseRoot, levels), database->levels.items,
              database->levels.count * sizeof(uint16_t));
}

const RpgPart database_part = {.declare = declare, .compile = compile, .pack = pack};
