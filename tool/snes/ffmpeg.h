/* Video, sound and pictures, as the ffmpeg and ffprobe programs read them. They may open local files only,
 * whatever a file names inside itself. */
#pragma once

#include "base/diag.h"
#include "base/vec.h"
#include "gfx/image.h"

enum { FFMPEG_SOUND_RATE = 44100, FFMPEG_SOUND_BYTES = 4 };

typedef struct {
    const char *path;
    Location at;                        /* where it was named */
    int64_t length_us;                  /* of the video, if there is any */
    int32_t video_stream, sound_stream; /* or -1 */
    uint32_t width, height;             /* as it is shown: turned upright, in square pixels */
    bool is_hdr, seeks_exactly;
    uint32_t x264_build; /* where the decoder must be told it, or 0 */
    uint64_t identity;   /* changes whenever the file does */
} Media;

bool ffmpeg_probe(Context *cx, const char *path, Location named_at, Media *media);

/* Decoded bytes as they come. It lasts as long as its context. */
typedef struct FfmpegStream FfmpegStream;

/* Of the video's frames at `rate` a second, `count` from the number `first`: in RGBA, after `filters`. NULL
 * on failure. */
FfmpegStream *ffmpeg_open_frames(Context *cx, const Media *media, uint32_t first, uint32_t count,
                                 uint32_t rate, const char *filters);
/* 16-bit stereo at FFMPEG_SOUND_RATE, from a second on. Gaps in the sound come out as silence. */
FfmpegStream *ffmpeg_open_sound(Context *cx, const Media *media, uint32_t second, uint64_t samples);
/* Returns less than `size` only at the end. */
size_t ffmpeg_read(FfmpegStream *stream, void *data, size_t size);
void ffmpeg_skip(FfmpegStream *stream, size_t size);
/* Waits for the program. True if it succeeded. `complaint` is its last message, or NULL. */
bool ffmpeg_finish(FfmpegStream *stream, const char **complaint);

/* The files in and below a folder, less those that editors and file managers leave beside pictures. */
Strings ffmpeg_pictures_in(Context *cx, const char *folder);
bool ffmpeg_load_picture(Context *cx, const char *path, Location named_at, Image *image);
