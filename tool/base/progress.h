/* One line on a terminal that says how a long job is getting on. Anywhere else it is silent. */
#pragma once

#include "base/context.h"

#include <stdatomic.h>

/* Replaces the line. */
void progress_show(const char *format, ...) PRINTF_LIKE(1);
void progress_clear(void);

/* Work of a known length, whose line also says how long is left. */
typedef struct {
    uint32_t total; /* set this, and zero the rest */
    const char *doing;
    atomic_uint done;
    int64_t began;
    _Atomic int64_t shown;
} Progress;

/* `doing` stands before the count, as in "Encoding frame". */
void progress_begin(Progress *progress, const char *doing);
/* From any thread. */
void progress_step(Progress *progress);
