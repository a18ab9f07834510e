/* How the heroes fight when nobody is playing them: in `simulate`, and in a playtest's `fight`. */
#pragma once

#include "gb/rpg/rules/battle/battle.h"

typedef enum {
    TACTICS_ATTACK, /* each attacks the first enemy standing */
    TACTICS_SKILLS, /* they heal, hinder and pick their blows, as docs/battles.md sets out */
} Tactics;

typedef struct {
    ActionKind kind; /* ACTION_SKILL or ACTION_ITEM */
    uint8_t slot;    /* among the hero's skills or in their bag; NO_ID is the plain attack */
    uint8_t target;  /* a fighter */
} Order;

/* What the hero who is battle.actor does. It reads `battle` and `party`, and rolls no dice. */
Order tactics_choose(Tactics tactics);
void tactics_carry_out(Order order);
