#include "gb/rpg/battle/fight.h"

#include "gb/lib/banked.h"
#include "gb/lib/palette.h"
#include "gb/lib/sprites.h"
#include "gb/rpg/battle/gauges.h"
#include "gb/rpg/battle/hud.h"
#include "gb/rpg/battle/orders.h"
#include "gb/rpg/battle/scene.h"
#include "gb/rpg/battle/show.h"
#include "gb/rpg/battle/spoils.h"
#include "gb/rpg/rules/battle/actions.h"
#include "gb/rpg/sound/soundtrack.h"
#include "gb/rpg/ui/dialogue.h"
#include "gb/rpg/ui/words.h"
#include "gb/rpg/world/world.h"

#include <string.h>

BattleRoot battle_root;
uint8_t fight_stage;

/* The screen is white while the LCD is off, so it fades to white. */
static void open_screen(uint8_t encounter)
{
    dialogue_drop();
    world_leave(false);
    fade_out(FADE_WHITE);
    screen_off();
    battle_begin(encounter);
    memset(&stage, 0, sizeof(Stage));
    database_read(&battle_root.encounters, encounter, &stage.art, sizeof stage.art);
    far_copy(&stage.glyphs, &battle_root.glyphs, 0, sizeof stage.glyphs);
    screen.lcdc = LCDC_BG_ON | LCDC_OBJ_ON | LCDC_OBJ_8X16 | LCDC_WINDOW_MAP_1;
    screen.scx = screen.scy = 0;
    scene_begin();
    stage_begin();
    hud_begin();
    for (uint8_t place = 0; place < battle.encounter.enemy_count; place++) {
        gauges_draw(FIRST_ENEMY + place);
    }
    fade_set(FADE_WHITE | (FADE_FULL - 1));
}

static void close_screen(void)
{
    window_wait();
    fade_out(FADE_BLACK);
    dialogue_drop();
    window_show(0);
    window.wait = frame_wait;
    memset(shadow_oam, 0, sizeof shadow_oam);
}

static void play_turn(void)
{
    /* Time may have run out on a stun or a modifier. */
    for (uint8_t fighter = 0; fighter < FIGHTER_COUNT; fighter++) {
        window_pace();
        gauges_update(fighter);
        stage_rest(fighter);
    }
    stage_point(ARROW_TURN, battle.actor);
    if (battle.side == SIDE_PARTY) {
        orders_take();
    } else {
        window_wait();
        action_enemy();
    }
    show_action();
    window_wait();
}

void fight_play(uint8_t encounter) BANKED
{
    fight_stage = FIGHT_BUSY;
    soundtrack_begin_battle(encounter);
    open_screen(encounter);
    if (battle.side == SIDE_ENEMIES) {
        hud_say(WORD_ambushed);
        stage_pause(40);
    }
    while (battle_next_turn()) {
        play_turn();
    }
    stage_point(ARROW_TURN, NO_ID);
    spoils_show();
    close_screen();
    soundtrack_end_battle();
    if (battle.outcome == BATTLE_LOST && !battle.encounter.survivable) {
        world_outcome = GAME_LOST;
    } else {
        world_return();
    }
    fight_stage = FIGHT_NONE;
}
