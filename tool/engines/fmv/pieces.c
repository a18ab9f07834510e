#include "engines/fmv/pieces.h"

#include "base/files.h"
#include "base/names.h"
#include "base/process.h"
#include "base/progress.h"
#include "cli/version.h"
#include "snes/msu_track.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

/* Raise it with any change to the bytes that the encoder gives, so that old caches go unused. */
#define ENCODER_EDITION "2"

/* Each piece costs fresh palettes, and this much is what an interrupted build loses. */
enum { PIECE_SECONDS = 20, LONGEST_GAP_SECONDS = 2, MOST_WORKERS = 8 };

typedef struct {
    Clip clip;
    bool is_sound;
    const char *path;
    Staged *file;
} Piece;

/* Pieces that one FFmpeg decodes in turn. Starting it, and getting from a key frame to a piece, can take
 * longer than the piece itself. A piece's bytes never depend on the run that it is in. */
typedef struct {
    Piece *first, *last;
} Run;

typedef struct {
    Context *cx;
    const Footage *footage;
    const char *filters;
    Names known;
    VEC(Piece) missing;
    VEC(Run) runs;
    Progress progress;
    atomic_size_t next;
    atomic_bool failed;
} Batch;

static uint32_t end_of(const Piece *piece)
{
    return piece->clip.first + piece->clip.count;
}

/* A container's length is often a frame or two generous. More than that, and the file has lost its end. */
static bool finish_frames(Context *cx, Batch *batch, FfmpegStream *stream, const Run *run, uint32_t reached)
{
    const Footage *footage = batch->footage;
    const char *complaint;
    if (ffmpeg_finish(stream, &complaint) && reached > run->first->clip.first &&
        end_of(run->last) - reached <= (complaint ? 2U : footage->format->rate)) {
        /* After a seek with no index, the complaints are of frames that are not used. */
        if (complaint && footage->media.seeks_exactly) {
            diag_warning(cx, footage->media.at,
                         "'%s' may be damaged between %.2f and %.2f s\nFFmpeg says: %s", footage->media.path,
                         (double)run->first->clip.first / footage->format->rate,
                         (double)reached / footage->format->rate, complaint);
        }
        return true;
    }
    if (!atomic_exchange(&batch->failed, true)) {
        diag_error(cx, footage->media.at,
                   "'%s' has no picture at %.2f s, though it claims to last %.2f s\n"
                   "It is cut short or damaged%s%s",
                   footage->media.path, (double)reached / footage->format->rate,
                   (double)footage->media.length_us / 1e6, complaint ? ". FFmpeg says: " : ".",
                   complaint ? complaint : "");
    }
    return false;
}

static bool encode_frames(Context *cx, Batch *batch, const Run *run)
{
    const Footage *footage = batch->footage;
    uint32_t at = run->first->clip.first, reached = at;
    FfmpegStream *stream = ffmpeg_open_frames(cx, &footage->media, at, end_of(run->last) - at,
                                              footage->format->rate, batch->filters);
    Image image = image_new(cx, PICTURE_WIDTH, picture_lines(footage->format));
    size_t image_size = (size_t)image.width * image.height * sizeof(Rgba),
           size = picture_frame_bytes(footage->format);
    uint8_t *frame = NEW_ARRAY(cx, uint8_t, size);
    bool good = stream;
    for (Piece *piece = run->first; good && piece <= run->last; piece++) {
        Context *scratch = context_scratch(cx);
        PictureEncoder *encoder = picture_encoder_new(scratch, footage->format, footage->dither, NULL);
        good = (piece->file = staged_open(cx, piece->path)) != NULL;
        for (; good && at < end_of(piece); at++) {
            reached += ffmpeg_read(stream, image.pixels, image_size) == image_size;
            if (at >= piece->clip.first) {
                picture_encode(encoder, &image, frame);
                good = !batch->failed && staged_write(piece->file, frame, size);
                progress_step(&batch->progress);
            }
        }
        good = good && staged_close(piece->file);
        context_free(scratch);
    }
    return good && finish_frames(cx, batch, stream, run, reached);
}

static uint64_t samples_in(const Footage *footage, uint32_t frames)
{
    return (uint64_t)frames * FFMPEG_SOUND_RATE / footage->format->rate;
}

/* A decoder's samples depend on where it began, so that is fixed for each track. In seconds. */
static uint32_t sound_origin(const Footage *footage, const Piece *piece)
{
    return piece->clip.first / footage->format->rate / PIECE_SECONDS * PIECE_SECONDS;
}

