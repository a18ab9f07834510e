/* A video, and how its frames become those of a picture format. */
#pragma once

#include "engines/fmv/picture.h"
#include "snes/ffmpeg.h"

enum { FOOTAGE_MOST_SMOOTHING = 10 };
/* As game.yaml writes them: with bars, or cropped. They end in NULL. */
extern const char *const footage_fits[];

typedef struct {
    Media media;
    const VideoFormat *format;
    bool crop, dither;
    uint32_t smoothing;
    const char *cache; /* a folder */
} Footage;

/* In frames of the format, from the start of the video. */
typedef struct {
    uint32_t first, count;
} Clip;
typedef VEC(Clip) Clips;

/* Where the whole video lies in the picture. It reaches outside if it is cropped. */
typedef struct {
    int32_t x, y, width, height;
} Framing;
Framing footage_framing(const Footage *footage);

/* The frame that is nearest to a time. */
uint32_t footage_frame_at(const Footage *footage, int64_t ms);
/* Probes the file into `media`, and reports one that holds no video. */
bool footage_open(Context *cx, Footage *footage, const char *path, Location named_at);

/* For FFmpeg: from the video's frames to the picture's, in RGB. */
const char *footage_filters(Context *cx, const Footage *footage);
/* The header of a data file of these clips, one after another. Past 4 GiB it reports an error. */
bool footage_header(Context *cx, const Footage *footage, const Clips *clips, MsuHeader *header);
