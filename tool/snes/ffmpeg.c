#include "snes/ffmpeg.h"

#include "base/files.h"
#include "base/process.h"
#include "formats/png.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <inttypes.h>
#include <jansson.h>
#include <math.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#define QUIET_AND_LOCAL "-v", "error", "-protocol_whitelist", "file"

/* With no index, a seek may land after the key frame that is needed. This is more than lies between two. */
enum { BLIND_LEAD_SECONDS = 12, PIPE_SIZE = 1 << 20 };

static const char *as_file(Context *cx, const char *path)
{
    return str_format(cx, "file:%s", path);
}

/* The last line, less the name and address of the part of FFmpeg that wrote it. */
static const char *last_message(Context *cx, const char *errors)
{
    char *text = g_strchomp(str_copy(cx, errors, strlen(errors)));
    char *line = strrchr(text, '\n') ? strrchr(text, '\n') + 1 : text;
    if (line[0] == '[' && strstr(line, "] ")) {
        return strstr(line, "] ") + 2;
    }
    return g_str_has_prefix(line, "file:") && g_strrstr(line, ": ") ? g_strrstr(line, ": ") + 2 : line;
}

struct FfmpegStream {
    Context *cx;
    GPid child; /* 0 once it has been waited for */
    int output, errors;
};

static void stop(void *object)
{
    FfmpegStream *stream = object;
    if (stream->child) {
        kill(stream->child, SIGKILL);
        waitpid(stream->child, NULL, 0);
    }
    close(stream->output);
    close(stream->errors);
}

/* Its timestamps count from the second `seek`, and what comes before is there too. A whole second is a whole
 * number of any stream's ticks, so times round in the same way wherever it starts. `rest` ends in NULL. */
static FfmpegStream *open_stream(Context *cx, const Media *media, uint32_t seek, const char *const *rest)
{
    const char *head[] = {"ffmpeg",          "-nostdin", QUIET_AND_LOCAL,   "-threads", "2",
                          "-filter_threads", "1",        "-noaccurate_seek"};
    Strings argv = {0};
    for (size_t i = 0; i < COUNT_OF(head); i++) {
        VEC_PUSH(cx, &argv, head[i]);
    }
    if (seek) {
        VEC_PUSH(cx, &argv, "-ss");
        VEC_PUSH(cx, &argv, str_format(cx, "%u", seek));
    }
    if (media->x264_build) {
        VEC_PUSH(cx, &argv, "-x264_build");
        VEC_PUSH(cx, &argv, str_format(cx, "%u", media->x264_build));
    }
    VEC_PUSH(cx, &argv, "-i");
    VEC_PUSH(cx, &argv, as_file(cx, media->path));
    do {
        VEC_PUSH(cx, &argv, *rest);
    } while (*rest++);
    FfmpegStream *stream = NEW(cx, FfmpegStream);
    /* Messages go to a file, since a pipe that filled up would stop the program. */
    *stream = (FfmpegStream){cx, 0, -1, memfd_create("ffmpeg", MFD_CLOEXEC)};
    mem_own(cx, stream, stop);
    GError *error = NULL;
    if (!g_spawn_async_with_pipes_and_fds(
            NULL, argv.items, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, -1, -1,
            stream->errors, NULL, NULL, 0, &stream->child, NULL, &stream->output, NULL, &error)) {
        diag_error(cx, NOWHERE, "cannot run 'ffmpeg': %s\nDebian has it in the package 'ffmpeg'.",
                   error->message);
        g_error_free(error);
        return NULL;
    }
    fcntl(stream->output, F_SETPIPE_SZ, PIPE_SIZE);
    return stream;
}

FfmpegStream *ffmpeg_open_frames(Context *cx, const Media *media, uint32_t first, uint32_t count,
                                 uint32_t rate, const char *filters)
{
    uint32_t seek = first / rate - MIN(first / rate, media->seeks_exactly ? 0 : BLIND_LEAD_SECONDS);
    const char *graph =
        str_format(cx, "fps=%u:start_time=0,trim=start_frame=%u,%s", rate, first - seek * rate, filters);
    const char *rest[] = {"-map",      str_format(cx, "0:%d", media->video_stream),
                          "-vf",       graph,
                          "-frames:v", str_format(cx, "%u", count),
                          "-fps_mode", "passthrough",
                          "-pix_fmt",  "rgba",
                          "-threads",  "1",
                          "-f",        "rawvideo",
                          "pipe:1",    NULL};
    return open_stream(cx, media, seek, rest);
}

