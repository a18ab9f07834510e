/* What the parts of the model share among themselves. */
#pragma once

#include "city.h"
#include "kernels.h"

enum { STALE_POWER = 1, STALE_SERVICES = 2, STALE_TRAFFIC = 4, STALE_POLLUTION = 8, STALE_ALL = 15 };

/* map.c */

/* Puts a kind's whole rectangle on the map. Whatever it covers must lie wholly inside it, or be replaced
 * too. It keeps the counts and the smoke up to date. */
void map_put(Cell cell, Kind kind) BANKED;
/* Puts a 1x1 kind on each cell of the building at `origin`. */
void map_break_up(Cell origin, Kind kind) BANKED;
/* To follow any change other than growth: looks again at the ways in and around a rectangle. */
void map_changed(Cell cell, uint8_t width, uint8_t height) BANKED;
void map_index(void) BANKED;

/* lots.c */

/* Starts a walk over the top left cells of a range of kinds, in rows with any of those ROW_ bits.
 * kernel_next_lot takes it. */
void lots_begin(Kind first, Kind last, uint8_t row_bits);
uint8_t city_random(void);

/* The survey, in its order. */

void power_survey(void) BANKED;
void services_survey(void) BANKED;
void traffic_survey(void) BANKED;
void pollution_survey(void) BANKED;
/* The least that any network has to spare, or 0 in a shortage. Growth within it needs no new survey. */
extern uint16_t power_margin;
extern bool power_short;

/* The month, in its order. */

void growth_month(void) BANKED;
void disasters_month(void) BANKED;
void progress_count(void) BANKED;
void money_quarter(void) BANKED;
void progress_month(void) BANKED;

void money_add(int32_t amount) BANKED;
void progress_announce(uint8_t news, Cell cell) BANKED;
