/* The part of ui.h that must be in bank 0, to read its callers' strings. */
#include "ui.h"

uint8_t ui_screen, ui_last_keys;
List ui_list;
uint16_t ui_page;

void ui_text(const char *string)
{
    text_clear();
    text_add_string(string);
}

void ui_label(uint8_t x, uint8_t y, const char *string)
{
    ui_text(string);
    window_print(x, y, UI_COLUMNS - 1 - x, WINDOW_TIGHT);
}

uint8_t ui_keys(uint8_t screen_number)
{
    ui_last_keys = window_take_keys();
    ui_screen = ui_last_keys ? SCREEN_BUSY : screen_number;
    return ui_last_keys;
}

uint8_t ui_turn(uint8_t page, uint8_t count)
{
    if (ui_last_keys & KEY_LEFT) {
        return (page ? page : count) - 1;
    }
    return ++page == count ? 0 : page;
}