FfmpegStream *ffmpeg_open_sound(Context *cx, const Media *media, uint32_t second, uint64_t samples)
{
    /* A decoder needs a run-up, or the first moment of a chapter is silent. */
    uint32_t lead = MIN(second, media->seeks_exactly ? 1 : BLIND_LEAD_SECONDS);
    const char *graph =
        str_format(cx, "aresample=%d:async=1:min_hard_comp=0.02:first_pts=0,atrim=start=%u:duration=%" PRIu64,
                   FFMPEG_SOUND_RATE, lead, samples / FFMPEG_SOUND_RATE + 1);
    const char *rest[] = {"-map",   str_format(cx, "0:%d", media->sound_stream),
                          "-af",    graph,
                          "-ac",    "2",
                          "-f",     "s16le",
                          "pipe:1", NULL};
    return open_stream(cx, media, second - lead, rest);
}

size_t ffmpeg_read(FfmpegStream *stream, void *data, size_t size)
{
    size_t done = 0;
    for (ssize_t got = 1; done < size && got > 0; done += (size_t)MAX(got, 0)) {
        got = TEMP_FAILURE_RETRY(read(stream->output, (uint8_t *)data + done, size - done));
    }
    return done;
}

void ffmpeg_skip(FfmpegStream *stream, size_t size)
{
    char unused[1 << 16];
    for (size_t got = 1; size && got; size -= got) {
        got = ffmpeg_read(stream, unused, MIN(size, sizeof unused));
    }
}

bool ffmpeg_finish(FfmpegStream *stream, const char **complaint)
{
    char text[4096];
    ffmpeg_skip(stream, SIZE_MAX);
    int status = 0;
    waitpid(stream->child, &status, 0);
    stream->child = 0;
    off_t from = lseek(stream->errors, 0, SEEK_END) - (off_t)sizeof text + 1;
    ssize_t length = pread(stream->errors, text, sizeof text - 1, MAX(from, 0));
    text[MAX(length, 0)] = '\0';
    *complaint = length > 0 ? last_message(stream->cx, text) : NULL;
    return g_spawn_check_wait_status(status, NULL);
}

static const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

/* Matroska gives the length of a stream only in a tag, as hours:minutes:seconds. */
static double seconds_of(const json_t *object)
{
    const char *text = text_of(object, "duration");
    double seconds = 0;
    for (text = *text ? text : text_of(json_object_get(object, "tags"), "DURATION"); text;) {
        seconds = seconds * 60 + g_ascii_strtod(text, NULL);
        text = strchr(text, ':') ? strchr(text, ':') + 1 : NULL;
    }
    return seconds;
}

static void read_shape(const json_t *stream, Media *media)
{
    char *colon;
    double across = g_ascii_strtod(text_of(stream, "sample_aspect_ratio"), &colon);
    double down = *colon ? g_ascii_strtod(colon + 1, NULL) : 0;
    double width =
        json_number_value(json_object_get(stream, "width")) * (across > 0 && down > 0 ? across / down : 1);
    double height = json_number_value(json_object_get(stream, "height"));
    const json_t *sides = json_object_get(stream, "side_data_list");
    bool turned = false;
    for (size_t i = 0; i < json_array_size(sides); i++) {
        turned |=
            labs(lround(json_number_value(json_object_get(json_array_get(sides, i), "rotation")))) % 180 ==
            90;
    }
    media->width = (uint32_t)lround(turned ? height : width);
    media->height = (uint32_t)lround(turned ? width : height);
    const char *transfer = text_of(stream, "color_transfer");
    media->is_hdr = str_equal(transfer, "arib-std-b67") || str_equal(transfer, "smpte2084");
}

/* Old builds of x264 wrote 4:4:4 wrongly. The decoder makes up for that if it knows the build, but only the
 * first frame names it, and a seek passes that by. */
static uint32_t read_x264_build(Context *cx, const Media *media)
{
    static const char mark[] = "x264 - core ";
    const char *rest[] = {"-map",      str_format(cx, "0:%d", media->video_stream),
                          "-c",        "copy",
                          "-frames:v", "1",
                          "-f",        "data",
                          "pipe:1",    NULL};
    FfmpegStream *stream = open_stream(cx, media, 0, rest);
    char start[1024] = "";
    const char *found =
        stream ? memmem(start, ffmpeg_read(stream, start, sizeof start - 1), mark, strlen(mark)) : NULL;
    return found ? (uint32_t)strtoul(found + strlen(mark), NULL, 10) : 0;
}

