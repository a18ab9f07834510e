/* The three slots, one above another, and a line below them for what is asked or told. */
#include "gb/rpg/menu/page.h"

#include "gb/lib/banked.h"
#include "gb/lib/palette.h"
#include "gb/lib/sound.h"
#include "gb/lib/vram.h"
#include "gb/rpg/menu/menu.h"
#include "gb/rpg/saves/internal.h"
#include "gb/rpg/ui/dialogue.h"

enum {
    SLOT_ROWS = 5,
    SLOT_TILES = 64,
    TEXT_X = 2,
    TEXT_COLUMNS = PAGE_WIDTH - 1 - TEXT_X,
    TIME_COLUMNS = 4,
    LINE_Y = SAVES_SLOTS * SLOT_ROWS + 1,
    LINE_TILE = (PAGE_FIRST_TILE + SAVES_SLOTS * SLOT_TILES) & 0xFF,
    QUESTION_COLUMNS = 11,
    NO_X = 1 + QUESTION_COLUMNS,
    YES_X = NO_X + 3,
};

/* The cursor waits on the slot that was used last. */
static uint8_t last_slot;

/* By subtracting, since SDCC's division takes 2,400 cycles. */
static void compose_time(uint16_t minutes)
{
    uint16_t hours = 0;
    uint8_t tens = 0;
    for (; minutes >= 60; minutes -= 60) {
        hours++;
    }
    for (; minutes >= 10; minutes -= 10) {
        tens++;
    }
    TEXT_SET_NUMBER(0, hours);
    TEXT_SET_NUMBER(1, tens);
    TEXT_SET_NUMBER(2, minutes);
    words_compose(WORD_play_time);
}

static void draw_summary(uint8_t slot, uint8_t y)
{
    RecordSummary summary;
    record_summarize(&summary);
    text_clear();
    if (summary.map != NO_ID) {
        words_add(TEXTS_MAPS, summary.map);
    }
    if (text_start == text_end) {
        TEXT_SET_NUMBER(0, slot + 1);
        words_compose(WORD_slot_number);
    }
    window_print(TEXT_X, y, TEXT_COLUMNS - TIME_COLUMNS, WINDOW_TIGHT);
    compose_time(summary.minutes);
    window_print(TEXT_X, y, TEXT_COLUMNS, WINDOW_TIGHT | WINDOW_RIGHT | TEXT_DIM);
    if (summary.count == 0) {
        return;
    }
    text_clear();
    for (uint8_t i = 0; i < summary.count; i++) {
        if (i) {
            text_add_string("  ");
        }
        if (summary.members[i].name[0] != TEXT_END) {
            text_add_string((const char *)summary.members[i].name);
        } else {
            text_add_drawn(&ui_data.tables[TEXTS_HEROES], summary.members[i].hero);
        }
    }
    window_print(TEXT_X, (uint8_t)(y + 1), TEXT_COLUMNS - TIME_COLUMNS, WINDOW_TIGHT | TEXT_LOW);
    TEXT_SET_NUMBER(0, summary.level);
    words_compose(WORD_level_short);
    window_print(TEXT_X, (uint8_t)(y + 1), TEXT_COLUMNS, WINDOW_TIGHT | WINDOW_RIGHT | TEXT_LOW | TEXT_DIM);
}

/* RECORD has it open. */
static void draw_slot(uint8_t slot)
{
    _Static_assert(WORD_slot_foreign - WORD_slot_empty == SAVE_FOREIGN - SAVE_EMPTY, "a word for each");
    uint8_t y = (uint8_t)(slot * SLOT_ROWS + 1);
    uint8_t status = RECORD.file.status;
    window.tile = (uint8_t)(PAGE_FIRST_TILE + slot * SLOT_TILES);
    window.last_tile = (uint8_t)(window.tile + SLOT_TILES - 1);
    if (SAVE_IS_READABLE(status)) {
        draw_summary(slot, y);
    } else {
        words_compose((uint8_t)(WORD_slot_empty + status - SAVE_EMPTY));
        window_print(TEXT_X, y, TEXT_COLUMNS, WINDOW_TIGHT | TEXT_DIM);
    }
}

static void redraw_slot(uint8_t slot)
{
    window_fill(TEXT_X, (uint8_t)(slot * SLOT_ROWS + 1), TEXT_COLUMNS, SLOT_ROWS - 2);
    draw_slot(slot);
}

