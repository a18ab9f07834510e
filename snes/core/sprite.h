/* The abstract sprite: helpers for any class whose state begins with a Sprite. Such a class has
 * SPRITE_PROPERTIES, calls sprite_load in `init`, and has sprite_unload as its `kill`. Objects that show the
 * same art share it. */
#ifndef SNES_SPRITE_H
#define SNES_SPRITE_H

#include "rules/object.h"

#define SPRITE_PROPERTIES (PROPERTY_POSITION | PROPERTY_SPRITE | PROPERTY_SCENE)

typedef struct LoadedArt LoadedArt;

/* oam.s knows the members up to `art`. */
typedef struct {
    Position position; /* of its middle */
    LoadedArt *art;
    uint8_t frame, timer;
    bool hidden;
} Sprite;

/* It appears once its tiles have been uploaded, which beside video may take a few frames. */
void sprite_load(uint8_t number);
void sprite_unload(void);
void sprite_place(int16_t x, int16_t y);
void sprite_hide(bool hidden);
/* A frame that the art lacks is its first. */
void sprite_show_frame(uint8_t frame);
/* Steps to the next frame at every so many calls. Returns true as it wraps around. */
bool sprite_animate(uint8_t calls);
/* For METHOD_DRAW: draws a frame of the object's art, with its middle `x` to the right of the object's. */
void sprite_draw(int16_t x, uint8_t frame);

/* Forgets all art, as after objects_reset. */
void sprites_start(void);
/* Claims and loads the shared colours, for as long as the running object lasts. */
void sprites_open(void);
/* Lists the sprites for the next picture, in order of depth, if `objects_moved` says that any has changed. */
void sprites_draw(void);

#endif
