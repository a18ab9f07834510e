#include "playtest/commands.h"
#include "tests/support/support.h"

#include <string.h>

static const PlayTarget *probe(Context *cx)
{
    PlayTarget *target = NEW(cx, PlayTarget);
    assert_true(target_load(cx, kit_path(cx, "../tests/probe.gb"), target));
    return target;
}

static const char *mistakes_in(Context *cx, const char *text)
{
    PlaySteps steps = {0};
    Context *own = mem_own(cx, context_new(), (void (*)(void *))context_free);
    playtest_parse(own, probe(own), source_from_bytes(own, "a.play", text, strlen(text)), &steps);
    return support_diagnostics(own);
}

static Playtest *play(Context *cx, Core core, const char *text)
{
    const PlayTarget *target = probe(cx);
    PlayOptions options = {.strict = core == CORE_STEPPER, .profile = core == CORE_STEPPER};
    assert_true(target_setup(cx, target, &(MachineChoice){core, MODEL_CGB, false}, &options.setup));
    Playtest *test = playtest_new(cx, target, &options);
    playtest_run_text(test, str_format(cx, "wait 8\n%s", text));
    return test;
}

static const char *failure_of(Context *cx, Core core, const char *text)
{
    const char *failure = playtest_failure(play(cx, core, text));
    return failure ? failure : "passed";
}

static void one_run_reports_every_mistake(void **state)
{
    const char *found =
        mistakes_in(*state, "pres a\nhold x 3\nrepeat 2 {\n  wait soon\n}\nexpect byte kes == 1\n}\n"
                            "expect pitch H4\nscreenshot \"a.png\nexpect nothing\nmeasure m {\n");
    assert_contains(found, "a.play:1:1: error: 'pres' is not a playtest command");
    assert_contains(found, "Did you mean 'press'?");
    assert_contains(found, "a.play:2:6: error: expected a key");
    assert_contains(found, "a.play:4:8: error: expected a number of frames");
    assert_contains(found, "a.play:6:13: error: the ROM has no global 'kes'");
    assert_contains(found, "a.play:7:1: error: this brace closes nothing");
    assert_contains(found, "a.play:8:14: error: 'H4' is not a note");
    assert_contains(found, "a.play:9:12: error: this quote is not closed");
    assert_contains(found, "a.play:10:8: error: expected one of the forms of 'expect'");
    assert_contains(found, "a.play:11:11: error: this brace is not closed");
}

static void commands_may_be_laid_out_freely(void **state)
{
    Playtest *test =
        play(*state, CORE_GAMBATTE,
             "repeat 2 {press A 2  wait 1; hold up+b 0}   # a comment\n\n\tPRESS a\n"
             "expect byte presses==5\nexpect word minus_two == -2\nexpect word minus_two >= $fffe\n"
             "expect byte minus_two+1 == 0xff\non dmg { wait 100 }\non cgb { wait 1 }");
    assert_null(playtest_failure(test));
    assert_int_equal(playtest_frames(test), 8 + 2 * 9 + 4 + 1);
}

static void random_words_never_upset_the_parser(void **state)
{
    static const char *const words[] = {
        "press", "a",     "{",      "}", "repeat", "3",  "\"", "\n",      "expect", "byte",  "keys", "==",
        ",",     "until", "within", ";", "#",      "\\", "é",  "measure", "$",      "pitch", "\"\"", "+"};
    uint64_t seed = 1;
    for (int round = 0; round < 150; round++) {
        Bytes text = {0};
        for (uint32_t i = 1 + support_random(&seed, 30); i > 0; i--) {
            bytes_format(*state, &text, "%s%s", words[support_random(&seed, COUNT_OF(words))],
                         support_random(&seed, 4) ? " " : "");
        }
        const char *found = mistakes_in(*state, (const char *)text.items);
        assert_true(!found[0] || strncmp(found, "a.play:", 7) == 0);
    }
}

