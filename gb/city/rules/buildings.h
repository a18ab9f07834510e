/* The buildings that a player puts up whole. To add one, draw it on a free part of assets/city/tiles.png and
 * give it a row here: the model, the menus, the budget, scenario maps and game.yaml all follow. Put the row
 * last, since saves know a building by its number. kinds.h explains the first 18 columns.
 *
 * group     its page of the build menu, and its line of the budget. GROUP_POWER makes it a plant, and
 *           GROUP_TRANSPORT a place of work and industry for traffic
 * seasons   how a plant's output varies
 * purpose   a line for the build menu */
#pragma once

enum { GROUP_TRANSPORT, GROUP_ZONES, GROUP_POWER, GROUP_SAFETY, GROUP_LEARNING, GROUP_LEISURE, GROUP_COUNT };
enum { SEASONS_ALIKE, SEASONS_STEAM, SEASONS_WIND, SEASONS_SUN, SEASONS_COUNT };

/* clang-format off */
#define EACH_BUILDING(X) \
/*    name          word            title            letter w  h  draw smoke trips service              reach unlock           price  upkeep capacity \
          column row variants group            seasons        purpose */ \
    X(POLICE,       "police",       "Police",        'P',   3, 3,   2,    4,    3, SERVICE_POLICE,        14, RANK_VILLAGE,      500,   120,       0, \
             18,  6,       1, GROUP_SAFETY,    SEASONS_ALIKE, "Every zone wants them") \
    X(FIRE_STATION, "fire_station", "Fire station",  'F',   3, 3,   2,    4,    3, SERVICE_FIRE,          14, RANK_VILLAGE,      500,   120,       0, \
             21,  6,       1, GROUP_SAFETY,    SEASONS_ALIKE, "Keeps fires from spreading") \
    X(HOSPITAL,     "hospital",     "Hospital",      'H',   3, 3,   3,    4,    5, SERVICE_HEALTH,        18, RANK_TOWN,         900,   180,       0, \
             24,  6,       1, GROUP_SAFETY,    SEASONS_ALIKE, "Every zone wants one") \
    X(SCHOOL,       "school",       "School",        's',   3, 2,   2,    3,    3, SERVICE_SCHOOL,        12, RANK_VILLAGE,      300,    80,       0, \
             14,  4,       1, GROUP_LEARNING,  SEASONS_ALIKE, "Homes want one") \
    X(HIGH_SCHOOL,  "high_school",  "High school",   'G',   3, 3,   2,    3,    5, SERVICE_HIGH_SCHOOL,   18, RANK_TOWN,         800,   140,       0, \
             27,  6,       1, GROUP_LEARNING,  SEASONS_ALIKE, "For homes and industry") \
    X(LIBRARY,      "library",      "Library",       'L',   3, 2,   1,    3,    2, SERVICE_CULTURE,       12, RANK_TOWN,         400,    60,       0, \
             17,  4,       1, GROUP_LEARNING,  SEASONS_ALIKE, "Culture for homes, shops") \
    X(UNIVERSITY,   "university",   "University",    'U',   5, 5,   2,    2,   10, SERVICE_CULTURE,       18, RANK_CITY,        4000,   300,       0, \
             22,  9,       1, GROUP_LEARNING,  SEASONS_ALIKE, "Invents new power plants") \
    X(MUSEUM,       "museum",       "Museum",        'M',   4, 3,   2,    3,    5, SERVICE_CULTURE,       22, RANK_METROPOLIS,  2000,   140,       0, \
             12,  9,       1, GROUP_LEARNING,  SEASONS_ALIKE, "Culture for homes, shops") \
    X(GARDEN,       "garden",       "Garden",        'k',   1, 1,   0,    0,    0, SERVICE_LEISURE,        4, RANK_VILLAGE,       25,     4,       0, \
             14,  2,       1, GROUP_LEISURE,   SEASONS_ALIKE, "Leisure for homes, shops") \
    X(PARK,         "park",         "Park",          'k',   3, 3,   0,    0,    0, SERVICE_LEISURE,       10, RANK_VILLAGE,      200,    24,       0, \
              0,  9,       1, GROUP_LEISURE,   SEASONS_ALIKE, "Leisure for homes, shops") \
    X(STADIUM,      "stadium",      "Stadium",       'S',   5, 4,   3,    4,   14, SERVICE_LEISURE,       26, RANK_CITY,        3500,   200,       0, \
             12, 12,       1, GROUP_LEISURE,   SEASONS_ALIKE, "Leisure for homes, shops") \
    X(PORT,         "port",         "Port",          'O',   3, 3,   4,   20,   10, 0,                      0, RANK_CITY,        2000,   140,       0, \
              3,  9,       1, GROUP_TRANSPORT, SEASONS_ALIKE, "More call for industry") \
    X(AIRPORT,      "airport",      "Airport",       'A',   5, 3,   4,   24,   14, 0,                      0, RANK_METROPOLIS,  6000,   240,       0, \
             16,  9,       1, GROUP_TRANSPORT, SEASONS_ALIKE, "More call for shops") \
    X(COAL,         "coal",         "Coal plant",    'E',   4, 4,   0,   56,    4, 0,                      0, RANK_VILLAGE,     3000,   160,    2000, \
              0, 12,       1, GROUP_POWER,     SEASONS_STEAM, "Cheap and very dirty") \
    X(WIND,         "wind",         "Wind farm",     'E',   2, 2,   0,    3,    0, 0,                      0, RANK_VILLAGE,      500,    20,     200, \
             12,  4,       1, GROUP_POWER,     SEASONS_WIND,  "Clean; best in winter") \
    X(OIL,          "oil",          "Oil plant",     'Q',   3, 3,   0,   40,    4, 0,                      0, RANK_TOWN,        3500,   260,    1800, \
              6,  9,       1, GROUP_POWER,     SEASONS_STEAM, "Compact, less dirty") \
    X(SOLAR,        "solar",        "Solar farm",    'Y',   3, 3,   0,    3,    0, 0,                      0, RANK_CITY,        1800,    40,     700, \
              9,  9,       1, GROUP_POWER,     SEASONS_SUN,   "Clean; best in summer") \
    X(FISSION,      "fission",      "Fission plant", 'N',   4, 4,   0,    5,    4, 0,                      0, UNLOCK_FISSION,   9000,   400,    6000, \
              4, 12,       1, GROUP_POWER,     SEASONS_STEAM, "Clean, but can melt down") \
    X(FUSION,       "fusion",       "Fusion plant",  'Z',   4, 4,   0,    3,    4, 0,                      0, UNLOCK_FUSION,   20000,   500,   12000, \
              8, 12,       1, GROUP_POWER,     SEASONS_ALIKE, "Clean and safe")
/* clang-format on */
