#include "gb/rpg/battle/orders.h"

#include "gb/lib/banked.h"
#include "gb/rpg/battle/fight.h"
#include "gb/rpg/battle/hud.h"
#include "gb/rpg/battle/pick.h"
#include "gb/rpg/rules/battle/actions.h"
#include "gb/rpg/rules/party/hero.h"
#include "gb/rpg/ui/words.h"

#define HABITS (stage.habits[battle.actor])
#define SKILLS (battle.fighters[battle.actor].skills)

static uint8_t refuse(uint8_t word)
{
    hud_name(0, battle.actor);
    hud_say(word);
    stage_pause(50);
    window.keys = 0;
    return PICK_BACK;
}

/* Each order returns PICK_BACK or PICK_ATTACK, or else it has been carried out. The rules get a frame to
 * themselves. */

static uint8_t order_skill(uint8_t slot)
{
    if (!skills_uses_left(&SKILLS, slot)) {
        return refuse(WORD_skill_spent);
    }
    uint8_t target = pick_target(action_skill_takers(SKILLS.known[slot]));
    if (target < FIGHTER_COUNT) {
        window_wait();
        action_skill(slot, target);
    }
    return target;
}

static uint8_t order_attack(void)
{
    uint8_t result;
    if (SKILLS.count == 0) {
        return PICK_ATTACK;
    }
    if (SKILLS.count == 1 && SKILLS.known[0] == SKILL_ATTACK) {
        return order_skill(0);
    }
    do {
        uint8_t slot = pick_entry(MENU_SKILLS, SKILLS.count, &HABITS.skill);
        if (slot >= MOST_SKILLS) {
            return slot;
        }
        result = order_skill(slot);
    } while (result == PICK_BACK);
    return result;
}

static uint8_t order_item(void)
{
    const Slot *bag = party.heroes[battle.fighters[battle.actor].number].bag;
    uint8_t count = 0, target;
    for (uint8_t slot = 0; slot < BAG_SLOTS && bag[slot].count; slot++) {
        window_pace();
        if (action_item_takers(slot)) {
            stage.menu.slots[count++] = slot;
        }
    }
    if (!count) {
        return refuse(WORD_nothing_to_use);
    }
    do {
        uint8_t entry = pick_entry(MENU_ITEMS, count, &HABITS.item);
        if (entry >= BAG_SLOTS) {
            return entry;
        }
        target = pick_target(action_item_takers(stage.menu.slots[entry]));
    } while (target == PICK_BACK);
    if (target < FIGHTER_COUNT) {
        window_wait();
        action_item(stage.menu.slots[HABITS.item], target);
    }
    return target;
}

static uint8_t order(uint8_t command)
{
    if (command == COMMAND_ATTACK) {
        return order_attack();
    }
    if (command == COMMAND_ITEMS) {
        return order_item();
    }
    if (command == COMMAND_SCOUT) {
        uint8_t target = pick_target(battle_standing(SIDE_ENEMIES));
        if (target < FIGHTER_COUNT) {
            action_scout(target);
        }
        return target;
    }
    if (command == COMMAND_RUN) {
        if (!battle.encounter.can_flee) {
            return refuse(WORD_no_escape);
        }
        action_run();
    }
    return command;
}

void orders_take(void) BANKED
{
    uint8_t result;
    window.keys = 0;
    do {
        result = order(pick_entry(MENU_COMMANDS, COMMAND_COUNT, &HABITS.command));
    } while (result == PICK_BACK);
    if (result == PICK_ATTACK) {
        window_wait();
        action_plain_attack();
    }
}
