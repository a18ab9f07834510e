/* The numbers that describe the model's city, for `simulate` and for playtests. */
#pragma once

#include "gb/city/rules/city.h"

typedef enum {
    FIGURE_MONTH,
    FIGURE_POPULATION,
    FIGURE_SHOPS,
    FIGURE_INDUSTRY,
    FIGURE_FUNDS,
    FIGURE_BALANCE,
    FIGURE_UNPOWERED,
    FIGURE_UNROUTED,
    FIGURE_JAMS,
    FIGURE_SMOG,
    FIGURE_FIRES,
    FIGURE_COUNT
} Figure;

extern const char *const figure_words[];

/* Surveys the city first. */
void figures_measure(int32_t figures[FIGURE_COUNT]);

/* The part of a cell's value in a layer that the rules go by, and so that two surveys must agree on. */
uint8_t figures_meaning(uint8_t layer, Cell cell, uint8_t value);
