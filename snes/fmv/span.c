#include "span.h"

#include "video.h"

typedef struct {
    uint8_t *count;
    uint16_t end;
} Span;

void span_begin(const EventRecord *event, uint8_t *count)
{
    THIS(Span)->count = count;
    THIS(Span)->end = event->end;
    ++*count;
}

void span_play(void)
{
    if (video_frame >= THIS(Span)->end) {
        object_kill_self();
    }
}

void span_kill(void)
{
    --*THIS(Span)->count;
}
