/* The overworld, as scripts and other screens use it. */
#pragma once

#include "gb/rpg/rules/state.h"

/* Ends a frame while something else has the keys: actors walk on, tiles animate, the camera moves, sprites
 * are drawn, and then frame_wait. Where no map shows, it is just frame_wait. */
void world_frame(void) BANKED;
/* Calls it if this frame has no time left for work of that many lines of the LCD, up to 100, and returns
 * whether it did. It never does behind a fade, where a scene must not be seen half set up. */
bool world_pace(uint8_t lines) BANKED;
/* A step's handlers begin while the hero is on the way. Before anything that the player can see or hear, this
 * lets the hero arrive, and stops the actors who move by themselves. */
void world_take_control(void) BANKED;

/* Another screen takes over VRAM, the sprites and the scratch RAM. With `fade` the map fades to black first;
 * without it the screen is left as it is, for the caller to turn off. */
void world_leave(bool fade) BANKED;
/* Brings the map back as it was, if it was left. Call it with the screen faded out or off: the map fades in
 * over the next frames in the first case, and is there at once in the second. */
void world_return(void) BANKED;

/* Moves the hero, and runs no handler. The map fades in over the next frames, unless world_fade holds it. */
void world_go(PlaceId place) BANKED;
/* Whether the hero's cell is one of the place's, or on that map for a bare name. */
bool world_is_at(PlaceId place) BANKED;
/* `change` is from the host's world_change. */
void world_change_tiles(uint16_t change) BANKED;
/* Looks again at each actor's `if`, and at who leads the party. The overworld does so after the
 * menu, and after each handler that may have changed them. */
void world_refresh(void) BANKED;

/* These begin a movement, which goes on in world_frame. Only walls stop it. Those that name an actor on
 * another map do nothing, apart from world_show. */
void world_move(PlaceId name, uint8_t facing, uint8_t cells) BANKED;
void world_move_to(PlaceId name, PlaceId place) BANKED;
void world_camera_to(PlaceId place) BANKED;
void world_camera_follow(void) BANKED;
/* Whether that actor, or anything at all, is still making such a movement. */
bool world_is_moving(PlaceId name) BANKED;
bool world_is_busy(void) BANKED;

void world_camera_lock(void) BANKED;
void world_face(PlaceId name, uint8_t facing) BANKED;
void world_show(PlaceId name, bool shown) BANKED;
/* `sheet` is from the host's world_sheet. */
void world_set_sheet(PlaceId name, uint16_t sheet) BANKED;
void world_set_frame(PlaceId name, uint8_t frame) BANKED;

/* A radius, or TORCH_IS_OFF. The map fades out, and in again over the next frames. */
void world_set_torch(uint8_t radius) BANKED;
/* Where the dialogue window is to be drawn, which the torch changes. */
uint8_t *world_text_map(void) BANKED;

/* These return when they are done. A faded map stays black, under a readable window, until it is faded in or
 * the player has control. */
void world_fade(bool out) BANKED;
void world_shake(void) BANKED;

/* True while the hero stands still and the keys are the player's. Playtests look at it. */
extern bool world_has_control;

/* Set by `win` and `lose`, and by a lost battle. Once the running handler stops, the game ends. */
enum { GAME_GOES_ON, GAME_WON, GAME_LOST };
extern uint8_t world_outcome;

/* Plays from `game_state` until there is an outcome. A new game runs `on start` and `on enter` first. */
void world_play(bool is_new) BANKED;
/* Clears `game_state`, and puts the hero at the start. */
void world_new_game(void) BANKED;
