/* Each format's rules, seen in the registers that it writes, and what is said of bad files. */
#include "sound/players.h"
#include "sound/song.h"
#include "tests/support/song_files.h"
#include "tests/support/support.h"

#include <string.h>

/* The tracker's A-5, and the period that makes 440 Hz of it. */
enum { MOD_A = 254, MOD_C = 428, NOTE_A = 33, HZ_440 = 1750 };

static Score *play(Context *cx, const Bytes *file, bool is_mod)
{
    Score *score = score_new(cx, location_of_file(cx, "song"));
    Mod mod;
    Uge *uge = NEW(cx, Uge);
    assert_true(is_mod ? mod_parse(cx, score->at, file, &mod) : uge_parse(cx, score->at, file, uge));
    is_mod ? play_mod(score, &mod) : play_uge(score, uge);
    return score;
}

/* The last step up to that tick. */
static Step step_at(const Score *score, uint32_t track, uint32_t tick)
{
    Step found = {0};
    VEC_EACH (step, &score->tracks[track]) {
        found = step->tick <= tick ? *step : found;
    }
    return found;
}

static uint32_t period_at(const Score *score, uint32_t track, uint32_t tick)
{
    Step step = step_at(score, track, tick);
    return (step.values[NRX4] & 7U) << 8 | step.values[NRX3];
}

static bool triggers_at(const Score *score, uint32_t track, uint32_t tick)
{
    Step step = step_at(score, track, tick);
    return step.tick == tick && (step.values[NRX4] & NRX4_TRIGGER);
}

static void mod_pitch_and_tempo(void **state)
{
    Bytes file = mod_file(*state, 2);
    mod_file_set(&file, 1, 0, (ModCell){MOD_A, 2, 0xC, 0x20});
    mod_file_set(&file, 2, 3, (ModCell){0, 0, 0xF, 5});
    mod_file_set(&file, 3, 2, (ModCell){MOD_A, 15, 0xC, 0x20});
    mod_file_set(&file, 4, 3, (ModCell){0, 0, 0xD, 0x60});
    Score *score = play(*state, &file, true);
    assert_true(triggers_at(score, 0, 7));
    assert_int_equal(period_at(score, 0, 7), HZ_440);
    assert_int_equal(step_at(score, 0, 7).values[NRX1], 0x80);
    assert_int_equal(step_at(score, 0, 7).values[NRX2], 0x80);
    assert_true(triggers_at(score, 2, 7 + 7 + 6));
    assert_int_equal(step_at(score, 2, 20).values[NRX2], 0x40);
    assert_int_equal(score->loop_tick, 2 * 7 + 3 * 6 + 4 * 6);
    /* The second time round keeps the speed. */
    assert_true(triggers_at(score, 0, score->loop_tick + 6));
    assert_string_equal(support_diagnostics(*state), "");
}

static void mod_effects(void **state)
{
    Bytes file = mod_file(*state, 1);
    mod_file_set(&file, 0, 0, (ModCell){MOD_A, 1, 0x0, 0x3C});
    mod_file_set(&file, 0, 1, (ModCell){MOD_A, 1, 0xE, 0xC3});
    mod_file_set(&file, 0, 3, (ModCell){MOD_C, 16, 0xE, 0x80});
    Score *score = play(*state, &file, true);
    assert_int_equal(period_at(score, 0, 1), 1798);
    assert_int_equal(period_at(score, 0, 2), 1899);
    assert_int_equal(period_at(score, 0, 3), HZ_440);
    assert_true(triggers_at(score, 0, 1));
    assert_int_equal(step_at(score, 1, 2).values[NRX2], 0xF0);
    assert_int_equal(step_at(score, 1, 3).values[NRX2], 0);
    assert_int_equal(period_at(score, 3, 0), 0x5F);
    assert_int_equal(step_at(score, TRACK_MIXER, 0).values[MIXER_PANNING], 0xF7);

    /* These make it a song for GB Studio's player. */
    mod_file_set(&file, 1, 1, (ModCell){MOD_A, 1, 0x9, 0xB4});
    mod_file_set(&file, 2, 1, (ModCell){0, 0, 0x2, 10});
    mod_file_set(&file, 3, 1, (ModCell){0, 0, 0xC, 0x10});
    mod_file_set(&file, 1, 3, (ModCell){MOD_C / 2, 16, 0, 0});
    score = play(*state, &file, true);
    assert_false(triggers_at(score, 0, 1));
    assert_int_equal(step_at(score, 1, 7).values[NRX2], 0xB4);
    assert_int_equal(period_at(score, 1, 16), HZ_440 - 20);
    assert_int_equal(step_at(score, 1, 21).values[NRX2], 0x44);
    assert_int_equal(period_at(score, 3, 7), 0x4F);
}

