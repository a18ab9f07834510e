#include "chapter.h"

#include "../core/display.h"
#include "../core/far.h"
#include "../core/sprite.h"
#include "game.h"
#include "video.h"

static void pause_init(const void *argument)
{
    (void)argument;
    sprite_load(SPRITE_PAUSE);
    sprite_place(SCREEN_WIDTH / 2, display_lines / 2);
    video_pause(game_paused = true);
}

static void pause_play(void)
{
    sprite_animate(16);
}

static void pause_kill(void)
{
    sprite_unload();
    video_pause(game_paused = false);
}

static const Class pause_class = {
    "pause", SPRITE_PROPERTIES | PROPERTY_EVENT, pause_init, pause_play, pause_kill, NULL, 0};

typedef struct {
    Far next_record;
    uint16_t events_left;
    Handle pause;
} Chapter;
OBJECT_STATE(Chapter);

static EventRecord upcoming;

static void read_event(void)
{
    far_read(&upcoming, THIS(Chapter)->next_record, sizeof upcoming);
    THIS(Chapter)->next_record += sizeof upcoming;
}

static void init(const void *argument)
{
    (void)argument;
    THIS(Chapter)->next_record = game_chapter.events;
    THIS(Chapter)->events_left = game_chapter.event_count;
    prompts_begin_frame();
    read_event();
}

static void play(void)
{
    if (!video_started) {
        return;
    }
    if (~prompts_begin_frame() & pad_pressed & KEY_START) {
        if (game_paused) {
            object_kill(THIS(Chapter)->pause);
        } else {
            THIS(Chapter)->pause = object_new(&pause_class, NULL);
        }
    }
    for (; THIS(Chapter)->events_left && upcoming.spawn <= video_frame; --THIS(Chapter)->events_left) {
        object_new((const Class *)(uintptr_t)upcoming.class_address, &upcoming);
        read_event();
    }
    if (video_ended && !game_paused) {
        objects_call(PROPERTY_EVENT, METHOD_FINISH, 0);
        game_go(&game_chapter.result);
    }
}

const Class chapter_class = {"chapter", PROPERTY_SCENE | PROPERTY_EVENT, init, play, NULL, NULL, 0};

static void checkpoint_init(const void *event)
{
    game_set_checkpoint(&((const EventRecord *)event)->answered);
    object_kill_self();
}

const Class checkpoint_class = {"checkpoint", 0, checkpoint_init, NULL, NULL, NULL, 0};
