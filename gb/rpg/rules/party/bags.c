#include "gb/rpg/rules/party/bags.h"

#include "gb/lib/banked.h"
#include "gb/rpg/rules/party/hero.h"

#include <string.h>

/* A bag and the pouch are both a run of slots, with the filled ones first and the rest all zeros. */

static uint16_t slots_count(const Slot *slot, uint8_t size, uint8_t item)
{
    uint16_t total = 0;
    for (; size && slot->count; size--, slot++) {
        if (slot->item == item) {
            total += slot->count;
        }
    }
    return total;
}

static uint8_t slots_used(const Slot *slots, uint8_t size)
{
    uint8_t used = 0;
    for (; used != size && slots->count; slots++) {
        used++;
    }
    return used;
}

static uint16_t slots_room(const Slot *slot, uint8_t size, uint8_t item, uint8_t stack)
{
    uint16_t room = 0;
    for (; size; size--, slot++) {
        if (slot->count < stack && (slot->item == item || !slot->count)) {
            room += (uint8_t)(stack - slot->count);
        }
    }
    return room;
}

/* Returns how many are left over. */
static uint16_t slots_fill(Slot *slot, uint8_t size, uint8_t item, uint8_t stack, uint16_t count)
{
    for (; size && count; size--, slot++) {
        if (slot->count < stack && (slot->item == item || !slot->count)) {
            uint8_t room = stack - slot->count;
            uint8_t moved = (uint8_t)MIN(count, room);
            slot->item = item;
            slot->count += moved;
            count -= moved;
        }
    }
    return count;
}

static uint8_t slots_remove(Slot *slots, uint8_t size, uint8_t index, uint16_t count)
{
    Slot *slot = slots + index;
    uint8_t removed = (uint8_t)MIN(count, slot->count);
    slot->count -= removed;
    if (!slot->count) {
        for (uint8_t left = size - index; --left && slot[1].count; slot++) {
            slot->item = slot[1].item;
            slot->count = slot[1].count;
        }
        slot->item = slot->count = 0;
    }
    return removed;
}

/* The last stack goes first, since it is the one that is not full. */
static uint16_t slots_take(Slot *slots, uint8_t size, uint8_t item, uint16_t count)
{
    uint16_t taken = 0;
    for (uint8_t index = slots_used(slots, size); index && taken < count;) {
        if (slots[--index].item == item) {
            taken += slots_remove(slots, size, index, count - taken);
        }
    }
    return taken;
}

static Slot *member_bag(uint8_t place)
{
    return party.heroes[party.members[place]].bag;
}

uint16_t bags_count(uint8_t item) BANKED
{
    uint16_t total = slots_count(party.pouch, POUCH_SLOTS, item);
    for (uint8_t i = 0; i < party.count; i++) {
        total += slots_count(member_bag(i), BAG_SLOTS, item);
    }
    return total;
}

uint16_t bags_room(uint8_t item) BANKED
{
    Item record;
    uint16_t room = 0;
    database_item(item, &record);
    if (record.type == ITEM_QUEST) {
        return slots_room(party.pouch, POUCH_SLOTS, item, record.stack);
    }
    for (uint8_t i = 0; i < party.count; i++) {
        room += slots_room(member_bag(i), BAG_SLOTS, item, record.stack);
    }
    return room;
}

uint16_t bags_give(uint8_t item, uint16_t count) BANKED
{
    Item record;
    database_item(item, &record);
    if (record.type == ITEM_QUEST) {
        return slots_fill(party.pouch, POUCH_SLOTS, item, record.stack, count);
    }
    uint8_t used[SIDE_SIZE];
    for (uint8_t i = 0; i < party.count; i++) {
        used[i] = slots_used(member_bag(i), BAG_SLOTS);
        count = slots_fill(member_bag(i), used[i], item, record.stack, count);
    }
    /* First those whom it suits, and then the others. */
    for (uint8_t others = 0; others < 2; others++, record.usable_by = (uint8_t)~record.usable_by) {
        for (uint8_t i = 0; i < party.count && count; i++) {
            if (ITEM_SUITS(record, party.members[i])) {
                count = slots_fill(member_bag(i) + used[i], BAG_SLOTS - used[i], item, record.stack, count);
            }
        }
    }
    return count;
}

