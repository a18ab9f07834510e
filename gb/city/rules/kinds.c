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
