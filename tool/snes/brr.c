#include "snes/brr.h"

#include "snes/sound_libraries.h"

#include <math.h>
#include <string.h>

enum {
    FLAG_END = 1,
    FLAG_LOOP = 2,
    FILTERS = 4,
    LARGEST_SHIFT = 12,
    /* The DSP works in 15 bits, and wraps around beyond them. */
    FULL_SCALE = 0x3FFF,
    /* A loop shorter than this is repeated first, as rounding it to blocks would change its rate a lot. */
    SHORT_LOOP = 128,
    /* Samples after the end that the resampler's filter reaches. */
    TAIL = 1024,
};

bool brr_load_wave(Context *cx, const char *path, Wave *wave)
{
    const SoundLibraries *libraries = sound_libraries(cx);
    return libraries && libraries->read_wave(cx, path, wave);
}

typedef struct {
    int32_t last, before;
} History;

static int32_t predict(History h, int filter)
{
    switch (filter) {
    case 1:
        return h.last + (-h.last >> 4);
    case 2:
        return 2 * h.last + (-3 * h.last >> 5) - h.before + (h.before >> 4);
    case 3:
        return 2 * h.last + (-13 * h.last >> 6) - h.before + (3 * h.before >> 4);
    default:
        return 0;
    }
}

/* Returns the squared error, or `limit` as soon as it is no better. */
static int64_t try_block(const int32_t *samples, int filter, int shift, int64_t limit, History *history,
                         uint8_t *block)
{
    int64_t error = 0;
    memset(block, 0, BRR_BLOCK_BYTES);
    block[0] = (uint8_t)(shift << 4 | filter << 2);
    for (int i = 0; i < BRR_BLOCK_SAMPLES; i++) {
        int32_t guess = predict(*history, filter);
        int32_t nibble = (2 * (samples[i] - guess) + (1 << shift >> 1)) >> shift;
        nibble = nibble < -8 ? -8 : MIN(nibble, 7);
        int32_t decoded = guess + (nibble * (1 << shift) >> 1);
        error += (int64_t)(decoded - samples[i]) * (decoded - samples[i]);
        if (error >= limit || decoded > FULL_SCALE || decoded < -FULL_SCALE - 1) {
            return limit;
        }
        *history = (History){decoded, history->last};
        block[1 + i / 2] |= (uint8_t)((nibble & 15) << (i % 2 ? 0 : 4));
    }
    return error;
}

static void encode_block(const float *wave, int filters, History *history, uint8_t *block)
{
    int32_t samples[BRR_BLOCK_SAMPLES];
    for (int i = 0; i < BRR_BLOCK_SAMPLES; i++) {
        samples[i] = (int32_t)lrintf(fmaxf(-1, fminf(1, wave[i])) * FULL_SCALE);
    }
    int64_t least = INT64_MAX;
    History start = *history;
    for (int filter = 0; filter < filters; filter++) {
        for (int shift = 0; shift <= LARGEST_SHIFT; shift++) {
            uint8_t trial[BRR_BLOCK_BYTES];
            History after = start;
            int64_t error = try_block(samples, filter, shift, least, &after, trial);
            if (error < least) {
                least = error;
                *history = after;
                memcpy(block, trial, sizeof trial);
            }
        }
    }
}

/* Fills `out` with the wave as it would go on playing, stretched. */
static void resample(Context *cx, const Wave *wave, double stretch, float *out, size_t count)
{
    size_t needed = (size_t)((double)count / stretch) + TAIL, loop = wave->count - wave->loop_start;
    float *in = NEW_ARRAY(cx, float, needed);
    for (size_t i = 0; i < needed && (wave->loops || i < wave->count); i++) {
        in[i] = wave->samples[i < wave->count ? i : wave->loop_start + (i - wave->loop_start) % loop];
    }
    const SoundLibraries *libraries = stretch == 1 ? NULL : sound_libraries(cx);
    if (stretch == 1) {
        memcpy(out, in, count * sizeof(float));
    } else if (libraries) {
        SRC_DATA job = {in, out, (long)needed, (long)count, .src_ratio = stretch};
        libraries->src_simple(&job, SRC_SINC_MEDIUM_QUALITY, 1);
    }
    mem_release(cx, in);
}

Brr brr_encode(Context *cx, const Wave *wave, double stretch)
{
    Brr brr = {.loops = wave->loops, .stretch = stretch};
    size_t head, blocks;
    if (wave->loops) {
        size_t once = wave->count - wave->loop_start, loop = once;
        while (loop < SHORT_LOOP && (loop % BRR_BLOCK_SAMPLES || stretch != 1)) {
            loop += once;
        }
        size_t loop_blocks = (size_t)MAX(1, lround((double)loop * stretch / BRR_BLOCK_SAMPLES));
        brr.stretch = (double)(loop_blocks * BRR_BLOCK_SAMPLES) / (double)loop;
        head = (size_t)ceil((double)wave->loop_start * brr.stretch);
        brr.lead = (uint32_t)(-head % BRR_BLOCK_SAMPLES);
        brr.loop_offset = (uint32_t)((brr.lead + head) / BRR_BLOCK_SAMPLES * BRR_BLOCK_BYTES);
        blocks = brr.loop_offset / BRR_BLOCK_BYTES + loop_blocks;
    } else {
        /* The DSP falls silent as it reaches the last block, so that one is a spare. */
        blocks = (size_t)ceil((double)wave->count * stretch / BRR_BLOCK_SAMPLES) + 1;
    }
    float *samples = NEW_ARRAY(cx, float, blocks *BRR_BLOCK_SAMPLES);
    resample(cx, wave, brr.stretch, samples + brr.lead, blocks * BRR_BLOCK_SAMPLES - brr.lead);
    bytes_append(cx, &brr.blocks, NULL, blocks * BRR_BLOCK_BYTES);
    History history = {0, 0};
    for (size_t b = 0; b < blocks; b++) {
        /* Where playing starts or jumps to, the samples before are not known, so no filter can be used. */
        bool entered = b == 0 || b * BRR_BLOCK_BYTES == brr.loop_offset;
        encode_block(samples + b * BRR_BLOCK_SAMPLES, entered ? 1 : FILTERS, &history,
                     brr.blocks.items + b * BRR_BLOCK_BYTES);
    }
    brr.blocks.items[(blocks - 1) * BRR_BLOCK_BYTES] |= wave->loops ? FLAG_END | FLAG_LOOP : FLAG_END;
    mem_release(cx, samples);
    return brr;
}
