/* Random numbers, the same on the console and the host: a 32-bit xorshift that works in bytes. */
#pragma once

#include "gb/lib/compiler.h"

#ifdef __SDCC
#define PER_THREAD
#else
#define PER_THREAD _Thread_local
#endif

/* Never all zeros. A save that holds it goes on with the same dice. */
extern PER_THREAD uint8_t random_state[4];

void random_seed(uint16_t seed);
uint8_t random_byte(void);
uint16_t random_word(void);
/* Uniform, from 0 to `limit` - 1. The limit is 1 or more. */
uint8_t random_below(uint8_t limit);
uint16_t random_word_below(uint16_t limit);

/* On the console: seeds from the time that the player has taken so far, so call it when a game begins. If
 * `random_fixed_seed` is not 0, that is the seed instead. A playtest's `seed` writes it in the ROM's bank 0.
 */
void random_start(void);
extern const uint16_t random_fixed_seed;
