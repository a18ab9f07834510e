/* The words that differ between SDCC and the host's compiler. No hardware is named here.
 *
 * SDCC cannot pass or return a struct, and copies one with memcpy. It is quickest with 8-bit unsigned values,
 * globals, and at most two arguments to a function that is not BANKED.
 *
 * SDCC 4.2 makes wrong code in three known ways. The build looks for them (tool/gb/compile_faults.h).
 * - It keeps a value in A, such as a comparison that is repeated after the `do` loop that ended on it or half
 *   of a pointer, and meanwhile writes a global or a static through A.
 * - It keeps a value in HL, such as a 16-bit parameter or the address of a struct's member, and meanwhile
 *   points HL at a local or at a global whose bits it tests.
 * - It orders a uint8_t against a bool, or against a constant expression that comes to 1, as if it were
 *   signed: `x > LAST - 1` is false for 200 where LAST is 2. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __SDCC
/* Follows the parameters of each function that a banked file (banked.h) offers to other files. */
#define BANKED __banked
/* Follows `struct` in a layout that the host and the console share. */
#define PACKED
#else
#define BANKED
#define PACKED __attribute__((packed))
#endif

#ifndef MIN
#define MIN(a, b) (((a) < (b)) ? (a) : (b))
#define MAX(a, b) (((a) > (b)) ? (a) : (b))
#endif
#ifndef COUNT_OF
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#endif
