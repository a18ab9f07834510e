/* Dice, rolls and grades. */
#pragma once

#include "gb/lib/compiler.h"

/* With these limits a weapon, its ammunition and every bonus add up within 15 bits. */
enum { DICE_MOST = 50, DICE_MOST_SIDES = 255, DICE_MOST_BONUS = 999 };

/* `count`d`sides`+`bonus`. All zeros is no dice, so a plain number has one side. */
typedef struct PACKED {
    int16_t bonus;
    uint8_t count, sides;
} Dice;

#define DICE_GIVEN(dice) ((dice).count != 0 || (dice).sides != 0)

enum { GRADE_FAILURE = 0, GRADE_SUCCESS = 1, GRADE_GREAT = 3 };

/* May be below zero, if the bonus is. */
int16_t dice_roll(const Dice *dice) BANKED;
/* d100 (0 to 99) less the stat. Lower is better; add any penalty to it. */
int16_t dice_check(int16_t stat) BANKED;
/* The amount, but from 0 to `most`. */
uint8_t dice_clamp(int16_t amount, uint8_t most) BANKED;
/* From 0, for a roll above zero, to 6. */
uint8_t dice_grade(int16_t roll) BANKED;
