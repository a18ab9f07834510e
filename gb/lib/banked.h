/* A .c file that includes this goes in a switchable ROM bank, which the build picks. Any other goes in bank
 * 0, which is always there but holds only 16 KiB.
 *
 * - Each function that is not static must be BANKED. Such a call costs about 300 T-cycles more.
 * - The file's constants, strings and static functions can be reached only while its own code runs, or code
 * in bank 0 that it calls. Hand another banked file a copy in RAM, or a Far (far.h).
 *
 * Files that must call each other cheaply can say `#pragma bank N` instead, with the same N from 1 to 254. */
#pragma once

#include "gb/lib/compiler.h"

#ifdef __SDCC
#pragma bank 255
#endif
