#include "gb/rpg/battle/pick.h"

#include "gb/lib/banked.h"
#include "gb/lib/joypad.h"
#include "gb/lib/sound.h"
#include "gb/rpg/battle/fight.h"
#include "gb/rpg/battle/hud.h"
#include "gb/rpg/rules/party/hero.h"
#include "gb/rpg/ui/words.h"

enum { CELL_COLUMNS = 8, WIDE_COLUMNS = HUD_COLUMNS - 1 };

uint8_t fight_command;

static const Fighter *actor;
static const Slot *bag;

#define menu (stage.menu)

static void add_quantity(uint8_t quantity)
{
    text_add_code(' ');
    TEXT_SET_NUMBER(0, quantity);
    words_add(TEXTS_WORDS, WORD_quantity);
}

static void compose_entry(uint8_t entry)
{
    static const uint8_t commands[] = {WORD_attack, WORD_items, WORD_scout, WORD_run};
    _Static_assert(sizeof commands == COMMAND_COUNT, "a word for each command");
    uint8_t left;
    window_pace();
    if (menu.kind == MENU_COMMANDS) {
        words_compose(commands[entry]);
        return;
    }
    text_clear();
    if (menu.kind == MENU_SKILLS) {
        words_add(TEXTS_SKILLS, actor->skills.known[entry]);
        left = skills_uses_left(&actor->skills, entry);
    } else {
        words_add(TEXTS_ITEMS, bag[menu.slots[entry]].item);
        left = bag[menu.slots[entry]].count;
    }
    if (left != USES_UNLIMITED) {
        add_quantity(left);
    }
}

/* Measuring takes long, so an item whose name the build has drawn narrow enough is taken on trust. */
static bool entries_are_narrow(void)
{
    enum { ROOM = (CELL_COLUMNS - 1) * 8 };
    uint8_t trusted = 0; /* columns */
    if (menu.kind == MENU_ITEMS) {
        uint8_t most = 0;
        for (uint8_t entry = 0; entry < menu.count; entry++) {
            uint8_t count = bag[menu.slots[entry]].count;
            most = MAX(most, count);
        }
        text_clear();
        add_quantity(most < 10 ? 8 : 88);
        uint8_t width = text_width();
        trusted = width < ROOM ? (uint8_t)(ROOM - width) >> 3 : 0;
    }
    for (uint8_t entry = 0; entry < menu.count; entry++) {
        if (trusted) {
            text_clear();
            words_add(TEXTS_ITEMS, bag[menu.slots[entry]].item);
            if (text_drawn_line.length && text_drawn_line.columns <= trusted) {
                continue;
            }
        }
        compose_entry(entry);
        window_pace();
        if (text_width() > ROOM) {
            return false;
        }
    }
    return true;
}

static uint8_t page_start(uint8_t entry)
{
    return entry & (uint8_t) ~(2 * menu.across - 1);
}

static uint8_t entry_column(uint8_t entry)
{
    return entry & (menu.across - 1) ? 2 + CELL_COLUMNS : 1;
}

static bool is_on_lower_line(uint8_t entry)
{
    return entry & menu.across;
}

static void draw_page(void)
{
    uint8_t first = page_start(menu.at);
    uint8_t end = (uint8_t)(first + 2 * menu.across);
    hud_clear();
    for (uint8_t entry = first; entry < end && entry < menu.count; entry++) {
        bool lower = is_on_lower_line(entry);
        uint8_t style = lower ? WINDOW_TIGHT : WINDOW_TIGHT | TEXT_LOW;
        compose_entry(entry);
        if (menu.kind == MENU_SKILLS && !skills_uses_left(&actor->skills, entry)) {
            style |= TEXT_DIM;
        }
        window_print(entry_column(entry) + 1, lower ? HUD_TEXT_ROW + 2 : HUD_TEXT_ROW,
                     menu.across == 2 ? CELL_COLUMNS - 1 : WIDE_COLUMNS, style);
    }
    if (first) {
        window_mark(HUD_COLUMNS + 1, HUD_TEXT_ROW, WINDOW_TILE_MORE_ABOVE);
    }
    if (end < menu.count) {
        window_mark(HUD_COLUMNS + 1, HUD_TEXT_ROW + 2, WINDOW_TILE_MORE_BELOW);
    }
}

