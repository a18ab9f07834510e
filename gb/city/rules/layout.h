/* What the build packs for the city engine. */
#pragma once

#include "gb/lib/save.h"
#include "looks.h"

/* Ten areas more than there are slots, which keep older copies. Players' saves depend on these. */
enum { BATTERY_KIB = 128, BATTERY_AREAS = 25 };
enum { MOST_SCENARIOS = 64, RANDOM_SEEDS = 10000, SCENARIO_SEED = 1 };

typedef struct PACKED {
    Far name, about;
    Far map; /* LAYER_MAP; none for a random map */
    int32_t funds;
    uint16_t year, goal;
    Cell start; /* where the view begins */
    uint8_t disasters;
} ScenarioLayout;

/* The map's tiles fill the top of VRAM bank 0 and all that the background reaches of bank 1. */
enum { ART_FIRST_TILE = 192, ART_TILES_IN_BANK_0 = 192, ART_FIRST_TILE_IN_BANK_1 = 128, ART_TILES = 448 };
enum { ART_PALETTES = 7 };

typedef struct PACKED {
    uint8_t tile, attributes;
} LookLayout;

/* The tiles of assets/city/sprites.png. Each vehicle is drawn going right, and then going down. */
enum {
    SPRITE_CURSOR,
    SPRITE_CURSOR_BAD,
    SPRITE_CURSOR_BLINK,
    SPRITE_PERSON,
    SPRITE_SPEED, /* pause, and three speeds */
    SPRITE_CAR = SPRITE_SPEED + 4,
    SPRITE_TAXI = SPRITE_CAR + 2,
    SPRITE_TRAIN = SPRITE_TAXI + 2,
    SPRITE_BOAT = SPRITE_TRAIN + 2,
    SPRITE_PLANE = SPRITE_BOAT + 2,   /* its upper half */
    SPRITE_DEMAND = SPRITE_PLANE + 2, /* four heights for each zone */
    SPRITE_COUNT = 32,
    SPRITE_COLUMNS = 16,
};

enum { CITY_NAME_WIDTH = 88 };
enum { LOGO_COLUMNS = 18, LOGO_ROWS = 2 };

typedef struct PACKED {
    Far scenarios; /* the last is for random maps */
    uint8_t scenario_count;
    uint8_t backdrop; /* the scenario behind the title */
    Far tiles;        /* ART_TILES of them */
    Far looks;        /* a LookLayout for each Look */
    Far palettes, sprite_colors;
    uint8_t song;
    Far frames; /* two tiles of fire and two of waves, which take turns as the first two of `tiles` */
    Far sprites;
    uint8_t sprite_palettes[SPRITE_COUNT];
    Far logo; /* tiles, row by row, in the window's colours */
    SaveShelf shelf;
} CityLayout;
