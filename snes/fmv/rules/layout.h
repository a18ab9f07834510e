/* A video game as the build lays it out: its chapters in the ROM, and its frames in the MSU-1's data file. */
#ifndef SNES_FMV_LAYOUT_H
#define SNES_FMV_LAYOUT_H

#include "../../core/rules/catalogue.h"

/* The data file is this header, with zeros up to MSU_HEADER_SIZE, and then frames. */
#define MSU_HEADER_SIZE 512
#define MSU_MAGIC "CFMV"
typedef struct {
    char magic[4];
    uint32_t edition; /* ties it to the ROM that knows where its chapters are */
    uint32_t frames;
    uint16_t frame_bytes;
    uint8_t rate, rows;
} MsuHeader;

/* A frame is these parts in turn. Tiles are in the order of the screen, so the map never changes but for
 * palettes. The early parts go to a hidden buffer, over several fields. The late parts replace what is on the
 * screen, in the one blank in which the buffers change places. */
typedef struct {
    uint32_t steps[2]; /* frames for each field, times 2^32: NTSC, PAL */
    Far map;           /* the rows of one buffer, then those of the other */
    uint16_t early_tile_bytes;
    uint16_t palette_bytes; /* the high byte of each entry of the map; early too */
    uint16_t late_tile_bytes, colour_bytes;
    uint16_t early_addresses[2], late_address, map_address; /* in VRAM's words */
    uint8_t rows, depth, rate, spare;
} VideoFormat;

/* The layers use a map of 32×64 that begins here, and holds both buffers and the dashboard. */
#define MAP_BASE(format) ((uint16_t)((format)->map_address & 0xFC00U))

/* The sprites, then the backgrounds, then what is made of the font. A project's own follow. */
enum {
    SPRITE_LEFT,
    SPRITE_RIGHT,
    SPRITE_UP,
    SPRITE_DOWN,
    SPRITE_ACCELERATE,
    SPRITE_BRAKE,
    SPRITE_TARGET,
    SPRITE_HIT,
    SPRITE_WHEEL,
    SPRITE_LIFE,
    SPRITE_PAUSE,
    BACKGROUND_DASH,
    BACKGROUND_MENU,
    BACKGROUND_TITLE,
    BACKGROUND_HALL_OF_FAME,
    BACKGROUND_SCORE_ENTRY,
    BACKGROUND_GAME_OVER,
    BACKGROUND_LEVEL_COMPLETE,
    SPRITE_DIGITS,
    FONT_SMALL,
    FONT_LARGE,
    KIT_ART_COUNT,
    NO_ART = 0xFF
};
enum { SOUND_PROMPT, SOUND_HIT, SOUND_MISS, SOUND_SELECT, KIT_SOUND_COUNT };
enum { SONG_TITLE, SONG_HALL_OF_FAME, SONG_SCORE_ENTRY, SONG_LEVEL_COMPLETE, KIT_SONG_COUNT };

/* The bottom of the dashboard hangs this far below the picture, and shows when it shakes. */
#define DASH_HIDDEN_LINES 8

enum {
    OUTCOME_NONE,
    OUTCOME_CHAPTER,
    OUTCOME_LAST_CHECKPOINT,
    OUTCOME_TITLE,
    OUTCOME_HALL_OF_FAME,
    OUTCOME_SCORE_ENTRY,
    OUTCOME_GAME_OVER,
    OUTCOME_LEVEL_COMPLETE /* and then its chapter, or the score entry if that is NO_CHAPTER */
};
#define NO_CHAPTER 0xFFFFU

typedef struct {
    uint16_t chapter;
    uint8_t kind, level;
} FmvOutcome;

/* What an event's class gets as the argument of `init`. Times are frames of the chapter. */
typedef struct {
    FmvOutcome missed, answered; /* a checkpoint's place is its `answered` */
    uint16_t class_address;
    uint16_t spawn; /* a prompt is made ahead of its start, to load its picture. Events are in this order. */
    uint16_t start, end;
    uint16_t keys, score;
    int16_t x, y;
    int16_t value;
    uint8_t art, spare;
} EventRecord;

enum { CHAPTER_COCKPIT = 1, CHAPTER_CRASH = 2, CHAPTER_SCORED = 4 };

/* A checkpoint inside a chapter is a further record with a track of its own, since a track has only one
 * start. */
typedef struct {
    uint32_t offset; /* of `first_frame` in the data file */
    Far events;
    FmvOutcome result;
    uint16_t number; /* of the record that begins the same chapter */
    uint16_t first_frame, frames, event_count;
    uint16_t track; /* or 0 */
    uint8_t flags, spare;
} ChapterRecord;

#define TITLE_LINES 3
#define TITLE_COLUMNS 15
#define HALL_OF_FAME_SIZE 8

typedef struct {
    VideoFormat format;
    Far chapters;
    uint32_t edition;
    FmvOutcome start, new_game, game_over;
    FmvOutcome attract;     /* what follows a title screen that nobody answers */
    uint16_t project_class; /* made at power-on, or 0 */
    uint16_t wrong_keys;    /* those that miss a prompt which they do not answer */
    uint8_t lives, spare[3];
    char title[TITLE_LINES][TITLE_COLUMNS + 1];
} GameRecord;

/* These are the sizes with no padding. */
SIZE_AT_MOST(MsuHeader, 16);
SIZE_AT_MOST(EventRecord, 28);
SIZE_AT_MOST(ChapterRecord, 24);
SIZE_AT_MOST(GameRecord, 112);

#endif
