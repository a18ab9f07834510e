/* One hero's stats, levels and skills. To hand out what experience has earned:
 *
 *     while (hero_level_up(hero)) {
 *         ...announce party.heroes[hero].level...
 *         while (hero_next_lesson(hero, &skill)) {
 *             if (hero_teach(hero, skill) == PARTY_MUST_CHOOSE) { ...ask, then hero_replace_skill... }
 *         }
 *     }
 */
#pragma once

#include "gb/rpg/rules/party/party.h"

/* Puts a hero at the start of a level, with full HP and the first four skills that are due by then. */
void hero_begin(uint8_t hero, uint8_t level) BANKED;

/* Fills in all STAT_COUNT at the hero's level. */
void hero_stats(uint8_t hero, uint8_t *stats) BANKED;
/* STAT_VITALITY gives the most HP. */
uint8_t hero_stat(uint8_t hero, uint8_t stat) BANKED;
/* Returns the HP gained. */
uint8_t hero_heal(uint8_t hero, int16_t amount) BANKED;
/* Leaves at least 1 HP. */
void hero_hurt(uint8_t hero, uint16_t amount) BANKED;

void hero_give_xp(uint8_t hero, uint16_t amount) BANKED;
/* What the next level still takes; 0 at the top. */
uint16_t hero_xp_to_go(uint8_t hero) BANKED;
/* Gains one level, if the experience is there. */
bool hero_level_up(uint8_t hero) BANKED;
/* Gives each skill that the hero's level has earned, once. */
bool hero_next_lesson(uint8_t hero, uint8_t *skill) BANKED;
/* Teaches all of those, with nobody to ask: one that finds no room is passed over. */
void hero_take_lessons(uint8_t hero) BANKED;

/* PARTY_MUST_CHOOSE for a fifth skill: ask which to forget, and unless it is the new one call
 * hero_replace_skill. */
PartyResult hero_teach(uint8_t hero, uint8_t skill) BANKED;
void hero_replace_skill(uint8_t hero, uint8_t slot, uint8_t skill) BANKED;

/* The slot that holds a skill, or NO_ID. */
uint8_t skills_find(const SkillSet *skills, uint8_t skill) BANKED;
enum { USES_UNLIMITED = 255 };
uint8_t skills_uses_left(const SkillSet *skills, uint8_t slot) BANKED;

/* Uses a `field` skill from the menu, where it needs no roll. `target` counts for TARGET_ALLY alone. Returns
 * the HP healed. If that is 0 (no such skill, no uses, nobody hurt) nothing was spent. */
uint16_t hero_use_skill(uint8_t hero, uint8_t slot, uint8_t target) BANKED;
