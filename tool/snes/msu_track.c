#include "snes/msu_track.h"

#include <string.h>

bool msu_track_write(FfmpegStream *stream, uint64_t samples, uint32_t loop, Staged *file)
{
    uint8_t chunk[1 << 16] = "MSU1";
    memcpy(chunk + 4, &loop, sizeof loop);
    if (!staged_write(file, chunk, MSU_TRACK_HEADER)) {
        return false;
    }
    for (size_t left = samples * FFMPEG_SOUND_BYTES; left;) {
        size_t size = MIN(left, sizeof chunk), got = ffmpeg_read(stream, chunk, size);
        memset(chunk + got, 0, size - got);
        if (!staged_write(file, chunk, size)) {
            return false;
        }
        left -= size;
    }
    return true;
}

bool msu_track_finish(Context *cx, const Media *media, FfmpegStream *stream)
{
    const char *complaint;
    if (!ffmpeg_finish(stream, &complaint)) {
        diag_error(cx, media->at, "FFmpeg cannot decode the sound of '%s': %s", media->path,
                   complaint ? complaint : "it was stopped");
        return false;
    }
    return true;
}
