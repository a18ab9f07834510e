/* What the screens share: panels in the hardware window, their keys, and words for numbers. */
#pragma once

#include "game.h"
#include "gb/lib/joypad.h"
#include "gb/lib/sound.h"
#include "gb/lib/window_list.h"

enum { UI_COLUMNS = 20, UI_ROWS = 18, UI_FIRST_TEXT_TILE = WINDOW_SKIN_TILES };

extern uint8_t ui_screen;
/* The list of whichever screen is open, and its page or setting. */
extern List ui_list;
extern uint16_t ui_page;

/* Starts a text afresh. */
void ui_text(const char *string);
/* Prints from there to the right of the panel, over nothing else. */
void ui_label(uint8_t x, uint8_t y, const char *string);
/* A panel of that many rows at the foot of the screen. The composed text, if any, is its title. */
void ui_open(uint8_t rows) BANKED;
/* Starts ui_list, with rows that are 8 pixels apart, or if `roomy` 12, from half a row lower. */
void ui_list_open(uint8_t y, uint8_t count, uint8_t at, bool roomy) BANKED;
/* Ends the frame, and returns the keys pressed. */
uint8_t ui_keys(uint8_t screen_number);
/* The same, through ui_list. Returns a LIST_ event; after LIST_SIDEWAYS, ui_turn gives the next page. */
uint8_t ui_step(uint8_t screen_number) BANKED;
extern uint8_t ui_last_keys;
uint8_t ui_turn(uint8_t page, uint8_t count);

/* These show the composed text. */
void ui_notice(void) BANKED;
bool ui_confirm(void) BANKED;

/* These add to the composed text. */
void words_money(int32_t amount) BANKED;
void words_date(uint16_t first_year, uint16_t month) BANKED;
void words_kind(Kind kind) BANKED;
void words_tool(Kind tool) BANKED;
void words_zone(uint8_t zone) BANKED;
void words_group(uint8_t group) BANKED;
void words_rank(uint8_t rank) BANKED;
void words_news(uint8_t news) BANKED;
/* What a tool costs each time, on open land. */
int32_t tool_price(Kind tool) BANKED;
