#include "snes/song.h"

#include "base/files.h"
#include "base/names.h"
#include "snes/audio/rules/sound_layout.h"
#include "snes/sound_libraries.h"

#include <math.h>
#include <string.h>

enum {
    FILE_LIMIT = 4 << 20,
    MOST_TICKS = 200000,
    PLAY_RATE = 8000,
    ROWS_A_PHRASE = 16,
    HIGHEST_PITCH = 0x3FFF,
    UNSET = -1,
    /* The sample offset effect counts in these. */
    OFFSET_STEP = 256,
};
/* A PAL Amiga plays this many samples a second at period 1. libxmp gives periods times 4096. */
static const double amiga_clock = 3546895.0 * 4096;

typedef struct {
    uint32_t sample, offset;
} Entrance;

typedef struct {
    Bytes phrase;
    VEC(uint32_t) sequence;
    uint32_t wait;
    int32_t pitch, volume, sample; /* as last written */
    double position;               /* where the sample was after the tick before */
} Voice;

typedef struct {
    Context *cx;
    const struct xmp_module *module;
    Brr *samples;      /* those that are played */
    Records entrances; /* the sample directory */
    Voice voices[SPC_SONG_VOICES];
    int32_t tick;
    Names phrase_names; /* each phrase in hexadecimal, to find repeats */
    VEC(Bytes) phrases;
    VEC(int32_t) places; /* where in the MOD each step of the sequences begins */
} Recorder;

static const Brr *sample_of(Recorder *r, uint32_t number)
{
    const struct xmp_sample *sample = &r->module->xxs[number];
    if (!r->samples[number].blocks.count) {
        bool loops = sample->flg & XMP_SAMPLE_LOOP && sample->lps < sample->lpe;
        size_t count = (size_t)(loops ? sample->lpe : sample->len);
        float *values = NEW_ARRAY(r->cx, float, count);
        for (size_t i = 0; i < count; i++) {
            values[i] = (float)(int8_t)sample->data[i] / 128;
        }
        r->samples[number] =
            brr_encode(r->cx, &(Wave){values, count, loops ? (size_t)sample->lps : 0, loops, 0}, 1);
    }
    return &r->samples[number];
}

static void emit(Recorder *r, Voice *voice, const uint8_t *code, size_t size)
{
    for (; voice->wait; voice->wait -= MIN(voice->wait, PHRASE_LONGEST_WAIT)) {
        bytes_u8(r->cx, &voice->phrase, (uint8_t)MIN(voice->wait, PHRASE_LONGEST_WAIT));
    }
    bytes_append(r->cx, &voice->phrase, code, size);
}

/* A phrase relies on nothing that came before it, so that equal passages give equal bytes. */
static void end_phrases(Recorder *r)
{
    for (Voice *voice = r->voices; voice < r->voices + r->module->chn; voice++) {
        if (r->places.count) {
            emit(r, voice, (uint8_t[]){PHRASE_END}, 1);
            Bytes name = {0};
            VEC_EACH (byte, &voice->phrase) {
                bytes_format(r->cx, &name, "%02x", *byte);
            }
            uint32_t number = names_add(r->cx, &r->phrase_names, (const char *)name.items);
            if (number == r->phrases.count) {
                VEC_PUSH(r->cx, &r->phrases, voice->phrase);
            }
            VEC_PUSH(r->cx, &voice->sequence, number);
        }
        voice->phrase = (Bytes){0};
        voice->pitch = voice->volume = UNSET;
    }
    r->tick = UNSET;
}

/* libxmp does not say when it starts a sample, but then the position is not where playing on would put it. */
static void record_note(Recorder *r, Voice *voice, const struct xmp_channel_info *channel, double advance)
{
    const struct xmp_sample *sample = &r->module->xxs[channel->sample];
    bool loops = r->samples[channel->sample].loops;
    double slip = voice->position + advance - channel->position, slack = 4 + advance / 16;
    if (loops && channel->position >= (uint32_t)sample->lps && voice->position + advance >= sample->lps) {
        slip = remainder(slip, sample->lpe - sample->lps);
    }
    bool ended = !loops && channel->position >= (uint32_t)sample->len - 1 &&
                 voice->position + advance + slack >= sample->len;
    if (voice->sample != channel->sample || (fabs(slip) > slack && !ended)) {
        long steps = lround((channel->position - advance) / OFFSET_STEP);
        Entrance entrance = {channel->sample, (uint32_t)MAX(steps, 0) * OFFSET_STEP};
        uint32_t number = SPC_FIRST_SONG_SAMPLE + records_add(r->cx, &r->entrances, &entrance);
        emit(r, voice, (uint8_t[]){PHRASE_NOTE, (uint8_t)number}, 2);
    }
    voice->sample = channel->sample;
    voice->position = channel->position;
}

