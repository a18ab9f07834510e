#include "engines/fmv/progress.h"

#include <glib.h>
#include <stdio.h>
#include <unistd.h>

enum { MICROSECONDS_BETWEEN = 250000 };

void progress_begin(Progress *progress)
{
    progress->visible = progress->total && isatty(STDERR_FILENO);
    progress->shown = progress->began = g_get_monotonic_time();
}

void progress_step(Progress *progress)
{
    uint32_t done = ++progress->done;
    int64_t now = g_get_monotonic_time(), shown = progress->shown;
    if (progress->visible && now - shown >= MICROSECONDS_BETWEEN &&
        atomic_compare_exchange_strong(&progress->shown, &shown, now)) {
        double rate = done * 1e6 / (double)(now - progress->began);
        uint32_t left = (uint32_t)((progress->total - done) / rate + 0.5);
        fprintf(stderr, "\rEncoding frame %u of %u, %.0f a second, %u:%02u left\033[K", done, progress->total,
                rate, left / 60, left % 60);
    }
}

void progress_end(const Progress *progress)
{
    if (progress->visible) {
        fputs("\r\033[K", stderr);
    }
}