static void uge_effects(void **state)
{
    for (uint32_t version = 4; version <= 6; version++) {
        Bytes file = uge_file(*state, version, 4, 0);
        uge_file_set(&file, 0, 0, (UgeCell){NOTE_A, 1, 0, 0x1, 5});
        uge_file_set(&file, 1, 0, (UgeCell){NOTE_A + 3, 0, 0, 0x3, 20});
        uge_file_set(&file, 0, 1, (UgeCell){NOTE_A, 1, 0, 0x7, 2});
        uge_file_set(&file, 1, 1, (UgeCell){NO_NOTE, 0, 0, 0xC, 0x38});
        uge_file_set(&file, 2, 1, (UgeCell){NO_NOTE, 0, 0, 0x4, 0x16});
        uge_file_set(&file, 0, 2, (UgeCell){NOTE_A, 3, 0, 0xE, 1});
        uge_file_set(&file, 3, 3, (UgeCell){40, 1, 0, 0xD, 1});
        Score *score = play(*state, &file, false);
        assert_int_equal(period_at(score, 0, 0), HZ_440);
        assert_int_equal(period_at(score, 0, 3), HZ_440 + 15);
        assert_int_equal(period_at(score, 0, 5), HZ_440 + 35);
        assert_int_equal(period_at(score, 0, 7), 1798);
        assert_true(!triggers_at(score, 0, 4) && !triggers_at(score, 1, 0) && triggers_at(score, 1, 2));
        assert_int_equal(step_at(score, 1, 4).values[NRX2], 0x83);
        assert_int_equal(period_at(score, 1, 10), HZ_440 + 6);
        assert_int_equal(period_at(score, 1, 11), HZ_440);
        assert_int_equal(score->waves.data.items[0], 0x22);
        assert_int_equal(step_at(score, 2, 1).values[NRX2], 0);
        assert_int_equal(period_at(score, 3, 12), 0x47);
        assert_int_equal(score->loop_tick, 16);
    }
}

static void uge_tables_and_macros(void **state)
{
    Bytes file = uge_file(*state, 6, 6, 0);
    uge_file_set(&file, 0, 0, (UgeCell){.note = NOTE_A, .instrument = 1});
    uge_file_set_table(&file, UGE_PULSE, 1, (UgeCell){.note = UGE_TABLE_SAME_NOTE + 12});
    uge_file_set_table(&file, UGE_PULSE, 2, (UgeCell){UGE_TABLE_SAME_NOTE, 0, 2, 0x9, 0x40});
    Score *score = play(*state, &file, false);
    for (uint32_t tick = 0; tick < 10; tick++) {
        assert_int_equal(period_at(score, 0, tick), tick % 2 ? 1899 : HZ_440);
        assert_int_equal(step_at(score, 0, tick).values[NRX1], tick < 2 ? 0x80 : 0x40);
    }
    file = uge_file(*state, 5, 6, 0);
    uge_file_set(&file, 0, 3, (UgeCell){.note = 40, .instrument = 1});
    uge_file_set_macro(&file, 1, -4);
    score = play(*state, &file, false);
    assert_int_equal(period_at(score, 3, 2), 0x57);
    assert_int_equal(period_at(score, 3, 3), 0x47);
}

static void warnings_name_the_cell(void **state)
{
    Bytes file = mod_file(*state, 2);
    mod_file_set(&file, 64 + 5, 1, (ModCell){MOD_A, 1, 0x4, 0x42});
    mod_file_set(&file, 6, 0, (ModCell){2000, 1, 0, 0});
    mod_file_set(&file, 7, 2, (ModCell){MOD_A, 1, 0, 0});
    mod_file_set(&file, 64 + 9, 3, (ModCell){0, 0, 0xB, 9});
    Score *score = play(*state, &file, true);
    const char *said = support_diagnostics(*state);
    assert_contains(said, "warning: pattern 1, row 5, channel 2: effect 442 cannot be played");
    assert_contains(said, "pattern 0, row 6, channel 1: the note is too low");
    assert_contains(said, "pattern 0, row 7, channel 3: sample 1 is not one of this channel's");
    assert_contains(said, "pattern 1, row 9, channel 4: effect B09 leads past the end");
    assert_true(triggers_at(score, 1, 69 * 7));

    file = uge_file(*state, 6, 6, 0);
    uge_file_set(&file, 3, 1, (UgeCell){70, 1, 0, 0x0, 0x47});
    uge_file_set(&file, 4, 2, (UgeCell){NO_NOTE, 0, 0, 0x6, 1});
    play(*state, &file, false);
    said = support_diagnostics(*state);
    assert_contains(said, "pattern 1, row 3, channel 2: an arpeggio");
    assert_contains(said, "pattern 2, row 4, channel 3: effect 601");
}

