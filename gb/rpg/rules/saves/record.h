/* Between the game in RAM and a slot. On the host these work on the last build (tool/gb/battery.h). */
#pragma once

#include "gb/rpg/rules/saves/format.h"

enum { RECORD_KEYS_AT_ONCE = 16, RECORD_WINDOW = 128, RECORD_BATCH = 64 };

/* Things that follow one another in both builds: the save's from `from` on are this build's from `to`. */
typedef struct {
    uint16_t from, to, count;
    bool hopeful; /* that the next ones follow on */
} NameRun;

/* About 1,300 bytes, so the console keeps it in the scratch RAM. */
typedef struct {
    SaveFile file;
    SavesExtras extras;
    SavesTables tables;
    bool overfull; /* from record_read: some items found no slot at all */
    /* The rest is for reader.h. */
    SavesDirectory directory;
    SavesName found;
    uint8_t keys_tag;
    uint16_t first_key;
    uint8_t keys[RECORD_KEYS_AT_ONCE][SAVES_KEY];
    NameRun run;
    uint16_t window_at; /* in the save */
    uint8_t window[RECORD_WINDOW];
    /* And these are for the files that use it. */
    uint8_t batch[RECORD_BATCH];
    bool has_leftovers;
    uint8_t heroes[NO_ID + 1], items[NO_ID + 1], skills[NO_ID + 1]; /* this build's, by the save's numbers */
} Record;

/* What a list of slots shows. Whatever the game no longer has is NO_ID, or is left out. */
typedef struct {
    uint16_t minutes;
    uint8_t map, count;
    struct {
        uint8_t hero, level;
        uint8_t name[HERO_NAME_SIZE];
    } members[SIDE_SIZE];
} RecordSummary;

/* Returns a SaveStatus. A save of a later SAVES_VERSION is SAVE_FOREIGN. */
uint8_t record_open(Record *record, uint8_t slot) BANKED;
/* Saves `game_state`, `party`, the dice and `record->extras` in the open slot. */
bool record_write(Record *record) BANKED;

/* These two need a readable slot. */
void record_summarize(Record *record, RecordSummary *summary) BANKED;
/* Replaces those four. Unless `file.same_legend` is set the hero may be in a wall or off the map, and their
 * map is NO_ID if it is gone. */
void record_read(Record *record) BANKED;
