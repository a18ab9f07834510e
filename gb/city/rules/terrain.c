/* Random maps. Heights come from halving a coarse grid again and again; low ground is water and high ground
 * forest. Then a river winds across. */
#include "gb/lib/banked.h"

#include "systems.h"

enum { COARSEST = 16, LOWEST_START = 66, WATER_LEVEL = 88, TREE_LINE = 142 };

static uint8_t roughness;

/* Half of a sum that may not fit a byte, rounded up. */
#define MEAN(a, b) ((uint8_t)((uint8_t)((a) | (b)) - (uint8_t)((uint8_t)((a) ^ (b)) >> 1)))

/* Sets every `step`th height of a row, from `x` on, to the mean of those at each side and shakes it. The map
 * wraps round. SDCC is four times as quick with these variables static. */
static void halve(uint8_t y, uint8_t x, uint8_t step, uint8_t half)
{
    static uint8_t *at;
    static int16_t to_before, to_after;
    static uint8_t left, stride, one, other;
    at = &LAYER[CELL_AT(x, y)];
    stride = step;
    to_after = x ? half : (int16_t)CELL_AT(0, half);
    to_before = (int16_t)-to_after;
    if (!x && (uint8_t)(y + half) == CITY_SIDE) {
        to_after -= CITY_CELLS;
    }
    for (left = CITY_SIDE;; at += stride) {
        left -= stride;
        if (!left && x) {
            to_after -= CITY_SIDE;
        }
        one = at[to_before];
        other = at[to_after];
        one = MEAN(one, other);
        if (roughness) {
            one += (uint8_t)((city_random() & (uint8_t)(roughness - 1)) - (roughness >> 1));
        }
        *at = one;
        if (!left) {
            return;
        }
    }
}

static void raise_ground(void)
{
    for (uint8_t y = 0; y < CITY_SIDE; y += COARSEST) {
        for (uint8_t x = 0; x < CITY_SIDE; x += COARSEST) {
            LAYER[CELL_AT(x, y)] = LOWEST_START + city_random() % 128;
        }
    }
    for (uint8_t half = COARSEST / 2; half; half /= 2) {
        roughness = half > 1 ? 8 * half : 0;
        for (uint8_t y = 0; y < CITY_SIDE; y += (uint8_t)(2 * half)) {
            halve(y, half, 2 * half, half);
        }
        for (uint8_t y = half; y < CITY_SIDE; y += (uint8_t)(2 * half)) {
            halve(y, 0, half, half);
        }
    }
}

static void carve_river(void)
{
    bool across = city_random() & 1;
    /* In eighths of a cell. */
    int16_t middle = (int16_t)(8 * 16 + city_random());
    int8_t bend = 0;
    uint8_t width = 3;
    for (uint8_t along = 0; along < CITY_SIDE; along++) {
        uint8_t roll = city_random();
        bend = (int8_t)(bend + (roll & 3) - (roll >> 2 & 3));
        if (bend > 6 || middle > 8 * 52) {
            bend = (int8_t)(bend - 2);
        } else if (bend < -6 || middle < 8 * 8) {
            bend = (int8_t)(bend + 2);
        }
        middle = (int16_t)(middle + bend);
        if (roll >= 240) {
            width = 3 + roll % 2;
        }
        uint8_t side = (uint8_t)((uint16_t)middle / 8);
        for (uint8_t left = width; left && side < CITY_SIDE; left--, side++) {
            LAYER[across ? CELL_AT(along, side) : CELL_AT(side, along)] = KIND_WATER;
        }
    }
}

void city_make_terrain(uint16_t seed) BANKED
{
    /* Neighbouring seeds should give unlike maps. */
    city.random = (uint16_t)(seed * 40503U + 1);
    city.random = city.random ? city.random : 1;
    LAYER_USE(LAYER_MAP);
    raise_ground();
    for (uint8_t *at = LAYER; at != LAYER + CITY_CELLS; at++) {
        *at = *at < WATER_LEVEL ? KIND_WATER : *at < TREE_LINE ? KIND_FIELD : KIND_FOREST;
    }
    carve_river();
}