static void record_voice(Recorder *r, Voice *voice, const struct xmp_channel_info *channel, double seconds)
{
    bool sounds =
        channel->period && channel->sample < r->module->smp && r->module->xxs[channel->sample].len > 0;
    /* Two channels at full volume fill a side. The Amiga's hard left and right are brought half way in. */
    int32_t level = sounds ? channel->volume * 4 / MAX(r->module->chn, 4) : 0, right = 64 + channel->pan / 2;
    uint8_t sides[] = {PHRASE_VOLUME, (uint8_t)(level * (256 - right) / 256), (uint8_t)(level * right / 256)};
    if (voice->volume != (sides[1] << 8 | sides[2])) {
        voice->volume = sides[1] << 8 | sides[2];
        emit(r, voice, sides, sizeof sides);
    }
    if (voice->volume) {
        double rate = amiga_clock / channel->period;
        long exact =
            lround(rate * sample_of(r, channel->sample)->stretch * BRR_NATIVE_PITCH / BRR_NATIVE_RATE);
        if (voice->pitch != MIN(exact, HIGHEST_PITCH)) {
            voice->pitch = (int32_t)MIN(exact, HIGHEST_PITCH);
            emit(r, voice, (uint8_t[]){(uint8_t)(PHRASE_PITCH | voice->pitch >> 8), (uint8_t)voice->pitch},
                 2);
        }
        record_note(r, voice, channel, rate * seconds);
    }
    voice->wait++;
}

/* Returns the step that the song goes on from after its last. */
static size_t record(Recorder *r, const SoundLibraries *libraries, xmp_context player)
{
    struct xmp_frame_info info;
    int32_t previous = UNSET, place = 0;
    for (int ticks = 0; ticks < MOST_TICKS && libraries->xmp_play_frame(player) == 0;
         ticks++, previous = place) {
        libraries->xmp_get_frame_info(player, &info);
        place = info.pos << 16 | info.row;
        if (info.loop_count) {
            break;
        }
        if (place != previous && (place != previous + 1 || info.row % ROWS_A_PHRASE == 0)) {
            end_phrases(r);
            VEC_PUSH(r->cx, &r->places, place);
        }
        int32_t tick = MIN((info.frame_time * 256 + 500) / 1000, INT16_MAX);
        if (tick != r->tick) {
            r->tick = tick;
            emit(r, r->voices, (uint8_t[]){PHRASE_TICK, (uint8_t)tick, (uint8_t)(tick >> 8)}, 3);
        }
        for (int v = 0; v < r->module->chn; v++) {
            record_voice(r, &r->voices[v], &info.channel_info[v], info.frame_time / 1e6);
        }
    }
    end_phrases(r);
    size_t again = 0;
    while (again < r->places.count && r->places.items[again] != place) {
        again++;
    }
    return again < r->places.count ? again : 0;
}

static void put_address(Bytes *song, size_t at, size_t offset)
{
    song->items[at] = (uint8_t)(SPC_SONG + offset);
    song->items[at + 1] = (uint8_t)((SPC_SONG + offset) >> 8);
}

static void write_notes(const Recorder *r, size_t again, Bytes *song)
{
    size_t header = SPC_SONG_HEADER - SPC_SONG;
    bytes_append(r->cx, song, NULL, header + 1 + 2 * SPC_SONG_VOICES);
    song->items[header] = (uint8_t)r->module->chn;
    size_t *offsets = NEW_ARRAY(r->cx, size_t, r->phrases.count);
    for (size_t i = 0; i < r->phrases.count; i++) {
        offsets[i] = bytes_append(r->cx, song, r->phrases.items[i].items, r->phrases.items[i].count);
    }
    for (size_t v = 0; v < (size_t)r->module->chn; v++) {
        size_t start = song->count;
        put_address(song, header + 1 + 2 * v, start);
        VEC_EACH (number, &r->voices[v].sequence) {
            bytes_u16(r->cx, song, (uint16_t)(SPC_SONG + offsets[*number]));
        }
        bytes_u16(r->cx, song, 0);
        bytes_u16(r->cx, song, (uint16_t)(SPC_SONG + start + 2 * again));
    }
}

