#include "gb/rpg/rules/party/hero.h"

#include "gb/lib/banked.h"

#include <string.h>

void hero_begin(uint8_t hero, uint8_t level) BANKED
{
    Hero *self = &party.heroes[hero];
    self->level = level;
    self->xp = database_level_xp(self->level);
    self->hp = hero_stat(hero, STAT_VITALITY);
    self->lessons = 0;
    memset(&self->skills, 0, sizeof self->skills);
    hero_take_lessons(hero);
}

static uint8_t grown(uint8_t base, uint8_t growth, uint8_t levels)
{
    uint16_t value = (uint16_t)(base + growth * levels);
    return value > UINT8_MAX ? UINT8_MAX : (uint8_t)value;
}

void hero_stats(uint8_t hero, uint8_t *stats) BANKED
{
    HeroRecord record;
    uint8_t levels = party.heroes[hero].level - 1;
    database_hero(hero, &record);
    for (uint8_t stat = 0; stat < STAT_COUNT; stat++) {
        stats[stat] = grown(record.stats[stat], record.growth[stat], levels);
    }
}

uint8_t hero_stat(uint8_t hero, uint8_t stat) BANKED
{
    HeroRecord record;
    database_hero(hero, &record);
    return grown(record.stats[stat], record.growth[stat], party.heroes[hero].level - 1);
}

uint8_t hero_heal(uint8_t hero, int16_t amount) BANKED
{
    Hero *self = &party.heroes[hero];
    uint8_t gained = dice_clamp(amount, hero_stat(hero, STAT_VITALITY) - self->hp);
    self->hp += gained;
    return gained;
}

void hero_hurt(uint8_t hero, uint16_t amount) BANKED
{
    Hero *self = &party.heroes[hero];
    self->hp = amount < self->hp ? (uint8_t)(self->hp - amount) : 1;
}

void hero_give_xp(uint8_t hero, uint16_t amount) BANKED
{
    Hero *self = &party.heroes[hero];
    uint16_t room = (uint16_t)(UINT16_MAX - self->xp);
    self->xp += MIN(amount, room);
}

uint16_t hero_xp_to_go(uint8_t hero) BANKED
{
    const Hero *self = &party.heroes[hero];
    if (self->level >= database_root.top_level) {
        return 0;
    }
    uint16_t needed = database_level_xp(self->level + 1);
    return needed > self->xp ? (uint16_t)(needed - self->xp) : 0;
}

bool hero_level_up(uint8_t hero) BANKED
{
    Hero *self = &party.heroes[hero];
    if (self->level >= database_root.top_level || hero_xp_to_go(hero)) {
        return false;
    }
    uint8_t before = hero_stat(hero, STAT_VITALITY);
    self->level++;
    self->hp += (uint8_t)(hero_stat(hero, STAT_VITALITY) - before);
    return true;
}

bool hero_next_lesson(uint8_t hero, uint8_t *skill) BANKED
{
    HeroRecord record;
    Lesson lesson;
    Hero *self = &party.heroes[hero];
    database_hero(hero, &record);
    if (self->lessons >= record.lesson_count) {
        return false;
    }
    database_read(&record.lessons, self->lessons, &lesson, sizeof lesson);
    if (lesson.level > self->level) {
        return false;
    }
    self->lessons++;
    *skill = lesson.skill;
    return true;
}

void hero_take_lessons(uint8_t hero) BANKED
{
    HeroRecord record;
    Lesson lesson;
    Hero *self = &party.heroes[hero];
    uint8_t taken = self->lessons;
    database_hero(hero, &record);
    for (; taken != record.lesson_count; taken++) {
        far_copy(&lesson, &record.lessons, taken * sizeof lesson, sizeof lesson);
        if (lesson.level > self->level) {
            break;
        }
        if (self->skills.count != MOST_SKILLS) {
            hero_teach(hero, lesson.skill);
        }
    }
    self->lessons = taken;
}

PartyResult hero_teach(uint8_t hero, uint8_t skill) BANKED
{
    SkillSet *skills = &party.heroes[hero].skills;
    if (skills_find(skills, skill) != NO_ID) {
        return PARTY_NO_CHANGE;
    }
    if (skills->count == MOST_SKILLS) {
        return PARTY_MUST_CHOOSE;
    }
    hero_replace_skill(hero, skills->count++, skill);
    return PARTY_DONE;
}

void hero_replace_skill(uint8_t hero, uint8_t slot, uint8_t skill) BANKED
{
    SkillSet *skills = &party.heroes[hero].skills;
    skills->known[slot] = skill;
    skills->spent[slot] = 0;
}

uint8_t skills_find(const SkillSet *skills, uint8_t skill) BANKED
{
    for (uint8_t slot = 0; slot < skills->count; slot++) {
        if (skills->known[slot] == skill) {
            return slot;
        }
    }
    return NO_ID;
}

uint8_t skills_uses_left(const SkillSet *skills, uint8_t slot) BANKED
{
    Skill skill;
    database_skill(skills->known[slot], &skill);
    return skill.uses ? dice_clamp((int16_t)(skill.uses - skills->spent[slot]), skill.uses) : USES_UNLIMITED;
}

uint16_t hero_use_skill(uint8_t hero, uint8_t slot, uint8_t target) BANKED
{
    Skill skill;
    SkillSet *skills = &party.heroes[hero].skills;
    uint16_t healed = 0;
    database_skill(skills->known[slot], &skill);
    if (!skill.field || !skills_uses_left(skills, slot)) {
        return 0;
    }
    for (uint8_t i = 0; i < party.count; i++) {
        uint8_t member = party.members[i];
        if (skill.target == TARGET_ALLIES || member == (skill.target == TARGET_SELF ? hero : target)) {
            healed += hero_heal(member, dice_roll(&skill.dice));
        }
    }
    if (healed && skill.uses) {
        skills->spent[slot]++;
    }
    return healed;
}
