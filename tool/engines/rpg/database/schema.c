/* The database's keys in game.yaml. */
#include "engines/rpg/database/reading.h"
#include "engines/rpg/world/world.h"
#include "project/art.h"

const char *const stat_names[] = {"strength", "dexterity", "perception", "charisma", "vitality", NULL};
const char *const item_type_names[] = {
#define ITEM_TYPE(NAME, name, ...) #name,
#include "gb/rpg/rules/party/item_types.def"
    NULL};
const char *const weapon_names[] = {"melee", "ranged", "vampiric", NULL};
const char *const skill_type_names[] = {
#define SKILL_TYPE(NAME, name, ...) #name,
#include "gb/rpg/rules/battle/skill_types.def"
    NULL};
const char *const target_names[] = {"enemy", "enemies", "ally", "allies", "self", NULL};
const char *const first_names[] = {"roll", "party", "enemies", NULL};
const char *const defeat_names[] = {"game_over", "continue", NULL};
static const char *const changing_stat_names[] = {"strength", "dexterity", "perception", "charisma", NULL};

_Static_assert(COUNT_OF(stat_names) == STAT_COUNT + 1, "a name for each stat");
_Static_assert(COUNT_OF(target_names) == TARGET_COUNT + 1, "a name for each kind of target");

#define BYTE INTEGER_IN(0, UINT8_MAX)
#define NAME_FIELD                                                                             \
    {                                                                                          \
        "name", &schema_text, "What the player sees. The default is made from the key.", false \
    }

static const Field changing_stats[] = {
    {"strength", BYTE, "Each full 10 above 50 adds 1 to damage.", false},
    {"dexterity", BYTE, "For hitting, dodging, going first and running.", false},
    {"perception", BYTE, "For scouting.", false},
    {"charisma", BYTE, "For skills and scripts that check it.", false},
    {0},
};

static const Field stats[] = {
    {.schema = RECORD_OF(changing_stats)},
    {"vitality", INTEGER_IN(1, UINT8_MAX), "The most HP.", false},
    {0},
};

static const Field growth[] = {
    {.schema = RECORD_OF(changing_stats)},
    {"vitality", BYTE, "The HP that a level adds.", false},
    {0},
};

static const Field lesson[] = {
    {"skill", &schema_text, "The skill's name.", true},
    {"level", INTEGER_IN(1, MOST_LEVEL), "The level at which the hero learns it.", false},
    {0},
};

static const Field hero[] = {
    NAME_FIELD,
    {"walk", &walk_schema, "The walk sheet.", false},
    {"battle", &art_schema, "The battle sheet, 96x64.", false},
    {"level", INTEGER_IN(1, MOST_LEVEL), "The level at which the hero starts.", false},
    {"stats", RECORD_OF(stats), "The stats at level 1.", false},
    {"growth", RECORD_OF(growth), "What each level adds to them.", false},
    {"skills", LIST_OF(EITHER(&schema_text, RECORD_OF(lesson)), 0, UINT8_MAX),
     "Up to four to start with, and any that are learnt at a level.", false},
    {"items", TABLE_OF(INTEGER_IN(1, BAG_SLOTS *MOST_STACK), 0),
     "What is in the bag. The first weapon and armor start equipped.", false},
    {0},
};

static const Field item[] = {
    NAME_FIELD,
    {"type", ONE_OF(item_type_names), "What kind of item it is.", true},
    {"description", &schema_text, "Shown in the bag and in shops.", false},
    {"price", INTEGER_IN(0, MOST_GOLD), "What it costs in a shop.", false},
    {"sell", INTEGER_IN(0, MOST_GOLD), "What a shop pays for it. The default is half the price.", false},
    {"stack", INTEGER_IN(1, MOST_STACK), "How many share a slot. The default is 9.", false},
    {"usable_by", EITHER(&schema_text, LIST_OF(&schema_text, 1, 0)),
     "The only heroes who can equip or take it.", false},
    {"damage", &schema_text, "Dice, such as 1d6+1, for a weapon or ammunition.", false},
    {"ammo", &schema_text, "The item that a ranged weapon spends.", false},
    {"armor", BYTE, "The damage that it absorbs in each fight.", false},
    {"stat", ONE_OF(changing_stat_names), "The stat that a boost raises.", false},
    {"amount", INTEGER_IN(1, UINT8_MAX), "How much a boost raises it by.", false},
    {"heal", &schema_text, "The HP that a potion restores: a number, or dice.", false},
    {"revive", &schema_boolean, "Whether the potion reaches the fallen.", false},
    {"skill", &schema_text, "The skill that a scroll casts.", false},
    {0},
};

