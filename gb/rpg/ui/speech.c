/* Typing a speech out. */
#include "gb/lib/banked.h"

#include "gb/lib/joypad.h"
#include "gb/rpg/rules/party/party.h"
#include "gb/rpg/rules/state.h"
#include "gb/rpg/ui/box.h"
#include "gb/rpg/ui/dialogue.h"
#include "gb/rpg/ui/speech.h"
#include "gb/rpg/ui/words.h"

Far speech_blob;
uint16_t speech_offset;

static Far speaker;

static uint8_t read_byte(void)
{
    return far_byte(&speech_blob, speech_offset++);
}

static void add_field(void)
{
    uint8_t number = read_byte();
    uint8_t kind = read_byte();
    window_pace();
    if (kind == FIELD_HERO) {
        words_add(TEXTS_HEROES, number);
    } else {
        text_add_signed(kind == FIELD_GOLD ? (int16_t)party.gold : game_state.variables[number]);
    }
}

/* Adds a glyph or a field and returns TEXT_FIRST_GLYPH, or else returns a control code. */
static uint8_t read_next(void)
{
    uint8_t code = read_byte();
    if (code >= TEXT_LEAD) {
        text_add_code(code);
        if (code < TEXT_FIRST_GLYPH) {
            text_add_code(read_byte());
        }
    } else if (code == TEXT_FIELD) {
        add_field();
    } else {
        return code;
    }
    return TEXT_FIRST_GLYPH;
}

void speech_compose(void) BANKED
{
    text_clear();
    for (uint8_t code = read_next(); code != TEXT_END; code = read_next()) {
        if (code != TEXT_FIRST_GLYPH) {
            text_add_code(code);
        }
        window_pace();
    }
}

static void begin_line(void)
{
    text_pen.cell = TILE_MAP_AT(window.map, box.left, BOX_LINE_ROW(box.lines));
    text_pen.tile = window.tile;
    text_pen.columns = (uint8_t)(BOX_WIDTH - 1 - box.left);
    text_pen.shift = 0;
    text_pen.style = box.lines & 1 ? TEXT_LOW : 0;
    text_pen.next = text_end;
    box.lines++;
}

/* Types until the line ends, and returns the code that ended it. A or B hurries the rest of the page. */
static uint8_t type_line(void)
{
    uint8_t other_wrap = box.left == 1 ? TEXT_WRAP_NARROW : TEXT_WRAP;
    begin_line();
    for (;;) {
        uint8_t code = read_next();
        if (code == other_wrap) {
            continue;
        }
        if (code != TEXT_FIRST_GLYPH) {
            text_end_line();
            window.tile = text_pen.tile;
            return code;
        }
        do {
            text_draw(text_end, window.busy_until);
            window_pace();
        } while (text_pen.next != text_end);
        if (!((window.keys | joypad_held) & (KEY_A | KEY_B))) {
            text_show_column();
            window_wait();
        }
    }
}

void dialogue_ask(const Far *speech) BANKED
{
    speech_blob = *speech;
    speech_offset = 0;
    Far portrait;
    portrait = speaker;
    uint8_t number = read_byte();
    if (number && !portrait.address) {
        far_copy(&portrait, &ui_data.portraits, (uint16_t)((number - 1) * sizeof(Far)), sizeof(Far));
    }
    box_prepare(&portrait);
    speech_compose();
    bool has_title = text_start != text_end;
    if (has_title) {
        window_print(box.left, 1, (uint8_t)(BOX_WIDTH - 1 - box.left), WINDOW_TIGHT | TEXT_DIM);
        box.lines = 1;
    }
    box_roll(BOX_ROWS);
    text_clear();
    for (uint8_t code = type_line(); code != TEXT_END; code = type_line()) {
        if (code <= TEXT_PAGE) {
            text_clear();
        }
        if (code == TEXT_PAGE || box.lines == DIALOGUE_LINES) {
            box_wait_for_key();
            box_clear_page(has_title);
        }
    }
    /* What follows gets a whole frame to work in. */
    window_wait();
}

void dialogue_say(const Far *speech) BANKED
{
    dialogue_ask(speech);
    box_wait_for_key();
    ui_status.screen = UI_NONE;
}

void dialogue_portrait(const Far *portrait) BANKED
{
    speaker = *portrait;
}

void dialogue_end(void) BANKED
{
    dialogue_close();
    speaker.address = speaker.bank = 0;
    ui_status.screen = UI_NONE;
}
