#include "gb/rpg/battle/show.h"

#include "gb/lib/banked.h"
#include "gb/lib/joypad.h"
#include "gb/lib/palette.h"
#include "gb/lib/sound.h"
#include "gb/rpg/battle/gauges.h"
#include "gb/rpg/battle/hud.h"
#include "gb/rpg/battle/scene.h"
#include "gb/rpg/rules/battle/actions.h"
#include "gb/rpg/ui/words.h"

/* In frames and pixels. The mark never goes lower than MARK_LIFT above a fighter (see stage.h). */
enum {
    POSE_TIME = 5,
    READING_TIME = 32,
    MARK_LIFT = 6,
    REACH = 15,
    GLIDE_STEPS = 8,
    THE_MARK = FIGHTER_COUNT
};

#define report (battle.report)

/* Moves a fighter, or THE_MARK, in a straight line. */
static void glide(uint8_t what, const uint8_t *from, const uint8_t *to)
{
    int16_t x = (int16_t)(from[0] * GLIDE_STEPS), y = (int16_t)(from[1] * GLIDE_STEPS);
    for (uint8_t left = GLIDE_STEPS; left--;) {
        x = (int16_t)(x + to[0] - from[0]);
        y = (int16_t)(y + to[1] - from[1]);
        if (what == THE_MARK) {
            stage_move_mark((uint8_t)(x >> 3), (uint8_t)((y >> 3) - MARK_LIFT), TINT_PLAIN);
        } else {
            stage_move(what, (uint8_t)(x >> 3), (uint8_t)(y >> 3));
        }
        if (!(left & 3) || !STAGE_HURRIES()) {
            window_wait();
        }
    }
}

static void play_run(uint8_t fighter, uint8_t first)
{
    for (uint8_t frame = first; frame != first + RUN_FRAMES; frame++) {
        stage_pose(fighter, frame);
        stage_pause(POSE_TIME - 1);
    }
}

/* Moves a fighter away from the other side. A picture takes the whole scene with it. */
static void recoil(uint8_t fighter, int8_t pixels)
{
    const Puppet *puppet = &stage.puppets[fighter];
    if (PUPPET_IS_PICTURE(puppet)) {
        SCENE_SHIFT(-pixels);
    } else {
        stage_move(fighter, (uint8_t)(fighter < FIRST_ENEMY ? puppet->x - pixels : puppet->x + pixels),
                   puppet->y);
    }
}

static void play_mark(uint8_t fighter, uint8_t first, bool shakes)
{
    const Puppet *puppet = &stage.puppets[fighter];
    for (uint8_t step = 0; step < 2; step++) {
        stage_load_mark(first + step);
        stage_move_mark(puppet->x, puppet->y - MARK_LIFT, TINT_PLAIN);
        if (shakes) {
            recoil(fighter, step ? -2 : 3);
        }
        stage_pause(shakes ? 4 : 8);
    }
    if (shakes) {
        recoil(fighter, 0);
    }
    stage_hide_mark();
}

/* The number stays until the mark is hidden. */
static void pop_number(uint8_t fighter, uint16_t number, uint8_t tint)
{
    static const uint8_t lifts[] = {MARK_LIFT + 3, 15, 19, 18, 16};
    const Puppet *puppet = &stage.puppets[fighter];
    uint8_t base = PUPPET_IS_PICTURE(puppet) ? puppet->y : puppet->top;
    gauges_draw_number(number);
    stage_load_number();
    for (uint8_t step = STAGE_HURRIES() ? sizeof lifts - 1 : 0; step < sizeof lifts; step++) {
        stage_move_mark(puppet->x, base - lifts[step], tint);
        stage_pause(2);
    }
}

static void tell(uint8_t word, uint8_t fighter, uint8_t amount)
{
    gauges_update(fighter);
    hud_name(0, fighter);
    TEXT_SET_NUMBER(1, amount);
    hud_add(word);
    stage_pause(READING_TIME);
    stage_hide_mark();
}

