/* Reads `enemies`, `encounters`, and each map's `random`. */
#include "engines/rpg/database/reading.h"
#include "engines/rpg/world/world.h"

#include <string.h>

enum { DEFAULT_EVERY = 20 };

static void read_enemy_skills(const RpgGame *game, const Entry *entry, Enemy *enemy)
{
    static const uint32_t default_weights[MOST_SKILLS] = {75, 19, 3, 3};
    const YamlNode *given = yaml_get(entry->settings, "weights");
    uint32_t weights[MOST_SKILLS] = {0};
    YAML_EACH (name, yaml_get(entry->settings, "skills")) {
        int32_t skill = read_reference(game, SECTION_SKILLS, name->value);
        enemy->skills[enemy->skill_count++] = skill == NOT_FOUND ? SKILL_ATTACK : (uint8_t)skill;
    }
    enemy->skill_count = MAX(enemy->skill_count, 1);
    for (size_t i = 0; i < MOST_SKILLS; i++) {
        uint32_t weight =
            yaml_count(given) ? (uint32_t)yaml_integer(yaml_item(given, i), 0) : default_weights[i];
        weights[i < enemy->skill_count ? i : 0] += weight;
    }
    if (given && yaml_count(given) < enemy->skill_count) {
        diag_warning(game->cx, given->at, "'%s' has more skills than weights, and never uses the rest",
                     entry->key);
    }
    fit_weights(game->cx, weights, MOST_SKILLS, enemy->weights, given ? given->at : entry->at);
}

void read_enemies(RpgGame *game)
{
    Database *database = game->database;
    database->enemies = NEW_ARRAY(game->cx, Enemy, database_count(database, SECTION_ENEMIES));
    for (size_t i = 0; i < database_count(database, SECTION_ENEMIES); i++) {
        const Entry *entry = database_entry(database, SECTION_ENEMIES, i);
        Enemy *enemy = &database->enemies[i];
        *enemy = (Enemy){
            .damage = read_dice(game->cx, yaml_get(entry->settings, "damage")),
            .xp = (uint16_t)yaml_integer(yaml_get(entry->settings, "xp"), 0),
            .stats = {30, 30, 30, 30, 8},
            .armor = (uint8_t)yaml_integer(yaml_get(entry->settings, "armor"), 0),
            .weapon = (uint8_t)yaml_choice(yaml_get(entry->settings, "weapon"), weapon_names, ITEM_MELEE),
        };
        read_stats(yaml_get(entry->settings, "stats"), enemy->stats, STAT_COUNT);
        read_enemy_skills(game, entry, enemy);
    }
}

static void read_loot(const RpgGame *game, const YamlNode *table, EncounterData *encounter)
{
    YAML_EACH (entry, table) {
        int32_t item = str_equal(entry->key, "gold")
                           ? NO_ID
                           : database_find(game, SECTION_ITEMS, entry->key, entry->key_at);
        Loot loot = {
            .count = (uint16_t)yaml_integer(entry->value, yaml_integer(yaml_get(entry->value, "count"), 1)),
            .item = (uint8_t)item,
            .chance = (uint8_t)yaml_integer(yaml_get(entry->value, "chance"), 100),
        };
        if (item != NOT_FOUND && loot.count && loot.chance) {
            VEC_PUSH(game->cx, &encounter->loot, loot);
        }
    }
    encounter->record.loot_count = (uint8_t)encounter->loot.count;
}

