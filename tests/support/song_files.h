/* Made-up .mod and .uge files. */
#pragma once

#include "formats/mod.h"
#include "formats/uge.h"

/* Blank patterns, played in order, and one short sample. */
Bytes mod_file(Context *cx, uint8_t patterns);
/* Rows count on through the patterns. */
void mod_file_set(Bytes *file, uint32_t row, uint32_t channel, ModCell cell);

/* Each instrument is a steady one at full volume, and each channel has one blank pattern. Instrument N of the
 * wave channel has wave N - 1, all of whose samples are N - 1. */
Bytes uge_file(Context *cx, uint32_t version, uint8_t ticks_a_row, uint32_t timer_counts);
void uge_file_set(Bytes *file, uint32_t row, uint32_t channel, UgeCell cell);
/* In version 6, a row of the table of each kind's first instrument. */
void uge_file_set_table(Bytes *file, uint32_t kind, uint32_t row, UgeCell cell);
/* In older versions, a step of the first noise instrument's macro. */
void uge_file_set_macro(Bytes *file, uint32_t step, int8_t offset);
