/* All that a cell of the map can hold. This table and that of buildings.h feed the model, the screens,
 * scenario files and game.yaml. */
#pragma once

#include "buildings.h"

#include <stdint.h>

enum {
    SERVICE_POLICE = 1,
    SERVICE_FIRE = 2,
    SERVICE_HEALTH = 4,
    SERVICE_SCHOOL = 8,
    SERVICE_HIGH_SCHOOL = 16,
    SERVICE_LEISURE = 32,
    SERVICE_CULTURE = 64,
};
enum { SERVICE_COUNT = 7 };

/* The ranks, and then what only research unlocks. */
enum { RANK_VILLAGE, RANK_TOWN, RANK_CITY, RANK_METROPOLIS, RANK_CAPITAL, RANK_COUNT };
enum { UNLOCK_FISSION = RANK_COUNT, UNLOCK_FUSION, UNLOCK_NEVER };

/* INSULATOR is the draw of what carries no power. */
enum { INSULATOR = 0xC0, MOST_TRIPS = 40, LARGEST_SIDE = 5 };

/* The ground, the networks and the zones. Their order matters: the model walks over ranges of it, and a
 * zone's level is its low two bits.
 *
 * word      in game.yaml and playtests                   letter    in a scenario's map
 * draw      power that each cell uses, up to 15          smoke     pollution of each cell, up to 63
 * trips     traffic in each rush, up to MOST_TRIPS       reach     of its service, in cells, up to 62
 * upkeep    a year                                       capacity  people, jobs, or a plant's output
 * column, row and variants: where its pictures begin on the sheet, and how many lie side by side */
/* clang-format off */
#define EACH_LAND(X) \
/*    name         word           title             letter w  h  draw       smoke trips service reach unlock        price upkeep capacity column row variants */ \
    X(FIELD,       "field",       "Field",          '.',   1, 1, INSULATOR,    3,    0,      0,    0, UNLOCK_NEVER,    0,     0,       0,     0,  2,       4) \
    X(FOREST,      "forest",      "Forest",         't',   1, 1, INSULATOR,    0,    0,      0,    0, RANK_VILLAGE,    8,     0,       0,     4,  2,       4) \
    X(WATER,       "water",       "Water",          '~',   1, 1, INSULATOR,    2,    0,      0,    0, UNLOCK_NEVER,    0,     0,       0,    16,  1,      16) \
    X(DOCK,        "dock",        "Dock",           'd',   1, 1, INSULATOR,    8,    0,      0,    0, UNLOCK_NEVER,    0,     0,       0,     8,  2,       1) \
    X(RUBBLE,      "rubble",      "Rubble",         ',',   1, 1, INSULATOR,    6,    0,      0,    0, UNLOCK_NEVER,    0,     0,       0,     9,  2,       1) \
    X(FIRE,        "fire",        "Fire",           '!',   1, 1, INSULATOR,   40,    0,      0,    0, UNLOCK_NEVER,    0,     0,       0,    10,  2,       1) \
    X(RADIATION,   "radiation",   "Radiation",      '*',   1, 1, INSULATOR,   63,    0,      0,    0, UNLOCK_NEVER,    0,     0,       0,    11,  2,       1) \
    X(LINE,        "line",        "Power line",     '-',   1, 1, 0,            3,    0,      0,    0, RANK_VILLAGE,    2,     0,       0,     0,  1,      16) \
    X(LINE_BRIDGE, "line_bridge", "Power line",     'W',   1, 1, 0,            2,    0,      0,    0, UNLOCK_NEVER,   10,     1,       0,    12,  2,       2) \
    X(ROAD,        "road",        "Road",           '#',   1, 1, INSULATOR,    4,    0,      0,    0, RANK_VILLAGE,    5,     2,       0,     0,  0,      16) \
    X(ROAD_LINE,   "road_line",   "Road and line",  '+',   1, 1, 0,            4,    0,      0,    0, UNLOCK_NEVER,    0,     2,       0,     0,  3,      16) \
    X(ROAD_BRIDGE, "road_bridge", "Road bridge",    'B',   1, 1, INSULATOR,    4,    0,      0,    0, UNLOCK_NEVER,   40,     6,       0,    16,  2,       2) \
    X(CROSSING,    "crossing",    "Level crossing", 'X',   1, 1, INSULATOR,    4,    0,      0,    0, UNLOCK_NEVER,    0,     5,       0,    18,  2,       2) \
    X(RAIL,        "rail",        "Rail",           '=',   1, 1, INSULATOR,    3,    0,      0,    0, RANK_TOWN,      15,     3,       0,    16,  0,      16) \
    X(RAIL_LINE,   "rail_line",   "Rail and line",  '%',   1, 1, 0,            3,    0,      0,    0, UNLOCK_NEVER,    0,     3,       0,    20,  2,       2) \
    X(RAIL_BRIDGE, "rail_bridge", "Rail bridge",    'T',   1, 1, INSULATOR,    3,    0,      0,    0, UNLOCK_NEVER,   70,     8,       0,    22,  2,       2) \
    X(HOMES,       "homes",       "Home zone",      'r',   1, 1, 0,            3,    0,      0,    0, RANK_VILLAGE,   10,     0,       0,    24,  2,       1) \
    X(HOUSE,       "house",       "House",          'R',   1, 1, 1,            3,    1,      0,    0, UNLOCK_NEVER,    0,     0,       6,    16,  3,       4) \
    X(TERRACE,     "terrace",     "Terrace",        'R',   2, 2, 2,            4,    5,      0,    0, UNLOCK_NEVER,    0,     0,      36,     0,  4,       2) \
    X(APARTMENTS,  "apartments",  "Apartments",     'R',   3, 3, 2,            4,   14,      0,    0, UNLOCK_NEVER,    0,     0,     120,     0,  6,       2) \
    X(SHOPS,       "shops",       "Shop zone",      'c',   1, 1, 0,            3,    0,      0,    0, RANK_VILLAGE,   10,     0,       0,    25,  2,       1) \
    X(STORE,       "store",       "Store",          'C',   1, 1, 1,            4,    1,      0,    0, UNLOCK_NEVER,    0,     0,       3,    20,  3,       4) \
    X(MARKET,      "market",      "Market",         'C',   2, 2, 2,            5,    5,      0,    0, UNLOCK_NEVER,    0,     0,      15,     4,  4,       2) \
    X(OFFICES,     "offices",     "Offices",        'C',   3, 3, 3,            5,   12,      0,    0, UNLOCK_NEVER,    0,     0,      42,     6,  6,       2) \
    X(INDUSTRY,    "industry",    "Industry zone",  'i',   1, 1, 0,            3,    0,      0,    0, RANK_VILLAGE,   10,     0,       0,    26,  2,       1) \
    X(WORKSHOP,    "workshop",    "Workshop",       'I',   1, 1, 2,           22,    2,      0,    0, UNLOCK_NEVER,    0,     0,       4,    24,  3,       4) \
    X(MILL,        "mill",        "Mill",           'I',   2, 2, 3,           32,    6,      0,    0, UNLOCK_NEVER,    0,     0,      20,     8,  4,       2) \
    X(FACTORY,     "factory",     "Factory",        'I',   3, 3, 4,           42,   16,      0,    0, UNLOCK_NEVER,    0,     0,      60,    12,  6,       2)
