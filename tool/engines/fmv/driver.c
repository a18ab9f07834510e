/* The playtest commands that play the game. */
#include "engines/fmv/game.h"
#include "playtest/playtest.h"
#include "snes/core/rules/keys.h"
#include "snes/fmv/rules/points.h"

#include <glib.h>
#include <string.h>

/* Screens that wait for the player give up within this. */
enum { SCREEN_FIELDS = 2400, MOST_FIELDS_A_FRAME = 3 };

_Static_assert(KEY_A == BUTTON_A && KEY_B == BUTTON_B && KEY_LEFT == BUTTON_LEFT && KEY_START == BUTTON_START,
               "the pad's order is libretro's");

static const FmvGame *game_of(const Playtest *test)
{
    return playtest_cartridge(test)->game;
}

static uint32_t scene_of(Playtest *test)
{
    return playtest_global(test, "game_scene", 1);
}

/* The chapter or screen that is playing, or "" between two. */
static const char *scene_name(Playtest *test)
{
    uint32_t scene = scene_of(test);
    ChapterRecord chapter = {0};
    playtest_read(test, "game_chapter", &chapter, sizeof chapter);
    const Story *story = &game_of(test)->story;
    if (scene == OUTCOME_CHAPTER && chapter.number < story->chapters.count) {
        return story->chapters.items[chapter.number].name;
    }
    return scene >= OUTCOME_TITLE && scene <= OUTCOME_LEVEL_COMPLETE ? story_screens[scene - OUTCOME_TITLE]
                                                                     : "";
}

static bool is_named(Playtest *test, const void *name)
{
    const char *playing = scene_name(test),
               *level_complete = story_screens[OUTCOME_LEVEL_COMPLETE - OUTCOME_TITLE];
    if (playing == level_complete && !str_equal(name, playing)) {
        return str_equal(name, str_format(playtest_context(test), "%s%u", playing,
                                          playtest_global(test, "game_level", 1)));
    }
    return g_ascii_strcasecmp(playing, name) == 0;
}

/* Playing, and in sight, so that it takes keys. */
static bool has_arrived(Playtest *test, const void *name)
{
    if (scene_of(test) == OUTCOME_CHAPTER) {
        return playtest_global(test, "video_started", 1) && is_named(test, name);
    }
    return playtest_global(test, "screen_ready", 1) && is_named(test, name);
}

/* Long enough to play every chapter once, with a screen after each level. */
static uint32_t patience(const Playtest *test)
{
    uint32_t fields = 2 * SCREEN_FIELDS;
    VEC_EACH (chapter, &game_of(test)->story.chapters) {
        fields += chapter->clip.count * MOST_FIELDS_A_FRAME + 60;
    }
    return fields;
}

static bool has_prompt(Playtest *test, const void *unused)
{
    (void)unused;
    return scene_of(test) == OUTCOME_CHAPTER && playtest_global(test, "prompt_keys", 2);
}

/* A confirmation takes A or Start. */
static Buttons answering_key(Playtest *test)
{
    return (Buttons)(playtest_global(test, "prompt_keys", 2) & ~(uint32_t)KEY_START);
}

static bool until_prompt(Playtest *test, const PlayStep *step)
{
    (void)step;
    return playtest_until(test, 0, has_prompt, NULL, patience(test), "a prompt");
}

static bool answer(Playtest *test, const PlayStep *step)
{
    return until_prompt(test, step) && playtest_press(test, answering_key(test));
}

/* The response is the first picture that differs from what would have been shown without the press. */
static bool answer_within(Playtest *test, const PlayStep *step)
{
    enum { LOOKED_AT = 6 };
    if (!until_prompt(test, step)) {
        return false;
    }
    Context *cx = playtest_context(test);
    Buttons key = answering_key(test);
    Bytes before = playtest_snapshot(cx, test);
    Image unanswered[LOOKED_AT];
    for (int i = 0; i < LOOKED_AT; i++) {
        playtest_hold(test, 0, 1);
        const Image *screen = emulator_screen(playtest_emulator(test));
        unanswered[i] = image_crop(cx, screen, 0, 0, screen->width, screen->height);
    }
    playtest_restore(test, &before);
    for (int32_t delay = 0; delay < LOOKED_AT && playtest_hold(test, delay ? 0 : key, 1); delay++) {
        const Image *screen = emulator_screen(playtest_emulator(test));
        if (memcmp(screen->pixels, unanswered[delay].pixels, screen->width * screen->height * sizeof(Rgba)) !=
            0) {
            playtest_print(test, "frames from the press to the response: %d", delay);
            return delay <= step->values[0].number ||
                   playtest_fail(test, "expected a response within %d frames, but it took %d",
                                 step->values[0].number, delay);
        }
    }
    return playtest_fail(test, "expected a response, but the screen was no different after %d frames",
                         LOOKED_AT);
}

