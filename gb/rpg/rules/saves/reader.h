/* Reading a save by its legend, whichever build wrote it. */
#pragma once

#include "gb/lib/save/battery.h"
#include "gb/rpg/rules/saves/record.h"

/* Call it first, on an open slot. */
void reader_begin(void) BANKED;
/* Where in RAM a part belongs. */
uint8_t *reader_memory(uint8_t part) BANKED;

/* These copy from `from` in a part of the save, or in its legend. */
#define READER_COPY(part, from, to, size)                                                     \
    (battery_cursor.at = (uint16_t)(RECORD.saved.parts[part].at + SAVE_HEADER_SIZE + (from)), \
     battery_read(to, size))
#define READER_COPY_LEGEND(from, to, size) \
    (battery_cursor.at = (uint16_t)(RECORD.file.legend_at + (from)), battery_read(to, size))
/* Where a hero is in PART_PARTY. */
#define READER_ROW(hero) ((uint16_t)(offsetof(Party, heroes) + (hero) * sizeof(Hero)))

/* Whether a table is the same in both builds. It becomes `RECORD.saved_table` and `RECORD.own_table`. */
bool reader_take_table(uint8_t table) BANKED;
/* Whether this build has the thing at that index of the save's table. If so it is `RECORD.found`. A key that
 * cannot be right sets `RECORD.is_damaged`. */
bool reader_find(uint8_t table, uint16_t index) BANKED;
/* The same for a table without values, whose numbers are bytes: this build's number, or NO_ID. */
uint8_t reader_translate(uint8_t table, uint8_t number) BANKED;
/* Goes through the table that was taken last, as `RECORD.run`. */
bool reader_next_run(void) BANKED;
/* Turns a typed name into this build's codes. It becomes empty if a letter is gone. */
void reader_respell(uint8_t *name) BANKED;

/* These fill in the arrays of `game_state`, which must be zeros, and `party`. */
void reader_carry_state(void) BANKED;
void reader_carry_party(void) BANKED;
