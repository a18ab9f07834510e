/* What lets one source pass both cc65, which is close to C89, and the host's compiler. */
#ifndef SNES_PORTABLE_H
#define SNES_PORTABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An address in any bank. A C pointer reaches only the first 8 KiB of WRAM, and the code. */
typedef uint32_t Far;

/* cc65 has no _Static_assert, but it refuses an array of no elements. */
#define SIZE_AT_MOST(Type, bytes) typedef char Type##_is_too_large[(bytes) + 1 - (int)sizeof(Type)]

#ifdef __CC65__
#define FALL_THROUGH
#else
#define FALL_THROUGH __attribute__((fallthrough))
#endif

/* Called with what has run out or gone wrong. On the console it shows the error screen and does not return.
 */
extern void (*fault_handler)(const char *message);

#endif
