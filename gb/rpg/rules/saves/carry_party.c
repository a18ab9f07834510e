/* Another build's party, by name, and brought within this build's rules. A new hero is as in a new game. */
#include "gb/lib/banked.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/party/hero.h"
#include "gb/rpg/rules/party/strays.h"
#include "gb/rpg/rules/saves/reader.h"

#include <string.h>

static void translate_all(Record *record, uint8_t tag, uint8_t *table)
{
    memset(table, NO_ID, NO_ID + 1);
    for (bool more = reader_first_run(record, tag); more && record->run.from + record->run.count <= NO_ID;
         more = reader_next_run(record, tag)) {
        uint8_t *entry = table + record->run.from;
        for (uint8_t own = (uint8_t)record->run.to, left = (uint8_t)record->run.count; left; left--) {
            *entry++ = own++;
        }
    }
}

/* Goes through a saved bag or pouch. An item can stay there if its type still belongs, and there is room.
 * With `to`, those that can are put there; without, the rest go wherever the party has room. */
static void sort_slots(Record *record, uint8_t tag, uint8_t row, Slot *to, uint8_t room)
{
    Slot slot;
    Item item;
    const uint8_t *next = NULL;
    for (uint16_t at = 0, size = READER_SIZE(record, tag); at < size; at += sizeof slot) {
        if ((uint8_t)at % RECORD_BATCH == 0) {
            reader_copy(record, tag, row, at, record->batch, RECORD_BATCH);
            next = record->batch;
        }
        slot.item = record->items[*next++];
        slot.count = *next++;
        if (slot.count == 0) {
            return;
        }
        if (slot.item == NO_ID) {
            continue;
        }
        database_item(slot.item, &item);
        if (room && (item.type == ITEM_QUEST ? TAG_POUCH : TAG_BAG) == tag) {
            room--;
            if (to) {
                to->item = slot.item;
                to->count = slot.count;
                to++;
            }
        } else if (to) {
            record->has_leftovers = true;
        } else if (!strays_stow(slot.item, slot.count)) {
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
    const uint8_t *known = record->batch, *spent = known + RECORD_BATCH / 2;
    count = MIN(count, RECORD_BATCH / 2);
    memset(skills, 0, sizeof *skills);
    reader_copy(record, TAG_SKILLS, row, 0, record->batch, count);
    reader_copy(record, TAG_SKILLS_SPENT, row, 0, record->batch + RECORD_BATCH / 2, count);
    for (; count; count--, spent++) {
        skill = record->skills[*known++];
        if (skill != NO_ID && hero_teach(hero, skill) == PARTY_DONE) {
            skills->spent[skills->count - 1] = *spent;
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
        uint8_t item = record->items[(uint8_t)reader_number(record, tag, row)];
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
        uint8_t hero = record->heroes[reader_member(record, place)];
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
    uint8_t saved = 0;
    translate_all(record, TAG_HERO_NAMES, record->heroes);
    translate_all(record, TAG_ITEM_NAMES, record->items);
    translate_all(record, TAG_SKILL_NAMES, record->skills);
    for (uint8_t row = 0; row < heroes; row++) {
        if (record->heroes[row] != NO_ID) {
            saved |= (uint8_t)(1 << record->heroes[row]);
        }
    }
    party_begin_without(saved);
    record->has_leftovers = false;
    party.gold = reader_number(record, TAG_GOLD, 0);
    party.last_battle = (uint8_t)reader_number(record, TAG_LAST_BATTLE, 0);
    carry_members(record);
    memset(party.pouch, 0, sizeof party.pouch);
    sort_slots(record, TAG_POUCH, 0, party.pouch, POUCH_SLOTS);
    for (uint8_t row = 0; row < heroes; row++) {
        uint8_t hero = record->heroes[row];
        if (hero != NO_ID) {
            carry_hero(record, row, hero);
        }
    }
    if (record->has_leftovers) {
        sort_slots(record, TAG_POUCH, 0, NULL, POUCH_SLOTS);
    }
    for (uint8_t row = 0; row < heroes && record->has_leftovers; row++) {
        if (record->heroes[row] != NO_ID) {
            sort_slots(record, TAG_BAG, row, NULL, BAG_SLOTS);
        }
    }
    /* A member who is gone hands everything over. */
    for (uint8_t place = 0; place < SIDE_SIZE; place++) {
        uint8_t row = reader_member(record, place);
        if (row != NO_ID && record->heroes[row] == NO_ID) {
            sort_slots(record, TAG_BAG, row, NULL, 0);
        }
    }
}