static void write_samples(const Recorder *r, Bytes *song)
{
    size_t *offsets = NEW_ARRAY(r->cx, size_t, (size_t)r->module->smp);
    for (int i = 0; i < r->module->smp; i++) {
        offsets[i] = bytes_append(r->cx, song, r->samples[i].blocks.items, r->samples[i].blocks.count);
    }
    for (uint32_t i = 0; i < MIN(r->entrances.count, SPC_MOST_SONG_SAMPLES); i++) {
        const Entrance *entrance = records_get(&r->entrances, i);
        const Brr *brr = &r->samples[entrance->sample];
        size_t skipped = (size_t)(entrance->offset * brr->stretch / BRR_BLOCK_SAMPLES) * BRR_BLOCK_BYTES;
        put_address(song, 4 * i,
                    offsets[entrance->sample] + MIN(skipped, brr->blocks.count - BRR_BLOCK_BYTES));
        put_address(song, 4 * i + 2, offsets[entrance->sample] + brr->loop_offset);
    }
}

/* Other trackers have envelopes, wide samples and tunings that a period does not tell. */
static bool is_mod(const struct xmp_module *module)
{
    bool plain = module->ins == 31 || module->ins == 15;
    for (int i = 0; i < module->smp; i++) {
        plain = plain && !(module->xxs[i].flg & XMP_SAMPLE_16BIT);
    }
    return plain;
}

static bool convert(Context *cx, const char *path, size_t room, Bytes *song)
{
    Location at = location_of_file(cx, path);
    Bytes file;
    const SoundLibraries *libraries = sound_libraries(cx);
    if (!libraries || !file_read(cx, path, NOWHERE, FILE_LIMIT, &file)) {
        return false;
    }
    xmp_context player =
        mem_own(cx, libraries->xmp_create_context(), (void (*)(void *))libraries->xmp_free_context);
    struct xmp_module_info info = {0};
    if (libraries->xmp_load_module_from_memory(player, file.items, (long)file.count) == 0 &&
        libraries->xmp_start_player(player, PLAY_RATE, 0) == 0) {
        libraries->xmp_get_module_info(player, &info);
    }
    if (!info.mod || libraries->xmp_get_player(player, XMP_PLAYER_STATE) != XMP_STATE_PLAYING ||
        !is_mod(info.mod)) {
        diag_error(cx, at, "this is no MOD song\nSave it from your tracker in ProTracker's format.");
        return false;
    }
    for (int i = 0; i < info.mod->smp; i++) {
        if (info.mod->xxs[i].len && !info.mod->xxs[i].data) {
            diag_error(cx, at, "the file is cut short: it lacks sample %d\nSave it again from your tracker.",
                       i + 1);
            return false;
        }
    }
    if (info.mod->chn > SPC_SONG_VOICES) {
        diag_error(cx, at, "the song has %d channels, and the most is %d\nEffects need the other voices.",
                   info.mod->chn, SPC_SONG_VOICES);
        return false;
    }
    Recorder r = {cx, info.mod, NEW_ARRAY(cx, Brr, (size_t)info.mod->smp),
                  .entrances.size = sizeof(Entrance)};
    for (int v = 0; v < SPC_SONG_VOICES; v++) {
        r.voices[v].sample = UNSET;
    }
    write_notes(&r, record(&r, libraries, player), song);
    size_t notes = song->count;
    write_samples(&r, song);
    if (song->count > room) {
        diag_error(
            cx, at,
            "the song needs %zu bytes of sound RAM (%zu for samples, %zu for notes), and %zu are free\n"
            "Shorten its samples, or lower their rate.",
            song->count, song->count - notes, notes, room);
    } else if (r.entrances.count > SPC_MOST_SONG_SAMPLES) {
        diag_error(cx, at,
                   "the song starts its samples at %u different places, and the most is %d\nUse fewer sample "
                   "offsets (9xx).",
                   r.entrances.count, SPC_MOST_SONG_SAMPLES);
    } else if (!r.places.count) {
        diag_error(cx, at, "the song is empty\nAdd a pattern to its order list.");
    } else {
        return true;
    }
    return false;
}

bool song_convert(Context *cx, const char *path, size_t room, Bytes *song)
{
    Context *scratch = context_scratch(cx);
    Bytes made = {0};
    bool converted = convert(scratch, path, room, &made);
    *song = (Bytes){0};
    bytes_append(cx, song, made.items, made.count);
    context_free(scratch);
    return converted;
}
