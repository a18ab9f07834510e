/* Between the game in RAM and a slot. On the host these work on the last build (tool/gb/battery.h). */
#pragma once

#include "gb/rpg/rules/saves/format.h"

enum { RECORD_KEYS_AT_ONCE = 16 };

/* About 500 bytes, so the console keeps it in the scratch RAM. */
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