/* Puts the cursor on the first slot that can be continued, or the last one used if that can. */
static void begin_page(List *list)
{
    for (uint8_t y = 0; y < LINE_Y - 1; y += SLOT_ROWS) {
        window_frame(0, y, PAGE_WIDTH, SLOT_ROWS);
    }
    window_frame(0, LINE_Y - 1, PAGE_WIDTH, 3);
    page_reveal();
    list->x = 1;
    list->y = 2;
    list->pitch = 2 * SLOT_ROWS;
    list->rows = list->count = SAVES_SLOTS;
    list->at = NO_ID;
    record_begin();
    for (uint8_t slot = 0; slot < SAVES_SLOTS; slot++) {
        if (SAVE_IS_READABLE(record_open(slot)) && (list->at == NO_ID || slot == last_slot)) {
            list->at = slot;
        }
        draw_slot(slot);
    }
}

static void show_line(uint8_t word)
{
    window.tile = LINE_TILE;
    window.last_tile = VRAM_FIRST_WINDOW_TILE - 1;
    words_compose(word);
    window_print(1, LINE_Y, PANEL_COLUMNS, 0);
}

static void tell(uint8_t word)
{
    show_line(word);
    panel_wait();
}

/* The answers are side by side, and the cursor starts on the safe one. */
static bool confirm(uint8_t question)
{
    show_line(question);
    words_compose(WORD_no);
    window_print(NO_X + 1, LINE_Y, YES_X - NO_X - 1, WINDOW_TIGHT);
    words_compose(WORD_yes);
    window_print(YES_X + 1, LINE_Y, PAGE_WIDTH - YES_X - 2, WINDOW_TIGHT);
    ui_status.page = PAGE_CONFIRM;
    for (uint8_t yes = 0;; yes ^= 1) {
        window_mark(NO_X, LINE_Y, yes ? WINDOW_TILE_PAPER : WINDOW_TILE_CURSOR);
        window_mark(YES_X, LINE_Y, yes ? WINDOW_TILE_CURSOR : WINDOW_TILE_PAPER);
        while (!(ui_wait(yes, 2) & (KEYS_PAD | KEY_A | KEY_B))) {
        }
        if (ui_keys & (KEY_A | KEY_B)) {
            return yes && !(ui_keys & KEY_B);
        }
    }
}

/* Leaves the chosen slot open. */
static bool choose_slot(List *list, uint8_t question)
{
    show_line(question);
    if (!ui_list_choose(list, PAGE_SLOTS)) {
        return false;
    }
    list_cursor(list, WINDOW_TILE_RESTING);
    record_open(list->at);
    return true;
}

static bool may_write(void)
{
    uint8_t status = RECORD.file.status;
    if (status != SAVE_FOREIGN) {
        return status == SAVE_EMPTY || confirm(WORD_overwrite);
    }
    if (!confirm(WORD_wipe)) {
        return false;
    }
    record_wipe();
    for (uint8_t slot = 0; slot < SAVES_SLOTS; slot++) {
        redraw_slot(slot);
    }
    return true;
}

void saves_page(void) BANKED
{
    List list;
    begin_page(&list);
    list.at = last_slot;
    do {
        if (!choose_slot(&list, WORD_save_where)) {
            return;
        }
    } while (!may_write());
    last_slot = list.at;
    bool saved = saves_store();
    ui_status.page = PAGE_MESSAGE;
    if (saved) {
        redraw_slot(list.at);
        sound_play(SOUND_HEAL);
        tell(WORD_saved);
    } else {
        tell(WORD_not_saved);
    }
}

/* The slot keeps the old save, with all its items, until the player saves there again. */
static void ask_about_loose_items(void)
{
    tell(WORD_slot_overfull);
    window.still = false;
    window.map = TILE_MAP_0;
    window_fill(0, 0, PAGE_WIDTH, PAGE_HEIGHT);
    screen.lcdc &= (uint8_t)~LCDC_BG_MAP_1;
    for (uint8_t i = 0; i < RECORD.loose_count; i++) {
        menu_stow(RECORD.loose[i].item, RECORD.loose[i].count);
    }
    dialogue_end();
}

/* Returns whether the chosen slot is now the game. */
static bool load(uint8_t slot)
{
    if (!SAVE_IS_READABLE(RECORD.file.status)) {
        return false;
    }
    if (!saves_load()) {
        redraw_slot(slot);
        return false;
    }
    last_slot = slot;
    if (RECORD.file.status == SAVE_OLDER) {
        tell(WORD_slot_older);
    }
    if (RECORD.loose_count != 0) {
        ask_about_loose_items();
    }
    return true;
}

bool saves_continue(void) BANKED
{
    List list;
    bool chosen;
    page_enter(UI_MENU);
    begin_page(&list);
    do {
        chosen = choose_slot(&list, WORD_load_which);
    } while (chosen && !load(list.at));
    window.still = false;
    fade_out(FADE_BLACK);
    ui_status.screen = UI_NONE;
    return chosen;
}
