/* All that a cell of the map can hold. One table feeds the model, the screens, scenario files and game.yaml.
 */
#pragma once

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

/* The ranks, and then what only research unlocks. */
enum { RANK_VILLAGE, RANK_TOWN, RANK_CITY, RANK_METROPOLIS, RANK_CAPITAL, RANK_COUNT };
enum { UNLOCK_FISSION = RANK_COUNT, UNLOCK_FUSION, UNLOCK_NEVER };

enum { INSULATOR = 0xC0 };

/* The order matters: the model walks over ranges of it, and a zone's level is its low two bits.
 *
 * draw      power that each cell uses, or INSULATOR      smoke     pollution of each cell, up to 63
 * trips     traffic that it causes in each rush          reach     of its service, in cells
 * upkeep    a year                                       capacity  people, jobs, or a plant's output */
/* clang-format off */
#define EACH_KIND(X) \
/*    name          word            title           letter w  h  draw    smoke trips service        reach unlock         price upkeep capacity */ \
    X(FIELD,        "field",        "Field",          '.', 1, 1, INSULATOR, 3,  0, 0,                    0, UNLOCK_NEVER,     0,   0,    0) \
    X(FOREST,       "forest",       "Forest",         't', 1, 1, INSULATOR, 0,  0, 0,                    0, RANK_VILLAGE,     8,   0,    0) \
    X(WATER,        "water",        "Water",          '~', 1, 1, INSULATOR, 2,  0, 0,                    0, UNLOCK_NEVER,     0,   0,    0) \
    X(DOCK,         "dock",         "Dock",           'd', 1, 1, INSULATOR, 8,  0, 0,                    0, UNLOCK_NEVER,     0,   0,    0) \
    X(RUBBLE,       "rubble",       "Rubble",         ',', 1, 1, INSULATOR, 6,  0, 0,                    0, UNLOCK_NEVER,     0,   0,    0) \
    X(FIRE,         "fire",         "Fire",           '!', 1, 1, INSULATOR, 40, 0, 0,                    0, UNLOCK_NEVER,     0,   0,    0) \
    X(RADIATION,    "radiation",    "Radiation",      '*', 1, 1, INSULATOR, 63, 0, 0,                    0, UNLOCK_NEVER,     0,   0,    0) \
    X(LINE,         "line",         "Power line",     '-', 1, 1, 0,         3,  0, 0,                    0, RANK_VILLAGE,     2,   0,    0) \
    X(LINE_BRIDGE,  "line_bridge",  "Power line",     'W', 1, 1, 0,         2,  0, 0,                    0, UNLOCK_NEVER,    10,   1,    0) \
    X(ROAD,         "road",         "Road",           '#', 1, 1, INSULATOR, 4,  0, 0,                    0, RANK_VILLAGE,     5,   2,    0) \
    X(ROAD_LINE,    "road_line",    "Road and line",  '+', 1, 1, 0,         4,  0, 0,                    0, UNLOCK_NEVER,     0,   2,    0) \
    X(ROAD_BRIDGE,  "road_bridge",  "Road bridge",    'B', 1, 1, INSULATOR, 4,  0, 0,                    0, UNLOCK_NEVER,    40,   6,    0) \
    X(CROSSING,     "crossing",     "Level crossing", 'X', 1, 1, INSULATOR, 4,  0, 0,                    0, UNLOCK_NEVER,     0,   5,    0) \
    X(RAIL,         "rail",         "Rail",           '=', 1, 1, INSULATOR, 3,  0, 0,                    0, RANK_TOWN,       15,   3,    0) \
    X(RAIL_LINE,    "rail_line",    "Rail and line",  '%', 1, 1, 0,         3,  0, 0,                    0, UNLOCK_NEVER,     0,   3,    0) \
    X(RAIL_BRIDGE,  "rail_bridge",  "Rail bridge",    'T', 1, 1, INSULATOR, 3,  0, 0,                    0, UNLOCK_NEVER,    70,   8,    0) \
    X(HOMES,        "homes",        "Home zone",      'r', 1, 1, 0,         3,  0, 0,                    0, RANK_VILLAGE,    10,   0,    0) \
    X(HOUSE,        "house",        "House",          'R', 1, 1, 1,         3,  1, 0,                    0, UNLOCK_NEVER,     0,   0,    6) \
    X(TERRACE,      "terrace",      "Terrace",        'R', 2, 2, 2,         4,  5, 0,                    0, UNLOCK_NEVER,     0,   0,   36) \
    X(APARTMENTS,   "apartments",   "Apartments",     'R', 3, 3, 2,         4,  14, 0,                   0, UNLOCK_NEVER,     0,   0,  120) \
    X(SHOPS,        "shops",        "Shop zone",      'c', 1, 1, 0,         3,  0, 0,                    0, RANK_VILLAGE,    10,   0,    0) \
    X(STORE,        "store",        "Store",          'C', 1, 1, 1,         4,  1, 0,                    0, UNLOCK_NEVER,     0,   0,    3) \
    X(MARKET,       "market",       "Market",         'C', 2, 2, 2,         5,  5, 0,                    0, UNLOCK_NEVER,     0,   0,   15) \
    X(OFFICES,      "offices",      "Offices",        'C', 3, 3, 3,         5,  12, 0,                   0, UNLOCK_NEVER,     0,   0,   42) \
    X(INDUSTRY,     "industry",     "Industry zone",  'i', 1, 1, 0,         3,  0, 0,                    0, RANK_VILLAGE,    10,   0,    0) \
    X(WORKSHOP,     "workshop",     "Workshop",       'I', 1, 1, 2,         22, 2, 0,                    0, UNLOCK_NEVER,     0,   0,    4) \
    X(MILL,         "mill",         "Mill",           'I', 2, 2, 3,         32, 6, 0,                    0, UNLOCK_NEVER,     0,   0,   20) \
    X(FACTORY,      "factory",      "Factory",        'I', 3, 3, 4,         42, 16, 0,                   0, UNLOCK_NEVER,     0,   0,   60) \
    X(POLICE,       "police",       "Police",         'P', 3, 3, 2,         4,  3, SERVICE_POLICE,      14, RANK_VILLAGE,   500, 120,    0) \
    X(FIRE_STATION, "fire_station", "Fire station",   'F', 3, 3, 2,         4,  3, SERVICE_FIRE,        14, RANK_VILLAGE,   500, 120,    0) \
    X(HOSPITAL,     "hospital",     "Hospital",       'H', 3, 3, 3,         4,  5, SERVICE_HEALTH,      18, RANK_TOWN,      900, 180,    0) \
    X(SCHOOL,       "school",       "School",         's', 3, 2, 2,         3,  3, SERVICE_SCHOOL,      12, RANK_VILLAGE,   300,  80,    0) \
    X(HIGH_SCHOOL,  "high_school",  "High school",    'G', 3, 3, 2,         3,  5, SERVICE_HIGH_SCHOOL, 18, RANK_TOWN,      800, 140,    0) \
    X(LIBRARY,      "library",      "Library",        'L', 3, 2, 1,         3,  2, SERVICE_CULTURE,     12, RANK_TOWN,      400,  60,    0) \
    X(MUSEUM,       "museum",       "Museum",         'M', 4, 3, 2,         3,  5, SERVICE_CULTURE,     22, RANK_METROPOLIS, 2000, 140,  0) \
    X(UNIVERSITY,   "university",   "University",     'U', 5, 5, 2,         2, 10, SERVICE_CULTURE,     18, RANK_CITY,     4000, 300,    0) \
    X(GARDEN,       "garden",       "Garden",         'k', 1, 1, 0,         0,  0, SERVICE_LEISURE,      4, RANK_VILLAGE,    25,   4,    0) \
    X(PARK,         "park",         "Park",           'k', 3, 3, 0,         0,  0, SERVICE_LEISURE,     10, RANK_VILLAGE,   200,  24,    0) \
    X(STADIUM,      "stadium",      "Stadium",        'S', 5, 4, 3,         4, 14, SERVICE_LEISURE,     26, RANK_CITY,     3500, 200,    0) \
    X(PORT,         "port",         "Port",           'O', 3, 3, 4,         20, 10, 0,                   0, RANK_CITY,     2000, 140,    0) \
    X(AIRPORT,      "airport",      "Airport",        'A', 5, 3, 4,         24, 14, 0,                   0, RANK_METROPOLIS, 6000, 240,  0) \
    X(COAL,         "coal",         "Coal plant",     'E', 4, 4, 0,         56, 4, 0,                    0, RANK_VILLAGE,  3000, 160, 2000) \
    X(WIND,         "wind",         "Wind farm",      'E', 2, 2, 0,         3,  0, 0,                    0, RANK_VILLAGE,   500,  20,  200) \
    X(OIL,          "oil",          "Oil plant",      'Q', 3, 3, 0,         40, 4, 0,                    0, RANK_TOWN,     3500, 260, 1800) \
    X(SOLAR,        "solar",        "Solar farm",     'Y', 3, 3, 0,         3,  0, 0,                    0, RANK_CITY,     1800,  40,  700) \
    X(FISSION,      "fission",      "Fission plant",  'N', 4, 4, 0,         5,  4, 0,                    0, UNLOCK_FISSION, 9000, 400, 6000) \
    X(FUSION,       "fusion",       "Fusion plant",   'Z', 4, 4, 0,         3,  4, 0,                    0, UNLOCK_FUSION, 20000, 500, 12000)
