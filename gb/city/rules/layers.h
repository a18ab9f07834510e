/* The map and all that is worked out from it, as layers of a byte a cell. On the console a layer is a bank of
 * WRAM, so one shows at a time:
 *
 *     LAYER_USE(LAYER_MAP);
 *     Kind kind = CELL_KIND(LAYER[cell]);
 *
 * Any call into the model may leave another layer showing. */
#pragma once

#include "kinds.h"

#include <stdbool.h>

enum { CITY_SIDE = 64, CITY_CELLS = CITY_SIDE * CITY_SIDE };

typedef uint16_t Cell;
#define NO_CELL ((Cell)0xFFFF)
#define CELL_AT(x, y) ((Cell)((Cell)(y) << 6 | (x)))
#define CELL_X(cell) ((uint8_t)((uint8_t)(cell)&63))
#define CELL_Y(cell) ((uint8_t)((Cell)((cell) << 2) >> 8))

/* Only LAYER_MAP is saved. LAYER_ROUTE and LAYER_QUEUE are free for other use between surveys. */
enum {
    LAYER_MAP = 1,
    LAYER_FLAGS,
    LAYER_GRID,
    LAYER_LOAD,
    LAYER_BLOCKS,
    LAYER_ROUTE,
    LAYER_QUEUE,
    LAYER_END
};

/* LAYER_MAP: a kind, and whether more of the same building lies to the left and above. */
enum { MAP_INNER_X = 0x40, MAP_INNER_Y = 0x80 };
#define CELL_KIND(value) ((Kind)((value)&0x3F))

/* LAYER_FLAGS, for road and rail; for a lot's top left cell; and for a fire. */
enum { WAY_BY_WORK = 1, WAY_BY_HOME = 2, WAY_BY_INDUSTRY = 4, WAY_RAIL = 0x40, WAY = 0x80 };
enum { LOT_SURVEYED = 1, LOT_LIT = 2, LOT_ROUTED = 4, LOT_FAR = 8, LOT_JAMMED = 16 };
enum { FIRE_ABLAZE = 1 };

/* LAYER_GRID: a state, whether a plant begins here, and the cell's draw. */
enum { GRID_UNREACHED = 0, GRID_LIT = 0x40, GRID_RATIONED = 0x80, GRID_DARK = INSULATOR, GRID_STATE = 0xC0 };
enum { GRID_PLANT = 0x20, GRID_DRAW = 0x1F };
#define GRID_IS_LIT(value) ((uint8_t)((value)-GRID_LIT) < 0x80)

/* LAYER_LOAD: how full a road or a rail is. */
enum { LOAD_CROWDED = 96, LOAD_JAM = 160 };

/* LAYER_BLOCKS: what is known for each block of 2x2 cells, at these offsets from its first. BLOCK_STATION
 * is the last kind whose service was spread from there. */
enum {
    BLOCK_COVER = 0,
    BLOCK_SMOG = 1,
    BLOCK_SMOKE = CITY_SIDE,
    BLOCK_STATION = CITY_SIDE + 1,
    BLOCKS_A_SIDE = CITY_SIDE / 2
};
enum { SMOG_CLEAN = 24, SMOG_FOUL = 32 };
#define CELL_BLOCK(cell) ((Cell)((cell)&0xFFBE))

/* LAYER_ROUTE: 0 off the ways, 1 + a delay on one not yet reached, ROUTE_END where trips end, and from
 * ROUTE_STEP on, twice the travel time with the way to go in the low two bits. */
enum { ROUTE_END = 12, ROUTE_STEP = 16, ROUTE_LONGEST = 0xF8, ROUTE_NONE = 0xFF };
enum { ROUTE_FAR = ROUTE_STEP + 2 * 32, ROUTE_MOST_TURNS = 250 };
enum { TOWARDS_UP, TOWARDS_LEFT, TOWARDS_RIGHT, TOWARDS_DOWN };

#ifdef __SDCC
#include "gb/city/port.h"
#else
extern uint8_t city_layers[LAYER_END][CITY_CELLS];
extern uint8_t *city_layer;
#define LAYER city_layer
#define LAYER_USE(number) (city_layer = city_layers[number])
/* Lets the game run a frame, if one is due. The player may edit the map meanwhile. */
#define CITY_BREATHE() ((void)0)
/* Tells the game that a rectangle looks different. */
#define CITY_REDRAW(cell, width, height) ((void)(cell), (void)(width), (void)(height))
#endif
