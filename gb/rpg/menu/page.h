/* What the menus' pages share. Most have a list above and a panel below, which tells about the entry under
 * the cursor or asks a question. Each area is cleared before it is printed on, and has tiles of its own. */
#pragma once

#include "gb/lib/joypad.h"
#include "gb/rpg/menu/pages.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/party/hero.h"
#include "gb/rpg/ui/lists.h"
#include "gb/rpg/ui/words.h"

enum {
    PAGE_WIDTH = 20,
    PAGE_HEIGHT = 18,
    PAGE_FIRST_TILE = 64 + WINDOW_SKIN_TILES,
    PAGE_LIST_ROWS = 6,
    PANEL_Y = 12,
    PANEL_LINES = 3,
    PANEL_COLUMNS = PAGE_WIDTH - 2,
};

/* Takes the screen from the map, as UI_MENU or the like. What is drawn shows from page_reveal on. */
void page_enter(uint8_t ui_screen) BANKED;
void page_reveal(void) BANKED;
/* Brings the map back. */
void page_leave(void) BANKED;

/* Draws the two frames, empty. */
void page_begin(void) BANKED;
/* These show the composed text on the page's first line, at the left and at the right, in place of what was
 * there. */
void page_title(void) BANKED;
void page_note(void) BANKED;
/* Titles the page with a text that Left and Right change, if there is more than one. */
void page_tab_title(uint8_t table, uint8_t number, uint8_t tabs) BANKED;
/* The tab that `ui_keys` lead to. */
uint8_t page_next_tab(uint8_t tab, uint8_t tabs) BANKED;

/* The upper list. Set its `count` and `at`. */
extern List page_list;
/* Empties the list's area, and shows the cursor and the arrows. Returns the number of rows to print. */
uint8_t page_clear_list(void) BANKED;
/* These show the composed text on a row of the list: at the left, right after that, and at the right. */
void page_row(uint8_t row, uint8_t style) BANKED;
void page_row_suffix(uint8_t row) BANKED;
void page_row_value(uint8_t row, uint8_t style) BANKED;
/* Gives the keys to the upper list, as that PAGE_, for one press. */
uint8_t page_step(uint8_t page) BANKED;

/* The panel's list. */
extern List panel_list;
void panel_clear(void) BANKED;
/* Shows the composed text on a line of the panel. */
void panel_print(uint8_t line, uint8_t x, uint8_t columns, uint8_t style) BANKED;
/* Shows it from the first line on, and returns how many it took. */
uint8_t panel_paragraph(void) BANKED;
/* Shows a word until A or B. */
void panel_message(uint8_t word) BANKED;
/* Waits for A or B, with a mark at the foot of the page. */
void panel_wait(void) BANKED;
/* Says how much HP something restored, or that it had no effect. */
void panel_healed(uint16_t amount) BANKED;
/* Asks for a number from 1 to `most`, and shows what that many come to unless `price` is 0. 0 if cancelled.
 */
uint8_t panel_quantity(uint8_t question, uint8_t most, uint16_t price) BANKED;

/* What is shown beside each member: their HP, how full their bag is, or what an item would change. */
enum { MEMBERS_HP, MEMBERS_BAGS, MEMBERS_COMPARE };
void panel_members(uint8_t shown, uint8_t item) BANKED;
/* Asks for one of them, starting at that place in the party. Returns the hero, or NO_ID. */
uint8_t panel_pick_member(uint8_t question, uint8_t shown, uint8_t member) BANKED;

/* These add to the composed text. */
void describe_fraction(uint8_t part, uint8_t whole) BANKED;
void describe_hp(uint8_t hero) BANKED;
/* What a piece of equipment would change for the hero: "1d6 → 2d4 ▲". Their own comes off instead. */
void describe_change(uint8_t hero, uint8_t item) BANKED;
/* Fills the panel with an item's description, and with its figures if there is a line left. Returns the lines
 * taken. */
uint8_t describe_item(uint8_t item) BANKED;

/* The pages. The bags return an item whose `on use` is to run, or else NO_ID. */
uint8_t bag_page(bool selling) BANKED;
/* What can be done with a slot: of the pouch, for the hero NO_ID. Returns as bag_page does. */
uint8_t item_actions(uint8_t hero, uint8_t slot) BANKED;
void shop_sell_slot(uint8_t hero, uint8_t slot) BANKED;
void skills_page(void) BANKED;
void status_page(void) BANKED;