void read_encounters(RpgGame *game)
{
    Database *database = game->database;
    database->encounters = NEW_ARRAY(game->cx, EncounterData, database_count(database, SECTION_ENCOUNTERS));
    for (size_t i = 0; i < database_count(database, SECTION_ENCOUNTERS); i++) {
        const YamlNode *node = database_entry(database, SECTION_ENCOUNTERS, i)->settings;
        Encounter *record = &database->encounters[i].record;
        record->first = (uint8_t)yaml_choice(yaml_get(node, "first"), first_names, FIRST_ROLL);
        record->can_flee = yaml_boolean(yaml_get(node, "can_flee"), true);
        record->survivable = (uint8_t)yaml_choice(yaml_get(node, "on_defeat"), defeat_names, 0);
        YAML_EACH (name, yaml_get(node, "enemies")) {
            int32_t enemy = read_reference(game, SECTION_ENEMIES, name->value);
            if (enemy != NOT_FOUND) {
                record->enemies[record->enemy_count++] = (uint8_t)enemy;
            }
        }
        read_loot(game, yaml_get(node, "loot"), &database->encounters[i]);
    }
}

static PlaceId read_zone(const RpgGame *game, uint8_t map, const YamlNode *node)
{
    const char *map_name = game->world->maps.items[map].name;
    const char *name = yaml_text(node, NULL);
    PlaceId place = PLACE_ID(map, WHOLE_MAP);
    if (!name) {
        return place;
    }
    name = strchr(name, '.') ? name : str_format(game->cx, "%s.%s", map_name, name);
    if (world_find_place(game, name, node->at, &place) && PLACE_MAP(place) != map) {
        diag_error(game->cx, node->at, "'%s' is not on the map '%s'", name, map_name);
    }
    return place;
}

static void read_random(const RpgGame *game, uint8_t map, const YamlNode *node, RandomFights *random)
{
    const YamlNode *list = read_list(game->cx, yaml_get(node, "encounters"));
    const YamlNode *given = yaml_get(node, "weights");
    uint32_t weights[UINT8_MAX];
    YAML_EACH (name, list) {
        int32_t encounter = read_reference(game, SECTION_ENCOUNTERS, name->value);
        if (encounter != NOT_FOUND) {
            weights[random->encounters.count] =
                (uint32_t)yaml_integer(yaml_item(given, random->encounters.count), 1);
            bytes_u8(game->cx, &random->encounters, (uint8_t)encounter);
        }
    }
    if (given && list && yaml_count(given) != yaml_count(list)) {
        diag_error(game->cx, given->at,
                   "the weights and the encounters differ in number: %zu and %zu\nGive a weight for each.",
                   yaml_count(given), yaml_count(list));
    }
    random->place = read_zone(game, map, yaml_get(node, "in"));
    if (random->encounters.count) {
        random->every = (uint16_t)yaml_integer(yaml_get(node, "every"), DEFAULT_EVERY);
        bytes_append(game->cx, &random->weights, NULL, random->encounters.count);
        fit_weights(game->cx, weights, random->weights.count, random->weights.items,
                    given ? given->at : node->at);
    }
}

static void add_zone(const RpgGame *game, uint8_t map, const YamlNode *node)
{
    RandomZones *zones = &game->database->random[map];
    RandomFights zone = {0};
    size_t errors = diag_error_count(game->cx);
    read_random(game, map, node, &zone);
    if (diag_error_count(game->cx) > errors) {
        return;
    }
    const WorldMap *drawn = &game->world->maps.items[map];
    VEC_EACH (earlier, zones) {
        if (!drawn->broken && (earlier->place == zone.place || PLACE_INDEX(earlier->place) == WHOLE_MAP)) {
            diag_error(game->cx, node->at,
                       "an earlier zone covers all of this one\n"
                       "Give each its own place with 'in'. One for the rest of the map comes last.");
            return;
        }
    }
    VEC_PUSH(game->cx, zones, zone);
}

void read_random_fights(RpgGame *game)
{
    const World *world = game->world;
    game->database->random = NEW_ARRAY(game->cx, RandomZones, world->maps.count);
    for (size_t map = 0; map < world->maps.count; map++) {
        const YamlNode *node = yaml_get(world->maps.items[map].settings, "random");
        if (node && node->kind == YAML_LIST) {
            YAML_EACH (zone, node) {
                add_zone(game, (uint8_t)map, zone->value);
            }
        } else if (node) {
            add_zone(game, (uint8_t)map, node);
        }
    }
}