static void read_probe(Context *cx, const json_t *root, Media *media)
{
    const json_t *format = json_object_get(root, "format"), *streams = json_object_get(root, "streams");
    const char *name = text_of(format, "format_name");
    media->seeks_exactly = g_str_has_prefix(name, "mov,") || g_str_has_prefix(name, "matroska,");
    double seconds = seconds_of(format);
    for (size_t i = 0; i < json_array_size(streams); i++) {
        const json_t *stream = json_array_get(streams, i);
        bool is_cover =
            json_integer_value(json_object_get(json_object_get(stream, "disposition"), "attached_pic"));
        if (str_equal(text_of(stream, "codec_type"), "video") && !is_cover && media->video_stream < 0) {
            media->video_stream = (int32_t)i;
            read_shape(stream, media);
            if (str_equal(text_of(stream, "profile"), "High 4:4:4 Predictive")) {
                media->x264_build = read_x264_build(cx, media);
            }
            double delay = g_ascii_strtod(text_of(stream, "start_time"), NULL) -
                           g_ascii_strtod(text_of(format, "start_time"), NULL);
            /* With no index, the length of a stream is a guess, and often too short. */
            seconds =
                media->seeks_exactly && seconds_of(stream) > 0 ? seconds_of(stream) + MAX(delay, 0) : seconds;
        } else if (str_equal(text_of(stream, "codec_type"), "audio") && media->sound_stream < 0) {
            media->sound_stream = (int32_t)i;
        }
    }
    media->length_us = llround(seconds * 1e6);
}

bool ffmpeg_probe(Context *cx, const char *path, Location named_at, Media *media)
{
    *media = (Media){.path = path,
                     .at = named_at.source ? named_at : location_of_file(cx, path),
                     .video_stream = -1,
                     .sound_stream = -1};
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        diag_error(cx, media->at, "cannot read '%s': %s\nName a file on this computer.", path,
                   path_exists(path) ? "it is not a file" : g_strerror(errno));
        return false;
    }
    const char *argv[] = {"ffprobe",       QUIET_AND_LOCAL,   "-of", "json", "-show_format",
                          "-show_streams", as_file(cx, path), NULL};
    Process process = {.argv = argv, .package = "ffmpeg"};
    if (!process_run(cx, &process)) {
        if (*process.errors) {
            diag_error(cx, media->at,
                       "FFmpeg cannot read '%s': %s\nIt is damaged, cut short, or neither video nor sound.",
                       path, last_message(cx, process.errors));
        }
        return false;
    }
    json_t *root = json_loads(process.output, 0, NULL);
    read_probe(cx, root, media);
    json_decref(root);
    int64_t facts[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec, (int64_t)status.st_ino,
                       media->length_us};
    media->identity = XXH3_64bits(facts, sizeof facts);
    return true;
}

Strings ffmpeg_pictures_in(Context *cx, const char *folder)
{
    static const char *const others[] = {".db",       ".ini", ".txt", ".md", ".ase",
                                         ".aseprite", ".xcf", ".kra", ".bak"};
    Strings all = folder_files(cx, folder, NULL), pictures = {0};
    VEC_EACH (file, &all) {
        bool wanted = !g_str_has_suffix(*file, "~");
        for (size_t i = 0; i < COUNT_OF(others); i++) {
            wanted = wanted && !path_has_extension(*file, others[i]);
        }
        if (wanted) {
            VEC_PUSH(cx, &pictures, *file);
        }
    }
    return pictures;
}

bool ffmpeg_load_picture(Context *cx, const char *path, Location named_at, Image *image)
{
    if (path_has_extension(path, ".png")) {
        return png_load(cx, path, named_at, image);
    }
    Media media;
    const char *folder = folder_temporary(cx);
    if (!folder || !ffmpeg_probe(cx, path, named_at, &media)) {
        return false;
    }
    const char *copy = path_join(cx, folder, "picture.png");
    const char *argv[] = {
        "ffmpeg",   "-nostdin", QUIET_AND_LOCAL,      "-i", as_file(cx, path), "-frames:v", "1",
        "-pix_fmt", "rgba",     "-compression_level", "0",  "-update",         "1",         as_file(cx, copy),
        NULL};
    Process process = {.argv = argv, .package = "ffmpeg"};
    if (!process_run(cx, &process)) {
        diag_error(cx, media.at, "FFmpeg finds no picture in '%s': %s", path,
                   last_message(cx, process.errors));
        return false;
    }
    return png_load(cx, copy, media.at, image);
}
