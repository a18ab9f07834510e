/* The members' bags, and the pouch that holds quest items. A slot's number changes when an earlier one
 * empties. An equipped item stays in its bag, and comes off when the bag has none left. */
#pragma once

#include "gb/rpg/rules/party/party.h"

/* How many the party holds. */
uint16_t bags_count(uint8_t item) BANKED;
/* How many more it could. */
uint16_t bags_room(uint8_t item) BANKED;
/* Tops up stacks, then opens new ones: in the party's order, but first with those whom the item suits.
 * Returns how many did not fit: have the player drop something (bag_drop) and give those again, or leave them
 * behind. Dropping makes no room in the pouch. */
uint16_t bags_give(uint8_t item, uint16_t count) BANKED;
/* Takes as many as there are, up to `count`, equipped ones last. Returns how many. */
uint16_t bags_take(uint8_t item, uint16_t count) BANKED;

/* How many slots are filled. */
uint8_t bag_used(uint8_t hero) BANKED;
uint8_t bags_pouch_used(void) BANKED;
/* As bags_give and bags_take, but for one hero's bag. */
uint16_t bag_give(uint8_t hero, uint8_t item, uint16_t count) BANKED;
uint16_t bag_take(uint8_t hero, uint8_t item, uint16_t count) BANKED;
/* Throws away up to `count` from a slot. */
void bag_drop(uint8_t hero, uint8_t slot, uint8_t count) BANKED;
/* Moves up to `count` from a slot to another hero, as far as there is room. Returns how many. */
uint8_t bag_hand_over(uint8_t hero, uint8_t slot, uint8_t count, uint8_t to_hero) BANKED;

/* Whether `usable_by` lets the hero equip or use the item. */
#define ITEM_SUITS(record, hero) ((((record).usable_by >> (hero)) & 1) != 0)

/* What the hero has on in the place where `item` would go, for comparing. NO_ID for nothing, and for an item
 * that is not equipment. With no weapon the damage is 1d2. */
uint8_t bag_worn_instead(uint8_t hero, uint8_t item) BANKED;
/* False unless it is equipment, suits the hero, and is in their bag. */
bool bag_equip(uint8_t hero, uint8_t item) BANKED;
void bag_unequip(uint8_t hero, uint8_t item) BANKED;

/* Gives a potion from a slot to `target`, outside a fight. Returns the HP healed. If that is 0 (no potion,
 * one that does not suit the target, nothing to heal) nothing was spent. */
uint8_t bag_use(uint8_t hero, uint8_t slot, uint8_t target) BANKED;
