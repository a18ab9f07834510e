#include "gb/lib/banked.h"

#include "gb/lib/joypad.h"
#include "gb/lib/palette.h"
#include "gb/lib/picture.h"
#include "gb/lib/vram.h"
#include "gb/rpg/ui/dialogue.h"
#include "gb/rpg/ui/lists.h"
#include "gb/rpg/ui/title.h"
#include "gb/rpg/ui/words.h"

/* So that the press which ended the game does not also dismiss its last picture. */
enum { ENDING_PAUSE = 30, ENTRY_COLUMNS = 14 };

static void show_picture(uint8_t picture)
{
    dialogue_drop();
    fade_set(FADE_FULL | FADE_BLACK);
    screen_off();
    picture_show(&ui_data.pictures[picture]);
}

static void draw_entries(List *list)
{
    uint8_t rows = list->count == 1 ? 3 : 5;
    uint8_t widest = 0;
    for (uint8_t entry = 0; entry < list->count; entry++) {
        words_compose((uint8_t)(WORD_new_game + entry));
        uint8_t width = text_width();
        widest = MAX(widest, width);
    }
    list->x = (uint8_t)(SCREEN_WIDTH - 8 - MIN(widest, ENTRY_COLUMNS * 8)) >> 4;
    window_frame(0, 0, SCREEN_WIDTH / 8, rows);
    for (uint8_t entry = 0; entry < list->count; entry++) {
        words_compose((uint8_t)(WORD_new_game + entry));
        list_print(list, entry, (uint8_t)(list->x + 1), ENTRY_COLUMNS, WINDOW_TIGHT);
    }
    list_open(list);
    window_show((uint8_t)(rows << 3));
}

uint8_t title_screen(bool can_continue) BANKED
{
    List list = {.y = 2, .pitch = LIST_PITCH_EASY, .rows = 2};
    list.count = (uint8_t)(1 + can_continue);
    list.at = can_continue ? TITLE_CONTINUE : TITLE_NEW_GAME;
    ui_status.screen = UI_TITLE;
    show_picture(PICTURE_TITLE);
    window_begin(TILE_MAP_1, VRAM_FIRST_WINDOW_TILE, 0);
    draw_entries(&list);
    fade_in();
    while (ui_list_step(&list) != LIST_CHOSEN && !(ui_keys & KEY_START)) {
    }
    /* The list of slots is a page like any other, and opens at once. */
    if (list.at == TITLE_CONTINUE) {
        fade_set(FADE_FULL | FADE_BLACK);
    } else {
        fade_out(FADE_BLACK);
    }
    window_show(0);
    ui_status.screen = UI_NONE;
    return list.at;
}

void title_needs_color(void) BANKED
{
    window_begin(TILE_MAP_1, VRAM_FIRST_WINDOW_TILE, 0);
    window_frame(0, 0, SCREEN_WIDTH / 8, 5);
    words_compose(WORD_needs_color);
    window_print_lines(1, 1, DIALOGUE_COLUMNS, 2, WINDOW_CENTRE);
    window_show(5 * 8);
}

static void await_key(void)
{
    do {
        frame_wait();
    } while (!(joypad_pressed & (KEY_A | KEY_START)));
}

void title_ending(bool won) BANKED
{
    ui_status.screen = UI_ENDING;
    ui_status.page = won ? PICTURE_WIN : PICTURE_GAME_OVER;
    show_picture(ui_status.page);
    fade_in();
    frames_wait(ENDING_PAUSE);
    ui_status.waits = WAITS_PAGE;
    await_key();
    ui_status.waits = WAITS_NOT;
    fade_out(FADE_BLACK);
    ui_status.screen = UI_NONE;
}
