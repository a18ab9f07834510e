/* Choices in the dialogue window, which grows to hold them. */
#include "gb/lib/banked.h"

#include "gb/rpg/ui/box.h"
#include "gb/rpg/ui/dialogue.h"
#include "gb/rpg/ui/lists.h"
#include "gb/rpg/ui/speech.h"
#include "gb/rpg/ui/words.h"

enum { MOST_ROWS = 5, FEWEST_ROWS = 3, TOO_WIDE = CHOICE_COLUMNS + 1 };

static List list;
static uint8_t columns; /* of the widest option */

static void compose(const Option *option)
{
    window_pace();
    if (option->table == OPTION_OF_SCRIPT) {
        far_copy(&speech_offset, &speech_blob, (uint16_t)(1 + 2 * option->number), sizeof(speech_offset));
        speech_compose();
        return;
    }
    text_clear();
    words_add(option->table, option->number);
    if (option->quantity != 0) {
        TEXT_SET_NUMBER(0, option->quantity);
        text_add_code(' ');
        words_add(TEXTS_WORDS, WORD_quantity);
    }
    window_pace();
}

/* Gives the columns of each. */
static void measure(const Option *options, uint8_t *widths)
{
    columns = 1;
    for (uint8_t i = 0; i < list.count; i++) {
        compose(&options[i]);
        widths[i] = text_fit(CHOICE_COLUMNS * 8) != text_end ? TOO_WIDE : (uint8_t)(text_width() + 7) >> 3;
        columns = MAX(columns, widths[i]);
    }
}

/* A line that is set low takes two rows of tiles. */
static bool fits_below_text(const uint8_t *widths)
{
    uint8_t room = (uint8_t)(window.last_tile + 1 - window.tile);
    uint8_t tiles = 0;
    for (uint8_t i = 0, row = 0; i < list.count && tiles <= room; i++, row++) {
        if (row == list.rows) {
            row = tiles = 0;
        }
        tiles += (uint8_t)(widths[i] << ((box.lines + row) & 1));
    }
    return columns + box.left <= CHOICE_COLUMNS + 1 && tiles <= room;
}

static bool try_rows(const uint8_t *widths)
{
    for (list.rows = MIN(list.count, MOST_ROWS); !fits_below_text(widths); list.rows--) {
        if (list.rows <= FEWEST_ROWS) {
            return false;
        }
    }
    return true;
}

/* Options of several lines are shown one at a time. */
static void lay_out(const Option *options)
{
    uint8_t widths[MOST_CHOICES];
    measure(options, widths);
    if (box.rows != BOX_ROWS || !try_rows(widths)) {
        box_prepare(NULL);
        if (!try_rows(widths)) {
            list.rows = 1;
        }
    }
    list.x = box.left;
    list.y = (uint8_t)(2 + LIST_PITCH_EASY * box.lines);
    list.pitch = LIST_PITCH_EASY;
    uint8_t rows = (uint8_t)(list.y + LIST_PITCH_EASY * list.rows + 2) >> 1;
    if (rows > BOX_ROWS) {
        window_frame_rest(0, BOX_ROWS - 1, BOX_WIDTH, (uint8_t)(rows - (BOX_ROWS - 1)));
        box.rows = rows;
    }
}

static void print_page(const Option *options)
{
    for (uint8_t row = 0, index = list.top; row < list.rows && index < list.count; row++, index++) {
        compose(&options[index]);
        if (columns == TOO_WIDE) {
            window_print_lines(2, 1, CHOICE_COLUMNS, DIALOGUE_LINES, WINDOW_TIGHT);
        } else {
            list_print(&list, row, (uint8_t)(list.x + 1), columns, WINDOW_TIGHT);
        }
    }
    list_arrows(&list, BOX_WIDTH - 2);
}

uint8_t box_choose(const Option *options, uint8_t count) BANKED
{
    list.count = count;
    list.at = 0;
    if (box.height == 0) {
        box_prepare(NULL);
    }
    lay_out(options);
    uint8_t first_tile = window.tile;
    list_open(&list);
    print_page(options);
    box_roll(box.rows);
    window.keys = 0;
    for (uint8_t event = LIST_IDLE; event != LIST_CHOSEN;) {
        event = ui_list_step(&list);
        if (event == LIST_TURNED) {
            window_fill((uint8_t)(list.x + 1), list.y >> 1, (uint8_t)(BOX_WIDTH - 2 - list.x),
                        (uint8_t)(box.rows - 1 - (list.y >> 1)));
            window.tile = first_tile;
            print_page(options);
        }
    }
    list_cursor(&list, WINDOW_TILE_RESTING);
    box.rows = 0;
    return list.at;
}

uint8_t dialogue_choose(const Far *choices, uint16_t offered) BANKED
{
    Option options[MOST_CHOICES];
    uint8_t count = 0;
    speech_blob = *choices;
    for (uint8_t number = 0, all = far_byte(choices, 0); number < all; number++, offered >>= 1) {
        if (offered & 1) {
            Option *option = &options[count++];
            option->table = OPTION_OF_SCRIPT;
            option->number = number;
        }
    }
    ui_status.screen = UI_DIALOGUE;
    uint8_t chosen = box_choose(options, count);
    ui_status.screen = UI_NONE;
    return options[chosen].number;
}
