/* Between the game in RAM and a slot. On the host these work on the last build (tool/gb/battery.h). */
#pragma once

#include "gb/lib/scratch.h"
#include "gb/rpg/rules/saves/format.h"

/* Things that follow one another in both builds: the save's from index `from` on are this build's from `to`.
 */
typedef struct {
    uint16_t from, to, count;
    bool is_gone; /* instead it is one thing, which this build lacks */
} NameRun;

enum {
    RECORD_BATCH = 256,
    /* The saved pouch and bags, and a pouch of what new heroes bring. */
    RECORD_MOST_LOOSE = 2 * POUCH_SLOTS + MOST_HEROES * BAG_SLOTS,
};

typedef struct {
    /* Four pages for reader.h. `items` and `skills` are this build's numbers, by the save's. */
    uint8_t batch[RECORD_BATCH], items[NO_ID + 1], holders[NO_ID + 1], skills[NO_ID + 1];

    SaveFile file;
    SavesHead head;
    SavesTables tables;
    SavesDirectory own;
    uint8_t loose_count;
    uint8_t known_slots; /* a bit for each of `known` */
    union {
        /* From record_read: the items that found no slot at all, which the player must decide about. */
        Slot loose[RECORD_MOST_LOOSE];
        /* Until then: slots as record_open found them, so that the one chosen from a list is not checked
         * again. */
        SaveFile known[SAVES_SLOTS];
    };
    /* The rest is for reader.h too. */
    SavesDirectory saved;
    bool is_damaged;
    uint8_t table; /* that was last asked about */
    SavesTable saved_table, own_table;
    uint8_t key[SAVE_KEY];
    SavesName found;
    NameRun run;
    Far with;
    uint16_t site;
} Record;

/* SDCC's code for a fixed address is three times as quick as for a pointer. */
#ifdef __SDCC
#define RECORD (*(Record *)scratch)
#else
extern Record host_record;
#define RECORD host_record
#endif
_Static_assert(sizeof(Record) <= SCRATCH_SIZE, "it fits");

/* What a list of slots shows. Whatever the game no longer has is NO_ID, or is left out. */
typedef struct {
    uint16_t minutes;
    uint8_t map, count;
    uint8_t level; /* the first member's */
    struct {
        uint8_t hero;
        uint8_t name[HERO_NAME_SIZE];
    } members[SIDE_SIZE];
} RecordSummary;

/* Call it first, whenever the scratch RAM has had another use. */
void record_begin(void) BANKED;
/* Returns a SaveStatus. A save of a later SAVES_VERSION is SAVE_FOREIGN. */
uint8_t record_open(uint8_t slot) BANKED;
/* Empties every slot. The one that was open stays open. */
void record_wipe(void) BANKED;
/* Saves `game_state`, `party`, the dice, and the time, song and trail of `RECORD.head`, in the open slot. */
bool record_write(void) BANKED;

/* These two need a readable slot. */
void record_summarize(RecordSummary *summary) BANKED;
/* Replaces all that. Unless `file.same_legend` is set the hero may be in a wall or off the map, and their map
 * is NO_ID if it is gone. Damage to the legend shows only now, so look at `file.status` again. */
void record_read(void) BANKED;
