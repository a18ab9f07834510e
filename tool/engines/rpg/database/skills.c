/* Reads `skills`. */
#include "engines/rpg/database/reading.h"

#include <glib.h>

#define ONLY(type) (1U << SKILL_TYPE_##type)
#define MODIFYING (ONLY(REDUCE) | ONLY(BOOST))
#define LASTING (ONLY(STUN) | MODIFYING | ONLY(MORALE))

static const KeyUse key_uses[] = {
    {"damage", ONLY(ATTACK), 0},
    {"bonus", ONLY(ATTACK), 0},
    {"penalty", (uint16_t)~ONLY(NATIVE), 0},
    {"check", LASTING | ONLY(HEAL), 0},
    {"turns", LASTING, 0},
    {"modifiers", MODIFYING, MODIFYING},
    {"amount", ONLY(MORALE), ONLY(MORALE)},
    {"heal", ONLY(HEAL), ONLY(HEAL)},
    {"field", ONLY(HEAL), 0},
    {"function", ONLY(NATIVE), ONLY(NATIVE)},
    {0},
};

static const struct {
    uint8_t check, turns;
} defaults[] = {
    [SKILL_TYPE_ATTACK] = {STAT_DEXTERITY, 0}, [SKILL_TYPE_STUN] = {STAT_DEXTERITY, 1},
    [SKILL_TYPE_REDUCE] = {STAT_CHARISMA, 3},  [SKILL_TYPE_BOOST] = {STAT_PERCEPTION, 3},
    [SKILL_TYPE_MORALE] = {STAT_CHARISMA, 3},  [SKILL_TYPE_HEAL] = {STAT_PERCEPTION, 0},
    [SKILL_TYPE_NATIVE] = {STAT_DEXTERITY, 0},
};
_Static_assert(COUNT_OF(defaults) == SKILL_TYPE_COUNT, "defaults for each type of skill");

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
    if (SKILL_TYPE_HELPS(skill->type) && !yaml_get(entry->settings, "target")) {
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
    const YamlNode *node = entry->settings;
    int32_t known_type = yaml_choice(yaml_get(node, "type"), skill_type_names, NOT_FOUND);
    uint8_t type = known_type == NOT_FOUND ? SKILL_TYPE_ATTACK : (uint8_t)known_type;
    Dice damage = read_dice(game->cx, yaml_get(node, "damage"));
    Dice heal = read_dice(game->cx, yaml_get(node, "heal"));
    Skill skill = {
        .dice = type == SKILL_TYPE_HEAL ? heal : damage,
        .penalty = (int16_t)yaml_integer(yaml_get(node, "penalty"), 0),
        .bonus = (int16_t)yaml_integer(yaml_get(node, "bonus"), 0),
        .type = type,
        .target = (uint8_t)yaml_choice(yaml_get(node, "target"), target_names, TARGET_ENEMY),
        .check = (uint8_t)yaml_choice(yaml_get(node, "check"), stat_names, defaults[type].check),
        .turns = (uint8_t)yaml_integer(yaml_get(node, "turns"), defaults[type].turns),
        .amount = (uint8_t)yaml_integer(yaml_get(node, "amount"), 0),
        .uses = (uint8_t)yaml_integer(yaml_get(node, "uses"), 0),
        .field = type == SKILL_TYPE_HEAL && yaml_boolean(yaml_get(node, "field"), false),
        .native = type == SKILL_TYPE_NATIVE ? read_function(game, yaml_get(node, "function")) : 0,
    };
    read_stats(yaml_get(node, "modifiers"), skill.modifiers, STAT_VITALITY);
    check_keys(game->cx, entry, key_uses, type, skill_type_names[type]);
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
