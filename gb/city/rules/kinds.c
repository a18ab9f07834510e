#include "kinds.h"

#define WIDTH(name, word, title, letter, width, ...) width,
#define HEIGHT(name, word, title, letter, width, height, ...) height,
#define DRAW(name, word, title, letter, width, height, draw, ...) draw,
#define SMOKE(name, word, title, letter, width, height, draw, smoke, ...) smoke,
#define TRIPS(name, word, title, letter, width, height, draw, smoke, trips, ...) trips,
#define SERVICE(name, word, title, letter, width, height, draw, smoke, trips, service, ...) service,
#define REACH(name, word, title, letter, width, height, draw, smoke, trips, service, reach, ...) reach,
#define UNLOCK(name, word, title, letter, width, height, draw, smoke, trips, service, reach, unlock, ...) \
    unlock,

const uint8_t kind_width[KIND_COUNT] = {EACH_KIND(WIDTH)};
const uint8_t kind_height[KIND_COUNT] = {EACH_KIND(HEIGHT)};
const uint8_t kind_draw[KIND_COUNT] = {EACH_KIND(DRAW)};
const uint8_t kind_smoke[KIND_COUNT] = {EACH_KIND(SMOKE)};
const uint8_t kind_trips[KIND_COUNT] = {EACH_KIND(TRIPS)};
const uint8_t kind_service[KIND_COUNT] = {EACH_KIND(SERVICE)};
const uint8_t kind_reach[KIND_COUNT] = {EACH_KIND(REACH)};
const uint8_t kind_unlock[KIND_COUNT] = {EACH_KIND(UNLOCK)};

/* Each table holds the sums for every set of its services. */
#define SUMS_1(base, a) (base), (base) + (a)
#define SUMS_2(base, a, b) SUMS_1(base, a), SUMS_1((base) + (b), a)
#define SUMS_3(base, a, b, c) SUMS_2(base, a, b), SUMS_2((base) + (c), a, b)
#define WORTH(police, fire, health, school, high_school, leisure, culture)     \
    {                                                                          \
        SUMS_3(0, police, fire, health), SUMS_3(school, police, fire, health), \
            SUMS_3(MOOD_BASE, high_school, leisure, culture)                   \
    }
const uint8_t mood_worth[ZONE_COUNT][MOOD_WORTH_SIZE] = {
    WORTH(11, 8, 9, 10, 6, 7, 4),
    WORTH(18, 12, 5, 0, 0, 9, 6),
    WORTH(13, 18, 7, 0, 10, 0, 0),
};
