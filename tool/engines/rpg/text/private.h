/* What the files of the text part share. */
#pragma once

#include "base/names.h"
#include "engines/rpg/text/texts.h"
#include "gb/rpg/ui/layout.h"
#include "gb/text.h"

typedef struct Texts {
    Glyphs *glyphs;
    bool needs_letters;
    enum { PORTRAITS_UNKNOWN, PORTRAITS_BY_TITLE, PORTRAITS_ANYWHERE } portrait_use;
    VEC(uint32_t) letters; /* the characters of name entry, for playtests */
    uint8_t *hero_widths;  /* the room for each hero's name in a speech, or 0 until it is needed */
    Names portrait_paths;
    Names speakers; /* those of `portraits:` who say anything */
    VEC(Blob *) portraits;
} Texts;

/* A word as the game has it. `at` is NOWHERE if that is the engine's own. */
Quoted words_find(const RpgGame *game, size_t word);
extern const Schema words_schema;
/* Gives the letters of name entry the first codes, so that a saved name outlasts changes to the game's text.
 */
void words_reserve_letters(RpgGame *game);
/* A hero's, an item's or another entry's name. */
Quoted words_name(const RpgGame *game, size_t table, size_t number);
/* Adds the tables and the letters to the root, a UiData. */
void words_pack(RpgGame *game, Blob *root);

/* What a speech with this title begins with. */
uint8_t portraits_speaker(const RpgGame *game, const char *title);
/* Adds those of `portraits:` to the root. */
void portraits_pack(RpgGame *game, Blob *root);

/* Adds the title, win and game-over pictures. */
void screens_pack(RpgGame *game, Blob *root);
