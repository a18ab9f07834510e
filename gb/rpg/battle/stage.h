/* The battle screen's sprites, and the passing of its frames.
 *
 * The hardware shows ten sprites on a line, and a fighter takes two. A line can hold a hero, an enemy, that
 * enemy's gauge, one fighter who is away from their place, and the mark; or, while nobody moves, two arrows.
 * The gauges of pictures lie lower than the mark ever goes. So no sprite is ever left out. */
#pragma once

#include "gb/lib/vram.h"
#include "gb/rpg/battle/layout.h"
#include "gb/rpg/rules/battle/battle.h"

/* All 384 tiles are spoken for. */
enum {
    TILE_FIGHTERS = 0,
    TILE_GAUGES = TILE_FIGHTERS + FIGHTER_COUNT * FRAME_TILES,
    TILE_MARK = TILE_GAUGES + SIDE_SIZE * FRAME_TILES,
    TILE_ARROW = TILE_MARK + FRAME_TILES,
    TILE_HUD = TILE_ARROW + 2,
    TILE_SCENE = 144, /* up to the last */
};

_Static_assert(TILE_SCENE + SCENE_CELLS == 384, "the scene ends with VRAM");

/* A mark is white and gold, or green. */
enum { TINT_PLAIN, TINT_GREEN };
enum { ARROW_TURN, ARROW_TARGET, ARROW_COUNT };

/* A fighter as the screen shows it. */
typedef struct PACKED {
    Far frames;   /* an address of 0 for a picture */
    uint8_t x, y; /* of its place; for a picture, of the 16 pixels at its heart */
    uint8_t top;  /* what an arrow points at */
    uint8_t frame, shown_frame;
    uint8_t idle;
} Puppet;

#define PUPPET_IS_PICTURE(puppet) ((puppet)->frames.address == 0)

/* What a hero chose last. */
typedef struct PACKED {
    uint8_t command, skill, item, target;
} Habits;

/* Playtests look at which is open. Of MENU_TARGETS only `at` counts, and is a fighter. */
enum { MENU_COMMANDS, MENU_SKILLS, MENU_ITEMS, MENU_TARGETS };

/* A menu shows two rows at a time, in two columns if its entries are narrow enough. */
typedef struct PACKED {
    uint8_t kind, count, at;
    uint8_t across;           /* 1 or 2 */
    uint8_t slots[BAG_SLOTS]; /* that the entries of the item menu stand for */
} Menu;

/* RAM is scarce, so all that the screen's files keep is here. */
typedef struct PACKED {
    EncounterArt art;
    BattleGlyphs glyphs;
    Puppet puppets[FIGHTER_COUNT];
    uint8_t arrows[ARROW_COUNT]; /* the y of each, or 0 */
    uint8_t tick;
    uint8_t tiles[6 * 16];            /* for drawing a gauge */
    uint8_t number[FRAME_BYTES];      /* and a number */
    uint8_t gauges[FIGHTER_COUNT][3]; /* what each shows */
    uint8_t scouted[FIGHTER_COUNT];
    Habits habits[SIDE_SIZE];
    Menu menu;
    uint8_t line[20]; /* of small glyphs, with room for the longest that can be composed */
    VramTransfer transfer;
} Stage;

/* It follows the fight's rules in the scratch RAM. */
#define stage (*(Stage *)(scratch + sizeof(Battle)))
_Static_assert(sizeof(Battle) + sizeof(Stage) <= SCRATCH_SIZE, "a battle fits in the scratch RAM");

extern BattleRoot battle_root;

/* Puts everybody in their place. `stage.art` is loaded, and the screen is off. */
void stage_begin(void) BANKED;
/* Animates, and ends the frame. */
void stage_frame(void) BANKED;
/* The same from bank 0, for `window.wait`. */
void stage_hook(void);
/* Whether the player holds A or B. */
#define STAGE_HURRIES() (joypad_held & (KEY_A | KEY_B))
/* Waits a quarter as long while they do. */
void stage_pause(uint8_t frames) BANKED;

/* FRAME_IDLE goes on to animate. These three do nothing to a picture. */
void stage_pose(uint8_t fighter, uint8_t frame) BANKED;
void stage_move(uint8_t fighter, uint8_t x, uint8_t y) BANKED;
void stage_hide(uint8_t fighter) BANKED;

/* Idle, or reeling if stunned. It leaves the fallen as they lie. */
void stage_rest(uint8_t fighter) BANKED;

/* An arrow over a fighter, or over NO_ID. */
void stage_point(uint8_t arrow, uint8_t fighter) BANKED;
/* Shows or hides the sprites of an enemy's gauge. */
void stage_show_gauge(uint8_t enemy, bool shown) BANKED;

/* The mark takes one of MARK_SPARK and so on, or a number. Let a frame end between two of these. */
void stage_load_mark(uint8_t frame) BANKED;
void stage_load_number(void) BANKED;
void stage_move_mark(uint8_t x, uint8_t y, uint8_t tint) BANKED;
void stage_hide_mark(void) BANKED;