static void draw_cursor(bool shown)
{
    uint8_t column = entry_column(menu.at);
    if (is_on_lower_line(menu.at)) {
        window_mark(column, HUD_TEXT_ROW + 2, shown ? WINDOW_TILE_CURSOR : WINDOW_TILE_PAPER);
    } else {
        window_mark(column, HUD_TEXT_ROW, shown ? WINDOW_TILE_CURSOR + 1 : WINDOW_TILE_PAPER);
        window_mark(column, HUD_TEXT_ROW + 1, shown ? WINDOW_TILE_CURSOR + 2 : WINDOW_TILE_PAPER);
    }
}

static uint8_t await_keys(void)
{
    uint8_t keys;
    fight_stage = FIGHT_MENU;
    do {
        keys = window_take_keys();
    } while (!keys);
    fight_stage = FIGHT_BUSY;
    fight_command = COMMAND_COUNT;
    if (keys & (KEYS_PAD | KEY_A)) {
        sound_play(SOUND_MENU);
    }
    return keys;
}

static uint8_t moved(uint8_t keys)
{
    uint8_t last = menu.count - 1;
    uint8_t last_row = last & (uint8_t) ~(menu.across - 1);
    uint8_t to = menu.at;
    if (keys & KEY_DOWN) {
        to = to >= last_row ? to - last_row : to + menu.across;
    } else if (keys & KEY_UP) {
        to = to < menu.across ? to + last_row : to - menu.across;
    } else if (keys & (KEY_LEFT | KEY_RIGHT)) {
        to ^= menu.across - 1;
    }
    return MIN(to, last);
}

uint8_t pick_entry(uint8_t kind, uint8_t count, uint8_t *remembered) BANKED
{
    actor = &battle.fighters[battle.actor];
    bag = party.heroes[actor->number].bag;
    menu.kind = kind;
    menu.count = count;
    menu.at = *remembered < count ? *remembered : count - 1;
    menu.across = kind == MENU_COMMANDS || entries_are_narrow() ? 2 : 1;
    draw_page();
    for (;;) {
        draw_cursor(true);
        fight_command = kind == MENU_COMMANDS ? menu.at : COMMAND_COUNT;
        uint8_t keys = await_keys();
        if (keys & KEY_START) {
            return PICK_ATTACK;
        }
        if (keys & KEY_A) {
            return *remembered = menu.at;
        }
        if ((keys & KEY_B) && kind != MENU_COMMANDS) {
            return PICK_BACK;
        }
        if ((keys & KEY_SELECT) && kind == MENU_SKILLS) {
            hud_explain(actor->skills.known[menu.at]);
            draw_page();
            continue;
        }
        uint8_t page = page_start(menu.at);
        draw_cursor(false);
        menu.at = moved(keys);
        if (page_start(menu.at) != page) {
            draw_page();
        }
    }
}

static void describe(uint8_t index)
{
    hud_say_name(index);
    if (index < FIRST_ENEMY || stage.scouted[index]) {
        hud_add_health(index);
    }
}

uint8_t pick_target(uint8_t choices) BANKED
{
    Habits *habits = &stage.habits[battle.actor];
    uint8_t target = habits->target;
    uint8_t keys = 0;
    if (!(choices >> target & 1)) {
        target = choices >> battle.actor & 1 ? battle.actor : 0;
    }
    while (!(choices >> target & 1)) {
        target++;
    }
    while (choices != 1 << target && !(keys & (KEY_A | KEY_B | KEY_START))) {
        uint8_t step = keys & (KEY_UP | KEY_LEFT) ? 7 : 1;
        if (keys & KEYS_PAD) {
            do {
                target = (target + step) & 7;
            } while (!(choices >> target & 1));
        }
        stage_point(ARROW_TARGET, target);
        describe(target);
        menu.kind = MENU_TARGETS;
        menu.at = target;
        keys = await_keys();
    }
    stage_point(ARROW_TARGET, NO_ID);
    if (keys & (KEY_B | KEY_START)) {
        return keys & KEY_START ? PICK_ATTACK : PICK_BACK;
    }
    if (keys) {
        habits->target = target;
    }
    return target;
}
