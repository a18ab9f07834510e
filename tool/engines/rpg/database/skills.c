/* Reads `skills`. */
#include "engines/rpg/database/reading.h"
#include "gb/rpg/rules/battle/skill_types.h"

#include <glib.h>

static const struct {
    TypeKeys keys;
    uint8_t check, turns;
} types[] = {
#define SKILL_TYPE(NAME, name, traits, check, turns, needs, takes, ...) \
    {{#name, needs, "target uses " takes}, check, turns},
#include "gb/rpg/rules/battle/skill_types.def"
};

static uint8_t read_function(const RpgGame *game, const YamlNode *node)
{
    Database *database = game->database;
    const char *name = yaml_text(node, NULL);
    if (!name) {
        return 0;
    }
    if (!g_regex_match_simple("^[A-Za-z_][A-Za-z0-9_]*\\z", name, 0, 0)) {
        diag_error(game->cx, node->at, "'%s' cannot be the name of a C function", name);
        return 0;
    }
    uint32_t number = names_add(game->cx, &database->natives, name);
    if (number == database->natives_at.count) {
        VEC_PUSH(game->cx, &database->natives_at, node->at);
    }
    return (uint8_t)number;
}

static void check_target(Context *cx, const Entry *entry, const Skill *skill)
{
    if ((skill_traits(skill->type) & TRAIT_HELPS) && !yaml_get(entry->settings, "target")) {
        diag_warning(cx, entry->at,
                     "'%s' has no target, so it helps an enemy\nAdd `target: ally`, `allies` or `self`.",
                     entry->key);
    } else if (skill->field && skill->target <= TARGET_ENEMIES) {
        diag_error(cx, entry->at, "'%s' is for enemies, so it cannot work from the menu\nRemove `field`.",
                   entry->key);
    }
}

static Skill read_skill(const RpgGame *game, const Entry *entry)
{
    uint8_t type =
        (uint8_t)yaml_choice(yaml_get(entry->settings, "type"), skill_type_names, SKILL_TYPE_ATTACK);
    const YamlNode *node = read_typed(game->cx, entry, &types[type].keys);
    Skill skill = {
        .dice = read_dice(game->cx, yaml_get(node, yaml_get(node, "heal") ? "heal" : "damage")),
        .penalty = (int16_t)yaml_integer(yaml_get(node, "penalty"), 0),
        .bonus = (int16_t)yaml_integer(yaml_get(node, "bonus"), 0),
        .type = type,
        .target = (uint8_t)yaml_choice(yaml_get(node, "target"), target_names, TARGET_ENEMY),
        .check = (uint8_t)yaml_choice(yaml_get(node, "check"), stat_names, types[type].check),
        .turns = (uint8_t)yaml_integer(yaml_get(node, "turns"), types[type].turns),
        .amount = (uint8_t)yaml_integer(yaml_get(node, "amount"), 0),
        .uses = (uint8_t)yaml_integer(yaml_get(node, "uses"), 0),
        .field = yaml_boolean(yaml_get(node, "field"), false),
        .native = read_function(game, yaml_get(node, "function")),
    };
    read_stats(yaml_get(node, "modifiers"), skill.modifiers, STAT_VITALITY);
    check_target(game->cx, entry, &skill);
    return skill;
}

void read_skills(RpgGame *game)
{
    Database *database = game->database;
    database->skills = NEW_ARRAY(game->cx, Skill, database_count(database, SECTION_SKILLS));
    for (size_t i = 0; i < database_count(database, SECTION_SKILLS); i++) {
        database->skills[i] = read_skill(game, database_entry(database, SECTION_SKILLS, i));
    }
    const Skill *attack = &database->skills[SKILL_ATTACK];
    if (attack->type != SKILL_TYPE_ATTACK || attack->target != TARGET_ENEMY || attack->uses) {
        diag_error(game->cx, database_entry(database, SECTION_SKILLS, SKILL_ATTACK)->at,
                   "'attack' is built in, and its type, target and uses cannot change\n"
                   "Give this skill another name.");
    }
}
