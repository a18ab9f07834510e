/* For the tests of an RPG's party and battle rules. */
#pragma once

#include "engines/rpg/database/database.h"
#include "gb/rpg/rules/battle/actions.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/party/hero.h"
#include "tests/support/support.h"

/* Builds a game of one map and this text for its game.yaml, which may go on with more keys of `start`. Begins
 * a new game on the host, with seeded dice. */
const RpgGame *rules_load(Context *cx, const char *yaml);

/* The numbers of things in the game that was loaded last. */
uint8_t rules_number(SectionKind kind, const char *name);
#define HERO(name) rules_number(SECTION_HEROES, #name)
#define ITEM(name) rules_number(SECTION_ITEMS, #name)
#define SKILL(name) rules_number(SECTION_SKILLS, #name)
#define ENCOUNTER(name) rules_number(SECTION_ENCOUNTERS, #name)

enum { TRIES = 100000 };
/* Fails unless `count` in TRIES is within four standard deviations of `percent`. */
#define assert_chance(count, percent) rules_assert_chance(count, percent, __FILE__, __LINE__)
void rules_assert_chance(uint32_t count, double percent, const char *file, int line);
