#include "engines/fmv/footage.h"

#include "base/files.h"
#include "base/names.h"
#include "base/process.h"
#include "base/progress.h"
#include "cli/version.h"
#include "snes/msu_track.h"

#include <inttypes.h>
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

/* Raise it with any change to the bytes that the encoder gives, so that old caches go unused. */
#define ENCODER_EDITION "1"

/* Each piece costs a seek and fresh palettes, and is what an interrupted build loses. */
enum { PIECE_SECONDS = 20, MOST_WORKERS = 8 };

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

/* HDR's white is 203 cd/m² (BT.2408). Light up to 60% of that stays as it is, and the rest, to 1,000 cd/m², is
 * squeezed into what is left. */
#define TONE_MAPPING                                                                                    \
    ",format=yuv444p16le,zscale=min=bt2020nc:pin=bt2020:m=gbr:p=bt709:t=linear:npl=203,format=gbrpf32le" \
    ",tonemap=mobius:param=0.6:desat=0:peak=4.9,zscale=t=bt709,format=gbrp"

static const char *filters_of(Context *cx, const Footage *footage)
{
    Framing framing = footage_framing(footage);
    /* bitexact keeps FFmpeg's vector code from giving other bytes on another processor. */
    const char *scale = str_format(cx, "scale=%d:%d:flags=bicubic+accurate_rnd+full_chroma_int+bitexact",
                                   framing.width, framing.height);
    const char *smooth =
        footage->smoothing ? str_format(cx, ",format=yuv444p,hqdn3d=%u", footage->smoothing) : "";
    return str_format(cx, "%s%s%s,format=rgb24,%s=%d:%u:%d:%d", scale, footage->media.is_hdr ? TONE_MAPPING : "", smooth, footage->crop ? "crop" : "pad",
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

typedef struct {
    Clip clip;
    bool is_sound;
    const char *path;
} Piece;

typedef struct {
    Context *cx;
    const Footage *footage;
    const char *filters;
    Names known;
    VEC(Piece) missing;
    Progress progress;
    atomic_size_t next;
    atomic_bool failed;
} Batch;

static int64_t microseconds_of(const Footage *footage, uint32_t frame)
{
    return (int64_t)frame * 1000000 / footage->format->rate;
}

/* A container's length is often a frame or two generous. More than that, and the file has lost its end. */
static bool check_length(Context *cx, Batch *batch, const Clip *clip, uint32_t decoded, bool finished,
                         const char *complaint)
{
    const Footage *footage = batch->footage;
    if (finished && decoded && clip->count - decoded <= (complaint ? 2U : footage->format->rate)) {
        return true;
    }
    if (!atomic_exchange(&batch->failed, true)) {
        diag_error(cx, footage->media.at,
                   "'%s' has no picture at %.2f s, though it claims to last %.2f s\n"
                   "It is cut short or damaged%s%s",
                   footage->media.path, (double)(clip->first + decoded) / footage->format->rate,
                   (double)footage->media.length_us / 1e6, complaint ? ". FFmpeg says: " : ".",
                   complaint ? complaint : "");
    }
    return false;
}

static bool encode_frames(Context *cx, Batch *batch, const Clip *clip, Staged *file)
{
    const Footage *footage = batch->footage;
    FfmpegStream *stream = ffmpeg_open_frames(cx, &footage->media, microseconds_of(footage, clip->first),
                                              clip->count, footage->format->rate, batch->filters);
    if (!stream) {
        return false;
    }
    PictureEncoder *encoder = picture_encoder_new(cx, footage->format, footage->dither, NULL);
    Image image = image_new(cx, PICTURE_WIDTH, picture_lines(footage->format));
    size_t image_size = (size_t)image.width * image.height * sizeof(Rgba),
           size = picture_frame_bytes(footage->format);
    uint8_t *frame = NEW_ARRAY(cx, uint8_t, size);
    uint32_t decoded = 0;
    for (uint32_t i = 0; i < clip->count; i++) {
        if (ffmpeg_read(stream, image.pixels, image_size) == image_size) {
            picture_encode(encoder, &image, frame);
            decoded++;
        }
        if (batch->failed || !staged_write(file, frame, size)) {
            return false;
        }
        progress_step(&batch->progress);
    }
    const char *complaint;
    bool finished = ffmpeg_finish(stream, &complaint);
    return check_length(cx, batch, clip, decoded, finished, complaint);
}

static uint32_t samples_in(const Footage *footage, Clip clip)
{
    return (uint32_t)((uint64_t)clip.count * FFMPEG_SOUND_RATE / footage->format->rate);
}

/* A crash of the computer can leave a file with its name and without its end. */
static bool is_whole(const Footage *footage, Clip clip, bool is_sound, const char *path)
{
    struct stat status;
    off_t size = is_sound ? MSU_TRACK_HEADER + (off_t)samples_in(footage, clip) * FFMPEG_SOUND_BYTES
                          : (off_t)clip.count * picture_frame_bytes(footage->format);
    return stat(path, &status) == 0 && status.st_size == size;
}

static bool make_piece(Context *cx, Batch *batch, const Piece *piece)
{
    const Footage *footage = batch->footage;
    MsuTrack track = {microseconds_of(footage, piece->clip.first), samples_in(footage, piece->clip), 0};
    Staged *file = staged_open(cx, piece->path);
    return file &&
           (piece->is_sound ? msu_track_write(cx, &footage->media, &track, file)
                            : encode_frames(cx, batch, &piece->clip, file)) &&
           staged_commit(file);
}

static void work(void *data, size_t worker)
{
    (void)worker;
    Batch *batch = data;
    for (size_t i; !batch->failed && (i = batch->next++) < batch->missing.count;) {
        Context *scratch = context_scratch(batch->cx);
        if (!make_piece(scratch, batch, &batch->missing.items[i])) {
            batch->failed = true;
        }
        context_free(scratch);
    }
}

static void need_piece(Batch *batch, Clip clip, bool is_sound, Recipe *recipe)
{
    Context *cx = batch->cx;
    const Footage *footage = batch->footage;
    const char *facts = str_format(cx, CARTWRIGHT_VERSION " " ENCODER_EDITION " %" PRIx64 " %u %u %u %s %d",
                                   footage->media.identity, footage->format->rate, clip.first, clip.count,
                                   is_sound ? "" : batch->filters, !is_sound && footage->dither);
    const char *path = str_format(cx, "%s/%016" PRIx64 ".%s", footage->cache,
                                  (uint64_t)XXH3_64bits(facts, strlen(facts)), is_sound ? "pcm" : "frames");
    size_t known = batch->known.list.count;
    VEC_PUSH(cx, &recipe->parts, path);
    if (names_add(cx, &batch->known, path) == known && !is_whole(footage, clip, is_sound, path)) {
        VEC_PUSH(cx, &batch->missing, (Piece){clip, is_sound, path});
        batch->progress.total += is_sound ? 0 : clip.count;
    }
}

bool footage_encode(Context *cx, const Footage *footage, const Clips *clips, const Clips *tracks,
                    Recipe *recipes)
{
    MsuHeader header;
    if (!footage_header(cx, footage, clips, &header)) {
        return false;
    }
    bytes_append(cx, &recipes[0].head, &header, sizeof header);
    bytes_append(cx, &recipes[0].head, NULL, MSU_HEADER_SIZE - sizeof header);
    Batch batch = {.cx = cx, .footage = footage, .filters = filters_of(cx, footage)};
    uint32_t longest = PIECE_SECONDS * footage->format->rate;
    VEC_EACH (clip, clips) {
        uint64_t pieces = (clip->count + longest - 1) / longest;
        for (uint64_t i = 0; i < pieces; i++) {
            uint32_t from = (uint32_t)(clip->count * i / pieces),
                     to = (uint32_t)(clip->count * (i + 1) / pieces);
            need_piece(&batch, (Clip){clip->first + from, to - from}, false, &recipes[0]);
        }
    }
    for (size_t i = 0; i < tracks->count; i++) {
        need_piece(&batch, tracks->items[i], true, &recipes[1 + i]);
    }
    progress_begin(&batch.progress, "Encoding frame");
    parallel_for(MIN(batch.missing.count, MOST_WORKERS), work, &batch);
    progress_clear();
    return !batch.failed;
}
