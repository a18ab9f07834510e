/* All that save.h needs of the hardware. battery.s is the console's, and tool/gb/battery.c its twin on the
 * host. Battery RAM is blocks of SAVE_BLOCK bytes, and is on only inside these calls. */
#pragma once

#include "gb/lib/save.h"

/* Each call begins `at` bytes into an area, and moves that on. Area A is blocks A, A + areas, A + 2 * areas
 * and so on. */
typedef struct PACKED {
    uint16_t at;
    uint8_t areas, area;
} BatteryCursor;

extern BatteryCursor battery_cursor;

/* What survey.h has found in the RAM. It is 0 at power-on. */
extern uint8_t battery_verdict;

void battery_read(void *to, uint16_t size);
/* Bytes are written in rising order. */
void battery_write(const void *from, uint16_t size);

/* These two take whole rows, and begin on one. */
void battery_write_far(const Far *from, uint16_t size);
/* For each byte: `bytes` += the byte, and then `running` += `bytes`. */
void battery_sum(SaveSum *sum, uint16_t size);

/* Moves on over as many keys as are those at `with`, within `size` bytes. It begins on a multiple of
 * SAVE_KEY. In ROM, `gap` bytes lie between one key and the next. */
void battery_pass_same_keys(const Far *with, uint16_t size, uint8_t gap);

/* How many of the next BATTERY_SAMPLE bytes are the same as the one before. They lie in one block. */
enum { BATTERY_SAMPLE = 128 };
uint8_t battery_count_repeats(void);
