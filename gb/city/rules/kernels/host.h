/* What the host's kernels share. */
#pragma once

#include "gb/city/rules/systems.h"

Cell kernel_pop(void);
#define KERNEL_CAPPED(sum) ((uint8_t)MIN(sum, UINT8_MAX))
