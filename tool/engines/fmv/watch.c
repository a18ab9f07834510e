/* The playtest commands that hold the emulator's picture and sound against the MSU-1's files. */
#include "base/files.h"
#include "engines/fmv/game.h"
#include "playtest/driver.h"
#include "snes/msu_track.h"

#include <math.h>

enum {
    SCREEN_LINES = 224,
    LISTENED_FIELDS = 30,
    /* How far to each side the sound is looked for in its track, and in what steps, in samples. */
    SEARCH_REACH = FFMPEG_SOUND_RATE / 5,
    SEARCH_STEP = 2,
};

static bool read_part(Playtest *test, const char *path, int64_t offset, void *data, size_t size)
{
    FILE *file = fopen(path, "rb");
    bool found =
        file && offset >= 0 && fseeko(file, offset, SEEK_SET) == 0 && fread(data, 1, size, file) == size;
    if (file) {
        fclose(file);
    }
    return found || playtest_fail(test, "expected %zu bytes at %ld in '%s', but they are not there", size,
                                  (long)offset, path);
}

static bool is_playing(Playtest *test, const void *unused)
{
    (void)unused;
    return playtest_global(test, "video_offset", 4) &&
           playtest_global(test, "game_scene", 1) == OUTCOME_CHAPTER;
}

static bool compare_screen(Playtest *test, const Image *frame, uint32_t number)
{
    const Image *screen = emulator_screen(playtest_emulator(test));
    /* A PAL console's screen has spare lines below. */
    uint32_t top = (SCREEN_LINES - frame->height) / 2;
    for (uint32_t y = 0; y < SCREEN_LINES; y++) {
        for (uint32_t x = 0; x < frame->width; x++) {
            Rgba wanted = y - top < frame->height ? *image_at(frame, x, y - top) : RGBA(0, 0, 0, 255),
                 found = *image_at(screen, x, y);
            if (found.bits != wanted.bits) {
                return playtest_fail(test,
                                     "expected #%02X%02X%02X at %u,%u in frame %u, but found #%02X%02X%02X",
                                     wanted.r, wanted.g, wanted.b, x, y, number, found.r, found.g, found.b);
            }
        }
    }
    return true;
}

static bool watch(Playtest *test, const PlayStep *step)
{
    const FmvGame *game = playtest_cartridge(test)->game;
    const VideoFormat *format = game->footage.format;
    Context *cx = playtest_context(test);
    const char *path = path_with_extension(cx, game->rom_path, ".msu");
    Image frame = image_new(cx, PICTURE_WIDTH, picture_lines(format));
    uint32_t size = picture_frame_bytes(format), shown = 0;
    uint8_t *bytes = NEW_ARRAY(cx, uint8_t, size);
    playtest_until(test, 0, is_playing, NULL, 600, "video");
    uint32_t late = playtest_global(test, "video_late", 2);
    for (int32_t seen = 0; seen < step->values[0].number && !playtest_failed(test);) {
        uint32_t offset = playtest_global(test, "video_offset", 4),
                 number = playtest_global(test, "video_frame", 2);
        ChapterRecord chapter = {0};
        playtest_read(test, "game_chapter", &chapter, sizeof chapter);
        if (!is_playing(test, NULL) || playtest_global(test, "game_paused", 1)) {
            return playtest_fail(test, "expected %d frames of video, but it stopped after %d",
                                 step->values[0].number, seen);
        }
        if (shown && offset != shown && offset != shown + size && offset != chapter.offset) {
            return playtest_fail(test, "expected every frame, but the one before frame %u was dropped",
                                 number);
        }
        if (playtest_global(test, "video_late", 2) != late) {
            return playtest_fail(test, "expected every frame on time, but the one after frame %u is late",
                                 number);
        }
        if (offset != shown && read_part(test, path, offset, bytes, size)) {
            picture_decode(format, bytes, &frame);
            shown = offset;
            seen++;
        }
        if (compare_screen(test, &frame, number) && seen < step->values[0].number) {
            playtest_hold(test, 0, 1);
        }
    }
    return !playtest_failed(test);
}

typedef VEC(float) Heard;

