/* Saves in battery RAM. A slot holds its old contents or its new ones, whole, wherever the power is cut; a
 * damaged copy gives way to the one before it; another game's saves are left alone. docs/saves.md has the
 * format. This works on the host too, over the bytes given to battery_use (tool/gb/battery.h).
 *
 *     SaveFile file;
 *     save_init(&file, &shelf);
 *     if (SAVE_IS_READABLE(save_open(&file, 0))) { save_read(&file, &scores, sizeof scores); }
 *     ...
 *     if (save_open(&file, 0) == SAVE_FOREIGN) { ...ask the player, then save_wipe(&file) or give up... }
 *     save_begin(&file, 1);
 *     save_write(&file, &scores, sizeof scores);
 *     bool saved = save_finish(&file);
 *
 * Battery RAM is on only inside these calls. Interrupts stay on, so music plays; a hook must not call them.
 * They leave SVBK alone. Whatever they are handed must be in RAM or in bank 0.
 *
 * Always ask about SAVE_FOREIGN, rather than never saving: RAM with a new battery can look like a save. */
#pragma once

#include "gb/lib/far.h"

enum { SAVE_BLOCK = 1024, SAVE_HEADER_SIZE = 48, SAVE_ROW = 16, SAVE_KEY = 4 };
enum { SAVE_MOST_AREAS = 32, SAVE_MOST_SLOTS = 31 };

/* For ids and keys. SDCC's memcmp takes 1,500 cycles over them. */
#define SAVE_SAME_FOUR(a, b) ((a)[0] == (b)[0] && (a)[1] == (b)[1] && (a)[2] == (b)[2] && (a)[3] == (b)[3])

enum { SAVE_SUM_START = 1 };

/* The bytes that a save and its legend may take together. */
#define SAVE_ROOM(kib, areas) ((uint16_t)(MIN((kib) / (areas), 63) * (unsigned)SAVE_BLOCK - SAVE_HEADER_SIZE))

typedef struct PACKED {
    uint16_t bytes, running; /* `bytes` starts at SAVE_SUM_START */
} SaveSum;

/* Constant data that says what the saved bytes mean, such as their names, for later versions of the game to
 * read. It goes with each save. A version whose own legend differs checks the first `checked` bytes of it,
 * and the rest must show damage by itself. */
typedef struct PACKED {
    uint16_t size, checked; /* whole rows; 0 for no legend */
    uint8_t id[4];          /* a hash of all of it */
    SaveSum sum;            /* of what is checked */
} SaveLegend;

/* How a game divides battery RAM. `game` and `areas` must never change once it has players. `kib` may grow.
 */
typedef struct PACKED {
    uint8_t game[4]; /* four letters of your own, or the build's hash of a name (tool/gb/saves.h) */
    uint8_t areas;   /* each holds one copy. One more than the slots is enough; twice the slots gives each
                        an older copy to fall back on. */
    uint8_t kib;     /* the cartridge's battery RAM: 8, 32 or 128 */
    SaveLegend legend;
    Far legend_bytes;
} SaveShelf;

typedef enum {
    SAVE_GOOD,
    SAVE_OLDER, /* the newest copy is damaged, so this is the one before it */
    SAVE_EMPTY,
    SAVE_DAMAGED,
    SAVE_FOREIGN, /* battery RAM holds what may be another game's saves, or those of a later format */
} SaveStatus;
#define SAVE_IS_READABLE(status) ((status) <= SAVE_OLDER)

typedef struct {
    SaveShelf shelf;
    uint16_t at;        /* where the next read or write goes. A reader may move it. */
    uint16_t size;      /* of what was saved */
    uint16_t legend_at; /* for save_aim */
    uint8_t version;    /* as save_begin was given it */
    uint8_t status;     /* SaveStatus */
    bool same_legend;   /* the save's legend is this build's */
    /* The rest is private. */
    bool writing, spare_is_older;
    uint8_t sequence, slot, area, spare;
    struct {
        uint8_t slot, sequence;
    } found;
} SaveFile;

/* `shelf` may be a constant of a banked file, since the caller makes the copy. */
#define save_init(file, from) ((void)((file)->shelf = *(from)))

/* Finds and checks a slot's newest copy, and returns a SaveStatus. A DMG takes a frame for each 1.4 KiB, and
 * seven more for the first call on a cartridge with no saves. */
uint8_t save_open(SaveFile *file, uint8_t slot) BANKED;
/* For a reader that finds the open copy damaged: opens the one before it instead. Returns a SaveStatus. */
uint8_t save_reject(SaveFile *file) BANKED;
/* Past the end of what was saved come zeros, so a later version may add fields at the end. */
void save_read(SaveFile *file, void *to, uint16_t size) BANKED;
/* Lets save/battery.h read the open copy, until the next call of this file's. The save is at
 * SAVE_HEADER_SIZE, and the legend at `legend_at`. */
void save_aim(const SaveFile *file) BANKED;

/* Begins a new copy of the slot that is open. `version` is the game's own number for what it writes. */
void save_begin(SaveFile *file, uint8_t version) BANKED;
void save_write(SaveFile *file, const void *from, uint16_t size) BANKED;
/* Makes the new copy the slot's, and leaves it open. False, with the slot as it was and to be opened again,
 * if the copy was too large, there was no area for it, the saves are foreign, or there is no battery RAM. */
bool save_finish(SaveFile *file) BANKED;

/* Empties the slot that is open. */
void save_erase(SaveFile *file) BANKED;
/* Empties every slot, whichever game's. The slot that was open stays open. */
void save_wipe(SaveFile *file) BANKED;
