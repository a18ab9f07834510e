#include "tests/support/arena.h"

#include "base/files.h"
#include "engines/rpg/database/reading.h"

enum { SKILLS = SKILL_TYPE_NATIVE * TARGET_COUNT, ENEMIES = 24 };

typedef struct {
    Context *cx;
    uint64_t seed;
    ArenaKind kind;
    Bytes text;
} Writer;

#define WRITE(...) bytes_format(writer->cx, &writer->text, __VA_ARGS__)

static int below(Writer *writer, int bound)
{
    return (int)support_random(&writer->seed, (uint32_t)bound);
}

/* Writes a key with a number from `low` to `high`, or else the `largest`. */
static void number(Writer *writer, const char *key, int low, int high, int largest)
{
    WRITE("%s: %d, ", key,
          writer->kind == ARENA_EXTREME && below(writer, 2) ? largest : low + below(writer, high - low + 1));
}

static void dice(Writer *writer, const char *key)
{
    int count = 1 + below(writer, 3), sides = 2 + below(writer, 5), bonus = below(writer, 5) - 1;
    if (writer->kind == ARENA_EXTREME && below(writer, 2)) {
        count = DICE_MOST, sides = DICE_MOST_SIDES, bonus = DICE_MOST_BONUS;
    }
    WRITE("%s: %dd%d%+d, ", key, count, sides, bonus);
}

static void stats(Writer *writer, const char *key, int count, int low, int high)
{
    WRITE("%s: { ", key);
    for (int stat = 0; stat < count; stat++) {
        number(writer, stat_names[stat], stat == STAT_VITALITY ? low / 3 + 1 : low,
               stat == STAT_VITALITY ? high / 3 + 1 : high, UINT8_MAX);
    }
    WRITE("}, ");
}

static void write_item(Writer *writer, int item)
{
    int type = item % ITEM_TYPE_COUNT;
    WRITE("  i%d: { type: %s, ", item, item_type_names[type]);
    number(writer, "price", 1, 40, MOST_GOLD);
    number(writer, "stack", 2, 12, MOST_STACK);
    if (ITEM_IS_WEAPON(type) || type == ITEM_AMMO || type == ITEM_POTION) {
        dice(writer, type == ITEM_POTION ? "heal" : "damage");
    } else if (type == ITEM_SCROLL) {
        WRITE("skill: s%d, ", item < ITEM_TYPE_COUNT ? below(writer, 2) : below(writer, SKILLS));
    } else if (type != ITEM_QUEST) {
        number(writer, type == ITEM_ARMOR ? "armor" : "amount", 1, 12, UINT8_MAX);
    }
    WRITE("%s}\n", type == ITEM_RANGED                              ? "ammo: i4"
                   : type == ITEM_BOOST                             ? "stat: strength"
                   : type == ITEM_POTION && item >= ITEM_TYPE_COUNT ? "revive: true"
                                                                    : "");
}

static void write_skill(Writer *writer, int skill)
{
    int type = skill / TARGET_COUNT;
    if (writer->kind == ARENA_ON_SCREEN && skill % 9 == 2) {
        WRITE("  s%d: { type: native, function: siphon, target: %s }\n", skill, target_names[skill % 2]);
        return;
    }
    WRITE("  s%d: { type: %s, target: %s, ", skill, skill_type_names[type],
          target_names[skill % TARGET_COUNT]);
    number(writer, "penalty", -30, 10, -UINT8_MAX);
    if (skill % 4 == 1) {
        number(writer, "uses", 1, 3, 99);
    }
    if (type == SKILL_TYPE_ATTACK || type == SKILL_TYPE_HEAL) {
        dice(writer, type == SKILL_TYPE_HEAL ? "heal" : "damage");
    } else if (type != SKILL_TYPE_CURE) {
        number(writer, "turns", 1, 3, MOST_TURNS);
    }
    if (type == SKILL_TYPE_ATTACK || type == SKILL_TYPE_MORALE) {
        number(writer, type == SKILL_TYPE_ATTACK ? "bonus" : "amount", 1, 9, UINT8_MAX);
    } else if (type == SKILL_TYPE_REDUCE || type == SKILL_TYPE_BOOST) {
        stats(writer, "modifiers", 1 + below(writer, STAT_VITALITY), 1, 20);
    }
    WRITE("}\n");
}

static void write_hero(Writer *writer, int hero)
{
    int skill = below(writer, SKILLS - 20);
    WRITE("  h%d: { ", hero);
    stats(writer, "stats", STAT_COUNT, 45, 80);
    stats(writer, "growth", STAT_COUNT, 0, 2);
    WRITE("skills: [attack, s%d, s%d, s%d], items: { i%d: 1, i3: 1, i4: 6, i5: 2, i6: 2, i7: 2, i15: 1, i16: "
          "2 } }\n",
          skill, skill + 11, skill + 20, hero);
}

static void write_enemy(Writer *writer, int enemy)
{
    WRITE("  m%d: { weapon: %s, ", enemy, weapon_names[enemy % 3]);
    stats(writer, "stats", STAT_COUNT, 35, 95);
    if (writer->kind == ARENA_ON_SCREEN && enemy % 5 < 3 && enemy >= ENEMIES / 3) {
        WRITE("battle: { file: '%s', rect: [0, 0, 16, 16], scale: %d }, ",
              kit_path(writer->cx, "assets/art/enemy.png"), enemy == ENEMIES - 2 ? 4 : 1 + enemy % 2);
    }
    dice(writer, "damage");
    number(writer, "armor", 0, 4, UINT8_MAX);
    number(writer, "xp", 0, 9, UINT16_MAX);
    WRITE("skills: [attack, s%d, s%d], weights: [3, 2, 1] }\n", SKILLS - 1 - enemy, enemy % 12);
}

static void write_encounter(Writer *writer, int encounter)
{
    WRITE("  e%d: { on_defeat: continue, first: %s, enemies: [", encounter, first_names[below(writer, 3)]);
    for (int i = 0; i <= encounter % SIDE_SIZE; i++) {
        WRITE("m%d, ", (encounter + 7 * i) % ENEMIES);
    }
    WRITE("], loot: { ");
    number(writer, "gold", 1, 30, MOST_GOLD);
    WRITE("i%d: { chance: 60, ", encounter % 2 ? 4 : below(writer, ARENA_ITEMS));
    number(writer, "count", 1, 4, MOST_GOLD);
    WRITE("} } }\n");
}

const char *arena_yaml(Context *cx, uint64_t seed, ArenaKind kind)
{
    static const struct {
        const char *key;
        int count;
        void (*write)(Writer *writer, int number);
    } sections[] = {
        {"heroes", ARENA_HEROES, write_hero},
        {"items", ARENA_ITEMS, write_item},
        {"skills", SKILLS, write_skill},
        {"enemies", ENEMIES, write_enemy},
        {"encounters", ARENA_ENCOUNTERS, write_encounter},
    };
    Writer *writer = &(Writer){cx, seed, kind, {0}};
    WRITE("  party: [h0, h1, h2]\n");
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        WRITE("%s:\n", sections[i].key);
        for (int at = 0; at < sections[i].count; at++) {
            sections[i].write(writer, at);
        }
    }
    return (const char *)writer->text.items;
}

const char *arena_game(Context *cx, const char *yaml)
{
    return str_format(cx,
                      "engine: rpg\ntitle: Arena\nmaps: { field: { file: '%s' } }\nstart:\n  at: field\n%s",
                      kit_path(cx, "assets/art/backdrop.png"), yaml);
}
