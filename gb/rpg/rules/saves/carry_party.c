/* Another build's party, by name, and brought within this build's rules. A new hero is as in a new game. */
#include "gb/lib/banked.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/party/hero.h"
#include "gb/rpg/rules/party/strays.h"
#include "gb/rpg/rules/saves/loops.h"
#include "gb/rpg/rules/saves/reader.h"

#include <string.h>

enum { HALF_BATCH = RECORD_BATCH / 2 };

/* Fills in this build's number for each of the save's. */
static void translate_all(uint8_t table, uint8_t *numbers)
{
    if (reader_take_table(table)) {
        uint8_t number = 0;
        do {
            *numbers++ = number;
        } while (++number);
        return;
    }
    memset(numbers, NO_ID, NO_ID + 1);
    while (reader_next_run()) {
        for (uint16_t done = 0; done < RECORD.run.count && !RECORD.run.is_gone; done += HALF_BATCH) {
            uint8_t count = (uint8_t)MIN(RECORD.run.count - done, HALF_BATCH);
            READER_COPY_LEGEND(RECORD.saved_table.values + RECORD.run.from + done, RECORD.batch, count);
            far_copy(RECORD.batch + HALF_BATCH, &RECORD.tables.shelf.legend_bytes,
                     (uint16_t)(RECORD.own_table.values + RECORD.run.to + done), count);
            loops_pair_up(numbers, count);
        }
    }
}

static void set_loose(uint8_t item, uint8_t count)
{
    Slot *slot = &RECORD.loose[RECORD.loose_count++];
    slot->item = item;
    slot->count = count;
}

/* Renumbers a saved bag or pouch where it lies. The items that no longer belong in it become loose. */
static void sort_slots(Slot *slots, uint8_t size, uint8_t holder)
{
    const Slot *end = slots + size;
    Slot *kept = slots = holder == HELD_BY_NONE ? slots : loops_renumber(slots, size, holder);
    for (; slots != end && slots->count; slots++) {
        uint8_t item = RECORD.items[slots->item];
        uint8_t count = slots->count;
        slots->item = slots->count = 0;
        if (item == NO_ID) {
            continue;
        }
        if (RECORD.holders[item] == holder) {
            kept->item = item;
            kept->count = count;
            kept++;
        } else {
            set_loose(item, count);
        }
    }
}

static void carry_skills(SkillSet *skills)
{
    SkillSet old;
    old = *skills;
    memset(skills, 0, sizeof *skills);
    for (uint8_t i = 0; i < old.count; i++) {
        uint8_t skill = RECORD.skills[old.known[i]];
        if (skill != NO_ID && skills_find(skills, skill) == NO_ID) {
            uint8_t slot = skills->count++;
            skills->known[slot] = skill;
            skills->spent[slot] = old.spent[i];
        }
    }
}

static void equip(uint8_t hero, uint8_t item)
{
    if (item != NO_ID) {
        bag_equip(hero, item);
    }
}

static void carry_hero(uint8_t row, uint8_t hero)
{
    Hero *self = &party.heroes[hero];
    READER_COPY(PART_PARTY, READER_ROW(row), self, sizeof *self);
    self->level = MIN(self->level, database_root.top_level);
    uint8_t most = hero_stat(hero, STAT_VITALITY);
    self->hp = MIN(self->hp, most);
    reader_respell(self->name);
    carry_skills(&self->skills);
    /* A lesson that the author has added below the hero's level is learnt, if there is room. */
    self->lessons = 0;
    hero_take_lessons(hero);
    sort_slots(self->bag, BAG_SLOTS, HELD_IN_BAG);
    uint8_t weapon = RECORD.items[self->weapon], armor = RECORD.items[self->armor];
    self->weapon = self->armor = NO_ID;
    equip(hero, weapon);
    equip(hero, armor);
}

/* A member who is gone hands everything over. If none is left, the party of a new game takes their place. */
static void carry_members(const uint8_t *heroes)
{
    uint8_t rows[SIDE_SIZE];
    uint8_t count = party.count;
    memcpy(rows, party.members, sizeof rows);
    memset(party.members, NO_ID, sizeof party.members);
    party.count = 0;
    for (uint8_t place = 0; place < count; place++) {
        uint8_t row = rows[place];
        if (party_join(heroes[row]) != PARTY_DONE) {
            Slot *bag = (Slot *)RECORD.batch;
            READER_COPY(PART_PARTY, READER_ROW(row) + offsetof(Hero, bag), bag, BAG_SLOTS * sizeof *bag);
            sort_slots(bag, BAG_SLOTS, HELD_BY_NONE);
        }
    }
    if (party.count == 0) {
        party_join_starters();
    }
}

/* Quest items go first, since the story may depend on them. */
static void stow_loose(void)
{
    for (uint8_t holder = HELD_IN_POUCH; holder != HELD_BY_NONE; holder--) {
        Slot *slot = RECORD.loose;
        for (uint8_t left = RECORD.loose_count; left; left--, slot++) {
            if (RECORD.holders[slot->item] == holder) {
                slot->count = strays_stow(slot->item, slot->count);
            }
        }
    }
    const Slot *slot = RECORD.loose;
    uint8_t left = RECORD.loose_count;
    for (RECORD.loose_count = 0; left; left--, slot++) {
        if (slot->count) {
            set_loose(slot->item, slot->count);
        }
    }
}

/* Gives this build's hero for each of the save's, and returns a bit for each of those. Of two that were
 * renamed into one, a member stays, or else the first. */
static uint8_t translate_heroes(uint8_t *heroes)
{
    uint8_t order[SIDE_SIZE + MOST_HEROES];
    uint8_t taken = 0;
    READER_COPY(PART_PARTY, offsetof(Party, members), order, SIDE_SIZE);
    for (uint8_t row = 0; row < MOST_HEROES; row++) {
        order[SIDE_SIZE + row] = row;
        heroes[row] = NO_ID;
    }
    for (uint8_t i = 0; i < sizeof order; i++) {
        uint8_t row = order[i];
        uint8_t hero =
            row < MOST_HEROES && heroes[row] == NO_ID ? reader_translate(NAMED_HEROES, row) : NO_ID;
        if (hero != NO_ID && !(taken >> hero & 1)) {
            taken |= (uint8_t)(1 << hero);
            heroes[row] = hero;
        }
    }
    return taken;
}

void reader_carry_party(void) BANKED
{
    uint8_t heroes[MOST_HEROES];
    far_copy(RECORD.holders, &RECORD.tables.holders, 0, sizeof RECORD.holders);
    translate_all(NAMED_ITEMS, RECORD.items);
    translate_all(NAMED_SKILLS, RECORD.skills);
    party_begin_without(translate_heroes(heroes));
    /* So far the pouch has what the new heroes bring. */
    for (uint8_t i = 0; i < POUCH_SLOTS && party.pouch[i].count; i++) {
        set_loose(party.pouch[i].item, party.pouch[i].count);
    }
    READER_COPY(PART_PARTY, 0, &party, offsetof(Party, heroes));
    sort_slots(party.pouch, POUCH_SLOTS, HELD_IN_POUCH);
    carry_members(heroes);
    for (uint8_t row = 0; row < MOST_HEROES; row++) {
        if (heroes[row] != NO_ID) {
            carry_hero(row, heroes[row]);
        }
    }
    stow_loose();
}
