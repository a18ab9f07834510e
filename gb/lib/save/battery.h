/* Battery RAM as blocks of SAVE_BLOCK bytes: all that save.h needs of the hardware. battery.c is the
 * console's, and tool/gb/battery.c its twin on the host. Bytes are written in rising order. */
#pragma once

#include "gb/lib/save.h"

/* It lies within one block. */
typedef struct {
    uint8_t block;
    uint16_t offset, size;
} BatterySpan;

void battery_read(const BatterySpan *span, void *to) BANKED;
void battery_write(const BatterySpan *span, const void *from) BANKED;
/* How many of its first bytes are those that lie `at` past `with`. */
uint16_t battery_compare_far(const BatterySpan *span, const Far *with, uint16_t at) BANKED;
/* These two take one or more whole rows. The ROM's bytes are `at` past `from`. */
void battery_write_far(const BatterySpan *span, const Far *from, uint16_t at) BANKED;
/* For each byte: `bytes` += the byte, and then `running` += `bytes`, with the carry added back in. */
void battery_sum(const BatterySpan *span, SaveSum *sum) BANKED;
