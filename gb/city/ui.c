#include "gb/lib/banked.h"

#include "ui.h"

enum { NOTICE_ROWS = 7, QUESTION_ROWS = 9 };

void ui_open(uint8_t rows) BANKED
{
    window.tile = UI_FIRST_TEXT_TILE;
    window_frame(0, 0, UI_COLUMNS, rows);
    window_show((uint8_t)(rows * 8));
    if (text_start != text_end) {
        window_print(1, 0, UI_COLUMNS - 2, WINDOW_TIGHT | WINDOW_PADDED);
    }
}

void ui_list_open(uint8_t y, uint8_t count, uint8_t at, bool roomy) BANKED
{
    ui_list.x = 1;
    ui_list.y = (uint8_t)(y * 2 + roomy);
    ui_list.pitch = roomy ? LIST_PITCH_EASY : LIST_PITCH_TIGHT;
    ui_list.rows = ui_list.count = count;
    ui_list.at = at;
    list_open(&ui_list);
}

uint8_t ui_step(uint8_t screen_number) BANKED
{
    uint8_t keys = ui_keys(screen_number);
    uint8_t event = keys ? list_step(&ui_list, keys) : LIST_IDLE;
    if (event != LIST_IDLE) {
        sound_play(SOUND_MENU);
    }
    return event;
}

static void open_with_text(uint8_t rows)
{
    uint8_t start = text_start;
    text_start = text_end;
    ui_open(rows);
    text_start = start;
    window_print_lines(1, 1, UI_COLUMNS - 2, 3, 0);
}

void ui_notice(void) BANKED
{
    open_with_text(NOTICE_ROWS);
    window_mark(UI_COLUMNS - 2, NOTICE_ROWS - 2, WINDOW_TILE_MORE_BELOW);
    while (!(ui_keys(SCREEN_NOTICE) & (KEY_A | KEY_B))) {
    }
}

bool ui_confirm(void) BANKED
{
    open_with_text(QUESTION_ROWS);
    ui_label(2, 6, "No");
    ui_label(2, 7, "Yes");
    ui_list_open(6, 2, 0, false);
    uint8_t event;
    do {
        event = ui_step(SCREEN_QUESTION);
    } while (event < LIST_CHOSEN);
    return event == LIST_CHOSEN && ui_list.at;
}
