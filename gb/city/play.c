/* The map screen: the cursor, the tool, and the keys that lead to all else. */
#include "gb/lib/banked.h"

#include "clock.h"
#include "gb/lib/palette.h"
#include "hud.h"
#include "scene.h"
#include "ui.h"

/* The view keeps the cursor's cell within these pixels of its top left. */
enum { NEAREST_X = 48, FARTHEST_X = 104, NEAREST_Y = 40, FARTHEST_Y = 68 };
enum { FIRST_REPEAT = 10, REPEAT = 4, HURRIED_REPEAT = 2, REFUSAL_FLASH = 12, BLINK = 32 };

uint8_t play_x, play_y;
Kind play_tool;
uint8_t play_result, play_edits;

/* The cursor glides after its cell. */
static uint16_t shown_x, shown_y;
static uint8_t until_repeat, flash, beat;
static bool b_is_alone, cursor_is_stale;

static void keep_tool_on_map(void)
{
    uint8_t left = TOOL_LEFT_OF_CURSOR(play_tool), above = TOOL_ABOVE_CURSOR(play_tool);
    uint8_t last_x = (uint8_t)(CITY_SIDE - kind_width[play_tool] + left);
    uint8_t last_y = (uint8_t)(CITY_SIDE - kind_height[play_tool] + above);
    play_x = play_x < left || play_x == UINT8_MAX ? left : MIN(play_x, last_x);
    play_y = play_y < above || play_y == UINT8_MAX ? above : MIN(play_y, last_y);
}

void play_go_to(Cell cell) BANKED
{
    play_x = CELL_X(cell);
    play_y = CELL_Y(cell);
    keep_tool_on_map();
    shown_x = play_x * 8U;
    shown_y = play_y * 8U;
    scene_hide();
    view_jump(CELL_AT(play_x, play_y));
}

static uint16_t glide(uint16_t shown, uint8_t cell)
{
    int16_t gap = (int16_t)(cell * 8U - shown);
    if (gap == 0) {
        return shown;
    }
    uint8_t step = gap > 8 || gap < -8 || ((joypad_held & KEY_B) && !(gap & 3)) ? VIEW_FASTEST : 2;
    return gap > 0 ? shown + step : shown - step;
}

static void follow_cursor(void)
{
    shown_x = glide(shown_x, play_x);
    shown_y = glide(shown_y, play_y);
    uint8_t x = (uint8_t)(shown_x - view_x), y = (uint8_t)(shown_y - view_y);
    if (x < NEAREST_X) {
        view_x -= MIN(view_x, (uint8_t)(NEAREST_X - x));
    } else if (x > FARTHEST_X) {
        view_x = MIN((uint16_t)(shown_x - FARTHEST_X), VIEW_LAST_X);
    }
    if (y < NEAREST_Y) {
        view_y -= MIN(view_y, (uint8_t)(NEAREST_Y - y));
    } else if (y > FARTHEST_Y) {
        view_y = MIN((uint16_t)(shown_y - FARTHEST_Y), VIEW_LAST_Y);
    }
}

static void dress_cursor(void)
{
    static const uint8_t flips[] = {0, ATTRIBUTE_FLIP_X, ATTRIBUTE_FLIP_Y,
                                    ATTRIBUTE_FLIP_X | ATTRIBUTE_FLIP_Y};
    uint8_t sprite = play_tool == TOOL_BULLDOZER ? SPRITE_CURSOR_BAD : SPRITE_CURSOR;
    sprite = flash ? SPRITE_CURSOR_BAD : beat & BLINK ? SPRITE_CURSOR_BLINK : sprite;
    for (uint8_t i = 0; i < 4; i++) {
        scene_dress(&shadow_oam[OAM_CURSOR + i], sprite, flips[i]);
    }
    cursor_is_stale = true;
}

/* Its corners stand three pixels outside the tool's rectangle. */
static void place_cursor(void)
{
    uint8_t left = (uint8_t)((uint8_t)(shown_x - view_x) - TOOL_LEFT_OF_CURSOR(play_tool) * 8 + OAM_LEFT - 3);
    uint8_t top = (uint8_t)((uint8_t)(shown_y - view_y) - TOOL_ABOVE_CURSOR(play_tool) * 8 + OAM_TOP - 3);
    shadow_oam[OAM_CURSOR].x = shadow_oam[OAM_CURSOR + 2].x = left;
    shadow_oam[OAM_CURSOR].y = shadow_oam[OAM_CURSOR + 1].y = top;
    shadow_oam[OAM_CURSOR + 1].x = shadow_oam[OAM_CURSOR + 3].x =
        (uint8_t)(left + kind_width[play_tool] * 8 - 2);
    shadow_oam[OAM_CURSOR + 2].y = shadow_oam[OAM_CURSOR + 3].y =
        (uint8_t)(top + kind_height[play_tool] * 8 - 2);
    cursor_is_stale = shown_x != play_x * 8U || shown_y != play_y * 8U;
}

