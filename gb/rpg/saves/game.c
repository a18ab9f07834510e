/* What a save holds of the console's own: the clock, the song and the running script. */
#include "gb/lib/banked.h"
#include "gb/lib/frame.h"
#include "gb/lib/sound.h"
#include "gb/rpg/menu/page.h"
#include "gb/rpg/rules/script/machine.h"
#include "gb/rpg/saves/internal.h"
#include "gb/rpg/script/stage.h"
#include "gb/rpg/script/triggers.h"
#include "gb/rpg/world/world.h"

#include <string.h>

/* From saves_load to saves_resume. */
static uint8_t song;
static bool begins_game;

/* The clock stands still meanwhile, since its interrupt could come between two bytes. */
static void copy_time(volatile PlayTime *to, const volatile PlayTime *from)
{
    frame_on_vblank(NULL);
    to->minutes = from->minutes;
    to->frames = from->frames;
    frame_on_vblank(play_time_tick);
}

void saves_new_game(void) BANKED
{
    static const PlayTime none = {0, 0};
    copy_time(&play_time, &none);
    song = SAVES_MAPS_SONG;
}

bool saves_exist(void) BANKED
{
    record_begin();
    for (uint8_t slot = 0; slot < SAVES_SLOTS; slot++) {
        if (SAVE_IS_READABLE(record_open(slot))) {
            return true;
        }
    }
    return false;
}

bool saves_store(void) BANKED
{
    SavesHead *head = &RECORD.head;
    copy_time(&head->time, &play_time);
    head->song = music_song == far_byte(&soundtrack.maps, game_state.hero.map) ? SAVES_MAPS_SONG : music_song;
    trail_note();
    return record_write();
}

bool saves_load(void) BANKED
{
    record_read();
    if (!SAVE_IS_READABLE(RECORD.file.status)) {
        return false;
    }
    copy_time(&play_time, &RECORD.head.time);
    song = RECORD.head.song;
    begins_game = trail_follow();
    if (!RECORD.file.same_legend) {
        saves_land(true);
    }
    return true;
}

void saves_resume(void) BANKED
{
    if (song != SAVES_MAPS_SONG) {
        music_fade_to(song);
    } else if (far_byte(&soundtrack.maps, game_state.hero.map) == SAME_SONG) {
        music_fade_to(NO_SONG);
    }
    if (script.depth == 0) {
        return;
    }
    script_go_on();
    if (begins_game && world_outcome == GAME_GOES_ON && game_state.hero.map == world_root.start.map) {
        script_on_enter();
    }
}

SCRIPT_DO(save)
{
    stage_clear();
    page_enter(UI_MENU);
    saves_page();
    page_leave();
}
