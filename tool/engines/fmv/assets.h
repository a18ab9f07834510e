/* The sprites, backgrounds, font, sounds and songs of a game: the kit's, less those that the project
 * replaces, and then the project's further ones. Their order gives the numbers of snes/fmv/rules/layout.h. */
#pragma once

#include "engines/fmv/picture.h"
#include "engines/fmv/rom.h"
#include "project/project.h"

typedef enum { ASSET_SPRITE, ASSET_BACKGROUND, ASSET_FONT, ASSET_SOUND, ASSET_SONG } AssetKind;

typedef struct {
    AssetKind kind;
    const char *name;
    const char *path; /* NULL for one that stands in for another, or is made from the font */
} Asset;
typedef VEC(Asset) AssetList;

typedef struct {
    AssetList art, sounds, songs;
    /* Set by assets_pack_art: the VRAM that each picture takes, and what is left beside the video. */
    uint32_t *art_bytes;
    uint32_t free_bytes;
} Assets;

Assets assets_find(Context *cx, const Project *project);
/* Without `cockpit`, the dashboard is left out. */
void assets_pack_art(Assets *assets, const VideoFormat *format, bool cockpit, Rom *rom);
void assets_pack_sound(const Assets *assets, Rom *rom, Bytes *report);
