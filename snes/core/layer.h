/* A background on BG1, which steps through its frames if it has several. */
#ifndef SNES_LAYER_H
#define SNES_LAYER_H

#include "rules/object.h"
#include "rules/pool.h"

/* The abstract layer: helpers for any class whose state begins with one. Its tiles count from the start of
 * VRAM. */
typedef struct {
    Position position;
    uint8_t frame, frames, timer;
    uint16_t cells, base, map_address;
    Far map, buffer;
} Layer;

void layer_load(uint8_t art, const PoolZone *map_zone);
/* METHOD_SHOW. A frame that the art lacks is its first. */
int16_t layer_show(int16_t frame);

/* Fills the screen. Its argument points at the number of the art. */
extern const Class background_class;

#endif