static bool cut_tracks(Context *cx, const Footage *footage, const Run *run)
{
    uint32_t origin = sound_origin(footage, run->first);
    uint64_t at = (uint64_t)origin * FFMPEG_SOUND_RATE;
    FfmpegStream *stream =
        ffmpeg_open_sound(cx, &footage->media, origin, samples_in(footage, end_of(run->last)) - at);
    bool good = stream;
    for (Piece *piece = run->first; good && piece <= run->last; piece++) {
        uint64_t start = samples_in(footage, piece->clip.first),
                 count = samples_in(footage, piece->clip.count);
        ffmpeg_skip(stream, (start - at) * FFMPEG_SOUND_BYTES);
        good = (piece->file = staged_open(cx, piece->path)) &&
               msu_track_write(stream, count, 0, piece->file) && staged_close(piece->file);
        at = start + count;
    }
    return good && msu_track_finish(cx, &footage->media, stream);
}

static void work(void *data, size_t worker)
{
    (void)worker;
    Batch *batch = data;
    for (size_t i; !batch->failed && (i = batch->next++) < batch->runs.count;) {
        Context *scratch = context_scratch(batch->cx);
        const Run *run = &batch->runs.items[i];
        bool good = run->first->is_sound ? cut_tracks(scratch, batch->footage, run)
                                         : encode_frames(scratch, batch, run);
        for (const Piece *piece = run->first; good && piece <= run->last; piece++) {
            good = staged_commit(piece->file);
        }
        if (!good) {
            batch->failed = true;
        }
        context_free(scratch);
    }
}

static bool can_follow(const Batch *batch, const Run *run, const Piece *piece)
{
    const Footage *footage = batch->footage;
    uint32_t rate = footage->format->rate;
    if (piece->is_sound != run->last->is_sound || piece->clip.first < end_of(run->last)) {
        return false;
    }
    if (piece->is_sound) {
        return sound_origin(footage, piece) == sound_origin(footage, run->first);
    }
    /* Each core gets its share. The denoiser would carry one piece's frames into the next. */
    uint32_t longest =
        MIN(PIECE_SECONDS * rate, batch->progress.total / MIN(g_get_num_processors(), MOST_WORKERS) + rate);
    return !footage->smoothing && piece->clip.first - end_of(run->last) <= LONGEST_GAP_SECONDS * rate &&
           end_of(piece) - run->first->clip.first <= longest;
}

static int frames_then_sound_by_time(const void *a, const void *b)
{
    const Piece *left = a, *right = b;
    return left->is_sound != right->is_sound
               ? left->is_sound - right->is_sound
               : (left->clip.first > right->clip.first) - (left->clip.first < right->clip.first);
}

static void plan_runs(Batch *batch)
{
    VEC_SORT(&batch->missing, frames_then_sound_by_time);
    VEC_EACH (piece, &batch->missing) {
        if (batch->runs.count && can_follow(batch, VEC_LAST(&batch->runs), piece)) {
            VEC_LAST(&batch->runs)->last = piece;
        } else {
            VEC_PUSH(batch->cx, &batch->runs, (Run){piece, piece});
        }
    }
}

/* A crash of the computer can leave a file with its name and without its end. */
static bool is_whole(const Footage *footage, Clip clip, bool is_sound, const char *path)
{
    struct stat status;
    uint64_t size = is_sound ? MSU_TRACK_HEADER + samples_in(footage, clip.count) * FFMPEG_SOUND_BYTES
                             : (uint64_t)clip.count * picture_frame_bytes(footage->format);
    return stat(path, &status) == 0 && (uint64_t)status.st_size == size;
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
        VEC_PUSH(cx, &batch->missing, (Piece){clip, is_sound, path, NULL});
        batch->progress.total += is_sound ? 0 : clip.count;
    }
}

bool pieces_encode(Context *cx, const Footage *footage, const Clips *clips, const Clips *tracks,
                   Recipe *recipes)
{
    MsuHeader header;
    if (!footage_header(cx, footage, clips, &header)) {
        return false;
    }
    bytes_append(cx, &recipes[0].head, &header, sizeof header);
    bytes_append(cx, &recipes[0].head, NULL, MSU_HEADER_SIZE - sizeof header);
    Batch batch = {.cx = cx, .footage = footage, .filters = footage_filters(cx, footage)};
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
    plan_runs(&batch);
    progress_begin(&batch.progress, "Encoding frame");
    parallel_for(MIN(batch.runs.count, MOST_WORKERS), work, &batch);
    progress_clear();
    return !batch.failed;
}
