#include "gb/rpg/battle/spoils.h"

#include "gb/lib/banked.h"
#include "gb/lib/sound.h"
#include "gb/rpg/battle/fight.h"
#include "gb/rpg/battle/hud.h"
#include "gb/rpg/battle/scene.h"
#include "gb/rpg/menu/menu.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/party/hero.h"
#include "gb/rpg/ui/dialogue.h"
#include "gb/rpg/ui/words.h"

enum { NEWS_TIME = 60 };

static bool has_news;

/* The first piece of news stays, with each later one in turn below it. */
static void tell(uint8_t word)
{
    if (has_news) {
        hud_add(word);
    } else {
        hud_say(word);
    }
    has_news = true;
    stage_pause(NEWS_TIME);
}

static void cheer(void)
{
    static const uint8_t hops[] = {3, 5, 6, 5, 3, 0, 2, 3, 2, 0};
    for (uint8_t step = 0; step < sizeof hops; step++) {
        for (uint8_t hero = 0; hero < party.count; hero++) {
            const Puppet *puppet = &stage.puppets[hero];
            if (FIGHTER_STANDS(&battle.fighters[hero])) {
                stage_pose(hero, FRAME_HELPED);
                stage_move(hero, puppet->x, puppet->y - hops[step]);
            }
        }
        stage_pause(2);
    }
}

/* The dialogue window takes the panel's place, and some of its tiles. */
static void give_way(void)
{
    window_show(0);
    window_wait();
}

static void give_item(const Loot *loot)
{
    words_argument(0, TEXTS_ITEMS, loot->item);
    TEXT_SET_NUMBER(1, loot->count);
    tell(loot->count == 1 ? WORD_finds_item : WORD_finds_items);
    uint16_t left = bags_give(loot->item, loot->count);
    window_wait();
    if (left) {
        give_way();
        menu_give(loot->item, left);
        dialogue_end();
        hud_begin();
        has_news = false;
    }
}

static bool is_level_due(void)
{
    for (uint8_t place = 0; place < party.count; place++) {
        uint8_t hero = party.members[place];
        if (party.heroes[hero].level < database_root.top_level && !hero_xp_to_go(hero)) {
            return true;
        }
    }
    return false;
}

static void show_victory(void)
{
    Loot loot;
    hud_clear();
    scene_banner(WORD_victory);
    sound_play(SOUND_LEVEL);
    cheer();
    if (battle.xp) {
        TEXT_SET_NUMBER(0, battle.xp);
        tell(WORD_gains_xp);
    }
    while (battle_next_loot(&loot)) {
        sound_play(SOUND_COIN);
        if (loot.item == NO_ID) {
            party_give_gold(loot.count);
            TEXT_SET_NUMBER(0, loot.count);
            tell(WORD_finds_gold);
        } else {
            give_item(&loot);
        }
    }
    stage_pause(NEWS_TIME / 3);
    if (is_level_due()) {
        give_way();
        menu_level_up();
    }
}

void spoils_show(void) BANKED
{
    fight_stage = FIGHT_SPOILS;
    has_news = false;
    battle_end();
    if (battle.outcome == BATTLE_WON) {
        show_victory();
    } else if (battle.outcome == BATTLE_LOST) {
        scene_banner(WORD_defeat);
        tell(WORD_party_falls);
        stage_pause(NEWS_TIME / 2);
    }
}