static bool move_cursor(uint8_t pressed)
{
    uint8_t keys = pressed & KEYS_PAD;
    if (keys) {
        until_repeat = joypad_held & KEY_B ? HURRIED_REPEAT : FIRST_REPEAT;
    } else if (--until_repeat) {
        return false;
    } else {
        keys = joypad_held & KEYS_PAD;
        until_repeat = joypad_held & KEY_B ? HURRIED_REPEAT : REPEAT;
    }
    uint8_t x = play_x, y = play_y;
    play_x = (uint8_t)(keys & KEY_RIGHT ? x + 1 : keys & KEY_LEFT ? x - 1 : x);
    play_y = (uint8_t)(keys & KEY_DOWN ? y + 1 : keys & KEY_UP ? y - 1 : y);
    keep_tool_on_map();
    b_is_alone = false;
    cursor_is_stale = true;
    return x != play_x || y != play_y;
}

/* Such a tool goes on building while A is held. */
static bool tool_paints(void)
{
    return play_tool < KIND_FIRST_BUILDING || kind_width[play_tool] == 1;
}

static void use_tool(bool dragged)
{
    Cell cell = CELL_AT((uint8_t)(play_x - TOOL_LEFT_OF_CURSOR(play_tool)),
                        (uint8_t)(play_y - TOOL_ABOVE_CURSOR(play_tool)));
    EditResult result = play_tool == TOOL_BULLDOZER ? city_demolish(cell) : city_build(play_tool, cell);
    play_result = result;
    play_edits++;
    if (result == EDIT_DONE) {
        sound_play(play_tool == TOOL_BULLDOZER ? SOUND_HIT : tool_paints() ? SOUND_STEP : SOUND_COIN);
    } else if (result != EDIT_NEEDLESS && (!dragged || result == EDIT_TOO_DEAR)) {
        sound_play(SOUND_MISS);
        hud_refuse(result);
        flash = REFUSAL_FLASH;
        dress_cursor();
    }
}

static void resume(void)
{
    keep_tool_on_map();
    hud_open();
    dress_cursor();
    b_is_alone = false;
    until_repeat = FIRST_REPEAT;
}

/* With B held, SELECT and START work the clock. Returns false if the player quits. */
static bool take_menu_keys(uint8_t pressed)
{
    if (joypad_held & KEY_B) {
        b_is_alone = false;
        if (pressed & KEY_START) {
            clock_paused = !clock_paused;
        } else {
            clock_set_speed(clock_speed + 1 < SPEED_COUNT ? clock_speed + 1 : SPEED_SLOW);
        }
        sound_play(SOUND_MENU);
        scene_show_status();
        return true;
    }
    if (pressed & KEY_SELECT) {
        tools_run();
    } else if (!menu_run()) {
        return false;
    }
    resume();
    return true;
}

static bool take_keys(uint8_t pressed)
{
    hud_busy();
    if (pressed & KEY_B) {
        b_is_alone = true;
    }
    bool moved = ((pressed | joypad_held) & KEYS_PAD) && move_cursor(pressed);
    if ((pressed & KEY_A) || (moved && (joypad_held & KEY_A) && tool_paints())) {
        use_tool(!(pressed & KEY_A));
    }
    if (pressed & (KEY_START | KEY_SELECT)) {
        ui_screen = SCREEN_BUSY;
        return take_menu_keys(pressed);
    }
    if (b_is_alone && !(joypad_held & KEY_B)) {
        ui_screen = SCREEN_BUSY;
        inspector_run(CELL_AT(play_x, play_y));
        resume();
    }
    return true;
}

static void celebrate_goal(void)
{
    ui_screen = SCREEN_BUSY;
    sound_play(SOUND_LEVEL);
    ui_text(city.name);
    text_add_string(" has reached its goal, in ");
    uint16_t years = city.month / 12;
    text_add_number(years ? years : city.month);
    text_add_string(years ? " year" : " month");
    text_add_string(years == 1 || city.month == 1 ? ". Well done, mayor!" : "s. Well done, mayor!");
    ui_notice();
    resume();
}

void play_run(void) BANKED
{
    static bool has_shown_keys;
    if (!has_shown_keys && !city.month) {
        has_shown_keys = true;
        help_run();
    }
    resume();
    fade_in();
    window.keys = 0;
    for (bool had_goal = city.goal; !CITY_IS_BANKRUPT;) {
        if (had_goal && !city.goal && !clock_in_month) {
            had_goal = false;
            celebrate_goal();
        }
        uint8_t pressed = window.keys;
        window.keys = 0;
        if ((pressed | joypad_held | b_is_alone) && !take_keys(pressed)) {
            return;
        }
        if (++beat % BLINK == 0 || (flash && !--flash)) {
            dress_cursor();
        }
        if (cursor_is_stale) {
            follow_cursor();
            place_cursor();
        }
        view_update();
        vehicles_update(!clock_paused);
        hud_update();
        clock_tick();
        ui_screen = SCREEN_PLAY;
        window_wait();
    }
    ui_screen = SCREEN_BUSY;
    sound_play(SOUND_HIT);
    ui_text("After a whole year in debt, ");
    text_add_string(city.name);
    text_add_string(" is bankrupt. The council has found a new mayor.");
    ui_notice();
}
