/* Reads `heroes`, `levels`, and the party and gold of `start`. */
#include "engines/rpg/database/reading.h"

#include <string.h>

enum { DEFAULT_TOP_LEVEL = 50 };

static const uint8_t default_stats[STAT_COUNT] = {50, 50, 50, 50, 20};

void read_levels(RpgGame *game)
{
    Database *database = game->database;
    const YamlNode *list = yaml_get(game->settings, "levels");
    VEC_PUSH(game->cx, &database->levels, 0);
    for (int level = 2; !list && level <= DEFAULT_TOP_LEVEL; level++) {
        VEC_PUSH(game->cx, &database->levels, (uint16_t)(5 * level * (level - 1)));
    }
    YAML_EACH (entry, list) {
        uint16_t xp = (uint16_t)yaml_integer(entry->value, 0);
        if (xp <= *VEC_LAST(&database->levels)) {
            diag_error(game->cx, entry->value->at,
                       "level %zu takes no more experience than the one before\n"
                       "Each number is the experience in all, so they must rise.",
                       database->levels.count + 1);
        }
        VEC_PUSH(game->cx, &database->levels, xp);
    }
    database->root.top_level = (uint8_t)database->levels.count;
}

static uint8_t read_level(const RpgGame *game, const YamlNode *node)
{
    int32_t level = yaml_integer(node, 1);
    if (level > game->database->root.top_level) {
        diag_error(game->cx, node->at, "there is no level %d: the top one is %d\nAdd more with `levels`.",
                   level, game->database->root.top_level);
    }
    return (uint8_t)level;
}

static int compare_lessons(const void *a, const void *b)
{
    return ((const Lesson *)a)->level - ((const Lesson *)b)->level;
}

static void read_lessons(const RpgGame *game, const Entry *entry, HeroData *hero)
{
    const YamlNode *list = yaml_get(entry->settings, "skills");
    bool listed[UINT8_MAX + 1] = {0};
    size_t at_start = 0;
    YAML_EACH (item, list) {
        const YamlNode *name = item->value->kind == YAML_TEXT ? item->value : yaml_get(item->value, "skill");
        int32_t skill = read_reference(game, SECTION_SKILLS, name);
        uint8_t level = read_level(game, yaml_get(item->value, "level"));
        if (level <= hero->record.level && ++at_start == MOST_SKILLS + 1) {
            diag_error(game->cx, item->value->at,
                       "'%s' starts with more than %d skills\nHave the rest learnt later, as { skill: NAME, "
                       "level: %d }.",
                       entry->key, MOST_SKILLS, hero->record.level + 1);
        }
        if (skill != NOT_FOUND && listed[skill]) {
            diag_error(game->cx, name->at, "'%s' has the skill '%s' twice", entry->key, name->text);
        } else if (skill != NOT_FOUND) {
            listed[skill] = true;
            VEC_PUSH(game->cx, &hero->lessons, (Lesson){level, (uint8_t)skill});
        }
    }
    if (!list) {
        VEC_PUSH(game->cx, &hero->lessons, (Lesson){1, SKILL_ATTACK});
    }
    VEC_SORT(&hero->lessons, compare_lessons);
    hero->record.lesson_count = (uint8_t)hero->lessons.count;
}

/* `pouch` counts the slots that the heroes' quest items take. */
static void read_bag(const RpgGame *game, const Entry *entry, HeroData *hero, size_t *pouch)
{
    size_t bag = 0;
    YAML_EACH (given, yaml_get(entry->settings, "items")) {
        int32_t number = database_find(game, SECTION_ITEMS, given->key, given->key_at);
        if (number == NOT_FOUND) {
            continue;
        }
        const Item *item = &game->database->items[number];
        bool quest = item->type == ITEM_QUEST;
        size_t *used = quest ? pouch : &bag, room = quest ? POUCH_SLOTS : BAG_SLOTS;
        for (int32_t left = yaml_integer(given->value, 1); left > 0; left -= item->stack) {
            if (++*used > room) {
                diag_error(game->cx, given->key_at,
                           "the items of '%s' do not fit in the %s's %zu slots\n"
                           "A slot holds %d of '%s'. Raise its `stack`, or start with less.",
                           entry->key, quest ? "pouch" : "bag", room, item->stack, given->key);
                return;
            }
            VEC_PUSH(game->cx, &hero->items, (Slot){(uint8_t)number, (uint8_t)MIN(left, item->stack)});
        }
    }
    hero->record.item_count = (uint8_t)hero->items.count;
}

void read_heroes(RpgGame *game)
{
    Database *database = game->database;
    size_t pouch = 0;
    database->root.hero_count = (uint8_t)database_count(database, SECTION_HEROES);
    database->heroes = NEW_ARRAY(game->cx, HeroData, database->root.hero_count);
    for (size_t i = 0; i < database->root.hero_count; i++) {
        const Entry *entry = database_entry(database, SECTION_HEROES, i);
        HeroData *hero = &database->heroes[i];
        memcpy(hero->record.stats, default_stats, STAT_COUNT);
        read_stats(yaml_get(entry->settings, "stats"), hero->record.stats, STAT_COUNT);
        read_stats(yaml_get(entry->settings, "growth"), hero->record.growth, STAT_COUNT);
        hero->record.level = read_level(game, yaml_get(entry->settings, "level"));
        read_lessons(game, entry, hero);
        read_bag(game, entry, hero, &pouch);
    }
}

void read_start(RpgGame *game)
{
    DatabaseRoot *root = &game->database->root;
    const YamlNode *start = yaml_get(game->settings, "start");
    const YamlNode *list = read_list(game->cx, yaml_get(start, "party"));
    size_t count = 0;
    root->start_gold = (uint16_t)yaml_integer(yaml_get(start, "gold"), 0);
    memset(root->start_party, NO_ID, SIDE_SIZE);
    YAML_EACH (member, list) {
        int32_t hero = read_reference(game, SECTION_HEROES, member->value);
        if (hero != NOT_FOUND && memchr(root->start_party, hero, count)) {
            diag_error(game->cx, member->value->at, "'%s' is in the party twice", member->value->text);
        } else if (hero != NOT_FOUND) {
            root->start_party[count++] = (uint8_t)hero;
        }
    }
    if (count == 0) {
        root->start_party[0] = 0;
    }
}
