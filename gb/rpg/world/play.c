/* The player's turn: the keys, and what a step or a word sets off. */
#include "gb/lib/joypad.h"
#include "gb/lib/random.h"
#include "gb/lib/sound.h"
#include "gb/rpg/battle/fight.h"
#include "gb/rpg/menu/menu.h"
#include "gb/rpg/rules/script/machine.h"
#include "gb/rpg/saves/saves.h"
#include "gb/rpg/script/triggers.h"
#include "gb/rpg/world/internal.h"

/* In lines of the LCD on a DMG. */
enum { LINES_OF_TRIGGER = 36, LINES_OF_DICE = 12, LINES_OF_SETTING_OFF = 100 };

bool world_has_control;
uint8_t world_outcome;

/* The cell that the hero is stepping to, and what is there. */
static Spot spot;
static PlacesHere here;

static void after_scripts(void)
{
    if (world_outcome == GAME_GOES_ON) {
        fade_is_held = hero_is_hidden = false;
        world_return();
        world_refresh();
    }
    script.has_stirred = false;
    frame_presses = 0;
}

static bool hero_stands(void)
{
    return puppets[0].timer == 0 && HERO->to_go == 0;
}

void world_take_control(void) BANKED
{
    if (walk_is_free) {
        while (!hero_stands()) {
            world_frame();
        }
        walk_is_free = world_has_control = false;
    }
}

static bool is_still_there(void)
{
    return world_outcome == GAME_GOES_ON && spot.x == game_state.hero.x && spot.y == game_state.hero.y &&
           spot.map == game_state.hero.map;
}

static bool try_random_fight(void)
{
    ZoneRecord zone;
    world_pace(LINES_OF_DICE);
    far_copy(&zone, &map_record.zones, here.zone * sizeof zone, sizeof zone);
    if (!zone.every || random_word_below(zone.every)) {
        return false;
    }
    world_take_control();
    fight_play(far_byte(&zone.lots, random_below(zone.lot_count)));
    return true;
}

/* A step's first frame is its busiest, so this begins in the second, and has the rest. Returns whether
 * anything came of it: handlers that only count steps, say, do not hold the hero up. */
static bool follow_step(void)
{
    spot = game_state.hero;
    places_at(CELL_OF(HERO), &here);
    sound_play(SOUND_STEP);
    for (uint8_t i = 0; i < here.count && is_still_there(); i++) {
        world_pace(LINES_OF_TRIGGER);
        script_on_step(here.places[i]);
    }
    if (script_tables.any_step.address && is_still_there()) {
        world_pace(LINES_OF_TRIGGER);
        script_on_any_step();
    }
    if (!is_still_there()) {
        return true;
    }
    if (here.has_door) {
        world_take_control();
        sound_play(SOUND_DOOR);
        arrive(&here.door);
        script_on_enter();
        return true;
    }
    return (here.zone != NO_ZONE && try_random_fight()) || script.has_stirred;
}

static bool talk_at(const Cell *cell)
{
    Actor *actor = actor_at(cell);
    if (actor && actor != HERO) {
        _Static_assert(FACE_UP == 3 - FACE_DOWN && FACE_RIGHT == 3 - FACE_LEFT, "opposites");
        walk_turn(actor, 3 - HERO->facing);
        script_on_talk(actor->place);
        return true;
    }
    places_at(cell, &here);
    for (uint8_t i = 0; i < here.count; i++, here.actor_bits >>= 1) {
        if (!(here.actor_bits & 1) && script_on_talk(here.places[i])) {
            return true;
        }
    }
    return false;
}

static bool talk(void)
{
    return step_aim(HERO) &&
           (talk_at(&step_to) || (step_aim(HERO) && map_cell(step_to.x, step_to.y) == CELL_COUNTER &&
                                  step_further(HERO->facing) && talk_at(&step_to)));
}

static uint8_t facing_of(uint8_t keys)
{
    if (keys & KEY_UP) {
        return FACE_UP;
    }
    if (keys & KEY_DOWN) {
        return FACE_DOWN;
    }
    return keys & KEY_LEFT ? FACE_LEFT : FACE_RIGHT;
}

/* Of two directions the later wins, and the other is taken where that one is blocked. */
static bool steer(void)
{
    uint8_t held = joypad_held & KEYS_PAD,
            first = held & frame_last_direction ? held & frame_last_direction : held;
    if (!held) {
        return false;
    }
    if (HERO->flags & ACTOR_FROZEN) {
        world_face(PLAYER, HERO->facing);
    }
    return walk_begin(HERO, facing_of(first)) || (held != first && walk_begin(HERO, facing_of(held ^ first)));
}

/* The hero stands on a cell. A press in the middle of the last step counts. Returns whether they have set off
 * for the next. */
static bool take_turn(void)
{
    uint8_t keys = frame_presses;
    frame_presses = 0;
    walk_is_free = world_has_control = false;
    if (keys & KEY_A && talk()) {
        after_scripts();
    } else if (keys & KEY_START) {
        menu_open();
        after_scripts();
    }
    walk_is_free = true;
    if (world_outcome != GAME_GOES_ON) {
        return false;
    }
    bool sets_off = steer();
    world_has_control = !sets_off;
    return sets_off;
}

void world_play(bool is_new) BANKED
{
    world_outcome = GAME_GOES_ON;
    walk_is_free = fade_is_held = false;
    enter_map();
    world_return();
    if (is_new) {
        uint8_t map = game_state.hero.map;
        script_on_start();
        if (world_outcome == GAME_GOES_ON && map == game_state.hero.map) {
            script_on_enter();
        }
    } else {
        saves_resume();
    }
    after_scripts();
    while (world_outcome == GAME_GOES_ON) {
        bool sets_off = hero_stands() && take_turn();
        world_frame();
        if (sets_off && follow_step()) {
            world_take_control();
            after_scripts();
            world_pace(LINES_OF_SETTING_OFF);
        }
    }
    world_leave(true);
}
