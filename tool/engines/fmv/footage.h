/* Stretches of a video as the MSU-1's files. Frames are encoded in pieces, each on a core of its own, and
 * each piece and track is kept in a cache under a hash of all that it depends on. */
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

/* A file of the cache, or a list of them that make up one output. */
typedef struct {
    Bytes head;
    Strings parts;
} Recipe;

/* The header of a data file of these clips, one after another. Past 4 GiB it reports an error. */
bool footage_header(Context *cx, const Footage *footage, const Clips *clips, MsuHeader *header);
/* Encodes what the cache lacks. `recipes` gets the data file's, and then one for each track. */
bool footage_encode(Context *cx, const Footage *footage, const Clips *clips, const Clips *tracks,
                    Recipe *recipes);
