/* A video game as the build knows it. */
#pragma once

#include "engines/fmv/runtime.h"
#include "engines/fmv/story.h"

typedef struct {
    Footage footage;
    Story story;
    Assets assets;
    Runtime runtime;
    Clips clips;  /* of the data file, in order */
    Clips tracks; /* from number 1 */
    VEC(ChapterRecord) records;
    const char *rom_path;
} FmvGame;

/* Lays out the data file and the tracks, and writes the chapters and the GameRecord into the ROM. */
void fmv_pack(const Project *project, FmvGame *game, Rom *rom);
/* The title in the ASCII capitals that the console shows. */
const char *fmv_title(Context *cx, const Project *project);

extern const PlayDriver fmv_driver, fmv_watch_driver;
