/* The cartridge's art and sound, as the build lays them out. Like all records that the host writes, these
 * have their widest members first, so that no compiler pads them. */
#ifndef SNES_CATALOGUE_H
#define SNES_CATALOGUE_H

#include "portable.h"

#define CATALOGUE_ADDRESS 0xC00000UL
/* The 16 colours that sprites use unless they bring their own. */
#define SHARED_COLOURS 240

typedef struct {
    Far tiles, colours;
    Far map; /* frame after frame; in a sprite, $FFFF is a clear cell */
    uint16_t tile_bytes;
    uint16_t colour_bytes; /* 0 for the shared colours */
    uint8_t columns, rows;
    uint8_t frames; /* 0 if the game does without it */
    uint8_t depth;
} ArtRecord;

/* Bytes for sound RAM. */
typedef struct {
    Far data;
    uint16_t size, address;
} SoundBlock;

typedef struct {
    Far art;   /* ArtRecords */
    Far songs; /* SoundBlocks */
    Far shared_colours;
    Far game; /* the engine's own record */
    SoundBlock effect_directory, effect_samples;
} Catalogue;

SIZE_AT_MOST(ArtRecord, 20);
SIZE_AT_MOST(Catalogue, 32);

#endif
