#include "gb/rpg/battle/gauges.h"

#include "gb/lib/banked.h"
#include "gb/lib/vram.h"
#include "gb/rpg/battle/hud.h"

#include <string.h>

enum { SIGN_STUNNED = 1, SIGN_RAISED = 2, SIGN_LOWERED = 4 };
enum { LINE_GLYPHS = 2 * HUD_HERO_COLUMNS, HERO_BAR = 44, ENEMY_BAR = 14, ENEMY_BAR_ROW = 6, NUMBER_ROW = 7 };
enum { HERO_NUMBERS_ROW = 8 - SMALL_HEIGHT };

#define line (stage.line)
static uint8_t line_length;

static uint8_t signs_of(const Fighter *fighter)
{
    uint8_t signs = fighter->stun ? SIGN_STUNNED : 0;
    const Modifier *modifier = fighter->modifiers;
    for (uint8_t left = fighter->modifier_count; left; left--, modifier++) {
        signs |= modifier->amount < 0 ? SIGN_LOWERED : SIGN_RAISED;
    }
    return fighter->hp ? signs : 0;
}

static void clear_line(void)
{
    memset(line, SMALL_SPACE, sizeof line);
    line_length = 0;
}

/* By subtracting, which is far quicker here than dividing. */
static void add_number(uint16_t number)
{
    uint8_t hundreds = 0, tens = 0;
    for (; number >= 100; number -= 100) {
        hundreds++;
    }
    uint8_t rest = (uint8_t)number;
    for (; rest >= 10; rest -= 10) {
        tens++;
    }
    if (hundreds) {
        line[line_length++] = hundreds;
    }
    if (hundreds || tens) {
        line[line_length++] = tens;
    }
    line[line_length++] = rest;
}

static void add_signs(uint8_t signs)
{
    for (uint8_t glyph = SMALL_STUNNED; signs; glyph++, signs >>= 1) {
        if (signs & 1) {
            line[line_length++] = glyph;
        }
    }
}

/* Draws two glyphs in colour 3. */
static void draw_glyphs(uint8_t *tile, const uint8_t *glyphs)
{
    const uint8_t *left = stage.glyphs.small[glyphs[0]];
    const uint8_t *right = stage.glyphs.small[glyphs[1]];
    for (uint8_t rows = SMALL_HEIGHT; rows; rows--) {
        uint8_t bits = (uint8_t)(*left++ << 4 | *right++);
        *tile++ = bits;
        *tile++ = bits;
    }
}

/* Only nothing at all is an empty bar. */
static uint8_t bar_length(uint8_t value, uint8_t most, uint8_t full)
{
    return value ? (uint8_t)(((uint16_t)(value * full) - 1U) / most + 1U) : 0;
}

/* The leftmost pixels of a byte, up to all eight. */
static uint8_t leftmost(int8_t count)
{
    if (count <= 0) {
        return 0;
    }
    return count >= 8 ? 0xFF : (uint8_t) ~(0xFF >> (uint8_t)count);
}

static void compose_hero(const Fighter *fighter, uint8_t signs, bool roomy)
{
    clear_line();
    add_number(fighter->hp);
    if (roomy) {
        line[line_length++] = SMALL_SLASH;
        add_number(fighter->stats[STAT_VITALITY]);
    }
    if (fighter->full_armor) {
        line[line_length++] = SMALL_SHIELD;
        line[line_length++] = SMALL_SHIELD + 1;
        add_number(fighter->armor);
    }
    add_signs(signs);
}

static void draw_hero(uint8_t place, uint8_t signs)
{
    const Fighter *fighter = &battle.fighters[place];
    compose_hero(fighter, signs, true);
    if (line_length >= LINE_GLYPHS) {
        compose_hero(fighter, signs, false);
    }
    window_pace();
    int8_t full = (int8_t)bar_length(fighter->hp, fighter->stats[STAT_VITALITY], HERO_BAR);
    int8_t track = HERO_BAR;
    uint8_t *tile = stage.tiles;
    for (uint8_t at = 0; at != LINE_GLYPHS; at += 2, tile += TILE_BYTES, full -= 8, track -= 8) {
        window_pace();
        draw_glyphs(tile + 2 * HERO_NUMBERS_ROW, line + at);
        /* The bar is colour 2 on a thinner track of colour 1. It parts the name from the numbers. */
        tile[1] = tile[3] = leftmost(full);
        tile[2] = leftmost(track) ^ tile[1];
    }
    window_pace();
    vram_copy(VRAM_TILE(TILE_HERO_GAUGES + place * HUD_HERO_COLUMNS), stage.tiles, sizeof stage.tiles);
}

