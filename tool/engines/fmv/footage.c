#include "engines/fmv/footage.h"

#include <math.h>
#include <stdlib.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

const char *const footage_fits[] = {"bars", "crop", NULL};

Framing footage_framing(const Footage *footage)
{
    int32_t lines = (int32_t)picture_lines(footage->format);
    double across = (double)PICTURE_WIDTH / footage->media.width,
           down = (double)lines / footage->media.height;
    double scale = footage->crop ? MAX(across, down) : MIN(across, down);
    int32_t width = (int32_t)MAX(1, lround(footage->media.width * scale));
    int32_t height = (int32_t)MAX(1, lround(footage->media.height * scale));
    return (Framing){(PICTURE_WIDTH - width) / 2, (lines - height) / 2, width, height};
}

uint32_t footage_frame_at(const Footage *footage, int64_t ms)
{
    return (uint32_t)((ms * footage->format->rate + 500) / 1000);
}

bool footage_open(Context *cx, Footage *footage, const char *path, Location named_at)
{
    if (!ffmpeg_probe(cx, path, named_at, &footage->media)) {
        return false;
    }
    if (footage->media.video_stream < 0 || !footage->media.width || !footage->media.height) {
        diag_error(cx, footage->media.at, "'%s' holds no video", path);
        return false;
    }
    return true;
}

/* HDR's white is 203 cd/m² (BT.2408). Light up to 60% of that stays as it is, and the rest, to 1,000 cd/m²,
 * is squeezed into what is left. */
#define TONE_MAPPING                                                                                     \
    ",format=yuv444p16le,zscale=min=bt2020nc:pin=bt2020:m=gbr:p=bt709:t=linear:npl=203,format=gbrpf32le" \
    ",tonemap=mobius:param=0.6:desat=0:peak=4.9,zscale=t=bt709,format=gbrp"

const char *footage_filters(Context *cx, const Footage *footage)
{
    Framing framing = footage_framing(footage);
    /* bitexact keeps FFmpeg's vector code from giving other bytes on another processor. */
    const char *scale = str_format(cx, "scale=%d:%d:flags=bicubic+accurate_rnd+full_chroma_int+bitexact",
                                   framing.width, framing.height);
    const char *smooth =
        footage->smoothing ? str_format(cx, ",format=yuv444p,hqdn3d=%u", footage->smoothing) : "";
    return str_format(cx, "%s%s%s,format=rgb24,%s=%d:%u:%d:%d", scale,
                      footage->media.is_hdr ? TONE_MAPPING : "", smooth, footage->crop ? "crop" : "pad",
                      PICTURE_WIDTH, picture_lines(footage->format), abs(framing.x), abs(framing.y));
}

bool footage_header(Context *cx, const Footage *footage, const Clips *clips, MsuHeader *header)
{
    const VideoFormat *format = footage->format;
    uint64_t frames = 0, most = (UINT32_MAX - MSU_HEADER_SIZE) / picture_frame_bytes(format);
    VEC_EACH (clip, clips) {
        frames += clip->count;
    }
    if (frames > most) {
        diag_error(cx, footage->media.at,
                   "%.1f minutes of video would take the data file past 4 GiB, which is all that the MSU-1 "
                   "can reach\n"
                   "This kind of picture fits %.1f minutes.",
                   (double)frames / format->rate / 60, floor((double)most / format->rate / 6) / 10);
        return false;
    }
    uint32_t edition = XXH32(clips->items, clips->count * sizeof(Clip), format->rate);
    *header = (MsuHeader){MSU_MAGIC,    edition,     (uint32_t)frames, (uint16_t)picture_frame_bytes(format),
                          format->rate, format->rows};
    return true;
}
