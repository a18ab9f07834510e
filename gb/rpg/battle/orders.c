#include "gb/rpg/battle/orders.h"

#include "gb/lib/banked.h"
#include "gb/lib/joypad.h"
#include "gb/lib/sound.h"
#include "gb/rpg/battle/fight.h"
#include "gb/rpg/battle/hud.h"
#include "gb/rpg/rules/battle/actions.h"
#include "gb/rpg/rules/party/hero.h"
#include "gb/rpg/ui/words.h"

/* What a menu gives instead of a choice: B goes back, and Start makes a plain attack from anywhere. */
enum { WENT_BACK = 254, JUST_ATTACK = 253 };
enum { CELL_COLUMNS = 8, WIDE_COLUMNS = HUD_COLUMNS - 1 };

uint8_t fight_command;

static Fighter *actor;
static Habits *habits;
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

/* `remembered` is where the cursor starts, and takes the choice. */
static uint8_t run_menu(uint8_t kind, uint8_t count, uint8_t *remembered)
{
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
            return JUST_ATTACK;
        }
        if (keys & KEY_A) {
            return *remembered = menu.at;
        }
        if ((keys & KEY_B) && kind != MENU_COMMANDS) {
            return WENT_BACK;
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

/* Picks among the fighters whose bits are set, at least one. A lone one needs no asking. */
static uint8_t pick_target(uint8_t choices)
{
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
        return keys & KEY_START ? JUST_ATTACK : WENT_BACK;
    }
    if (keys) {
        habits->target = target;
    }
    return target;
}

static uint8_t refuse(uint8_t word)
{
    hud_name(0, battle.actor);
    hud_say(word);
    stage_pause(50);
    window.keys = 0;
    return WENT_BACK;
}

/* Each order returns WENT_BACK or JUST_ATTACK, or else it has been carried out. The rules get a frame to
 * themselves. */

static uint8_t order_skill(uint8_t slot)
{
    if (!skills_uses_left(&actor->skills, slot)) {
        return refuse(WORD_skill_spent);
    }
    uint8_t target = pick_target(action_skill_takers(actor->skills.known[slot]));
    if (target < FIGHTER_COUNT) {
        window_wait();
        action_skill(slot, target);
    }
    return target;
}

static uint8_t order_attack(void)
{
    uint8_t result;
    if (actor->skills.count == 0) {
        return JUST_ATTACK;
    }
    if (actor->skills.count == 1 && actor->skills.known[0] == SKILL_ATTACK) {
        return order_skill(0);
    }
    do {
        uint8_t slot = run_menu(MENU_SKILLS, actor->skills.count, &habits->skill);
        if (slot >= MOST_SKILLS) {
            return slot;
        }
        result = order_skill(slot);
    } while (result == WENT_BACK);
    return result;
}

static uint8_t order_item(void)
{
    uint8_t count = 0, target;
    for (uint8_t slot = 0; slot < BAG_SLOTS && bag[slot].count; slot++) {
        window_pace();
        if (action_item_takers(slot)) {
            menu.slots[count++] = slot;
        }
    }
    if (!count) {
        return refuse(WORD_nothing_to_use);
    }
    do {
        uint8_t entry = run_menu(MENU_ITEMS, count, &habits->item);
        if (entry >= BAG_SLOTS) {
            return entry;
        }
        target = pick_target(action_item_takers(menu.slots[entry]));
    } while (target == WENT_BACK);
    if (target < FIGHTER_COUNT) {
        window_wait();
        action_item(menu.slots[habits->item], target);
    }
    return target;
}

static uint8_t order(uint8_t command)
{
    if (command == COMMAND_ATTACK) {
        return order_attack();
    }
    if (command == COMMAND_ITEMS) {
        return order_item();
    }
    if (command == COMMAND_SCOUT) {
        uint8_t target = pick_target(battle_standing(SIDE_ENEMIES));
        if (target < FIGHTER_COUNT) {
            action_scout(target);
        }
        return target;
    }
    if (command == COMMAND_RUN) {
        if (!battle.encounter.can_flee) {
            return refuse(WORD_no_escape);
        }
        action_run();
    }
    return command;
}

void orders_take(void) BANKED
{
    uint8_t result;
    actor = &battle.fighters[battle.actor];
    habits = &stage.habits[battle.actor];
    bag = party.heroes[actor->number].bag;
    window.keys = 0;
    do {
        result = order(run_menu(MENU_COMMANDS, COMMAND_COUNT, &habits->command));
    } while (result == WENT_BACK);
    if (result == JUST_ATTACK) {
        window_wait();
        action_plain_attack();
    }
}