static bool until_chapter(Playtest *test, const PlayStep *step)
{
    const char *name = step->values[0].text;
    return playtest_until(test, 0, has_arrived, name, patience(test),
                          str_format(playtest_context(test), "the chapter '%s'", name));
}

static bool play_on(Playtest *test, const char *name, bool from_title)
{
    for (uint32_t end = playtest_frames(test) + patience(test);
         playtest_frames(test) < end && !playtest_failed(test);) {
        if (has_arrived(test, name)) {
            return true;
        }
        bool at_screen = scene_of(test) >= OUTCOME_TITLE && playtest_global(test, "screen_ready", 1);
        if (has_prompt(test, NULL)) {
            playtest_press(test, answering_key(test));
        } else if (from_title && at_screen) {
            playtest_press(test, BUTTON_START);
        } else {
            playtest_hold(test, 0, 1);
        }
    }
    return playtest_fail(test, "expected the chapter '%s', but the game did not get there, and is at '%s'",
                         name, scene_name(test));
}

static bool answer_until(Playtest *test, const PlayStep *step)
{
    return play_on(test, step->values[0].text, false);
}

static bool start(Playtest *test, const PlayStep *step)
{
    (void)step;
    const Story *story = &game_of(test)->story;
    return play_on(test, story->chapters.items[story->new_game.chapter].name, true);
}

static bool is_anywhere(Playtest *test, const void *unused)
{
    (void)unused;
    return *scene_name(test);
}

static bool expect_chapter(Playtest *test, const PlayStep *step)
{
    return playtest_until(test, 0, is_anywhere, NULL, SCREEN_FIELDS, "a chapter or a screen") &&
           (is_named(test, step->values[0].text) ||
            playtest_fail(test, "expected the chapter '%s', but found '%s'", step->values[0].text,
                          scene_name(test)));
}

static bool expect_lives(Playtest *test, const PlayStep *step)
{
    return playtest_compare(test, "lives", playtest_global(test, "game_lives", 1), step->values);
}

static bool expect_score(Playtest *test, const PlayStep *step)
{
    Points points = {{0}};
    char digits[POINTS_DIGITS + 1];
    playtest_read(test, "game_score", &points, sizeof points);
    points_format(&points, digits);
    return playtest_compare(test, "score", g_ascii_strtoll(digits, NULL, 10), step->values);
}

/* The message is in the code's bank, where an address is its own offset in the ROM. */
static void notice_fault(Playtest *test)
{
    uint32_t message = playtest_global(test, "fault_message", 2);
    if (message && playtest_global(test, "screen_ready", 1)) {
        const char *text =
            message >= ROM_RUNTIME_SIZE ? (const char *)playtest_cartridge(test)->rom.items + message : "";
        playtest_fail(test, "the game stopped at its error screen: %.*s", (int)strcspn(text, "\n"), text);
    }
}

/* RAM is noise until the game clears it, in its first frame. No command may see that. */
static void boot(Playtest *test)
{
    playtest_hold(test, 0, 1);
}

static void check_chapter(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    if (!str_equal(step->values[0].text, story_screens[OUTCOME_LEVEL_COMPLETE - OUTCOME_TITLE])) {
        story_resolve(cx, &((const FmvGame *)cartridge->game)->story, step->values[0].text,
                      step->values[0].at);
    }
}

static const PlayCommand rows[] = {
    {"start", "", "Goes through the intro and the title screen to the first chapter of a new game.", start,
     NULL},
    {"until chapter", "NAME", "Waits until a chapter or a screen is in sight.", until_chapter, check_chapter},
    {"until prompt", "", "Waits until a prompt can be answered.", until_prompt, NULL},
    {"answer", "", "Waits for a prompt, and presses its key.", answer, NULL},
    {"answer within", "FRAMES", "Answers, and checks how soon the screen responds.", answer_within, NULL},
    {"answer until chapter", "NAME", "Answers every prompt on the way to a chapter or a screen.",
     answer_until, check_chapter},
    {"expect chapter", "NAME", "Checks which chapter or screen is playing.", expect_chapter, check_chapter},
    {"expect lives", "OP NUMBER", "Checks the lives that are left.", expect_lives, NULL},
    {"expect score", "OP NUMBER", "Checks the score.", expect_score, NULL},
    {0},
};

const PlayDriver fmv_driver = {
    .commands = rows,
    .parts = (const PlayDriver *const[]){&fmv_watch_driver, NULL},
    .power_on = boot,
    .frame = notice_fault,
};
