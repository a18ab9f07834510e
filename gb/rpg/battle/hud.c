#include "gb/rpg/battle/hud.h"

#include "gb/lib/banked.h"
#include "gb/lib/joypad.h"
#include "gb/lib/vram.h"
#include "gb/rpg/battle/fight.h"
#include "gb/rpg/battle/gauges.h"
#include "gb/rpg/ui/words.h"

/* Later than this, a step of drawing, stage_frame and the music might not all finish in the frame. */
enum { BUSY_UNTIL = 92, LAST_COLUMN = HUD_COLUMNS + 1, LOWER_ROW = HUD_TEXT_ROW + 2 };

#define NAMES_OF(fighter) ((fighter) < FIRST_ENEMY ? TEXTS_HEROES : TEXTS_ENEMIES)

static bool lower_line_is_free;

static void label_hero(uint8_t place)
{
    uint8_t column = (uint8_t)(1 + place * HUD_HERO_COLUMNS);
    uint8_t *cell = TILE_MAP_AT(TILE_MAP_1, column, HUD_GAUGE_ROW);
    uint8_t tile = (uint8_t)(TILE_HERO_GAUGES + place * HUD_HERO_COLUMNS);
    gauges_draw(place);
    for (uint8_t left = HUD_HERO_COLUMNS; left; left--) {
        vram_put(cell++, tile++);
    }
    text_clear();
    words_add(TEXTS_HEROES, party.members[place]);
    uint8_t columns = place + 1 == party.count && place + 1 < SIDE_SIZE ? 8 : HUD_HERO_COLUMNS;
    window_print(column, 0, columns,
                 text_width() + 2 <= columns * 8 ? WINDOW_TIGHT | WINDOW_PADDED : WINDOW_TIGHT);
}

void hud_begin(void) BANKED
{
    window_begin(TILE_MAP_1, TILE_HUD, 0);
    window.wait = stage_hook;
    window.busy_until = BUSY_UNTIL;
    window.last_tile = (uint8_t)(TILE_SCENE - 1);
    window.tile = TILE_NAMES;
    window_frame(0, 0, SCENE_COLUMNS, HUD_ROWS);
    for (uint8_t place = 0; place < party.count; place++) {
        label_hero(place);
    }
    window_show(HUD_ROWS * 8);
}

void hud_clear(void) BANKED
{
    window_fill(1, HUD_TEXT_ROW, LAST_COLUMN, 3);
    window.tile = TILE_UPPER_LINE;
    lower_line_is_free = false;
}

static bool fits_one_line(void)
{
    window_pace();
    return text_fit(HUD_COLUMNS * 8) == text_end;
}

static void say_composed(void)
{
    hud_clear();
    lower_line_is_free = fits_one_line();
    while (window_print_lines(1, HUD_TEXT_ROW, HUD_COLUMNS, lower_line_is_free ? 1 : 2, TEXT_LOW)) {
        stage_pause(60);
        hud_clear();
    }
}

void hud_say(uint8_t word) BANKED
{
    window_pace();
    words_compose(word);
    say_composed();
}

void hud_say_name(uint8_t fighter) BANKED
{
    text_clear();
    words_add(NAMES_OF(fighter), battle.fighters[fighter].number);
    say_composed();
}

void hud_add(uint8_t word) BANKED
{
    window_pace();
    words_compose(word);
    if (!lower_line_is_free || !fits_one_line()) {
        /* What was there is about to go. */
        stage_pause(24);
        say_composed();
        return;
    }
    window_fill(1, LOWER_ROW, HUD_COLUMNS, 1);
    window.tile = TILE_LOWER_LINE;
    window_print(1, LOWER_ROW, HUD_COLUMNS, WINDOW_TIGHT);
}

void hud_await(void) BANKED
{
    window.keys = 0;
    window_mark(LAST_COLUMN, LOWER_ROW, WINDOW_TILE_MORE_BELOW);
    fight_stage = FIGHT_READING;
    while (!(window_take_keys() & (KEY_A | KEY_B | KEY_START | KEY_SELECT))) {
    }
    fight_stage = FIGHT_BUSY;
    window_mark(LAST_COLUMN, LOWER_ROW, WINDOW_TILE_PAPER);
}

void hud_explain(uint8_t skill) BANKED
{
    bool has_more;
    text_clear();
    words_add(TEXTS_SKILL_DESCRIPTIONS, skill);
    do {
        hud_clear();
        has_more = window_print_lines(1, HUD_TEXT_ROW, HUD_COLUMNS, 2, TEXT_LOW);
        hud_await();
    } while (has_more);
}

void hud_name(uint8_t argument, uint8_t fighter) BANKED
{
    window_pace();
    words_argument(argument, NAMES_OF(fighter), battle.fighters[fighter].number);
}

void hud_add_health(uint8_t fighter) BANKED
{
    const Fighter *self = &battle.fighters[fighter];
    TEXT_SET_NUMBER(0, self->hp);
    TEXT_SET_NUMBER(1, self->stats[STAT_VITALITY]);
    TEXT_SET_NUMBER(2, self->armor);
    hud_add(WORD_scout_exact);
}
