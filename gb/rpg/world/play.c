/* The player's turn: the keys, and what a step or a word sets off. */
#include "gb/lib/joypad.h"
#include "gb/lib/random.h"
#include "gb/lib/sound.h"
#include "gb/rpg/battle/fight.h"
#include "gb/rpg/menu/menu.h"
#include "gb/rpg/saves/saves.h"
#include "gb/rpg/script/triggers.h"
#include "gb/rpg/world/internal.h"

bool world_has_control;
uint8_t world_outcome;

/* Presses since the hero last stood on a cell, so that one in the middle of a step counts. */
static uint8_t presses;
static uint8_t last_direction;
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
    presses = 0;
}

static bool is_still_there(void)
{
    return world_outcome == GAME_GOES_ON && spot.x == game_state.hero.x && spot.y == game_state.hero.y &&
           spot.map == game_state.hero.map;
}

static bool try_random_fight(void)
{
    ZoneRecord zone;
    far_copy(&zone, &map_record.zones, here.zone * sizeof zone, sizeof zone);
    if (!zone.every || random_word_below(zone.every)) {
        return false;
    }
    fight_play(far_byte(&zone.lots, random_below(zone.lot_count)));
    return true;
}

/* Returns whether anything came of it. */
static bool finish_step(void)
{
    bool ran = false;
    for (uint8_t i = 0; i < here.count && is_still_there(); i++) {
        ran |= script_on_step(here.places[i]);
    }
    if (!ran || is_still_there()) {
        ran |= script_on_any_step();
    }
    if (ran && !is_still_there()) {
        return true;
    }
    if (here.has_door) {
        sound_play(SOUND_DOOR);
        arrive(&here.door);
        script_on_enter();
        return true;
    }
    return (here.zone != NO_ZONE && try_random_fight()) || ran;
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
    uint8_t held = joypad_held & KEYS_PAD, first = held & last_direction ? held & last_direction : held;
    if (!held) {
        return false;
    }
    if (HERO->flags & ACTOR_FROZEN) {
        world_face(PLAYER, HERO->facing);
    }
    return walk_begin(HERO, facing_of(first)) || (held != first && walk_begin(HERO, facing_of(held ^ first)));
}

/* The hero stands on a cell. Returns whether they have set off for the next. */
static bool take_turn(bool has_stepped)
{
    uint8_t keys = presses;
    presses = 0;
    walk_is_free = world_has_control = false;
    if ((has_stepped && finish_step()) || (keys & KEY_A && talk())) {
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

/* A step's first frame is its busiest, so this waits for the second. */
static void look_ahead(void)
{
    spot = game_state.hero;
    places_at(CELL_OF(HERO), &here);
    sound_play(SOUND_STEP);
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
    for (bool is_stepping = false, has_set_off = false; world_outcome == GAME_GOES_ON;) {
        if (has_set_off) {
            has_set_off = false;
            look_ahead();
        } else if (puppets[0].timer == 0 && HERO->to_go == 0) {
            has_set_off = is_stepping = take_turn(is_stepping);
        }
        world_frame();
        presses |= joypad_pressed;
        if (joypad_pressed & KEYS_PAD) {
            last_direction = joypad_pressed & KEYS_PAD;
        }
    }
    world_leave(true);
}
