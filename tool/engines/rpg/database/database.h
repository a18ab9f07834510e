/* The heroes, items, skills, enemies, encounters and shops of an RPG, as the other parts see them. The names
 * are there once this part has declared, and the records once it has compiled. After a build the rules in
 * gb/rpg/rules work on the host: call party_begin, and go on from there. */
#pragma once

#include "base/names.h"
#include "engines/rpg/game.h"
#include "gb/rpg/rules/party/party.h"

typedef enum {
    SECTION_HEROES,
    SECTION_ITEMS,
    SECTION_SKILLS,
    SECTION_ENEMIES,
    SECTION_ENCOUNTERS,
    SECTION_SHOPS,
    SECTION_COUNT
} SectionKind;

/* One thing of a section. */
typedef struct {
    const char *key; /* its name in scripts */
    Location at;
    const YamlNode *settings; /* NULL for the default hero, and for `attack` unless the game sets it */
    const char *name;         /* what the player sees: its `name`, or else its key made readable */
    Location name_at;
} Entry;

/* A thing's number is its place here. Skill 0 is `attack`, and a game without heroes has one called `hero`.
 */
typedef struct {
    Names names;
    VEC(Entry) entries;
} Section;

typedef struct {
    HeroRecord record;
    VEC(Lesson) lessons;
    VEC(Slot) items;
} HeroData;

typedef struct {
    Encounter record;
    VEC(Loot) loot;
} EncounterData;

/* A zone of a map's `random`. A safe one has no encounters, and `every` is 0. */
typedef struct {
    uint16_t every;
    uint16_t place; /* a PlaceId: that of `in`, or the map's bare name */
    Bytes encounters, weights;
} RandomFights;

/* Of those that cover a cell, the first counts. */
typedef VEC(RandomFights) RandomZones;

typedef struct Database {
    Section sections[SECTION_COUNT];
    /* By number. */
    HeroData *heroes;
    Item *items;
    Skill *skills;
    Enemy *enemies;
    EncounterData *encounters;
    Bytes *shops;
    RandomZones *random; /* by the map's */

    Names natives; /* the functions of native skills */
    VEC(Location) natives_at;
    VEC(uint16_t) levels;
    DatabaseRoot root;
} Database;

/* As game.yaml and scripts write them, by Stat. They end in NULL. */
extern const char *const stat_names[];

/* Reports a name that nothing defines, and gives NOT_FOUND. */
int32_t database_find(const RpgGame *game, SectionKind kind, const char *name, Location at);

static inline size_t database_count(const Database *database, SectionKind kind)
{
    return database->sections[kind].entries.count;
}

static inline const Entry *database_entry(const Database *database, SectionKind kind, size_t number)
{
    return &database->sections[kind].entries.items[number];
}
