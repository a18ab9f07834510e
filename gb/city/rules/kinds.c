#include "layers.h"

#define WIDTH(name, word, title, letter, width, ...) width,
#define HEIGHT(name, word, title, letter, width, height, ...) height,
#define DRAW(name, word, title, letter, width, height, draw, ...) draw,
#define SMOKE(name, word, title, letter, width, height, draw, smoke, ...) smoke,
#define TRIPS(name, word, title, letter, width, height, draw, smoke, trips, ...) trips,
#define SERVICE(name, word, title, letter, width, height, draw, smoke, trips, service, ...) service,
#define REACH(name, word, title, letter, width, height, draw, smoke, trips, service, reach, ...) reach,
#define UNLOCK(name, word, title, letter, width, height, draw, smoke, trips, service, reach, unlock, ...) \
    unlock,
#define GROUP_OF(kind, column, row, variants, group, ...) [kind] = (group),
#define GROUP(...) KIND_FROM_COLUMN(GROUP_OF, __VA_ARGS__)

#define CHECK(name, word, title, letter, width, height, draw, smoke, trips, service, reach, ...)           \
    _Static_assert((width) <= LARGEST_SIDE && (height) <= LARGEST_SIDE && (draw) <= 15 && (smoke) <= 63 && \
                       (trips) <= MOST_TRIPS && (reach) <= 62,                                             \
                   "a building is within the limits of its columns");
EACH_BUILDING(CHECK)

const uint8_t kind_width[KIND_COUNT] = {EACH_KIND(WIDTH)};
const uint8_t kind_height[KIND_COUNT] = {EACH_KIND(HEIGHT)};
const uint8_t kind_draw[KIND_COUNT] = {EACH_KIND(DRAW)};
const uint8_t kind_smoke[KIND_COUNT] = {EACH_KIND(SMOKE)};
const uint8_t kind_trips[KIND_COUNT] = {EACH_KIND(TRIPS)};
const uint8_t kind_service[KIND_COUNT] = {EACH_KIND(SERVICE)};
const uint8_t kind_reach[KIND_COUNT] = {EACH_KIND(REACH)};
const uint8_t kind_unlock[KIND_COUNT] = {EACH_KIND(UNLOCK)};
const uint8_t kind_group[KIND_COUNT] = {EACH_BUILDING(GROUP)};

#define ZONE_FRONTAGE(zone, flags) [zone] = (flags), (flags), (flags), (flags)
#define FRONTAGE_OF(kind, column, row, variants, group, ...) \
    [kind] = (group) == GROUP_TRANSPORT ? WAY_BY_WORK | WAY_BY_INDUSTRY : 0,
#define FRONTAGE(...) KIND_FROM_COLUMN(FRONTAGE_OF, __VA_ARGS__)
const uint8_t kind_frontage[KIND_COUNT] = {
    ZONE_FRONTAGE(KIND_HOMES, WAY_BY_HOME), ZONE_FRONTAGE(KIND_SHOPS, WAY_BY_WORK),
    ZONE_FRONTAGE(KIND_INDUSTRY, WAY_BY_WORK | WAY_BY_INDUSTRY), EACH_BUILDING(FRONTAGE)};

/* The sums of every set of that many numbers. */
#define SUMS_1(base, a) (base), (base) + (a)
#define SUMS_2(base, a, b) SUMS_1(base, a), SUMS_1((base) + (b), a)
#define SUMS_3(base, a, b, c) SUMS_2(base, a, b), SUMS_2((base) + (c), a, b)
#define SUMS_4(base, a, b, c, d) SUMS_3(base, a, b, c), SUMS_3((base) + (d), a, b, c)
#define SUMS_5(base, a, b, c, d, e) SUMS_4(base, a, b, c, d), SUMS_4((base) + (e), a, b, c, d)
#define SUMS_6(base, a, b, c, d, e, f) SUMS_5(base, a, b, c, d, e), SUMS_5((base) + (f), a, b, c, d, e)
#define WORTH(police, fire, health, school, high_school, leisure, culture)                    \
    {                                                                                         \
        SUMS_6(MOOD_BASE, police, fire, health, school, high_school, leisure),                \
            SUMS_6(MOOD_BASE + (culture), police, fire, health, school, high_school, leisure) \
    }
const uint8_t mood_worth[ZONE_COUNT][1 << SERVICE_COUNT] = {
    WORTH(11, 8, 9, 10, 6, 7, 4),
    WORTH(18, 12, 5, 0, 0, 9, 6),
    WORTH(13, 18, 7, 0, 10, 0, 0),
};
