/* Beginning and ending songs. driver.s plays them, and is held off while anything here runs. */
#include "gb/lib/banked.h"
#include "gb/lib/frame.h"
#include "gb/lib/sound.h"
#include "gb/lib/sound/driver.h"

#include <string.h>

enum { TAC_ON_4096_HZ = 0x04, NR52_ON = 0x80 };
/* Fades go through NR50's eight levels. */
enum { FADED_OUT = 8, FRAMES_A_LEVEL = 4 };
#define UNHEARD ((uint8_t)(uintptr_t)sound_unheard)

_Static_assert(sizeof(SongVoice) == 18 && sizeof(EffectVoice) == 13, "driver.inc has these layouts");
_Static_assert(offsetof(Music, channels) == 98 && sizeof(EffectEntry) == 6 && sizeof(SoundTables) == 10,
               "and these");
_Static_assert(sizeof(MusicBookmark) == sizeof(Music), "a bookmark is a copy");

SoundTables sound_tables;
uint8_t music_song;
Music sound_music;
EffectVoice sound_effects[EFFECT_VOICES];
SoundClock sound_clock;
uint8_t sound_borrowed;
bool sound_is_fading;
uint8_t sound_faded;

static uint8_t fade_frames;

static const uint8_t ports[TRACK_MIXER] = {FIRST_PORT, FIRST_PORT + 5, FIRST_PORT + 10, FIRST_PORT + 15};
/* NR51's bits for each channel. */
static const uint8_t sides[TRACK_MIXER] = {0x11, 0x22, 0x44, 0x88};
static Voice *const voices[TRACK_MIXER] = {&sound_music.tracks[0].voice, &sound_music.tracks[1].voice,
                                           &sound_music.tracks[2].voice, &sound_music.tracks[3].voice};

/* The driver stops the timer when there is nothing to play. */
static void set_clock(void)
{
    uint16_t tick = sound_music.song == NO_SONG ? TICK_OF_A_FRAME : sound_music.tick;
    sound_clock.counts = (uint8_t)(tick >> 8);
    if (is_cgb) {
        tick <<= 1;
    }
    sound_clock.fraction = (uint8_t)tick;
    sound_clock.reload = (uint8_t)(0 - (tick >> 8));
    if (!(TAC & TAC_ON_4096_HZ)) {
        TMA = sound_clock.reload;
        TIMA = UINT8_MAX;
        TAC = TAC_ON_4096_HZ;
    }
}

static void centre_mixer(void)
{
    sound_music.tracks[TRACK_MIXER].voice.registers[MIXER_VOLUME] = FULL_VOLUME;
    sound_music.tracks[TRACK_MIXER].voice.registers[MIXER_PANNING] = ALL_PANNED_CENTRE;
}

static void hold_driver(void)
{
    IE &= (uint8_t)~IE_TIMER;
    NR52 = NR52_ON;
    if (sound_music.song == NO_SONG) {
        centre_mixer();
    }
}

static void release_driver(void)
{
    sound_is_fading = sound_faded || music_song != sound_music.song;
    sound_mix();
    set_clock();
    frame_on_timer(sound_tick);
}

/* Silences the song, and leaves effects alone. */
static void stop(void)
{
    if (!(sound_borrowed & sides[TRACK_PULSE_1])) {
        NR12 = 0;
    }
    if (!(sound_borrowed & sides[TRACK_PULSE_2])) {
        NR22 = 0;
    }
    if (!(sound_borrowed & sides[TRACK_NOISE])) {
        NR42 = 0;
    }
    NR30 = 0;
    memset(&sound_music, 0, sizeof sound_music);
    centre_mixer();
    sound_faded = 0;
}

/* Keeps a song that has just been put in place off the mixer's registers, and off the effects' channels. */
static void leave_borrowed(void)
{
    sound_music.tracks[TRACK_MIXER].voice.port = UNHEARD;
    for (uint8_t track = 0; sound_borrowed && track != (uint8_t)TRACK_MIXER; track++) {
        if (sound_borrowed & sides[track]) {
            voices[track]->port = UNHEARD;
        }
    }
}

/* Sets the voices of music_song at their starts. */
static void begin(void)
{
    if (music_song > sound_tables.song_count) {
        music_song = NO_SONG;
    }
    if (music_song == NO_SONG) {
        return;
    }
    far_copy(&sound_music, &sound_tables.songs, (uint16_t)((uint8_t)(music_song - 1) * sizeof sound_music),
             sizeof sound_music);
    leave_borrowed();
}

/* One song stops in a frame and the next begins in another, so that no frame has the work of both. */
void sound_fade(void) BANKED
{
    if (sound_music.song == NO_SONG) {
        begin();
        sound_is_fading = false;
        set_clock();
    } else if (++fade_frames % FRAMES_A_LEVEL) {
        return;
    } else if (music_song == sound_music.song) {
        sound_is_fading = sound_faded && --sound_faded;
    } else if (++sound_faded == FADED_OUT) {
        stop();
    }
    sound_mix();
}

static void cut_to(uint8_t song)
{
    music_song = song;
    if (song != sound_music.song) {
        stop();
        begin();
    }
}

void music_play(uint8_t song) BANKED
{
    hold_driver();
    cut_to(song);
    release_driver();
}

void music_fade_to(uint8_t song) BANKED
{
    hold_driver();
    music_song = song;
    if (sound_music.song == NO_SONG) {
        begin();
    }
    release_driver();
}

void music_interrupt(uint8_t song, MusicBookmark *bookmark) BANKED
{
    hold_driver();
    cut_to(music_song);
    memcpy(bookmark, &sound_music, sizeof sound_music);
    cut_to(song);
    release_driver();
}

void music_resume(const MusicBookmark *bookmark) BANKED
{
    if (((const Music *)bookmark)->song == NO_SONG) {
        music_fade_to(NO_SONG);
        return;
    }
    hold_driver();
    memcpy(&sound_music, bookmark, sizeof sound_music);
    music_song = sound_music.song;
    sound_faded = FADED_OUT - 1;
    leave_borrowed();
    sound_load_wave();
    for (uint8_t track = 0; track != (uint8_t)TRACK_MIXER; track++) {
        if (!(sound_borrowed & sides[track])) {
            sound_give_back(ports[track]);
        }
    }
    uint8_t wave_control = sound_music.tracks[TRACK_WAVE].voice.registers[NRX4];
    if (!(wave_control & NRX4_LENGTH)) {
        NR30 = NR30_ON;
        NR34 = wave_control | NRX4_TRIGGER;
    }
    release_driver();
}

void sound_wake(void) BANKED
{
    hold_driver();
    release_driver();
}
