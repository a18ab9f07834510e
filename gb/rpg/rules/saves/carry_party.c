/* Another build's party, by name, and brought within this build's rules. A new hero is as in a new game. */
#include "gb/lib/banked.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/party/hero.h"
#include "gb/rpg/rules/party/strays.h"
#include "gb/rpg/rules/saves/reader.h"

#include <string.h>

/* Goes through a saved bag or pouch. An item can stay there if its type still belongs, and there is room.
 * With `to`, those that can are put there; without, the rest go wherever the party has room. */
static void sort_slots(Record *record, uint8_t tag, uint8_t row, Slot *to, uint8_t room)
{
    Slot slot;
    Item item;
    for (uint16_t at = 0; at < READER_SIZE(record, tag); at += sizeof slot) {
        reader_copy(record, tag, row, at, &slot, sizeof slot);
        if (slot.count == 0) {
            return;
        }
        slot.item = reader_translate(record, TAG_ITEM_NAMES, slot.item);
        if (slot.item == NO_ID) {
            continue;
        }
        database_item(slot.item, &item);
        if (room && (item.type == ITEM_QUEST ? TAG_POUCH : TAG_BAG) == tag) {
            room--;
            if (to) {
                *to++ = slot;
            }
        } else if (!to && !strays_stow(slot.item, slot.count)) {
            record->overfull = true;
        }
    }
}

static void carry_skills(Record *record, uint8_t row, uint8_t hero)
{
    Hero *self = &party.heroes[hero];
    SkillSet *skills = &self->skills;
    uint8_t count = (uint8_t)reader_number(record, TAG_SKILL_COUNT, row);
    uint8_t skill;
    memset(skills, 0, sizeof *skills);
    for (uint8_t slot = 0; slot < count; slot++) {
        reader_copy(record, TAG_SKILLS, row, slot, &skill, 1);
        skill = reader_translate(record, TAG_SKILL_NAMES, skill);
        if (skill != NO_ID && hero_teach(hero, skill) == PARTY_DONE) {
            reader_copy(record, TAG_SKILLS_SPENT, row, slot, &skills->spent[skills->count - 1], 1);
        }
    }
    /* A lesson that the author has added below the hero's level is learnt, if there is room. */
    self->lessons = 0;
    while (hero_next_lesson(hero, &skill)) {
        hero_teach(hero, skill);
    }
}

static void carry_hero(Record *record, uint8_t row, uint8_t hero)
{
    Hero *self = &party.heroes[hero];
    uint8_t level = (uint8_t)reader_number(record, TAG_LEVEL, row);
    uint8_t hp = (uint8_t)reader_number(record, TAG_HP, row);
    self->xp = reader_number(record, TAG_XP, row);
    self->level = MIN(level, database_root.top_level);
    uint8_t most = hero_stat(hero, STAT_VITALITY);
    self->hp = MIN(hp, most);
    reader_typed_name(record, row, self->name);
    carry_skills(record, row, hero);
    memset(self->bag, 0, sizeof self->bag);
    sort_slots(record, TAG_BAG, row, self->bag, BAG_SLOTS);
    self->weapon = self->armor = NO_ID;
    for (uint8_t tag = TAG_WEAPON; tag <= TAG_ARMOR; tag++) {
        uint8_t item = reader_translate(record, TAG_ITEM_NAMES, (uint8_t)reader_number(record, tag, row));
        if (item != NO_ID) {
            bag_equip(hero, item);
        }
    }
}

/* If none of them is left, the party of a new game stays. */
static void carry_members(Record *record)
{
    bool any = false;
    for (uint8_t place = 0; place < SIDE_SIZE; place++) {
        uint8_t hero = reader_translate(record, TAG_HERO_NAMES, reader_member(record, place));
        if (hero == NO_ID) {
            continue;
        }
        if (!any) {
            any = true;
            party.count = 0;
            memset(party.members, NO_ID, sizeof party.members);
        }
        party_join(hero);
    }
}

void reader_carry_party(Record *record) BANKED
{
    uint8_t heroes = (uint8_t)READER_NAMES(record, TAG_HERO_NAMES);
    party_begin();
    party.gold = reader_number(record, TAG_GOLD, 0);
    party.last_battle = (uint8_t)reader_number(record, TAG_LAST_BATTLE, 0);
    carry_members(record);
    memset(party.pouch, 0, sizeof party.pouch);
    sort_slots(record, TAG_POUCH, 0, party.pouch, POUCH_SLOTS);
    for (uint8_t row = 0; row < heroes; row++) {
        uint8_t hero = reader_translate(record, TAG_HERO_NAMES, row);
        if (hero != NO_ID) {
            carry_hero(record, row, hero);
        }
    }
    sort_slots(record, TAG_POUCH, 0, NULL, POUCH_SLOTS);
    for (uint8_t row = 0; row < heroes; row++) {
        if (reader_translate(record, TAG_HERO_NAMES, row) != NO_ID) {
            sort_slots(record, TAG_BAG, row, NULL, BAG_SLOTS);
        }
    }
    /* A member who is gone hands everything over. */
    for (uint8_t place = 0; place < SIDE_SIZE; place++) {
        uint8_t row = reader_member(record, place);
        if (row != NO_ID && reader_translate(record, TAG_HERO_NAMES, row) == NO_ID) {
            sort_slots(record, TAG_BAG, row, NULL, 0);
        }
    }
}
