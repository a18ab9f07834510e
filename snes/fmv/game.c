#include "game.h"

#include "../audio/sound.h"
#include "../core/display.h"
#include "../core/far.h"
#include "../core/rules/coroutine.h"
#include "chapter.h"
#include "cockpit.h"
#include "screens.h"
#include "status.h"
#include "video.h"

#include <string.h>

GameRecord game;
Points game_score;
uint8_t game_lives;
bool game_paused;
uint8_t game_scene, game_level;
ChapterRecord game_chapter;

static FmvOutcome next, checkpoint;

void game_go(const FmvOutcome *outcome)
{
    if (next.kind == OUTCOME_NONE) {
        next = *outcome;
    }
}

void game_go_to(uint8_t kind)
{
    static FmvOutcome screen;
    screen.kind = kind;
    game_go(&screen);
}

static void start_afresh(void)
{
    memset(&game_score, 0, sizeof game_score);
    game_lives = game.lives;
    game_level = 0;
    checkpoint = game.new_game;
}

void game_begin(void)
{
    start_afresh();
    game_go(&game.new_game);
}

void game_add_score(uint16_t amount)
{
    points_add(&game_score, amount);
    objects_moved = true;
}

void game_set_checkpoint(const FmvOutcome *place)
{
    checkpoint = *place;
}

static void play_chapter(void)
{
    far_read(&game_chapter, game.chapters + (uint16_t)(next.chapter * sizeof game_chapter),
             sizeof game_chapter);
    if (game_chapter.flags & CHAPTER_CRASH && game_lives) {
        --game_lives;
        objects_moved = true;
    }
    next.kind = OUTCOME_NONE;
    video_play(&game_chapter);
    object_new(&chapter_class, NULL);
}

static void open_screen(void)
{
    static const Class *const screens[] = {&title_class, &hall_of_fame_class, &score_entry_class,
                                           &game_over_class, &level_complete_class};
    FmvOutcome opened;
    opened = next;
    if (opened.kind == OUTCOME_TITLE) {
        start_afresh();
    }
    if (opened.kind == OUTCOME_LEVEL_COMPLETE) {
        game_level = opened.level;
        opened.kind = opened.chapter == NO_CHAPTER ? OUTCOME_SCORE_ENTRY : OUTCOME_CHAPTER;
        checkpoint = opened;
    }
    next.kind = OUTCOME_NONE;
    object_new(screens[game_scene - OUTCOME_TITLE], &opened);
}

static void init(const void *argument)
{
    (void)argument;
    start_afresh();
    next = game.start;
}

static void play(void)
{
    SCRIPT_BEGIN(*THIS(Coroutine));
    for (;;) {
        SCRIPT_UNTIL(next.kind != OUTCOME_NONE);
        objects_kill(PROPERTY_EVENT);
        if (game_scene == OUTCOME_CHAPTER && game_chapter.flags & CHAPTER_CRASH && !game_lives) {
            next = game.game_over;
            game_chapter.flags = 0;
        } else if (next.kind == OUTCOME_LAST_CHECKPOINT) {
            next = checkpoint;
        }
        if (next.kind == OUTCOME_SCORE_ENTRY && !hall_of_fame_wants(&game_score)) {
            next.kind = OUTCOME_HALL_OF_FAME;
        }
        if (game_scene != OUTCOME_CHAPTER || next.kind != OUTCOME_CHAPTER) {
            game_scene = OUTCOME_NONE;
            screen_ready = false;
            while (ppu.brightness) {
                ppu.brightness = ppu.brightness > 2 ? ppu.brightness - 2 : 0;
                SCRIPT_WAIT(1);
            }
            objects_kill(PROPERTY_SCENE);
            /* Their memory is free from the next frame on. */
            SCRIPT_WAIT(1);
            if (next.kind == OUTCOME_CHAPTER) {
                sound_stop();
                object_new(&video_class, NULL);
                /* First, since the dashboard needs the end of the video's map. */
                cockpit_open();
                status_open();
                SCRIPT_UNTIL(display_queue_is_empty());
            }
        }
        game_scene = next.kind;
        if (next.kind == OUTCOME_CHAPTER) {
            play_chapter();
        } else {
            open_screen();
        }
    }
    SCRIPT_END;
}

const Class director_class = {"director", 0, init, play, NULL, NULL, 0};
