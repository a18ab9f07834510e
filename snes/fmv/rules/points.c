#include "points.h"

#include <string.h>

void points_add(register Points *points, uint16_t amount)
{
    static const uint16_t powers[] = {1, 10, 100, 1000, 10000};
    uint8_t place = sizeof powers / sizeof powers[0], carry = 0;
    while (place--) {
        for (; amount >= powers[place]; amount = (uint16_t)(amount - powers[place])) {
            ++points->digits[place];
        }
    }
    for (place = 0; place < POINTS_DIGITS; ++place) {
        points->digits[place] += carry;
        carry = points->digits[place] > 9;
        if (carry) {
            points->digits[place] -= 10;
        }
    }
    if (carry) {
        memset(points->digits, 9, POINTS_DIGITS);
    }
}

const char *points_format(const Points *points, char text[POINTS_DIGITS + 1])
{
    uint8_t place;
    for (place = 0; place < POINTS_DIGITS; ++place) {
        text[place] = (char)('0' + points->digits[POINTS_DIGITS - 1 - place]);
    }
    text[POINTS_DIGITS] = '\0';
    for (; text[0] == '0' && text[1]; ++text) {
        text[0] = ' ';
    }
    return text;
}
