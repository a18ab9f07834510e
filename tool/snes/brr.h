/* BRR, the sample format of the Super Nintendo: blocks of 9 bytes that hold 16 samples each. */
#pragma once

#include "base/diag.h"
#include "base/vec.h"

enum { BRR_BLOCK_BYTES = 9, BRR_BLOCK_SAMPLES = 16, BRR_NATIVE_RATE = 32000, BRR_NATIVE_PITCH = 0x1000 };

/* Mono, from -1 to 1. If it loops, it does so from `loop_start` to its end. */
typedef struct {
    const float *samples;
    size_t count, loop_start;
    bool loops;
    double rate;
} Wave;

typedef struct {
    Bytes blocks;
    bool loops;
    uint32_t loop_offset; /* in bytes */
    double stretch;       /* samples out for each sample in */
    uint32_t lead;        /* samples of silence in front, which bring the loop to the start of a block */
} Brr;

/* Reads whatever libsndfile does, with the loop that a sampler saved in it. */
bool brr_load_wave(Context *cx, const char *path, Wave *wave);
/* `stretch` is adjusted as little as it takes to make the loop a whole number of blocks. */
Brr brr_encode(Context *cx, const Wave *wave, double stretch);
