/* Runs about an RPG's first map at random, and holds the background of every frame to a picture of the map.
 */
#pragma once

#include "playtest/playtest.h"

typedef struct {
    Core core;
    Model model;
    /* The map as it was drawn, and as it is while its first changing place has another look. */
    const Image *pictures[2];
    bool wrap;
    bool corners; /* first runs to each corner of the map in turn */
    uint32_t frames;
    uint32_t seed;
    bool walking;   /* to the corners */
    uint32_t torch; /* its radius: then all is black but that circle about the hero */
} MapRun;

typedef struct {
    const char *failure; /* or NULL */
    uint32_t frames, moved, dropped, changes;
    double cpu_mean, cpu_peak; /* in percent */
} MapRunResult;

/* Pixels under sprites, under the window and around a small map do not count. Colours count to 15 bits. */
MapRunResult map_run(Context *cx, const PlayTarget *target, const MapRun *run);

/* Whether a torch lights the pixel that is this far from the one whose top left corner is its centre. */
static inline bool map_run_lights(int32_t across, int32_t down, int32_t radius)
{
    return (2 * across + 1) * (2 * across + 1) + (2 * down + 1) * (2 * down + 1) <= 4 * radius * radius;
}
