/* The fighters' art: battle sheets, and the single pictures of large enemies. */
#pragma once

#include "engines/rpg/database/database.h"
#include "gfx/image.h"

typedef struct {
    const char *key; /* the same for the same pixels of the same file */
    Location at;
    Image image; /* empty if it could not be used */
    Blob *sheet; /* a BattleSheet, or NULL for a picture */
} Figure;

/* A zeroed one is empty. Each file is converted once, however many use it. */
typedef struct {
    Names keys;
    VEC(Figure *) figures;
} Figures;

/* The `battle` of a hero or an enemy, or the kit's default. Never NULL. */
const Figure *figures_fighter(const RpgGame *game, Figures *figures, SectionKind kind, size_t number);
/* An encounter's `backdrop`, or the kit's default: opaque, and of the scene's size. */
const Figure *figures_backdrop(const RpgGame *game, Figures *figures, size_t encounter);
