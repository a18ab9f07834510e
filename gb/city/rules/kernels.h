/* The model's inner loops. kernels/NAME.c defines what they do; on the console gb/city/kernels/NAME.s stands
 * in for it, and knows the layouts below. Those that can run long let the game breathe. */
#pragma once

#include "layers.h"

/* ---- rows ---- */

/* What may begin in each row, and between which columns anything lies, in whole eights. It only ever widens,
 * which costs time and no more. ROW_BODIES is for the lower rows of buildings. */
enum {
    ROW_HAZARDS = 1,
    ROW_LINKS = 2,
    ROW_HOMES = 4,
    ROW_WORK = 8,
    ROW_CIVIC = 16,
    ROW_PLANTS = 32,
    ROW_BODIES = 64
};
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

/* Moves city_lot on to the next lot of its walk. */
bool kernel_next_lot(void);
/* Fills the layer that is showing. */
void kernel_clear(uint8_t value);

/* Sets the smog of a row of blocks, from its first, to their smoke and their traffic's. */
void kernel_gather_smog(Cell block);
/* Carries half of each block's smog on to the next, along a whole line of them. */
void kernel_drift(Cell smog, int16_t step);

typedef struct {
    uint8_t x, y; /* in blocks */
    uint8_t service;
} CityDisc;
extern CityDisc city_disc;
/* Clears BLOCK_COVER and BLOCK_STATION along a row of blocks, from its first. */
void kernel_uncover(Cell block);
/* Adds city_disc's service to the rows of blocks that are that far above and below its middle. */
void kernel_cover(uint8_t away, uint8_t half_width);

/* ---- index ---- */

/* For whichever part of the survey is running, and free between surveys. On the console it begins a page. */
extern uint8_t city_page[256];

/* Adds a row of the map to the counts, the smoke and city_rows. city_page holds each kind's smoke, and from
 * PAGE_ROW_BITS on its ROW_ bit. */
enum { PAGE_ROW_BITS = 64 };
void kernel_index_row(uint8_t row);
/* Sets LAYER_FLAGS for the ways among some cells of a row. */
void kernel_flag_ways(Cell first, uint8_t count);

/* ---- grid ---- */

/* A ring of cells that fills LAYER_QUEUE. The ends count bytes. */
typedef struct {
    uint16_t head, tail;
} CityQueue;
extern CityQueue city_queue;
void kernel_push(Cell cell);

typedef struct {
    uint16_t power;
    uint16_t plants_end; /* of a list of cells at the start of LAYER_ROUTE, in bytes */
} CityNetwork;
extern CityNetwork city_network;

/* Sets a row of LAYER_GRID to city_page[each cell's kind]. The row must hold something. */
void kernel_lay_row(uint8_t row);
/* Lights all that is unreached and joined to the queued cells, a run at a time. It adds their draw to
 * city_network's power, and their plants to its list. */
void kernel_connect(void);
/* Goes over lit cells from the queued ones, nearest first. Each takes its draw out of city_network's power
 * and is rationed, or is dark once that has run out. */
void kernel_ration(void);

/* ---- routes ---- */

/* Readies a row of LAYER_ROUTE: ways with the flag `end` are queued as ends, the rest get their delay. */
void kernel_open_ways(uint8_t row, uint8_t end);
/* Finds the quickest way from each cell to an end, for ROUTE_MOST_TURNS. From ROUTE_LONGEST on, nothing
 * delays. */
void kernel_flood(void);

/* ---- trips ---- */

/* A trip that is short for the number who make it goes at once. The rest wait, in LAYER_QUEUE, on trails that
 * end where they join an earlier one. So a batch passes over each way once, however many of its trips do. */
enum { BATCH_MOST_TRIPS = 80, TRAIL_MARKED = 1, TRAIL_JAM_AHEAD = 0x80 };
_Static_assert(TRAIL_MARKED + BATCH_MOST_TRIPS + MOST_TRIPS <= TRAIL_JAM_AHEAD,
               "a cell counts a whole batch");
typedef struct {
    uint8_t sent, size; /* trips */
    uint8_t peak;       /* the highest load that any has made */
    uint8_t trails_end; /* in city_page, where each has its first cell and its length */
    bool surveys;       /* whether to write the lots' flags afresh, or only to add jams */
} CityBatch;
extern CityBatch city_batch;
/* Goes on with city_lot's walk, and sends each lot's trips from the best way beside it, until the batch is
 * full. False if the walk ends first. LAYER_QUEUE must be clear before the first. */
bool kernel_depart(void);
/* Takes the waiting trips to their ends, and clears their trails. */
void kernel_arrive(void);

/* ---- moods ---- */

enum { MOOD_BIAS = 100, JAM_PENALTY = 16, FAR_PENALTY = 8, MOST_SMOG_FELT = 64, ZONE_KINDS = 4 * ZONE_COUNT };
typedef struct {
    uint8_t goodwill;                  /* MOOD_BIAS, and what the tax adds or takes */
    uint8_t troubles_of_all, troubles; /* the high byte of griefs */
    uint8_t mood;
    uint8_t until_unlucky; /* counts buildings down, and goes round */
    /* By kind, from KIND_HOMES: the moods that call for no change. */
    uint8_t calm_from[ZONE_KINDS], calm_below[ZONE_KINDS];
} CityJudgement;
extern CityJudgement city_judgement;
/* The block whose services and smog a lot of a zone has. */
#define LOT_BLOCK(cell, kind) CELL_BLOCK(KIND_LEVEL(kind) == 3 ? (cell) + CITY_SIDE + 1 : (cell))

/* Sets the mood and the troubles of city_lot, which is in a zone: those that stop it, or else those that vex
 * it. */
void kernel_judge(void);
/* Goes on with city_lot's walk to a lot that is not calm, or is unlucky, and sets its mood. On the way it
 * gathers the troubles that any lot has, and those that all have. */
bool kernel_next_restless(void);
