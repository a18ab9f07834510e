/* Reads `items` and `shops`. */
#include "engines/rpg/database/reading.h"

enum { DEFAULT_STACK = 9 };

static const TypeKeys types[] = {
#define ITEM_TYPE(NAME, name, needs, takes) {#name, needs, "price stack " takes},
#include "gb/rpg/rules/party/item_types.def"
};

/* NOT_FOUND after an error in it. */
static int32_t type_of(const Entry *entry)
{
    return yaml_choice(yaml_get(entry->settings, "type"), item_type_names, NOT_FOUND);
}

static uint8_t read_users(const RpgGame *game, const YamlNode *node)
{
    uint8_t users = node ? 0 : UINT8_MAX;
    const YamlNode *list = read_list(game->cx, node);
    YAML_EACH (name, list) {
        int32_t hero = read_reference(game, SECTION_HEROES, name->value);
        users |= hero == NOT_FOUND ? 0 : (uint8_t)(1U << hero);
    }
    return users;
}

static uint8_t read_ammo(const RpgGame *game, const YamlNode *node)
{
    int32_t number = read_reference(game, SECTION_ITEMS, node);
    if (number == NOT_FOUND) {
        return NO_ID;
    }
    const Entry *ammo = database_entry(game->database, SECTION_ITEMS, (size_t)number);
    int32_t type = type_of(ammo);
    if (type != ITEM_AMMO && type != NOT_FOUND) {
        diag_error(game->cx, node->at,
                   "'%s' is not ammunition: its type is %s\nName an item with `type: ammo`.", ammo->key,
                   item_type_names[type]);
    }
    return (uint8_t)number;
}

static Item read_item(const RpgGame *game, const Entry *entry)
{
    int32_t type = type_of(entry);
    const YamlNode *node = type == NOT_FOUND ? entry->settings : read_typed(game->cx, entry, &types[type]);
    int32_t price = yaml_integer(yaml_get(node, "price"), 0);
    if (str_equal(entry->key, "gold") || str_equal(entry->key, "xp")) {
        diag_error(game->cx, entry->at,
                   "an item cannot be called '%s'\nScripts and loot use that word already.", entry->key);
    }
    return (Item){
        .dice = read_dice(game->cx, yaml_get(node, yaml_get(node, "heal") ? "heal" : "damage")),
        .price = (uint16_t)price,
        .sell = type == ITEM_QUEST ? 0 : (uint16_t)yaml_integer(yaml_get(node, "sell"), price / 2),
        .type = type == NOT_FOUND ? ITEM_QUEST : (uint8_t)type,
        .stack = (uint8_t)yaml_integer(yaml_get(node, "stack"), DEFAULT_STACK),
        .usable_by = read_users(game, yaml_get(node, "usable_by")),
        .ammo = read_ammo(game, yaml_get(node, "ammo")),
        .amount = (uint8_t)yaml_integer(yaml_get(node, type == ITEM_ARMOR ? "armor" : "amount"), 0),
        .stat = (uint8_t)yaml_choice(yaml_get(node, "stat"), stat_names, STAT_STRENGTH),
        .skill = (uint8_t)read_reference(game, SECTION_SKILLS, yaml_get(node, "skill")),
        .revive = yaml_boolean(yaml_get(node, "revive"), false),
    };
}

void read_items(RpgGame *game)
{
    Database *database = game->database;
    size_t quest_items = 0;
    database->items = NEW_ARRAY(game->cx, Item, database_count(database, SECTION_ITEMS));
    for (size_t i = 0; i < database_count(database, SECTION_ITEMS); i++) {
        const Entry *entry = database_entry(database, SECTION_ITEMS, i);
        database->items[i] = read_item(game, entry);
        if (type_of(entry) == ITEM_QUEST && ++quest_items == POUCH_SLOTS + 1) {
            diag_warning(game->cx, entry->at,
                         "there are more quest items than the %d that the pouch holds at once\n"
                         "Have scripts `take` those that have served their purpose.",
                         POUCH_SLOTS);
        }
    }
}

void read_shops(RpgGame *game)
{
    Database *database = game->database;
    database->shops = NEW_ARRAY(game->cx, Bytes, database_count(database, SECTION_SHOPS));
    for (size_t i = 0; i < database_count(database, SECTION_SHOPS); i++) {
        YAML_EACH (ware, database_entry(database, SECTION_SHOPS, i)->settings) {
            int32_t item = read_reference(game, SECTION_ITEMS, ware->value);
            if (item == NOT_FOUND) {
                continue;
            }
            const Entry *entry = database_entry(database, SECTION_ITEMS, (size_t)item);
            if (!yaml_get(entry->settings, "price")) {
                diag_error(game->cx, ware->value->at,
                           "'%s' is for sale, but has no price\nGive the item a `price`.", entry->key);
            }
            bytes_u8(game->cx, &database->shops[i], (uint8_t)item);
        }
    }
}
