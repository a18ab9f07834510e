#include "gb/lib/banked.h"

#include "gb/lib/text.h"

void text_add_signed(int32_t number) BANKED
{
    static const uint32_t powers[] = {1000000000, 100000000, 10000000, 1000000, 100000,
                                      10000,      1000,      100,      10,      1};
    uint32_t rest = (uint32_t)number;
    if (number < 0) {
        text_add_code('-');
        rest = 0 - rest;
    }
    if (rest <= UINT16_MAX) {
        text_add_number((uint16_t)rest);
        return;
    }
    const uint32_t *power = powers;
    while (*power > rest) {
        power++;
    }
    for (; power < powers + COUNT_OF(powers); power++) {
        uint8_t digit = '0';
        for (; rest >= *power; rest -= *power) {
            digit++;
        }
        text_add_code(digit);
    }
}
