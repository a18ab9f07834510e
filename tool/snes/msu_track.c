#include "snes/msu_track.h"

#include <string.h>

bool msu_track_write(Context *cx, const Media *media, const MsuTrack *track, Staged *file)
{
    int64_t length_us = (int64_t)track->samples * 1000000 / FFMPEG_SOUND_RATE + 1000;
    FfmpegStream *stream = ffmpeg_open_sound(cx, media, track->start_us, length_us);
    uint8_t chunk[1 << 16] = "MSU1";
    memcpy(chunk + 4, &track->loop, sizeof track->loop);
    if (!stream || !staged_write(file, chunk, MSU_TRACK_HEADER)) {
        return false;
    }
    for (size_t left = (size_t)track->samples * FFMPEG_SOUND_BYTES; left;) {
        size_t size = MIN(left, sizeof chunk), got = ffmpeg_read(stream, chunk, size);
        memset(chunk + got, 0, size - got);
        if (!staged_write(file, chunk, size)) {
            return false;
        }
        left -= size;
    }
    const char *complaint;
    if (!ffmpeg_finish(stream, &complaint)) {
        diag_error(cx, media->at, "FFmpeg cannot decode the sound of '%s': %s", media->path,
                   complaint ? complaint : "it was stopped");
        return false;
    }
    return true;
}
