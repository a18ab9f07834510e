/* The MSU-1's .pcm files: a header, then 16-bit stereo at 44,100 Hz. */
#pragma once

#include "base/staging.h"
#include "snes/ffmpeg.h"

enum { MSU_TRACK_HEADER = 8 };

typedef struct {
    int64_t start_us;
    uint32_t samples; /* the sound is cut or filled with silence to this length */
    uint32_t loop;    /* the sample that a repeat goes back to */
} MsuTrack;

bool msu_track_write(Context *cx, const Media *media, const MsuTrack *track, Staged *file);
