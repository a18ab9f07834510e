/* What scripts tell actors to do. */
#include "gb/rpg/world/internal.h"

static void send(Actor *actor, uint8_t flags, uint8_t errand)
{
    if (!actor || !(actor->flags & ACTOR_PRESENT)) {
        return;
    }
    if (actor->flags & ACTOR_FROZEN && actor->puppet != NO_PUPPET &&
        puppets[actor->puppet].shape & SHEET_TURNS) {
        actor->flags &= (uint8_t)~ACTOR_FROZEN;
        actor->frame = 0;
    }
    actor->flags = (actor->flags & (uint8_t)~ACTOR_ROUTED) | flags;
    actor->errand = errand;
    if (cast_bring(actor, true)) {
        Puppet *puppet = &puppets[actor->puppet];
        if (puppet->speed == 0) {
            puppet->timer = 0;
        }
    }
}

void world_move(PlaceId name, uint8_t facing, uint8_t cells) BANKED
{
    Actor *actor = actor_named(name);
    if (actor) {
        actor->heading = facing;
        send(actor, ACTOR_SCRIPTED, cells);
    }
}

void world_move_to(PlaceId name, PlaceId place) BANKED
{
    if (PLACE_MAP(place) == game_state.hero.map) {
        send(actor_named(name), ACTOR_SCRIPTED | ACTOR_ROUTED, PLACE_INDEX(place));
    }
}

bool world_is_moving(PlaceId name) BANKED
{
    const Actor *actor = actor_named(name);
    return actor && actor->flags & ACTOR_SCRIPTED && world_is_shown;
}

bool world_is_busy(void) BANKED
{
    if (!world_is_shown || camera_is_moving()) {
        return world_is_shown;
    }
    const uint8_t *flags = &HERO->flags;
    for (uint8_t left = actor_count; left; left--, flags += sizeof(Actor)) {
        if (*flags & ACTOR_SCRIPTED) {
            return true;
        }
    }
    return false;
}

static void thaw(Actor *actor)
{
    actor->flags &= (uint8_t)~ACTOR_FROZEN;
    actor->frame = 0;
    cast_pose(actor);
}

void world_face(PlaceId name, uint8_t facing) BANKED
{
    Actor *actor = actor_named(name);
    if (actor) {
        thaw(actor);
        walk_turn(actor, facing);
    }
}

void world_set_sheet(PlaceId name, uint16_t sheet) BANKED
{
    Actor *actor = actor_named(name);
    if (actor == HERO) {
        game_state.hero_sheet = sheet;
    }
    if (actor) {
        actor->role = (uint8_t)sheet;
        thaw(actor);
        cast_dress(actor);
    }
}

void world_set_frame(PlaceId name, uint8_t frame) BANKED
{
    Actor *actor = actor_named(name);
    if (actor) {
        Role role;
        cast_read_role(actor, &role);
        actor->flags |= ACTOR_FROZEN;
        actor->frame = frame < role.frame_count ? frame : role.frame_count - 1;
        cast_pose(actor);
    }
}
