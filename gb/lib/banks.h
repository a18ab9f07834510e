/* Switching ROM banks by hand, for code in bank 0 that reads far data in place:
 *
 *     uint16_t before = bank_switch(table.bank);
 *     ...read (const uint8_t *)table.address...
 *     bank_switch(before);
 *
 * Assembly has the macros switch_bank and read_bank, in hardware.inc. */
#pragma once

#include "gb/lib/far.h"

/* Returns the bank that was in. */
uint16_t bank_switch(uint16_t bank);
/* Calls a function without parameters in any bank, and returns its 8-bit result. */
uint8_t far_call(const Far *function);
