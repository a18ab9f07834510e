/* The inner loops of reading another build's save, which SDCC makes five times too slow. They work on the
 * pages at the start of RECORD. gb/rpg/saves/loops.s is the console's, and tool/engines/rpg/saves/loops.c its
 * twin. */
#pragma once

#include "gb/rpg/rules/saves/record.h"

_Static_assert(offsetof(Record, items) == 0x100 && offsetof(Record, holders) == 0x200 &&
                   offsetof(Record, skills) == 0x300,
               "loops.s knows these");

/* ORs in the batch's bytes from 0 to `last`, each shifted up into the next. Bytes that get no bits need not
 * exist. */
void loops_merge_shifted(uint8_t *to, uint8_t last, uint8_t shift);
/* For the first `count` bytes of the batch, 1 or more: numbers[that byte] = the byte half a batch on. */
void loops_pair_up(uint8_t *numbers, uint8_t count);
/* Renumbers up to `size` slots, until one is empty or its item is not for that holder. Returns that one. */
Slot *loops_renumber(Slot *slots, uint8_t size, uint8_t holder);
