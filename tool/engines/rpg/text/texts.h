/* An RPG's text, for the other parts. Call these in the compile phase. Each blob is for the function of
 * gb/rpg/ui/dialogue.h that is named beside it.
 *
 * This part reads by itself the `name` of each hero, item, skill, enemy and map, and the `description` of
 * each item and skill (gb/rpg/ui/words.h). */
#pragma once

#include "engines/rpg/game.h"
#include "text/glyphs.h"

/* Text as a script has it between the quotes, escapes and all. `at` is its first character. */
typedef struct {
    const char *text;
    Location at;
} Quoted;

/* Gives the number of the variable in a `{name}` that is neither gold nor a hero, or reports it. */
typedef struct {
    uint8_t (*find)(void *data, const char *name, Location at);
    void *data;
} VariableFinder;

/* dialogue_say. `title.text` may be NULL. */
Blob *texts_say(RpgGame *game, Quoted title, Quoted text, const VariableFinder *variables);
/* dialogue_choose, for 1 to MOST_CHOICES (gb/rpg/ui/layout.h). */
Blob *texts_choices(RpgGame *game, const Quoted *options, size_t count, const VariableFinder *variables);
/* dialogue_portrait. The path can be opened. NULL on failure. */
Blob *texts_portrait(RpgGame *game, const char *path, Location at);
/* Says that the game has a `name` statement, so the ROM needs the letters for it. */
void texts_need_name_entry(RpgGame *game);

/* For glyphs_decode, with which a playtest reads `text_ring` (gb/lib/text.h). */
const Glyphs *texts_glyphs(const RpgGame *game);
/* A character's place among the letters of name entry, or NOT_FOUND. */
int32_t texts_find_letter(const RpgGame *game, uint32_t character);
