#include "gb/rpg/battle/stage.h"

#include "gb/lib/banked.h"
#include "gb/lib/frame.h"
#include "gb/lib/joypad.h"
#include "gb/lib/palette.h"
#include "gb/lib/sprites.h"
#include "gb/lib/vram.h"
#include "gb/lib/window.h"

#include <string.h>

/* Each thing keeps its entries of OAM, so a frame in which nothing moves costs nothing. */
enum { OAM_ARROWS = 0, OAM_MARK = 2, OAM_GAUGES = 4, OAM_FIGHTERS = OAM_GAUGES + 2 * SIDE_SIZE };
enum { FIRST_FIGHTER_PALETTE = 2, GAUGE_ABOVE = 12, GAUGE_BELOW_Y = 84, ARROW_HEIGHT = 16 };

static const uint16_t tints[][PALETTE_COLORS] = {
    {0, RGB(31, 31, 31), RGB(31, 22, 4), RGB(4, 2, 6)},
    {0, RGB(14, 30, 10), RGB(16, 22, 31), RGB(4, 2, 6)},
};

#define transfer (stage.transfer)

static void dress_pair(uint8_t entry, uint8_t tile, uint8_t attributes)
{
    OamEntry *left = shadow_oam + entry;
    left[0].tile = tile;
    left[1].tile = tile + 2;
    left[0].attributes = left[1].attributes = attributes;
}

static void move_pair(uint8_t entry, uint8_t x, uint8_t y)
{
    OamEntry *left = shadow_oam + entry;
    left[0].y = left[1].y = y + OAM_TOP;
    left[0].x = x + OAM_LEFT;
    left[1].x = x + OAM_LEFT + 8;
}

static void hide_pair(uint8_t entry)
{
    move_pair(entry, 0, (uint8_t)-OAM_TOP);
}

static void dress_puppet(uint8_t fighter, const Far *from)
{
    BattleSheet sheet;
    Puppet *puppet = &stage.puppets[fighter];
    uint8_t tile = (uint8_t)(TILE_FIGHTERS + fighter * FRAME_TILES);
    far_copy(&sheet, from, 0, sizeof sheet);
    memcpy(&puppet->frames, &sheet.frames[is_cgb], sizeof(Far));
    memcpy(palette_colors[FIRST_SPRITE_PALETTE + FIRST_FIGHTER_PALETTE + fighter], sheet.colors,
           sizeof sheet.colors);
    puppet->idle = true;
    vram_copy_far(VRAM_TILE(tile), &puppet->frames, 0, FRAME_BYTES);
    dress_pair((uint8_t)(OAM_FIGHTERS + 2 * fighter), tile,
               (uint8_t)(sheet.dmg_attributes | (FIRST_FIGHTER_PALETTE + fighter)));
    stage_move(fighter, puppet->x, puppet->y);
}

static void place_hero(uint8_t place)
{
    Far sheet;
    Puppet *puppet = &stage.puppets[place];
    puppet->x = stage.art.hero_x[place];
    puppet->top = puppet->y = ROW_Y(place, party.count);
    database_read(&battle_root.heroes, party.members[place], &sheet, sizeof sheet);
    dress_puppet(place, &sheet);
}

static void place_enemy(uint8_t place)
{
    const EnemyArt *art = &stage.art.enemies[place];
    Puppet *puppet = &stage.puppets[FIRST_ENEMY + place];
    puppet->x = art->x;
    puppet->top = puppet->y = art->y;
    if (art->columns) {
        puppet->x += (uint8_t)(art->columns * 4 - FRAME_SIDE / 2);
        puppet->y += (uint8_t)(art->rows * 4 - FRAME_SIDE / 2);
        puppet->y = MIN(puppet->y, PICTURE_FOOT_Y - FRAME_SIDE);
    } else {
        puppet->top -= GAUGE_ABOVE / 2;
        dress_puppet(FIRST_ENEMY + place, &art->sheet);
    }
    dress_pair((uint8_t)(OAM_GAUGES + 2 * place), (uint8_t)(TILE_GAUGES + place * FRAME_TILES),
               ATTRIBUTE_OBP1 | TINT_GREEN);
    stage_show_gauge(place, true);
}

void stage_begin(void) BANKED
{
    memset(shadow_oam, 0, sizeof shadow_oam);
    memcpy(palette_colors[FIRST_SPRITE_PALETTE], tints, sizeof tints);
    vram_copy_far(VRAM_TILE(TILE_ARROW), &battle_root.marks, MARK_ARROW * FRAME_BYTES, 2 * TILE_BYTES);
    dress_pair(OAM_ARROWS, TILE_ARROW, ATTRIBUTE_OBP1 | TINT_PLAIN);
    shadow_oam[OAM_ARROWS + ARROW_TARGET].tile = TILE_ARROW;
    for (uint8_t place = 0; place < party.count; place++) {
        place_hero(place);
    }
    for (uint8_t place = 0; place < battle.encounter.enemy_count; place++) {
        place_enemy(place);
    }
}

