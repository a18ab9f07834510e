#include "base/progress.h"

#include <glib.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

enum { MICROSECONDS_BETWEEN = 250000 };

void progress_show(const char *format, ...)
{
    if (isatty(STDERR_FILENO)) {
        va_list arguments;
        va_start(arguments, format);
        char *text = g_strdup_vprintf(format, arguments);
        va_end(arguments);
        fprintf(stderr, "\r%s\033[K", text);
        g_free(text);
    }
}

void progress_clear(void)
{
    progress_show("%s", "");
}

void progress_begin(Progress *progress, const char *doing)
{
    progress->doing = doing;
    progress->shown = progress->began = g_get_monotonic_time();
}

void progress_step(Progress *progress)
{
    uint32_t done = ++progress->done;
    int64_t now = g_get_monotonic_time(), shown = progress->shown;
    if (now - shown >= MICROSECONDS_BETWEEN &&
        atomic_compare_exchange_strong(&progress->shown, &shown, now)) {
        double rate = done * 1e6 / (double)(now - progress->began);
        uint32_t left = (uint32_t)((progress->total - done) / rate + 0.5);
        progress_show("%s %u of %u, %.0f a second, %u:%02u left", progress->doing, done, progress->total,
                      rate, left / 60, left % 60);
    }
}
