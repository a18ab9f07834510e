/* A score, kept in decimal since the console cannot afford to divide for each digit that it shows. */
#ifndef SNES_POINTS_H
#define SNES_POINTS_H

#include "../../core/rules/portable.h"

#define POINTS_DIGITS 7

typedef struct {
    uint8_t digits[POINTS_DIGITS]; /* the lowest first */
} Points;

/* Stops at all nines. */
void points_add(Points *points, uint16_t amount);
/* Fills the text, with spaces in front. Returns its first digit. */
const char *points_format(const Points *points, char text[POINTS_DIGITS + 1]);

#endif
