#include "sound/effect.h"

#include "sound/encode.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum { WAVE_THIN, WAVE_PULSE, WAVE_SQUARE, WAVE_NOISE, WAVE_METAL };
enum { DEFAULT_FRAMES = 4, DEFAULT_VOLUME = 12, LONGEST_EFFECT = 600, LOWEST_OCTAVE = 2, REST = NO_NOTE };

/* The first three are in the order of NRx1's duty cycles. */
static const char *const wave_names[] = {"thin", "pulse", "square", "noise", "metal", NULL};
static const char *const off_names[] = {"off", NULL};

static const Field fields[] = {
    {"notes", EITHER(&schema_text, LIST_OF(&schema_text, 1, 0)),
     "Notes from C2 to B7, as in C5 Eb5 G5:12. A number after a colon is that note's frames, and _ is a "
     "rest.",
     true},
    {"frames", INTEGER_IN(1, LONGEST_EFFECT), "How long each note lasts. The default is 4.", false},
    {"wave", ONE_OF(wave_names), "The tone. The default is square.", false},
    {"volume", INTEGER_IN(1, 15), "How loud each note begins. The default is 12.", false},
    {"decay", INTEGER_IN(0, 7), "The frames that a note takes to lose a step of volume, or 0 to hold it.",
     false},
    {"slide", INTEGER_IN(-71, 71), "The semitones that each note rises, or falls, while it lasts.", false},
    {"channel", INTEGER_IN(1, 2), "The pulse channel that it borrows. The default is 2.", false},
    {"priority", INTEGER_IN(0, 9),
     "It cannot cut off an effect with a higher one. The default is 1. At 0 it gives way to the song too.",
     false},
    {0},
};

const Schema effect_schema = {.kind = SCHEMA_EITHER, .item = ONE_OF(off_names), .other = RECORD_OF(fields)};

typedef struct {
    Score *score;
    uint32_t track;
    int32_t wave, envelope, slide, frames;
} Recipe;

/* Reads a note's name, and moves past it. NOT_FOUND if there is none. */
static int32_t read_note(const char **text)
{
    static const char scale[] = "C D EF G A B";
    const char *at = *text;
    if (*at == '_') {
        ++*text;
        return REST;
    }
    const char *letter = g_ascii_isalpha(*at) ? strchr(scale, g_ascii_toupper(*at)) : NULL;
    if (!letter) {
        return NOT_FOUND;
    }
    at++;
    int32_t accidental = *at == '#' || *at == 's' ? 1 : *at == 'b' ? -1 : 0;
    at += accidental != 0;
    if (!g_ascii_isdigit(*at)) {
        return NOT_FOUND;
    }
    int32_t note = (*at - '0' - LOWEST_OCTAVE) * 12 + (int32_t)(letter - scale) + accidental;
    *text = at + 1;
    return note >= 0 && note < NOTE_COUNT ? note : NOT_FOUND;
}

static uint32_t period_at(const Recipe *recipe, double pitch)
{
    pitch = MAX(0, MIN(pitch, NOTE_COUNT - 1));
    if (recipe->track == TRACK_NOISE) {
        uint8_t step =
            (uint8_t)lround(MAX(0, pitch - (NOTE_COUNT - 1 - HIGHEST_NOISE)) * 2 / 3 + HIGHEST_NOISE / 3.0);
        return note_noise(step) | (recipe->wave == WAVE_METAL ? NR43_SEVEN_BIT : 0U);
    }
    uint32_t below = (uint32_t)pitch;
    return (uint32_t)lround(note_period(below) +
                            (note_period(below + 1) - note_period(below)) * (pitch - below));
}

static void play_note(const Recipe *recipe, int32_t note, int32_t frames)
{
    Score *score = recipe->score;
    score_write(score, recipe->track, NRX1, recipe->track == TRACK_NOISE ? 0 : (uint32_t)recipe->wave << 6);
    score_write(score, recipe->track, NRX2, note == REST ? 0 : (uint32_t)recipe->envelope);
    for (int32_t frame = 0; frame < frames; frame++) {
        if (note != REST) {
            double pitch = note + (double)(recipe->slide * frame) / MAX(frames - 1, 1);
            score_write_period(score, recipe->track, period_at(recipe, pitch), frame == 0 ? NRX4_TRIGGER : 0);
        }
        score_end_tick(score);
    }
}

static bool play_word(const Recipe *recipe, const char *word, Location at)
{
    Context *cx = recipe->score->cx;
    const char *rest = word;
    int32_t note = read_note(&rest);
    int64_t frames = recipe->frames;
    if (note == NOT_FOUND || (*rest && (*rest != ':' || !str_to_integer(rest + 1, 1, INT32_MAX, &frames)))) {
        diag_error(cx, at,
                   "'%s' is not a note\nWrite one from C2 to B7, as in C5, F#4 or Bb3:12 (for 12 frames), or "
                   "_ for a rest.",
                   word);
        return false;
    }
    if (recipe->score->ticks + frames > LONGEST_EFFECT) {
        diag_error(cx, at, "an effect lasts at most %d frames\nMake a song of a longer one.", LONGEST_EFFECT);
        return false;
    }
    play_note(recipe, note, (int32_t)frames);
    return true;
}

static bool play_words(const Recipe *recipe, const YamlNode *node)
{
    static const char gaps[] = " \t\n,";
    for (const char *text = yaml_text(node, ""); *(text += strspn(text, gaps));) {
        size_t length = strcspn(text, gaps);
        if (!play_word(recipe, str_copy(recipe->score->cx, text, length), node->at)) {
            return false;
        }
        text += length;
    }
    return true;
}

Effect effect_build(Context *cx, const YamlNode *node)
{
    const YamlNode *notes = yaml_get(node, "notes");
    if (!notes) {
        return (Effect){0};
    }
    Recipe recipe = {
        .score = score_new(cx, node->at),
        .wave = yaml_choice(yaml_get(node, "wave"), wave_names, WAVE_SQUARE),
        .envelope = yaml_integer(yaml_get(node, "volume"), DEFAULT_VOLUME) << 4 |
                    yaml_integer(yaml_get(node, "decay"), 0),
        .slide = yaml_integer(yaml_get(node, "slide"), 0),
        .frames = yaml_integer(yaml_get(node, "frames"), DEFAULT_FRAMES),
    };
    const YamlNode *channel = yaml_get(node, "channel");
    recipe.track = recipe.wave >= WAVE_NOISE ? TRACK_NOISE : (uint32_t)yaml_integer(channel, 2) - 1;
    if (channel && recipe.track == TRACK_NOISE) {
        diag_warning(cx, channel->at, "noise always plays on channel 4\nLeave 'channel' out.");
    }
    bool played = play_words(&recipe, notes);
    YAML_EACH (entry, notes) {
        played = played && play_words(&recipe, entry->value);
    }
    if (played && recipe.score->ticks == 0) {
        diag_error(cx, notes->at, "the effect has no notes\nWrite some, as in 'notes: C5 E5 G5'.");
    }
    if (!played || recipe.score->ticks == 0) {
        return (Effect){0};
    }
    return (Effect){
        .commands = encode_effect(cx, recipe.score, recipe.track),
        .track = (uint8_t)recipe.track,
        .priority = (uint8_t)yaml_integer(yaml_get(node, "priority"), 1),
        .frames = recipe.score->ticks,
    };
}