/* In a black frame, HP is colour 1 and armor a thinner bar of colour 2. The signs are above, on colour 1. The
 * DMG shows colour 1 as white, which looks empty, so there HP is colour 2 on a track of colour 1. */
static void draw_enemy(uint8_t index, uint8_t signs)
{
    const Fighter *fighter = &battle.fighters[index];
    int8_t hp = (int8_t)(1 + bar_length(fighter->hp, fighter->stats[STAT_VITALITY], ENEMY_BAR));
    int8_t armor = (int8_t)(1 + bar_length(fighter->armor, fighter->full_armor, ENEMY_BAR));
    uint8_t inside = 0x7F;
    clear_line();
    add_signs(signs);
    int8_t plate = (int8_t)(line_length * 4);
    for (uint8_t half = 0; half < 2; half++, hp -= 8, armor -= 8, plate -= 8, inside = 0xFE) {
        uint8_t *tile = stage.tiles + half * 2 * TILE_BYTES;
        window_pace();
        draw_glyphs(tile + 2, line + 2 * half);
        for (uint8_t at = 0; at != 2 * ENEMY_BAR_ROW; at += 2) {
            tile[at] = leftmost(plate);
        }
        tile += 2 * ENEMY_BAR_ROW;
        memset(tile, 0xFF, fighter->full_armor ? 10 : 8);
        uint8_t bar = leftmost(hp) & inside;
        if (!is_cgb) {
            tile[2] = tile[4] = (uint8_t)~bar;
        }
        tile[3] = tile[5] = (uint8_t) ~(is_cgb ? bar : bar ^ inside);
        tile[6] = (uint8_t) ~(leftmost(armor) & inside);
    }
    window_pace();
    vram_copy(VRAM_TILE(TILE_GAUGES + (index - FIRST_ENEMY) * FRAME_TILES), stage.tiles, FRAME_BYTES);
}

void gauges_draw(uint8_t fighter) BANKED
{
    uint8_t *shown = stage.gauges[fighter];
    const Fighter *self = &battle.fighters[fighter];
    window_pace();
    shown[0] = self->hp;
    shown[1] = self->armor;
    shown[2] = signs_of(self);
    memset(stage.tiles, 0, sizeof stage.tiles);
    if (fighter < FIRST_ENEMY) {
        draw_hero(fighter, shown[2]);
    } else {
        draw_enemy(fighter, shown[2]);
    }
}

void gauges_update(uint8_t fighter) BANKED
{
    const uint8_t *shown = stage.gauges[fighter];
    const Fighter *self = &battle.fighters[fighter];
    if (shown[0] != self->hp || shown[1] != self->armor || shown[2] != signs_of(self)) {
        gauges_draw(fighter);
    }
}

/* Colour 1, with an outline of colour 3. */
void gauges_draw_number(uint16_t number) BANKED
{
    static const uint8_t centring[] = {0, 6, 3, 1};
    uint16_t ink[DIGIT_HEIGHT + 4] = {0};
    clear_line();
    add_number(number);
    for (uint8_t row = 0; row < DIGIT_HEIGHT; row++) {
        uint16_t bits = 0;
        window_pace();
        for (uint8_t at = 0; at < line_length; at++) {
            bits = (uint16_t)(bits << DIGIT_WIDTH | stage.glyphs.digits[line[at]][row]);
        }
        ink[row + 2] = (uint16_t)(bits << centring[line_length]);
    }
    uint8_t *left = stage.number + 2 * NUMBER_ROW;
    for (const uint16_t *row = ink; row != ink + DIGIT_HEIGHT + 2; row++, left += 2) {
        uint16_t shape = row[0] | row[1] | row[2];
        window_pace();
        shape |= (uint16_t)(shape << 1 | shape >> 1);
        uint16_t outline = shape ^ row[1];
        left[0] = (uint8_t)(shape >> 8);
        left[1] = (uint8_t)(outline >> 8);
        left[2 * TILE_BYTES] = (uint8_t)shape;
        left[2 * TILE_BYTES + 1] = (uint8_t)outline;
    }
}
