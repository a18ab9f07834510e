#include "sound.h"

#include "../core/art.h"
#include "../core/far.h"
#include "../core/registers.h"
#include "rules/sound_layout.h"

/* driver.s, upload.s */
extern const uint8_t spc_driver[];
extern const uint16_t spc_driver_size;
void spc_send(const SoundBlock *block);

#define BOOT_READY 0xBBAAU
#define BOOT_FIRST_KICK 0xCC

static uint8_t last_sent, track_control;
static Far song_loaded;
static bool song_playing;

/* The boot ROM takes a new value in port 0 as the sign to read the others, and echoes it. */
static void kick(uint16_t address, bool more)
{
    IO_WORD(APUIO2) = address;
    IO(APUIO1) = more;
    IO(APUIO0) = last_sent;
    while (IO(APUIO0) != last_sent) {
    }
}

static void begin_upload(void)
{
    while (IO_WORD(APUIO0) != BOOT_READY) {
    }
    last_sent = BOOT_FIRST_KICK;
}

static void upload(const SoundBlock *block)
{
    if (block->size) {
        kick(block->address, true);
        spc_send(block);
        /* At least 2 past the last byte's number, and never 0, which would pass for a first byte. */
        last_sent = (uint8_t)((block->size + 1) | 1);
    }
}

static void end_upload(void)
{
    kick(SPC_DRIVER, false);
    while (IO(APUIO1) != 0) {
    }
}

static void command(uint8_t number, uint8_t argument)
{
    while (IO(APUIO0) != last_sent) {
    }
    /* Below $80, so that the boot ROM never takes it for its first kick. */
    last_sent = (last_sent + 1) & 0x7F;
    IO(APUIO1) = number;
    IO(APUIO2) = argument;
    IO(APUIO0) = last_sent;
}

void sound_start(void)
{
    SoundBlock driver;
    driver.data = FAR_OF(spc_driver);
    driver.size = spc_driver_size;
    driver.address = SPC_DRIVER;
    begin_upload();
    upload(&driver);
    upload(&catalogue.effect_directory);
    upload(&catalogue.effect_samples);
    end_upload();
}

void sound_effect(uint8_t number)
{
    command(SPC_PLAY_EFFECT, number);
}

void sound_song(uint8_t number)
{
    SoundBlock song;
    far_read(&song, catalogue.songs + (uint16_t)(number * sizeof song), sizeof song);
    if (song.data != song_loaded) {
        command(SPC_LOAD, 0);
        begin_upload();
        upload(&song);
        end_upload();
        song_loaded = song.data;
        song_playing = false;
    }
    if (!song_playing) {
        command(SPC_PLAY_SONG, 0);
        song_playing = true;
    }
}

void sound_stop(void)
{
    command(SPC_STOP, 0);
    song_playing = false;
}

void sound_track(uint16_t number, bool repeat)
{
    IO(MSU_CONTROL) = track_control = 0;
    if (number) {
        IO(MSU_TRACK) = (uint8_t)number;
        IO(MSU_TRACK + 1) = (uint8_t)(number >> 8);
        while (IO(MSU_STATUS) & MSU_AUDIO_BUSY) {
        }
        IO(MSU_VOLUME) = 0xFF;
        IO(MSU_CONTROL) = track_control = repeat ? MSU_PLAY | MSU_REPEAT : MSU_PLAY;
    }
}

void sound_pause_track(bool paused)
{
    IO(MSU_CONTROL) = paused ? 0 : track_control;
}
