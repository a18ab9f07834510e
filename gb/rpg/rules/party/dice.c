#include "gb/rpg/rules/party/dice.h"

#include "gb/lib/banked.h"
#include "gb/lib/random.h"

int16_t dice_roll(const Dice *dice) BANKED
{
    int16_t total = (int16_t)(dice->bonus + dice->count);
    for (uint8_t left = dice->count; left; left--) {
        total = (int16_t)(total + random_below(dice->sides));
    }
    return total;
}

int16_t dice_check(int16_t stat) BANKED
{
    return (int16_t)(random_below(100) - stat);
}

uint8_t dice_grade(int16_t roll) BANKED
{
    static const int8_t below[] = {1, -10, -30, -50, -70, -100};
    uint8_t grade = 0;
    while (grade < sizeof below && roll < below[grade]) {
        grade++;
    }
    return grade;
}

uint8_t dice_clamp(int16_t amount, uint8_t most) BANKED
{
    if (amount <= 0) {
        return 0;
    }
    return amount < most ? (uint8_t)amount : most;
}
