/* Battery RAM on the host, where gb/lib/save.h works on plain bytes such as a .sav file's. */
#pragma once

#include "gb/lib/save.h"

/* Past their end, as on a cartridge without RAM, reads give $FF and writes are lost. */
void battery_use(uint8_t *bytes, size_t size);
/* Cuts the power: writes after the next `count` bytes are lost, until battery_use. */
void battery_cut_after(size_t count);
/* The bytes written since battery_use, lost ones included. */
size_t battery_writes(void);

/* Adds bytes to a checksum, as battery_sum does. */
void battery_sum_bytes(const uint8_t *bytes, size_t size, SaveSum *sum);
