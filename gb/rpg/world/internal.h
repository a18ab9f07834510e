/* What the overworld's files share. They are in one bank, so that they call each other directly. */
#pragma once

#include "gb/lib/map.h"
#include "gb/lib/vram.h"
#include "gb/rpg/rules/world_layout.h"
#include "gb/rpg/world/actor.h"
#include "gb/rpg/world/world.h"

#ifdef __SDCC
#pragma bank 2
#endif

#define HERO (&actors[0])

/* enter.c */
extern WorldRoot world_root;
extern MapRecord map_record;
/* Puts the hero and every actor of `game_state`'s map in their places. It shows once world_return is called.
 */
void enter_map(void);
extern ActorRecord actor_record;
void read_actor_record(uint8_t index);
/* NULL for one on another map. */
Actor *actor_named(PlaceId name);

/* places.c */
void read_place(PlaceId place, PlaceRecord *record);
typedef struct {
    uint8_t count;
    uint8_t places[MOST_PLACES_ON_CELL];
    uint16_t actor_bits; /* for each of them: whether it is where an actor starts */
    uint8_t zone;
    bool has_door;
    Spot door; /* where the first door leads, less the facing */
} PlacesHere;
void places_at(const Cell *cell, PlacesHere *here);
#define CELL_OF(actor) ((Cell *)&(actor)->x)

/* A puppet shows an actor and walks it. Each has four of the sprites' tiles. Actors far from the screen do
 * without, and stand still. puppets.s knows this layout. */
enum { PUPPETS = 16, PUPPET_STALE = 0x80 /* in `shape` */ };

typedef struct {
    uint8_t timer; /* frames until it thinks; it moves only while this runs */
    int8_t speed;
    uint8_t along; /* the low byte of the address of the coordinate that changes */
    int16_t x, y;  /* of the sprite's top left, on the map */
    uint8_t attributes[2];
    uint8_t was_drawn; /* not 0 */
    uint8_t actor;     /* its index, or NO_ACTOR */
    Far frames;
    uint8_t shape;
} Puppet;

enum { NO_ACTOR = 0xFF };

/* puppets.s */
extern Puppet puppets[PUPPETS];
/* One more than the last that has had an actor on this map. */
extern uint8_t puppet_count;
/* The view: 16 less the camera's position, and the map's size if it wraps, or else 0. */
typedef struct {
    int16_t x, period_x, y, period_y;
} PuppetView;
extern PuppetView puppet_view;
void puppets_advance(void);
/* Draws the hero first, and the others in turn if they may be too many for a line. */
void puppets_draw(void);

/* strides.s and steps.s. A stale puppet shows an old frame. */
extern uint8_t stale_count;
extern VramTransfer puppet_transfer;
/* Begins the next eight pixels of its step, at a speed of 1 or 2. */
void puppet_stride(uint8_t number, uint8_t speed);
/* Sets `step_to` to the actor's next cell, the way that it faces. False at an edge that does not wrap. */
extern Cell step_to;
bool step_aim(const Actor *actor);
/* The same from `step_to` itself. */
bool step_further(uint8_t facing);
/* Takes the actor there, and sets its puppet off. */
void step_take(Actor *actor);
/* The first from `number` on that has nothing left to do, or 0. Those that it passes get their next strides.
 */
uint8_t puppets_find_due(uint8_t number);
/* It takes NO_PUPPET too. */
void puppet_make_stale(uint8_t number);
void puppet_find_frame(uint8_t number);
void puppet_take_frame(uint8_t number);
void puppets_send_stale(bool hero_alone);
/* The actor that is there, or NULL. */
Actor *actor_at(const Cell *cell);

_Static_assert(sizeof(Actor) == 16 && offsetof(Actor, to_go) == 6 && offsetof(Actor, frame) == 9 &&
                   offsetof(Actor, puppet) == 11,
               "the assembly files know these");

/* near.s: the cells in and around the view. Each range is its last cell and how many it has. */
typedef struct PACKED {
    uint16_t last;
    uint8_t count;
} CellRange;
extern CellRange near_cells[2];
bool actor_is_near(const Actor *actor);
Actor *actors_find_needy(Actor *first, uint8_t count);
/* The puppet after `number` that can best be spared, or 0; and how well. */
enum { WORTH_DRAWN = 1, WORTH_UNDRAWN, WORTH_FAR };
extern uint8_t spare_worth;
uint8_t puppets_find_spare(uint8_t number);

/* cast.c */
void cast_clear(void);
/* How many puppets may be used. */
extern uint8_t puppet_limit;
void cast_limit(uint8_t count);
/* Gives the actor a puppet, if one can be spared. With `in_turn`, any can that no script is moving. */
bool cast_bring(Actor *actor, bool in_turn);
void cast_dismiss(Actor *actor);
/* Stands its puppet on its cell. */
void cast_place(Actor *actor);
void cast_read_role(const Actor *actor, Role *role);
/* After a change of its sheet. */
void cast_dress(Actor *actor);
/* After a change of its frame or facing. */
#define cast_pose(actor) puppet_make_stale((actor)->puppet)
/* After a change of what hides it. */
void cast_hide_behind(const Actor *actor);
/* Loads every puppet's frame and the palettes. */
void cast_show(void);
/* Each frame: hands puppets to actors that come near, and queues the frames that have changed. */
void cast_update(bool is_busy);
extern bool hero_is_hidden;
/* Actors that are there but have no puppet. */
extern uint8_t cast_waiting;
/* The top left of the sprite of an actor who stands in the cell. */
int16_t sprite_x_of(uint16_t cell_x);
int16_t sprite_y_of(uint16_t cell_y);

/* walk.c */
/* Whether actors move by themselves, as they do unless a script runs. */
extern bool walk_is_free;
/* Turns the actor, and starts a step unless a wall is in the way, or an actor while no script runs. */
bool walk_begin(Actor *walker, uint8_t facing);
void walk_turn(Actor *actor, uint8_t facing);
/* Each frame, before the puppets advance. Returns whether the hero has just set off. */
bool walk_hero(void);
/* Each frame, afterwards. In a busy one, only a script's actors may set off. */
void walk_others(bool is_busy);

/* camera.c */
/* On the hero, at once. */
void camera_reset(void);
/* Draws the map as the camera sees it. */
void camera_show(void);
void camera_update(void);
bool camera_is_moving(void);
/* Whether the next camera_update may have an edge of the view to draw. */
bool camera_nears_edge(void);

/* dark.c. The radius is 0 unless the torch is lit. */
extern uint8_t dark_radius;
void dark_begin(void);
void dark_end(void);
/* Puts the torch on the hero, for a view that is about to be at that pixel of the map. */
void dark_follow(int16_t view_x, int16_t view_y);

/* frame.c */
extern bool world_is_shown;
/* Whether world_frame can still do work of this many lines of the LCD. */
bool frame_has_time(uint8_t lines);
/* The keys that world_frame has seen go down, until they are cleared; and the last direction among them. */
extern uint8_t frame_presses, frame_last_direction;
/* While it is set, the map does not fade in by itself. */
extern bool fade_is_held;
/* Fades out, and enters the spot's map there. The hero keeps their facing. */
void arrive(const Spot *spot);
