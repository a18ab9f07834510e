/* A line on a terminal that counts frames and says how long is left. Anywhere else it is silent. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t total; /* set this, and zero the rest */
    atomic_uint done;
    bool visible;
    int64_t began;
    _Atomic int64_t shown;
} Progress;

void progress_begin(Progress *progress);
/* From any thread. */
void progress_step(Progress *progress);
void progress_end(const Progress *progress);