/* Returns where the picture was at the start, in seconds, as its changes of frame tell it. */
static double listen_and_look(Playtest *test, uint32_t rate, Heard *heard, double *sound_rate)
{
    Emulator *emulator = playtest_emulator(test);
    double sum = 0;
    uint32_t changes = 0, before = playtest_global(test, "video_frame", 2);
    for (int field = 0; field < LISTENED_FIELDS && playtest_hold(test, 0, 1); field++) {
        uint32_t frame = playtest_global(test, "video_frame", 2);
        if (frame != before) {
            sum += (double)frame / rate - field / emulator_frames_a_second(emulator);
            changes++;
        }
        before = frame;
        EmulatorSound sound = emulator_sound(emulator);
        *sound_rate = sound.rate;
        for (size_t i = 0; i < sound.count; i++) {
            VEC_PUSH(playtest_context(test), heard, (float)(sound.samples[2 * i] + sound.samples[2 * i + 1]));
        }
    }
    return sum / MAX(changes, 1U);
}

/* The shift into `track` at which it is most like what was heard, and that likeness, from 0 to 1. */
static size_t best_shift(const Heard *heard, double stride, const int16_t *track, double *likeness)
{
    size_t best = 0;
    *likeness = 0;
    for (size_t shift = 0; shift < 2 * SEARCH_REACH; shift += SEARCH_STEP) {
        double both = 0, heard_power = 1, track_power = 1;
        for (size_t i = 0; i < heard->count; i += 7) {
            const int16_t *pair = track + 2 * (shift + (size_t)((double)i * stride));
            double value = pair[0] + pair[1];
            both += value * heard->items[i];
            heard_power += heard->items[i] * heard->items[i];
            track_power += value * value;
        }
        if (both / sqrt(heard_power * track_power) > *likeness) {
            *likeness = both / sqrt(heard_power * track_power);
            best = shift;
        }
    }
    return best;
}

static bool expect_sync(Playtest *test, const PlayStep *step)
{
    (void)step;
    const FmvGame *game = playtest_cartridge(test)->game;
    Context *cx = playtest_context(test);
    uint32_t rate = game->footage.format->rate;
    ChapterRecord chapter = {0};
    playtest_read(test, "game_chapter", &chapter, sizeof chapter);
    uint32_t frame = playtest_global(test, "video_frame", 2);
    if (!is_playing(test, NULL) || !chapter.track || frame < chapter.first_frame + rate / 4 ||
        frame + rate > chapter.frames) {
        return playtest_fail(
            test, "expected a chapter with sound, a quarter of a second in and with a second to go");
    }
    Heard heard = {0};
    double sound_rate = 1, likeness;
    double seconds = listen_and_look(test, rate, &heard, &sound_rate) - (double)chapter.first_frame / rate;
    double stride = FFMPEG_SOUND_RATE / sound_rate;
    size_t count = (size_t)((double)heard.count * stride) + 2 * SEARCH_REACH;
    int16_t *track = NEW_ARRAY(cx, int16_t, 2 * count);
    int64_t first = llround(seconds * FFMPEG_SOUND_RATE) - SEARCH_REACH;
    if (!read_part(test, rom_track_path(cx, game->rom_path, chapter.track),
                   MSU_TRACK_HEADER + first * FFMPEG_SOUND_BYTES, track, count * FFMPEG_SOUND_BYTES)) {
        return false;
    }
    double ahead_ms =
        ((double)best_shift(&heard, stride, track, &likeness) - SEARCH_REACH) * 1000 / FFMPEG_SOUND_RATE;
    if (likeness < 0.5) {
        return playtest_fail(test, "expected the sound of this part of the track, but heard nothing like it");
    }
    playtest_print(test, "at %.1f s, the sound is %+.1f ms ahead of the picture", seconds, ahead_ms);
    return fabs(ahead_ms) <= 1000.0 / rate ||
           playtest_fail(test, "expected sound and picture within a frame, but they are %.0f ms apart",
                         fabs(ahead_ms));
}

static const PlayCommand rows[] = {
    {"watch", "N", "Checks that the next N frames of video are all shown, on time and to the pixel.", watch,
     NULL},
    {"expect sync", "",
     "Listens for half a second, and checks that the sound is within a frame of the picture.", expect_sync,
     NULL},
    {0},
};

const PlayDriver fmv_watch_driver = {.commands = rows};