/* Queues the frame that `transfer.from` has at `offset`. */
static bool queue_frame(uint8_t tile, uint16_t offset)
{
    transfer.from.address += offset;
    transfer.to = VRAM_TILE(tile);
    transfer.count = FRAME_TILES;
    return vram_queue(&transfer);
}

/* The fighters take turns, so that the queue has room for each. */
static void animate_idle(void)
{
    uint8_t fighter = (stage.tick & 15) >> 1;
    if (!(stage.tick & 1) && fighter < FIGHTER_COUNT) {
        Puppet *puppet = &stage.puppets[fighter];
        if (puppet->idle && ++puppet->frame == RUN_FRAMES) {
            puppet->frame = FRAME_IDLE;
        }
    }
}

void stage_frame(void) BANKED
{
    Puppet *puppet = stage.puppets;
    stage.tick++;
    animate_idle();
    for (uint8_t tile = TILE_FIGHTERS; tile != TILE_GAUGES; tile += FRAME_TILES, puppet++) {
        if (puppet->frame != puppet->shown_frame) {
            memcpy(&transfer.from, &puppet->frames, sizeof(Far));
            if (queue_frame(tile, (uint16_t)(puppet->frame * FRAME_BYTES))) {
                puppet->shown_frame = puppet->frame;
            }
        }
    }
    /* The arrow that the keys move is the one that bobs. */
    uint8_t bobbing = stage.arrows[ARROW_TARGET] ? ARROW_TARGET : ARROW_TURN;
    if (stage.arrows[bobbing]) {
        shadow_oam[OAM_ARROWS + bobbing].y = (uint8_t)(stage.arrows[bobbing] - (stage.tick >> 2 & 2));
    }
    frame_wait();
    /* The screen fades in, after a flash too, while the fight goes on. */
    if ((palette_fade & FADE_LEVEL) && (stage.tick & 1)) {
        fade_set((palette_fade & FADE_LEVEL) == 1 ? 0 : palette_fade - 1);
    }
}

void stage_pause(uint8_t frames) BANKED
{
    while (frames) {
        window_wait();
        uint8_t step = STAGE_HURRIES() ? 4 : 1;
        frames = frames > step ? frames - step : 0;
    }
}

void stage_pose(uint8_t fighter, uint8_t frame) BANKED
{
    Puppet *puppet = &stage.puppets[fighter];
    if (!PUPPET_IS_PICTURE(puppet)) {
        puppet->frame = frame;
        puppet->idle = frame == FRAME_IDLE;
    }
}

void stage_rest(uint8_t fighter) BANKED
{
    const Fighter *self = &battle.fighters[fighter];
    if (self->hp && (self->stun || !stage.puppets[fighter].idle)) {
        stage_pose(fighter, self->stun ? FRAME_HIT : FRAME_IDLE);
    }
}

void stage_move(uint8_t fighter, uint8_t x, uint8_t y) BANKED
{
    if (!PUPPET_IS_PICTURE(&stage.puppets[fighter])) {
        move_pair((uint8_t)(OAM_FIGHTERS + 2 * fighter), x, y);
    }
}

void stage_hide(uint8_t fighter) BANKED
{
    hide_pair((uint8_t)(OAM_FIGHTERS + 2 * fighter));
}

void stage_point(uint8_t arrow, uint8_t fighter) BANKED
{
    OamEntry *sprite = &shadow_oam[OAM_ARROWS + arrow];
    sprite->y = 0;
    if (fighter != NO_ID) {
        const Puppet *puppet = &stage.puppets[fighter];
        sprite->y = (uint8_t)(puppet->top + OAM_TOP - ARROW_HEIGHT);
        sprite->x = puppet->x + OAM_LEFT + 4;
    }
    stage.arrows[arrow] = sprite->y;
}

void stage_show_gauge(uint8_t enemy, bool shown) BANKED
{
    const Puppet *puppet = &stage.puppets[FIRST_ENEMY + enemy];
    uint8_t entry = (uint8_t)(OAM_GAUGES + 2 * enemy);
    if (shown) {
        move_pair(entry, puppet->x, PUPPET_IS_PICTURE(puppet) ? GAUGE_BELOW_Y : puppet->y - GAUGE_ABOVE);
    } else {
        hide_pair(entry);
    }
}

void stage_load_mark(uint8_t frame) BANKED
{
    memcpy(&transfer.from, &battle_root.marks, sizeof(Far));
    queue_frame(TILE_MARK, (uint16_t)(frame * FRAME_BYTES));
}

void stage_load_number(void) BANKED
{
    transfer.from.address = (uint16_t)(uintptr_t)stage.number;
    transfer.from.bank = battle_root.marks.bank;
    queue_frame(TILE_MARK, 0);
}

/* On the DMG the sprite that is further left is in front. */
void stage_move_mark(uint8_t x, uint8_t y, uint8_t tint) BANKED
{
    dress_pair(OAM_MARK, TILE_MARK, ATTRIBUTE_OBP1 | tint);
    move_pair(OAM_MARK, x - 1, y);
}

void stage_hide_mark(void) BANKED
{
    hide_pair(OAM_MARK);
}
