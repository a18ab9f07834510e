/* An encounter's scene: where everybody stands, and the backdrop with any large enemies drawn over it. */
#pragma once

#include "engines/rpg/battle/figures.h"
#include "gb/rpg/battle/layout.h"

typedef struct {
    const Entry *encounter;
    const Figure *backdrop;
    const Figure *enemies[SIDE_SIZE];
    size_t enemy_count;

    /* The rest is filled in. The art's Fars are left to be linked to the blobs, any of which may be NULL. */
    EncounterArt art;
    Blob *backdrops[FORM_COUNT], *pieces[SIDE_SIZE][FORM_COUNT], *palettes;
    uint32_t colors, changed, worst_x, worst_y; /* where the CGB cannot show it as it was drawn */
    double psnr;
} Scene;

/* Sets the places in `art`. False if some art is missing, or too wide. */
bool scenes_arrange(Context *cx, Scene *scene);
/* Makes the blobs of an arranged scene. */
void scenes_paint(const RpgGame *game, Scene *scene);
