/* Entering a map, and who is on it. */
#include "gb/lib/palette.h"
#include "gb/rpg/script/triggers.h"
#include "gb/rpg/sound/soundtrack.h"
#include "gb/rpg/world/internal.h"

#include <string.h>

/* Of the LCD, on a DMG. */
enum { LINES_OF_DRESSING = 16, LINES_OF_CONDITION = 36 };

WorldRoot world_root;
MapRecord map_record;
ActorRecord actor_record;
Actor actors[1 + MOST_ACTORS];
uint8_t actor_count;

void read_actor_record(uint8_t index)
{
    far_copy(&actor_record, &map_record.actors, (uint8_t)(index - 1) * sizeof actor_record,
             sizeof actor_record);
}

Actor *actor_named(PlaceId name)
{
    if (name == PLAYER) {
        return HERO;
    }
    Actor *actor = &actors[1];
    for (uint8_t left = PLACE_MAP(name) == game_state.hero.map ? actor_count - 1 : 0; left; left--, actor++) {
        if (actor->place == PLACE_INDEX(name)) {
            return actor;
        }
    }
    return NULL;
}

static void set_present(Actor *actor, bool present)
{
    if (present == (actor->flags & ACTOR_PRESENT)) {
        return;
    }
    if (present) {
        actor->flags |= ACTOR_PRESENT;
        cast_waiting++;
        if (actor == HERO || puppet_count < puppet_limit) {
            cast_bring(actor, false);
        }
    } else {
        actor->flags &= (uint8_t) ~(ACTOR_PRESENT | ACTOR_SCRIPTED);
        cast_dismiss(actor);
        cast_waiting--;
    }
}

static uint8_t kept_state(uint16_t kept)
{
    return kept == NOT_KEPT ? ACTOR_AS_WRITTEN
                            : game_state.actors[kept >> 2] >> (uint8_t)((kept & 3) << 1) & 3;
}

static void add_actor(uint8_t index)
{
    read_actor_record(index);
    Actor *actor = &actors[index];
    actor->index = index;
    *CELL_OF(actor) = actor_record.home;
    actor->facing = actor_record.facing;
    actor->place = actor_record.place;
    actor->role = actor_record.role;
    actor->moves = actor_record.moves;
    actor->puppet = NO_PUPPET;
    uint8_t state = kept_state(actor_record.kept);
    if (state == ACTOR_AS_WRITTEN && actor_record.conditional) {
        actor->flags = ACTOR_CONDITIONAL;
        set_present(actor, script_actor_is_there(actor_record.place));
    } else {
        set_present(actor, state != ACTOR_HIDDEN);
    }
}

void enter_map(void)
{
    far_copy(&map_record, &world_root.maps, (uint16_t)(game_state.hero.map * sizeof map_record),
             sizeof map_record);
    map_open(&map_record.map, &game_state.looks[map_record.first_site]);
    world_is_shown = false;
    actor_count = 1 + map_record.actor_count;
    memset(actors, 0, actor_count * sizeof(Actor));
    cast_clear();
    HERO->x = game_state.hero.x;
    HERO->y = game_state.hero.y;
    HERO->facing = game_state.hero.facing;
    HERO->puppet = NO_PUPPET;
    set_present(HERO, true);
    for (uint8_t index = 1; index < actor_count; index++) {
        add_actor(index);
    }
    camera_reset();
    soundtrack_enter_map(game_state.hero.map);
}

void world_refresh(void) BANKED
{
    world_pace(LINES_OF_DRESSING);
    cast_dress(HERO);
    Actor *actor = &actors[1];
    for (uint8_t left = actor_count - 1; left; left--, actor++) {
        if (actor->flags & ACTOR_CONDITIONAL) {
            world_pace(LINES_OF_CONDITION);
            set_present(actor, script_actor_is_there(actor->place));
        }
    }
}

void world_show(PlaceId name, bool shown) BANKED
{
    if (name == PLAYER) {
        /* The hero keeps a puppet, for the camera to follow. */
        hero_is_hidden = !shown;
        cast_dress(HERO);
        return;
    }
    PlaceRecord place;
    read_place(name, &place);
    if (place.kept != NOT_KEPT) {
        uint8_t shift = (uint8_t)((place.kept & 3) << 1);
        uint8_t *bits = &game_state.actors[place.kept >> 2];
        *bits = (uint8_t)((*bits & ~(3 << shift)) | (shown ? ACTOR_SHOWN : ACTOR_HIDDEN) << shift);
    }
    Actor *actor = actor_named(name);
    if (actor) {
        actor->flags &= (uint8_t)~ACTOR_CONDITIONAL;
        set_present(actor, shown);
    }
}

void world_change_tiles(uint16_t change) BANKED
{
    ChangeRecord record;
    far_copy(&record, &world_root.changes, change * sizeof record, sizeof record);
    if (record.site == NOT_KEPT) {
        return;
    }
    if (record.map == game_state.hero.map) {
        map_set_look((uint8_t)(record.site - map_record.first_site), record.look);
    } else {
        game_state.looks[record.site] = record.look;
    }
}

void world_new_game(void) BANKED
{
    memset(&game_state, 0, sizeof game_state);
    game_state.hero = world_root.start;
}
