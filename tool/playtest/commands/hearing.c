/* What is heard. These commands listen to the emulator's output, and not to the sound registers. */
#include "playtest/commands.h"

#include <glib.h>
#include <math.h>
#include <string.h>

/* Notes are numbered as in MIDI. The Game Boy's pulse channels begin at C2. */
enum { LOWEST_NOTE = 36, HIGHEST_NOTE = 108, NOTE_A4 = 69, USUAL_FRAMES = 30, RING = 1 << 15 };
/* A note is measured over this many of its cycles, which tells it from the next semitone. */
enum { CYCLES_HEARD = 24 };
/* In 16-bit sample units. One channel at volume 1 gives about 200. */
#define QUIETEST 40.0

typedef struct {
    float samples[RING];
    size_t count;
    double rate;
} Ear;

static const char *const note_names[] = {"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"};

static uint32_t frames_of(const PlayValue *value)
{
    return (uint32_t)playtest_number_or(value, USUAL_FRAMES);
}

/* Whether either side of the last frame swings about its mean. */
static bool is_loud(Playtest *test, const void *unused)
{
    (void)unused;
    EmulatorSound sound = emulator_sound(playtest_emulator(test));
    for (size_t side = 0; side < 2 && sound.count; side++) {
        double sum = 0;
        double squares = 0;
        for (size_t i = 0; i < sound.count; i++) {
            double sample = sound.samples[i * 2 + side];
            sum += sample;
            squares += sample * sample;
        }
        if ((squares - sum * sum / (double)sound.count) / (double)sound.count > QUIETEST * QUIETEST) {
            return true;
        }
    }
    return false;
}

static bool expect_sound(Playtest *test, const PlayStep *step)
{
    return playtest_until(test, 0, is_loud, NULL, frames_of(&step->values[0]), "a sound");
}

static bool expect_silence(Playtest *test, const PlayStep *step)
{
    uint32_t frames = frames_of(&step->values[0]);
    for (uint32_t i = 1; i <= frames && playtest_hold(test, 0, 1); i++) {
        if (is_loud(test, NULL)) {
            return playtest_fail(test, "expected silence for %u frames, but heard a sound in frame %u",
                                 frames, i);
        }
    }
    return !playtest_failed(test);
}

static size_t samples_needed(const Ear *ear, int note)
{
    return (size_t)(CYCLES_HEARD * ear->rate / (440 * exp2((note - NOTE_A4) / 12.0)));
}

/* Goertzel's filter under a parabolic window, on the newest samples. */
static double strength(const Ear *ear, int note)
{
    size_t count = samples_needed(ear, note);
    size_t have = MIN(count, ear->count);
    double coefficient = 2 * cos(2 * G_PI * 440 * exp2((note - NOTE_A4) / 12.0) / ear->rate);
    double mean = 0;
    for (size_t i = ear->count - have; i < ear->count; i++) {
        mean += ear->samples[i % RING] / (double)have;
    }
    double last = 0;
    double before = 0;
    for (size_t i = 0; i < have; i++) {
        double phase = (double)i / (double)have;
        double sample = (ear->samples[(ear->count - have + i) % RING] - mean) * phase * (1 - phase);
        double next = sample + coefficient * last - before;
        before = last;
        last = next;
    }
    return 12 * sqrt(fabs(last * last + before * before - coefficient * last * before)) /
           (double)MAX(have, 1U);
}

/* Marks the notes that stand out from their neighbours, and are not overtones of a lower one. */
static void find_notes(const Ear *ear, bool heard[HIGHEST_NOTE + 1])
{
    static const int overtones[] = {12, 19, 24, 28, 31, 34, 36};
    double levels[HIGHEST_NOTE + 2] = {0};
    double loudest = 0;
    for (int note = LOWEST_NOTE - 1; note <= HIGHEST_NOTE + 1; note++) {
        levels[note] = strength(ear, note);
        loudest = MAX(loudest, levels[note]);
    }
    for (int note = LOWEST_NOTE; note <= HIGHEST_NOTE; note++) {
        double level = levels[note];
        bool clear = ear->count >= samples_needed(ear, note) && level > MAX(QUIETEST, loudest / 3) &&
                     level > 1.1 * MAX(levels[note - 1], levels[note + 1]);
        for (size_t i = 0; i < COUNT_OF(overtones); i++) {
            clear = clear && levels[note - overtones[i]] < 0.8 * level;
        }
        heard[note] = heard[note] || clear;
    }
}

/* A4, Cs5 or Db5: a `#` would begin a comment, unless the note is in quotes. 0 if it is none. */
static int note_number(const char *text)
{
    static const int letters[] = {9, 11, 0, 2, 4, 5, 7};
    int letter = g_ascii_toupper(text[0]) - 'A';
    if (letter < 0 || letter > 6) {
        return 0;
    }
    int shift = text[1] == '#' || text[1] == 's' ? 1 : text[1] == 'b' ? -1 : 0;
    const char *octave = text + (shift ? 2 : 1);
    int note = letters[letter] + shift + 12 * (g_ascii_digit_value(octave[0]) + 1);
    return strlen(octave) == 1 && note >= LOWEST_NOTE && note <= HIGHEST_NOTE ? note : 0;
}

static void check_note(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    (void)cartridge;
    if (!note_number(step->values[0].text)) {
        diag_error(cx, step->values[0].at, "'%s' is not a note from C2 to C8\nWrite A4, Bb4 or \"C#5\".",
                   step->values[0].text);
    }
}

static bool expect_pitch(Playtest *test, const PlayStep *step)
{
    Context *cx = playtest_context(test);
    int wanted = note_number(step->values[0].text);
    uint32_t frames = frames_of(&step->values[1]);
    bool heard[HIGHEST_NOTE + 1] = {0};
    Ear *ear = NEW(cx, Ear);
    for (uint32_t i = 0; i < frames && !heard[wanted] && playtest_hold(test, 0, 1); i++) {
        EmulatorSound sound = emulator_sound(playtest_emulator(test));
        ear->rate = sound.rate;
        for (size_t pair = 0; pair < sound.count; pair++) {
            ear->samples[ear->count++ % RING] =
                (float)(sound.samples[pair * 2] + sound.samples[pair * 2 + 1]) / 2;
        }
        find_notes(ear, heard);
    }
    mem_release(cx, ear);
    Bytes others = {0};
    for (int note = LOWEST_NOTE; note <= HIGHEST_NOTE; note++) {
        if (heard[note]) {
            bytes_format(cx, &others, " %s%d", note_names[note % 12], note / 12 - 1);
        }
    }
    return heard[wanted] ||
           playtest_fail(test, "expected the note %s within %u frames, but heard%s", step->values[0].text,
                         frames, others.count ? (const char *)others.items : " none");
}

static const PlayCommand rows[] = {
    {"expect sound", "[FRAMES]", "Something is heard now, or within 30 frames or FRAMES.", expect_sound,
     NULL},
    {"expect silence", "[FRAMES]", "Nothing is heard for 30 frames, or FRAMES.", expect_silence, NULL},
    {"expect pitch", "NOTE [FRAMES]", "The note is heard within 30 frames, or FRAMES.", expect_pitch,
     check_note},
    {0},
};

const PlayDriver hearing_driver = {.commands = rows};
