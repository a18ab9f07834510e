/* The battle screen's data in ROM, as tool/engines/rpg/battle packs it. */
#pragma once

#include "gb/lib/picture.h"
#include "gb/rpg/rules/party/database.h"

/* A battle sheet's frames. A run is three of them. */
enum {
    FRAME_IDLE = 0,
    FRAME_HIT = 3,
    FRAME_DODGE = 4,
    FRAME_HELPED = 5,
    FRAME_SKILL = 6, /* a run for each of the four */
    FRAME_FALLING = 18,
    FRAME_RANGED = 21,
    SHEET_FRAMES = 24,
    RUN_FRAMES = 3,
    FRAME_SIDE = 16,
    FRAME_TILES = 4, /* the left half from the top, then the right */
    FRAME_BYTES = FRAME_TILES * 16,
};

typedef struct PACKED {
    Far frames[FORM_COUNT];
    uint16_t colors[4];
    uint8_t dmg_attributes;
} BattleSheet;

/* The scene is a bitmap: each of its cells has a tile of its own, so that any picture is shown exactly and an
 * enemy can be drawn or wiped by copying tiles. A piece of it is its tiles, row by row, and on the CGB then
 * their attributes. */
enum { SCENE_COLUMNS = 20, SCENE_ROWS = 12, SCENE_CELLS = SCENE_COLUMNS * SCENE_ROWS, SCENE_PALETTES = 7 };

/* Of a message below the scene. */
enum { HUD_COLUMNS = 17 };

/* Where fighters stand. Those of a side never share a line of the screen; stage.h counts on that. */
enum { MIDDLE_ROW_Y = 56, ROW_PITCH = 18, PICTURE_FOOT_Y = 88, PICTURE_MOST_SIDE = 64 };
#define ROW_Y(place, count) ((uint8_t)(MIDDLE_ROW_Y + (place)*ROW_PITCH - ((count)-1) * (ROW_PITCH / 2)))

typedef struct PACKED {
    Far sheet;              /* a BattleSheet, for an enemy that is no picture */
    Far pieces[FORM_COUNT]; /* the picture over the backdrop */
    uint8_t x, y;           /* of the top left, in pixels */
    uint8_t columns, rows;  /* of the picture */
} EnemyArt;

typedef struct PACKED {
    Far backdrop[FORM_COUNT];
    Far palettes;
    EnemyArt enemies[SIDE_SIZE];
    uint8_t hero_x[SIDE_SIZE];
} EncounterArt;

/* What plays over a fighter, in frames as a sheet's. */
enum { MARK_SPARK = 0, MARK_GLOW = 2, MARK_MISSILE = 4, MARK_ARROW = 5, MARK_FRAMES = 6 };
/* The small glyphs are 4 pixels wide, and the first ten are digits. */
enum {
    SMALL_SLASH = 10,
    SMALL_SHIELD,
    SMALL_STUNNED = 13,
    SMALL_RAISED,
    SMALL_LOWERED,
    SMALL_SPACE,
    SMALL_GLYPHS
};
enum { SMALL_HEIGHT = 5, DIGIT_WIDTH = 5, DIGIT_HEIGHT = 7 };

/* A row is a bit a pixel, with the rightmost in bit 0. */
typedef struct PACKED {
    uint8_t small[SMALL_GLYPHS][SMALL_HEIGHT];
    uint8_t digits[10][DIGIT_HEIGHT];
} BattleGlyphs;

typedef struct PACKED {
    Far encounters; /* an EncounterArt each */
    Far heroes;     /* a Far to a BattleSheet each */
    Far marks, glyphs;
    Far natives; /* a Far to each native skill's function */
} BattleRoot;
