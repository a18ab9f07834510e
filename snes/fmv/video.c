#include "video.h"

#include "../audio/sound.h"
#include "../core/display.h"
#include "../core/memory.h"
#include "../core/sprite.h"
#include "game.h"

#include <string.h>

/* What differs between the two buffers. stream.s has the same layout. */
typedef struct {
    uint16_t tiles, map, scroll, tile_bases;
} VideoBuffer;

/* stream.s */
extern VideoBuffer stream_buffers[2];
extern uint16_t stream_early_bytes, stream_palette_bytes, stream_late_bytes, stream_late_address,
    stream_colour_bytes;
extern uint32_t stream_step;
extern volatile uint16_t stream_frames_left, stream_due;
extern volatile bool stream_running, stream_starting;
void stream_blank(void);
void stream_prepare(void);
uint16_t stream_count_left(void);

uint16_t video_frame;
uint32_t video_offset;
bool video_started, video_ended;

static ChapterRecord playing;
static uint16_t frame_bytes;

static void seek(uint32_t offset)
{
    uint8_t i;
    for (i = 0; i < 4; ++i) {
        IO((uintptr_t)MSU_SEEK + i) = ((const uint8_t *)&offset)[i];
    }
    while (IO(MSU_STATUS) & MSU_DATA_BUSY) {
    }
}

const char *video_check(void)
{
    static const char name[] = "S-MSU1";
    MsuHeader header;
    uint8_t i;
    for (i = 0; i < sizeof name - 1; ++i) {
        if (IO((uintptr_t)MSU_ID + i) != (uint8_t)name[i]) {
            return "This game needs an MSU-1.\n\nPlay it on a flash cart or\nan emulator that has one,\nwith "
                   "its .msu and .pcm files\nbeside the ROM.";
        }
    }
    seek(0);
    for (i = 0; i < sizeof header; ++i) {
        ((uint8_t *)&header)[i] = IO(MSU_READ);
    }
    if (memcmp(header.magic, MSU_MAGIC, sizeof header.magic) != 0) {
        return "The MSU-1 finds no video.\n\nKeep the .msu, .pcm and .bml\nfiles beside the ROM,\nunder the "
               "same name.\nIn RetroArch, open the .bml.";
    }
    return header.edition == game.edition
               ? NULL
               : "The .msu file belongs to\nanother build of this game.\n\nCopy all the files again.";
}

static void init(const void *argument)
{
    static const PoolZone everywhere = {0, 0x8000U, 1}, colours = {0, SHARED_COLOURS, 1};
    register const VideoFormat *format = &game.format;
    uint16_t cells = format->rows * 32;
    uint8_t i, map = (uint8_t)(MAP_BASE(format) >> 8 | 2);
    (void)argument;
    display_open(format->rows * 8, 3);
    memory_vram(&everywhere, (uint16_t)(format->map_address + 2 * cells));
    memory_take(&cgram_pool, &colours, format->colour_bytes / 2);
    display_queue_vram(format->map_address, format->map, 4 * cells);
    sprites_open();
    IO(BG1SC) = map;
    IO(BG2SC) = map;
    ppu.layers |= format->depth == 8 ? TM_BG1 : TM_BG2;
    for (i = 0; i < 2; ++i) {
        stream_buffers[i].tiles = format->early_addresses[i];
        stream_buffers[i].map = (uint16_t)(format->map_address + i * cells);
        stream_buffers[i].scroll =
            (uint16_t)((stream_buffers[i].map - MAP_BASE(format)) / 32 * 8 - display_top);
        stream_buffers[i].tile_bases = format->depth == 8 ? 0 : format->early_addresses[i] >> 8;
    }
    stream_early_bytes = format->early_tile_bytes;
    stream_palette_bytes = format->palette_bytes;
    stream_late_bytes = format->late_tile_bytes;
    stream_late_address = format->late_address;
    stream_colour_bytes = format->colour_bytes;
    frame_bytes =
        (uint16_t)(stream_early_bytes + stream_palette_bytes + stream_late_bytes + stream_colour_bytes);
    stream_step = format->steps[display_is_pal];
    stream_starting = true;
    stream_due = 1;
    display_store(&display_streamer, (uint16_t)(uintptr_t)stream_blank);
}

static void play(void)
{
    static uint16_t frame;
    if (stream_starting) {
        return;
    }
    if (!video_started) {
        video_started = true;
        video_frame = playing.first_frame;
        video_offset = playing.offset;
        sound_track(playing.track, false);
        stream_running = true;
    }
    for (frame = (uint16_t)(playing.frames - 1 - stream_count_left()); video_frame != frame; ++video_frame) {
        video_offset += frame_bytes;
    }
    video_ended = frame + 1 == playing.frames;
}

static void kill(void)
{
    display_store(&display_streamer, 0);
    stream_frames_left = 0;
    video_offset = 0;
    sound_track(0, false);
}

const Class video_class = {"video", PROPERTY_SCENE, init, play, kill, NULL, 0};

void video_play(const ChapterRecord *chapter)
{
    display_store(&stream_frames_left, 0);
    playing = *chapter;
    video_started = video_ended = false;
    seek(chapter->offset);
    stream_running = stream_starting = true;
    stream_prepare();
    display_store(&stream_frames_left, chapter->frames - chapter->first_frame);
}

void video_pause(bool paused)
{
    stream_running = !paused;
    sound_pause_track(paused);
}

void video_shift(int8_t pixels)
{
    ppu.bg1.x = ppu.bg2.x = (uint16_t)-pixels;
    ppu.window_left = pixels > 0 ? (uint8_t)pixels : 0;
    ppu.window_right = (uint8_t)(pixels < 0 ? SCREEN_WIDTH - 1 + pixels : SCREEN_WIDTH - 1);
}