/* clang-format on */
#define EACH_KIND(X) EACH_LAND(X) EACH_BUILDING(X)

/* These pass a row's name and its later columns to another macro: from `price`, and from `column`. */
#define KIND_FROM_PRICE(use, name, word, title, letter, w, h, draw, smoke, trips, service, reach, unlock, \
                        ...)                                                                              \
    use(KIND_##name, __VA_ARGS__, 0)
#define KIND_FROM_COLUMN(use, name, word, title, letter, w, h, draw, smoke, trips, service, reach, unlock, \
                         price, upkeep, capacity, ...)                                                     \
    use(KIND_##name, __VA_ARGS__, 0)

#define KIND_CONSTANT(name, ...) KIND_##name,
enum { EACH_KIND(KIND_CONSTANT) KIND_COUNT };
enum { KIND_FIRST_BUILDING = KIND_FACTORY + 1, KIND_LAST = KIND_COUNT - 1 };
typedef uint8_t Kind;

#define KIND_BETWEEN(kind, first, last) ((uint8_t)((kind) - (first)) <= (uint8_t)((last) - (first)))
#define KIND_IS_WAY(kind) KIND_BETWEEN(kind, KIND_ROAD, KIND_RAIL_BRIDGE)
#define KIND_IS_ZONE(kind) KIND_BETWEEN(kind, KIND_HOMES, KIND_FACTORY)
/* A lot is a building, or a cell that is zoned for one. */
#define KIND_IS_LOT(kind) ((kind) >= KIND_HOMES)
#define KIND_IS_PLANT(kind) (kind_group[kind] == GROUP_POWER)
/* Of a zone: 0 while it is empty, and then the side of its building. */
#define KIND_LEVEL(kind) ((uint8_t)((kind)&3))
#define KIND_ZONE(kind) ((Kind)((kind)&0xFC))

enum { ZONE_HOMES, ZONE_SHOPS, ZONE_INDUSTRY, ZONE_COUNT };
#define KIND_ZONE_NUMBER(kind) ((uint8_t)((uint8_t)((kind)-KIND_HOMES) >> 2))
_Static_assert(KIND_HOMES % 4 == 0 && KIND_COUNT <= 64, "a cell packs its kind and level");

/* A column to an array, since the SM83 cannot multiply. */
extern const uint8_t kind_width[KIND_COUNT], kind_height[KIND_COUNT], kind_draw[KIND_COUNT],
    kind_smoke[KIND_COUNT], kind_trips[KIND_COUNT], kind_service[KIND_COUNT], kind_reach[KIND_COUNT],
    kind_unlock[KIND_COUNT];
/* The WAY_BY_ flags that it gives to the ways beside it. */
extern const uint8_t kind_frontage[KIND_COUNT];
/* What is no building counts as GROUP_TRANSPORT. */
extern const uint8_t kind_group[KIND_COUNT];

/* The columns that an author may change. */
typedef struct {
    uint16_t price[KIND_COUNT], upkeep[KIND_COUNT], capacity[KIND_COUNT];
} Tariff;

/* A zone's mood for each set of SERVICE_ bits, before its troubles and the tax. */
enum { MOOD_BASE = 40 };
extern const uint8_t mood_worth[ZONE_COUNT][1 << SERVICE_COUNT];
