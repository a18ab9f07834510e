#pragma once

#include <stdbool.h>

bool is_rich(void);
