/* The model's inner loops. kernels.c defines what they do; on the console gb/city/kernels.s stands in for it,
 * and knows the layouts below. Those that can run long let the game breathe. */
#pragma once

#include "layers.h"

/* What each row may hold, and between which columns. It only ever widens, which costs time and no more. */
enum { ROW_HAZARDS = 1, ROW_LINKS = 2, ROW_HOMES = 4, ROW_WORK = 8, ROW_CIVIC = 16, ROW_PLANTS = 32 };
typedef struct {
    uint8_t holds[CITY_SIDE], left[CITY_SIDE], right[CITY_SIDE];
} CityRows;
extern CityRows city_rows;

typedef struct {
    Cell cell; /* the lot that was found */
    Kind kind;
    Kind first;
    uint8_t kinds; /* how many, from `first` */
    uint8_t row_bits;
    uint8_t row;
    uint8_t rows_left;
    uint8_t cells_left; /* in the row, after `cell` */
} CityLot;
extern CityLot city_lot;

/* A ring of cells that fills LAYER_QUEUE. The ends count bytes. */
typedef struct {
    uint16_t head, tail;
} CityQueue;
extern CityQueue city_queue;

typedef struct {
    uint16_t budget;
    uint8_t from, to; /* GRID_ states */
} CitySpread;
extern CitySpread city_spread;

/* Where the trips of city_lot begin. */
extern Cell city_door;

/* Moves city_lot on to the next lot of its walk. */
bool kernel_next_lot(void);
/* Fills the layer that is showing. */
void kernel_clear(uint8_t value);
/* Sets `count` cells of one row of a layer to table[their kind]. */
typedef struct {
    const uint8_t *table;
    Cell cell;
    uint8_t count;
    uint8_t layer;
} CityTranslation;
extern CityTranslation city_translation;
void kernel_translate(void);

void kernel_push(Cell cell);
/* Spreads power from the queued cells, nearest first, over cells in the state `from`. Each takes its draw out
 * of the budget and gets the state `to`, which turns GRID_DARK once the budget is spent. It stops after each
 * plant that it passes and returns that, or NO_CELL at the end. */
Cell kernel_spread(void);

/* Readies a row of LAYER_ROUTE: ways with the flag `end` are queued as ends, the rest get their delay. */
void kernel_open_ways(uint8_t row, uint8_t end);
/* Finds the quickest way from each cell to an end. */
void kernel_flood(void);
/* Sets city_door to the best way beside city_lot, and returns its LAYER_ROUTE value, or ROUTE_NONE. */
uint8_t kernel_find_door(void);
/* Adds trips to LAYER_LOAD from city_door to the end. Rail takes four times as many. Returns the highest load
 * on the way. */
uint8_t kernel_travel(uint8_t trips);

/* Sets the smog of a row of blocks, from its first, to their smoke and their traffic's. */
void kernel_gather_smog(Cell block);
/* Carries half of each block's smog on to the next, along a whole line of them. */
void kernel_drift(Cell smog, int16_t step);

/* Adds city_service to the cover of `count` blocks of a row, or clears their cover if it is 0. */
extern uint8_t city_service;
void kernel_cover(Cell block, uint8_t count);

enum { MOOD_BIAS = 100, JAM_PENALTY = 16, FAR_PENALTY = 8, MOST_SMOG_FELT = 64 };
typedef struct {
    uint8_t goodwill; /* MOOD_BIAS, and what the tax adds or takes */
    uint8_t flags;    /* what was found at the lot; the last two only if it has power and a route */
    uint8_t cover, smog;
} CityJudgement;
extern CityJudgement city_judgement;
/* The mood of city_lot, which is in a zone. */
uint8_t kernel_judge(void);
/* Covers each zone's building that begins in the row with 1 more than its mood, in LAYER_ROUTE. The row must
 * hold something. */
void kernel_chart_row(uint8_t row);
