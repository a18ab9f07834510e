#include "../support/support.h"
#include "tests/support/song_files.h"

#include "snes/brr.h"
#include "snes/song.h"

#include <math.h>

/* From the filters' published fractions, and so within rounding of the DSP. It follows the loop. */
static double *play(Context *cx, const Brr *brr, size_t count)
{
    static const double filters[4][2] = {
        {0, 0}, {15 / 16.0, 0}, {61 / 32.0, -15 / 16.0}, {115 / 64.0, -13 / 16.0}};
    double *out = NEW_ARRAY(cx, double, count + 2) + 2;
    const uint8_t *block = brr->blocks.items;
    for (ptrdiff_t i = 0; i < (ptrdiff_t)count; i++) {
        int nibble = (int8_t)(block[1 + i % 16 / 2] << (i % 2 ? 4 : 0)) >> 4;
        const double *filter = filters[block[0] >> 2 & 3];
        out[i] = ldexp(nibble, (block[0] >> 4) - 15) + filter[0] * out[i - 1] + filter[1] * out[i - 2];
        if (i % 16 == 15) {
            assert_true((block[0] & 3) != 1 || i + 1 == (ptrdiff_t)count);
            block = block[0] & 1 ? brr->blocks.items + brr->loop_offset : block + BRR_BLOCK_BYTES;
        }
    }
    return out;
}

static void loops_of_any_length_keep_their_pitch_and_have_no_seam(void **state)
{
    Context *cx = *state;
    static const size_t cases[][3] = {{0, 32, 1}, {37, 24, 1}, {5, 250, 5}, {1203, 1001, 20}, {100, 33, 1}};
    for (size_t c = 0; c < COUNT_OF(cases); c++) {
        size_t start = cases[c][0], count = start + cases[c][1];
        double turn = 2 * M_PI * (double)cases[c][2] / (double)cases[c][1];
        float *samples = NEW_ARRAY(cx, float, count);
        for (size_t i = 0; i < count; i++) {
            samples[i] = (float)(0.9 * sin(turn * (double)i));
        }
        Brr brr = brr_encode(cx, &(Wave){samples, count, start, true, 32000}, 1);
        assert_in_range(brr.stretch * 100, 93, 107);
        const double *heard = play(cx, &brr, 6000);
        double noise = 0;
        for (size_t i = 0; i < 6000; i++) {
            double wanted = i < brr.lead ? 0 : 0.9 * sin(turn * (double)(i - brr.lead) / brr.stretch);
            noise += pow(heard[i] - wanted, 2) / 6000;
        }
        assert_in_range(10 * log10(0.405 / noise), 25, 100);
    }
}

static void a_sound_with_no_loop_ends_after_its_last_sample(void **state)
{
    Context *cx = *state;
    float samples[40];
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        samples[i] = i % 8 < 4 ? 1 : -1;
    }
    Brr brr = brr_encode(cx, &(Wave){.samples = samples, .count = COUNT_OF(samples)}, 1);
    assert_int_equal(brr.blocks.count, 4 * BRR_BLOCK_BYTES);
    assert_int_equal(brr.blocks.items[3 * BRR_BLOCK_BYTES] & 3, 1);
    const double *heard = play(cx, &brr, 48);
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_true(fabs(heard[i] - samples[i]) < 0.15);
    }
}

static void a_song_must_be_a_mod_and_must_fit(void **state)
{
    Context *cx = *state;
    const char *path = kit_path(cx, "assets/fmv/songs/title.mod");
    Bytes song;
    assert_true(song_convert(cx, path, 60000, &song));
    size_t size = song.count;
    assert_true(song_convert(cx, path, size, &song));
    assert_false(song_convert(cx, path, size - 1, &song));
    assert_contains(support_diagnostics(cx), str_format(cx, "the song needs %zu bytes of sound RAM", size));
    assert_false(song_convert(cx, support_file(cx, "words.mod", "not a song"), 60000, &song));
    assert_contains(support_diagnostics(cx), "this is no MOD song");

    Bytes cut = mod_file(cx, 1);
    mod_file_set(&cut, 0, 0, (ModCell){.period = 428, .sample = 1});
    assert_true(file_write(cx, support_path(cx, "cut.mod"), cut.items, cut.count - 16));
    assert_false(song_convert(cx, support_path(cx, "cut.mod"), 60000, &song));
    assert_contains(support_diagnostics(cx), "it lacks sample 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(loops_of_any_length_keep_their_pitch_and_have_no_seam),
        TEST(a_sound_with_no_loop_ends_after_its_last_sample),
        TEST(a_song_must_be_a_mod_and_must_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
