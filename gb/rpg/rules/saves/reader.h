/* Reading a save by its legend, whichever build wrote it. */
#pragma once

#include "gb/rpg/rules/saves/record.h"

/* Call it first, on an open slot. */
void reader_begin(Record *record) BANKED;
#define READER_SIZE(record, tag) ((record)->directory.fields[tag].size)
#define READER_NAMES(record, tag) ((uint16_t)(READER_SIZE(record, tag) / SAVES_KEY))

/* Copies from `at` in a row of a field, up to RECORD_WINDOW bytes. What the save does not have is zeros. */
void reader_copy(Record *record, uint8_t tag, uint8_t row, uint16_t at, void *to, uint8_t size) BANKED;
/* A field of one or two bytes. */
uint16_t reader_number(Record *record, uint8_t tag, uint8_t row) BANKED;

/* Whether this build has the thing that had that number. If so it is `record->found`. */
bool reader_find(Record *record, uint8_t tag, uint16_t number) BANKED;
/* The same for things whose numbers are bytes: this build's, or NO_ID. */
uint8_t reader_translate(Record *record, uint8_t tag, uint8_t number) BANKED;
/* How many entries of a table, from `number` in the save's legend, are this build's from `own_number`. */
uint16_t reader_agreement(Record *record, uint8_t tag, uint16_t number, uint16_t own_number) BANKED;
/* Goes through all of a table's things that this build has, as `record->run`. An update leaves most names in
 * their order, and comparing those is 40 times as quick as looking them up. */
bool reader_first_run(Record *record, uint8_t tag) BANKED;
bool reader_next_run(Record *record, uint8_t tag) BANKED;
/* The saved party's Nth member, by the save's own number, or NO_ID. */
uint8_t reader_member(Record *record, uint8_t place) BANKED;
/* A hero's typed name in this build's codes. It is empty if a letter is gone. */
void reader_typed_name(Record *record, uint8_t row, uint8_t *name) BANKED;

/* These fill in `game_state` and `party`. */
void reader_carry_state(Record *record) BANKED;
void reader_carry_party(Record *record) BANKED;
