/* Stretches of a video as the MSU-1's files. Frames are encoded in pieces, on all cores, and each piece and
 * track is kept in a cache under a hash of all that it depends on. */
#pragma once

#include "engines/fmv/footage.h"

/* One output: some bytes, and then files of the cache. */
typedef struct {
    Bytes head;
    Strings parts;
} Recipe;

/* Encodes what the cache lacks. `recipes` gets the data file's, and then one for each track. */
bool pieces_encode(Context *cx, const Footage *footage, const Clips *clips, const Clips *tracks,
                   Recipe *recipes);