static const Field skill[] = {
    NAME_FIELD,
    {"type", ONE_OF(skill_type_names), "What it does. The default is attack.", false},
    {"description", &schema_text, "Shown in the menu.", false},
    {"target", ONE_OF(target_names), "Whom it is used on. The default is enemy.", false},
    {"uses", INTEGER_IN(1, 99), "How often it can be used between one `heal` and the next.", false},
    {"penalty", INTEGER_IN(-UINT8_MAX, UINT8_MAX), "Added to its user's roll, so that it fails more often.",
     false},
    {"check", ONE_OF(stat_names), "The stat that is rolled.", false},
    {"damage", &schema_text, "Dice that an attack rolls in place of the weapon's.", false},
    {"bonus", INTEGER_IN(-UINT8_MAX, UINT8_MAX), "Added to an attack's damage.", false},
    {"turns", INTEGER_IN(1, MOST_TURNS), "How long it lasts.", false},
    {"modifiers", RECORD_OF(changing_stats), "What a boost adds, or a reduce subtracts.", false},
    {"amount", INTEGER_IN(1, UINT8_MAX), "What morale adds to every stat but vitality.", false},
    {"heal", &schema_text, "The HP that it restores: a number, or dice.", false},
    {"field", &schema_boolean, "Whether a heal works from the menu too.", false},
    {"function", &schema_text, "The C function of a native skill, in hooks/.", false},
    {0},
};

static const Field enemy[] = {
    NAME_FIELD,
    {"battle", &art_schema, "A battle sheet of 96x64, or one picture of up to 64x64.", false},
    {"stats", RECORD_OF(stats), "Its stats.", false},
    {"damage", &schema_text, "Dice, such as 1d6+1. The default is 1d2.", false},
    {"weapon", ONE_OF(weapon_names), "How it attacks. The default is melee.", false},
    {"armor", BYTE, "The damage that it absorbs before it loses HP.", false},
    {"skills", LIST_OF(&schema_text, 1, MOST_SKILLS), "Up to four. The default is [attack].", false},
    {"weights", LIST_OF(INTEGER_IN(0, MOST_WEIGHT), 1, MOST_SKILLS),
     "How often it picks each skill. The default is [75, 19, 3, 3].", false},
    {"xp", INTEGER_IN(0, UINT16_MAX), "The experience that it is worth.", false},
    {0},
};

static const Field loot[] = {
    {"count", INTEGER_IN(1, MOST_GOLD), "How many. The default is 1.", false},
    {"chance", INTEGER_IN(0, 100), "How often in 100. The default is always.", false},
    {0},
};

static const Field encounter[] = {
    {"enemies", LIST_OF(&schema_text, 1, SIDE_SIZE), "One to three enemies.", true},
    {"first", ONE_OF(first_names), "The side that starts. The default is to roll for it.", false},
    {"backdrop", &art_schema, "A picture of 160x96.", false},
    {"music", &schema_path, "The song that plays during the fight.", false},
    {"loot", TABLE_OF(EITHER(INTEGER_IN(0, MOST_GOLD), RECORD_OF(loot)), UINT8_MAX),
     "The items and gold that a win brings.", false},
    {"on_defeat", ONE_OF(defeat_names), "Whether losing ends the game. The default is game_over.", false},
    {"can_flee", &schema_boolean, "Whether heroes may run. The default is true.", false},
    {0},
};

static const Field sections[] = {
    {"heroes", TABLE_OF(RECORD_OF(hero), MOST_HEROES), "Those who can be in the party.", false},
    {"items", TABLE_OF(RECORD_OF(item), NO_ID), "What the party can carry.", false},
    {"skills", TABLE_OF(RECORD_OF(skill), NO_ID), "What fighters can do. `attack` is built in.", false},
    {"enemies", TABLE_OF(RECORD_OF(enemy), NO_ID), "What the party can fight.", false},
    {"encounters", TABLE_OF(RECORD_OF(encounter), NO_ID), "The fights.", false},
    {"shops", TABLE_OF(LIST_OF(&schema_text, 0, UINT8_MAX), NO_ID), "The items that each shop sells.", false},
    {"levels", LIST_OF(INTEGER_IN(1, UINT16_MAX), 0, MOST_LEVEL - 1),
     "The experience that each level from 2 takes in all.", false},
    {0},
};
const Schema database_schema = {.kind = SCHEMA_RECORD, .fields = sections};

static const Field start[] = {
    {"party", EITHER(&schema_text, LIST_OF(&schema_text, 1, SIDE_SIZE)),
     "One to three heroes. The default is the first.", false},
    {"gold", INTEGER_IN(0, MOST_GOLD), "The party's gold.", false},
    {0},
};
const Schema database_start_schema = {.kind = SCHEMA_RECORD, .fields = start};

static const Field random_fights[] = {
    {"every", INTEGER_IN(1, UINT16_MAX), "One step in this many starts a fight. The default is 20.", false},
    {"encounters", EITHER(&schema_text, LIST_OF(&schema_text, 0, UINT8_MAX)),
     "Those to pick from: [] for none.", true},
    {"weights", LIST_OF(INTEGER_IN(0, MOST_WEIGHT), 1, UINT8_MAX), "How often each is picked.", false},
    {"in", &schema_text, "The only place where they happen.", false},
    {0},
};

static const Field map[] = {
    {"random", EITHER(LIST_OF(RECORD_OF(random_fights), 1, UINT8_MAX), RECORD_OF(random_fights)),
     "Random encounters, or a list of zones with their own. The first zone that covers a cell counts.",
     false},
    {0},
};
const Schema database_map_schema = {.kind = SCHEMA_RECORD, .fields = map};
