/* Data in any ROM bank. This works on the host too, over the ROM that was packed last (tool/gb/pack.h), so
 * portable rules can read the game's tables. */
#pragma once

#include "gb/lib/compiler.h"

/* An address of 0 points at nothing. Data longer than a bank goes on at the start of the next. */
typedef struct PACKED {
    uint16_t address;
    uint16_t bank;
} Far;

/* Copies to RAM from `offset` bytes past `from`. */
void far_copy(void *to, const Far *from, uint16_t offset, uint16_t size);
uint8_t far_byte(const Far *from, uint16_t offset);
/* Moves the pointer on. */
void far_seek(Far *far, uint16_t offset);
