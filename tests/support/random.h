/* For property tests and benchmarks, which give the same result on every run. */
#pragma once

#include <stdint.h>

/* A number below `bound`, from a sequence that `seed` starts and tracks. */
static inline uint32_t support_random(uint64_t *seed, uint32_t bound)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*seed >> 32) * bound >> 32);
}
