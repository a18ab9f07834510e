/* The MSU-1's .pcm files: a header, then 16-bit stereo at 44,100 Hz. */
#pragma once

#include "base/staging.h"
#include "snes/ffmpeg.h"

enum { MSU_TRACK_HEADER = 8 };

/* Writes a track of a stream's next samples, filled up with silence. A repeat goes back to the sample `loop`.
 */
bool msu_track_write(FfmpegStream *stream, uint64_t samples, uint32_t loop, Staged *file);
/* Ends the stream, and reports if FFmpeg failed. */
bool msu_track_finish(Context *cx, const Media *media, FfmpegStream *stream);