uint16_t bags_take(uint8_t item, uint16_t count) BANKED
{
    uint16_t left = count - slots_take(party.pouch, POUCH_SLOTS, item, count);
    for (uint8_t i = 0; i < party.count && left; i++) {
        const Hero *hero = &party.heroes[party.members[i]];
        uint16_t spare = slots_count(hero->bag, BAG_SLOTS, item);
        if (hero->weapon == item || hero->armor == item) {
            spare--;
        }
        left -= bag_take(party.members[i], item, MIN(left, spare));
    }
    for (uint8_t i = 0; i < party.count && left; i++) {
        left -= bag_take(party.members[i], item, left);
    }
    return count - left;
}

uint8_t bag_used(uint8_t hero) BANKED
{
    return slots_used(party.heroes[hero].bag, BAG_SLOTS);
}

uint8_t bags_pouch_used(void) BANKED
{
    return slots_used(party.pouch, POUCH_SLOTS);
}

uint16_t bag_give(uint8_t hero, uint8_t item, uint16_t count) BANKED
{
    Item record;
    database_item(item, &record);
    if (record.type == ITEM_QUEST) {
        return slots_fill(party.pouch, POUCH_SLOTS, item, record.stack, count);
    }
    return slots_fill(party.heroes[hero].bag, BAG_SLOTS, item, record.stack, count);
}

static void unequip_if_gone(uint8_t hero, uint8_t item)
{
    if (!slots_count(party.heroes[hero].bag, BAG_SLOTS, item)) {
        bag_unequip(hero, item);
    }
}

uint16_t bag_take(uint8_t hero, uint8_t item, uint16_t count) BANKED
{
    count = slots_take(party.heroes[hero].bag, BAG_SLOTS, item, count);
    if (count) {
        unequip_if_gone(hero, item);
    }
    return count;
}

void bag_drop(uint8_t hero, uint8_t slot, uint8_t count) BANKED
{
    Slot *bag = party.heroes[hero].bag;
    uint8_t item = bag[slot].item;
    slots_remove(bag, BAG_SLOTS, slot, count);
    unequip_if_gone(hero, item);
}

uint8_t bag_hand_over(uint8_t hero, uint8_t slot, uint8_t count, uint8_t to_hero) BANKED
{
    const Slot *from = &party.heroes[hero].bag[slot];
    count = MIN(count, from->count);
    if (hero == to_hero || !count) {
        return 0;
    }
    count -= (uint8_t)bag_give(to_hero, from->item, count);
    bag_drop(hero, slot, count);
    return count;
}

uint8_t bag_worn_instead(uint8_t hero, uint8_t item) BANKED
{
    Item record;
    database_item(item, &record);
    if (record.type == ITEM_ARMOR) {
        return party.heroes[hero].armor;
    }
    return ITEM_IS_WEAPON(record.type) ? party.heroes[hero].weapon : NO_ID;
}

bool bag_equip(uint8_t hero, uint8_t item) BANKED
{
    Item record;
    Hero *self = &party.heroes[hero];
    database_item(item, &record);
    if (!ITEM_IS_EQUIPMENT(record.type) || !ITEM_SUITS(record, hero) ||
        !slots_count(self->bag, BAG_SLOTS, item)) {
        return false;
    }
    if (record.type == ITEM_ARMOR) {
        self->armor = item;
    } else {
        self->weapon = item;
    }
    return true;
}

void bag_unequip(uint8_t hero, uint8_t item) BANKED
{
    Hero *self = &party.heroes[hero];
    if (self->weapon == item) {
        self->weapon = NO_ID;
    }
    if (self->armor == item) {
        self->armor = NO_ID;
    }
}

uint8_t bag_use(uint8_t hero, uint8_t slot, uint8_t target) BANKED
{
    Item record;
    const Slot *from = &party.heroes[hero].bag[slot];
    if (!from->count) {
        return 0;
    }
    database_item(from->item, &record);
    if (record.type != ITEM_POTION || !ITEM_SUITS(record, target)) {
        return 0;
    }
    uint8_t healed = hero_heal(target, dice_roll(&record.dice));
    if (healed) {
        bag_drop(hero, slot, 1);
    }
    return healed;
}