/* clang-format on */

#define KIND_CONSTANT(name, ...) KIND_##name,
enum { EACH_KIND(KIND_CONSTANT) KIND_COUNT };
typedef uint8_t Kind;

#define KIND_BETWEEN(kind, first, last) ((uint8_t)((kind) - (first)) <= (uint8_t)((last) - (first)))
#define KIND_IS_WAY(kind) KIND_BETWEEN(kind, KIND_ROAD, KIND_RAIL_BRIDGE)
#define KIND_IS_ZONE(kind) KIND_BETWEEN(kind, KIND_HOMES, KIND_FACTORY)
/* A lot is a building, or a cell that is zoned for one. */
#define KIND_IS_LOT(kind) ((kind) >= KIND_HOMES)
#define KIND_IS_PLANT(kind) ((kind) >= KIND_COAL)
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

/* The columns that an author may change. */
typedef struct {
    uint16_t price[KIND_COUNT], upkeep[KIND_COUNT], capacity[KIND_COUNT];
} Tariff;

/* What services add to a zone's mood: by the low four SERVICE_ bits, and then from 16 on by the high three,
 * with MOOD_BASE. */
enum { MOOD_BASE = 40, MOOD_WORTH_SIZE = 24 };
extern const uint8_t mood_worth[ZONE_COUNT][MOOD_WORTH_SIZE];