static void show_fall(uint8_t fighter)
{
    const Puppet *puppet = &stage.puppets[fighter];
    play_run(fighter, FRAME_FALLING);
    if (fighter >= FIRST_ENEMY) {
        stage_show_gauge(fighter - FIRST_ENEMY, false);
    }
    tell(WORD_falls, fighter, 0);
    if (PUPPET_IS_PICTURE(puppet)) {
        scene_dissolve(fighter - FIRST_ENEMY);
    } else if (fighter >= FIRST_ENEMY) {
        stage_hide(fighter);
    }
}

static void show_healing(uint8_t fighter, uint8_t amount)
{
    pop_number(fighter, amount, TINT_GREEN);
    tell(WORD_regains_hp, fighter, amount);
}

static void show_damage(const Effect *effect)
{
    pop_number(effect->target, effect->lost ? effect->lost : effect->soaked, TINT_PLAIN);
    if (effect->lost) {
        tell(WORD_takes_damage, effect->target, effect->lost);
    } else {
        tell(WORD_armor_holds, effect->target, effect->soaked);
    }
}

static void show_effect(const Effect *effect)
{
    uint8_t target = effect->target;
    bool is_user = target == battle.actor;
    if (effect->result == SKILL_MISS) {
        sound_play(SOUND_MISS);
        stage_pose(target, FRAME_DODGE);
        if (!is_user && !PUPPET_IS_PICTURE(&stage.puppets[target])) {
            recoil(target, 6);
        }
    } else {
        sound_play(effect->result == SKILL_HIT ? SOUND_HIT : SOUND_HEAL);
        stage_pose(target, effect->result == SKILL_HIT ? FRAME_HIT : FRAME_HELPED);
        play_mark(target, effect->result == SKILL_HIT ? MARK_SPARK : MARK_GLOW, effect->result == SKILL_HIT);
    }
    if (effect->lost || effect->soaked) {
        show_damage(effect);
    } else if (effect->healed) {
        show_healing(target, effect->healed);
    } else if (effect->result == SKILL_MISS) {
        tell(skill_traits(report.skill.type) & TRAIT_WEAPON ? WORD_dodges : WORD_resists, target, 0);
    } else {
        tell((uint8_t)(WORD_unharmed + report.skill.type), target, 0);
    }
    recoil(target, 0);
    stage_rest(target);
    if (!battle.fighters[target].hp && !is_user) {
        show_fall(target);
    }
}

static void announce_skill(void)
{
    uint8_t word = report.number == SKILL_ATTACK ? WORD_attacks : WORD_uses_skill;
    words_argument(1, TEXTS_SKILLS, report.number);
    hud_say(report.unarmed ? WORD_attacks_unarmed : word);
    if (battle.actor >= FIRST_ENEMY || report.unarmed) {
        stage_pause(report.unarmed ? READING_TIME : 8);
    }
}

/* Whether the user goes up to the target. */
static bool closes_in(void)
{
    return !report.ranged && report.skill.target == TARGET_ENEMY &&
           (skill_traits(report.skill.type) & TRAIT_TOUCHES) && report.effects[0].result != SKILL_HELPED &&
           !PUPPET_IS_PICTURE(&stage.puppets[battle.actor]);
}

static void find_spot_beside(uint8_t target, uint8_t *spot)
{
    const Puppet *puppet = &stage.puppets[target];
    spot[0] = target < FIRST_ENEMY ? puppet->x + REACH : puppet->x - REACH;
    spot[1] = puppet->y;
    if (PUPPET_IS_PICTURE(puppet)) {
        spot[0] = stage.art.enemies[target - FIRST_ENEMY].x - FRAME_SIDE / 2;
        spot[1] = PICTURE_FOOT_Y - FRAME_SIDE;
    }
}