static const char *refusal(Context *cx, const char *name, const Bytes *file)
{
    const char *path = support_path(cx, name);
    Song song;
    assert_true(file_write(cx, path, file->items, file->count));
    assert_false(song_load(cx, path, NOWHERE, &song));
    return support_diagnostics(cx);
}

static Bytes with_line_ends(Context *cx, const Bytes *file, bool crlf)
{
    Bytes out = {0};
    for (size_t i = 0; i < file->count; i++) {
        if (file->items[i] == '\n') {
            out.count -= i > 0 && file->items[i - 1] == '\r';
            bytes_append(cx, &out, "\r", crlf);
        }
        bytes_u8(cx, &out, file->items[i]);
    }
    return out;
}

static void bad_files_are_refused(void **state)
{
    Context *cx = *state;
    Bytes files[] = {mod_file(cx, 2), uge_file(cx, 5, 6, 0), uge_file(cx, 6, 6, 0)};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *name = i == 0 ? "song.MOD" : "song.uge";
        for (Bytes cut = files[i]; cut.count > 0;) {
            cut.count = cut.count * 15 / 16 * (cut.count > 1000) +
                        (cut.count == files[i].count) * (cut.count / 16 - 1);
            assert_contains(refusal(cx, name, &cut), "the song is cut short");
        }
        memcpy(files[i].items + (i == 0 ? 2000 : 10), (const uint8_t[]){0, '\n', '\r', '\n'}, 4);
        Bytes changed = with_line_ends(cx, &files[i], true);
        assert_contains(refusal(cx, name, &changed), "damaged by a line-end conversion");
        changed = with_line_ends(cx, &files[i], false);
        assert_contains(refusal(cx, name, &changed), "line-end conversion");
    }
    Bytes file = mod_file(cx, 2);
    memcpy(file.items + 1080, (const uint8_t[]){'1', '2', 'C', 'H'}, 4);
    assert_contains(refusal(cx, "song.mod", &file), "has 12 channels");
    assert_contains(refusal(cx, "song.mod", &files[1]), "not a ProTracker module");
    file = mod_file(cx, 9);
    mod_file_set(&file, 0, 0, (ModCell){0, 0, 0xF, 0});
    assert_contains(refusal(cx, "song.mod", &file), "half an hour");
    file = uge_file(cx, 6, 6, 2);
    assert_contains(refusal(cx, "song.uge", &file), "2048 ticks a second");
    file.items[0] = 7;
    assert_contains(refusal(cx, "song.uge", &file), "version 7");
}

static void any_damage_gives_a_song_or_an_error(void **state)
{
    uint64_t seed = 1;
    for (int round = 0; round < 60; round++) {
        Context *cx = context_new();
        Bytes file = round % 2 ? mod_file(cx, 1) : uge_file(cx, 4 + (uint32_t)round / 2 % 3, 3, 0);
        for (int i = 0; i < (round % 2 ? 150 : 8); i++) {
            file.items[file.count - 1 - support_random(&seed, round % 2 ? 1030 : 5000)] =
                (uint8_t)support_random(&seed, round % 2 ? 256 : 16);
        }
        const char *path = support_path(*state, round % 2 ? "song.mod" : "song.uge");
        Song song;
        assert_true(file_write(cx, path, file.items, file.count));
        bool loaded = song_load(cx, path, NOWHERE, &song);
        assert_int_equal(loaded, diag_error_count(cx) == 0);
        context_free(cx);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(mod_pitch_and_tempo),
        TEST(mod_effects),
        TEST(uge_effects),
        TEST(uge_tables_and_macros),
        TEST(warnings_name_the_cell),
        TEST(bad_files_are_refused),
        TEST(any_damage_gives_a_song_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