static void failures_say_what_was_found(void **state)
{
    assert_contains(failure_of(*state, CORE_MGBA, "press a\nexpect byte presses > 1"),
                    "expected presses > 1, but it is 1");
    assert_contains(failure_of(*state, CORE_MGBA, "until word frame_count == 50"), "passed");
    assert_contains(failure_of(*state, CORE_MGBA, "until word frame_count == 50 within 9"),
                    "expected frame_count == 50");
    assert_contains(failure_of(*state, CORE_MGBA, "measure m { wait 5 }\nexpect measured frames < 5"),
                    "but it is 5");
    assert_contains(failure_of(*state, CORE_MGBA, "measure m { wait 5 }\nexpect measured cpu < 5"),
                    "no symbol 'idle_lines'");
}

static void it_hears_what_plays(void **state)
{
    for (Core core = CORE_GAMBATTE; core <= CORE_MGBA; core++) {
        assert_contains(failure_of(*state, core,
                                   "wait 9 expect silence; press a; expect sound; expect pitch A4; press "
                                   "left wait 5 expect silence"),
                        "passed");
        assert_contains(failure_of(*state, core, "wait 9 expect sound 5"),
                        "expected a sound within 5 frames");
        assert_contains(failure_of(*state, core, "press a expect silence"), "but heard a sound");
        static const char *const wrong[] = {"A5", "A3", "Bb4", "\"G#4\"", "E6"};
        for (size_t i = 0; i < COUNT_OF(wrong); i++) {
            assert_contains(
                failure_of(*state, core, str_format(*state, "press a expect pitch %s 12", wrong[i])),
                "but heard A4");
        }
    }
}

static void the_profile_counts_cycles_exactly(void **state)
{
    const char *output = playtest_output(play(*state, CORE_STEPPER, "measure busy { hold select 10 }"));
    assert_contains(output, "busy: 10 frames, cpu 23% mean, 23% peak");
    assert_contains(output, "deepest stack 4 bytes, in play");
    assert_contains(output, "22.8%   22.8%        16040       16040        10        16040  spin");
}

static void strict_names_each_fault_and_its_function(void **state)
{
    static const char *const faults[][2] = {
        {"up", "wrote to VRAM"},
        {"down", "switched the LCD off outside VBlank"},
        {"left", "left battery RAM enabled"},
        {"right", "wrote to OAM"},
        {"a", "wrote to a colour palette"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        const char *failure =
            failure_of(*state, CORE_STEPPER, str_format(*state, "hold b+%s 40", faults[i][0]));
        assert_contains(failure, faults[i][1]);
        assert_contains(failure, "misbehave+0x");
    }
    assert_contains(failure_of(*state, CORE_STEPPER, "press start hold select+a+right 40 reset wait 9"),
                    "passed");
}

static void mashing_finds_a_freeze_and_repeats_itself(void **state)
{
    Playtest *first = play(*state, CORE_GAMBATTE, "seed 3 mash 3000");
    assert_contains(playtest_failure(first), "the game froze");
    assert_int_equal(playtest_frames(first),
                     playtest_frames(play(*state, CORE_GAMBATTE, "seed 3 mash 3000")));
}

static void a_snapshot_takes_back_a_failure(void **state)
{
    Playtest *test = play(*state, CORE_GAMBATTE, "press a");
    Bytes snapshot = playtest_snapshot(*state, test);
    assert_false(playtest_run_text(test, "press a expect byte presses == 1"));
    playtest_restore(test, &snapshot);
    assert_true(playtest_run_text(test, "expect byte presses == 1"));
    assert_int_equal(playtest_frames(test), 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(one_run_reports_every_mistake),
        TEST(commands_may_be_laid_out_freely),
        TEST(random_words_never_upset_the_parser),
        TEST(failures_say_what_was_found),
        TEST(it_hears_what_plays),
        TEST(the_profile_counts_cycles_exactly),
        TEST(strict_names_each_fault_and_its_function),
        TEST(mashing_finds_a_freeze_and_repeats_itself),
        TEST(a_snapshot_takes_back_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