static void perform(void)
{
    uint8_t slot = report.slot == NO_ID ? 0 : report.slot;
    if (PUPPET_IS_PICTURE(&stage.puppets[battle.actor])) {
        window_wait();
        fade_set(FADE_WHITE | FADE_SPARES_WINDOW | 2);
    }
    play_run(battle.actor, report.ranged ? FRAME_RANGED : (uint8_t)(FRAME_SKILL + slot * RUN_FRAMES));
}

static void show_skill(void)
{
    uint8_t user = battle.actor;
    const uint8_t *home = &stage.puppets[user].x;
    uint8_t spot[2];
    bool closes = closes_in();
    stage_point(ARROW_TURN, NO_ID);
    if (closes) {
        find_spot_beside(report.effects[0].target, spot);
        glide(user, home, spot);
    }
    perform();
    if ((skill_traits(report.skill.type) & TRAIT_HELPS) && report.grade == GRADE_FAILURE) {
        tell(WORD_skill_fails, user, 0);
        report.effect_count = 0;
    }
    for (const Effect *effect = report.effects; effect != report.effects + report.effect_count; effect++) {
        if (report.ranged && effect->target != user) {
            stage_load_mark(MARK_MISSILE);
            glide(THE_MARK, home, &stage.puppets[effect->target].x);
            stage_hide_mark();
        }
        show_effect(effect);
    }
    stage_rest(user);
    if (closes) {
        glide(user, spot, home);
    }
    if (!battle.fighters[user].hp) {
        show_fall(user);
    } else if (report.drained) {
        show_healing(user, report.drained);
    }
}

static void show_item(void)
{
    Item item;
    database_item(report.number, &item);
    words_argument(1, TEXTS_ITEMS, report.number);
    hud_say(WORD_uses_item);
    if (item.type == ITEM_SCROLL) {
        show_skill();
        return;
    }
    stage_point(ARROW_TURN, NO_ID);
    report.skill.type = item.type == ITEM_BOOST ? SKILL_TYPE_BOOST : SKILL_TYPE_HEAL;
    show_effect(report.effects);
}

static void show_scouting(void)
{
    uint8_t target = report.effects[0].target;
    hud_name(1, target);
    hud_say(WORD_scouts);
    stage_point(ARROW_TARGET, target);
    if (report.grade == GRADE_FAILURE) {
        TEXT_SET_NUMBER(0, (uint16_t)(action_scouted_quarters(target) * 25));
        hud_add(WORD_scout_rough);
    } else {
        stage.scouted[target] = true;
        hud_add_health(target);
    }
    hud_await();
    if (report.grade >= GRADE_GREAT) {
        for (uint8_t stat = 0; stat < STAT_VITALITY; stat++) {
            TEXT_SET_NUMBER(stat, battle.fighters[target].stats[stat]);
        }
        hud_say(WORD_scout_stats);
        hud_await();
    }
    stage_point(ARROW_TARGET, NO_ID);
}

static void show_running(void)
{
    uint8_t hero = battle.actor;
    const Puppet *puppet = &stage.puppets[hero];
    bool ran = battle.fighters[hero].ran;
    hud_say(ran ? WORD_runs_away : WORD_is_cut_off);
    stage_point(ARROW_TURN, NO_ID);
    stage_pose(hero, FRAME_DODGE);
    for (uint8_t gone = 0; gone <= (ran ? puppet->x + FRAME_SIDE : 8); gone += 4) {
        recoil(hero, (int8_t)gone);
        window_wait();
    }
    if (ran) {
        stage_hide(hero);
    }
    stage_pause(READING_TIME + 8);
    if (!ran) {
        recoil(hero, 0);
        stage_rest(hero);
    }
}

void show_action(void) BANKED
{
    hud_name(0, battle.actor);
    if (report.kind == ACTION_SKILL) {
        announce_skill();
        show_skill();
    } else if (report.kind == ACTION_ITEM) {
        show_item();
    } else if (report.kind == ACTION_SCOUT) {
        show_scouting();
    } else {
        show_running();
    }
}
