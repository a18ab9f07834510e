/* Memory beyond the reach of a pointer. No block may cross the end of a bank. */
#ifndef SNES_FAR_H
#define SNES_FAR_H

#include "rules/portable.h"

#define FAR_OF(pointer) ((Far)(uint16_t)(uintptr_t)(pointer))

void far_copy(Far to, Far from, uint16_t size);
#define far_read(to, from, size) far_copy(FAR_OF(to), from, size)
/* Copies words, adding `addend` to each: this moves a tile map to where its tiles and palettes were put. */
void far_copy_adding(Far to, Far from, uint16_t words, uint16_t addend);
void far_fill(Far to, uint16_t words, uint16_t value);

#endif
