/* What the commands for the Start menu and for shops share. Each returns false once the playtest has failed.
 */
#pragma once

#include "engines/rpg/database/database.h"
#include "engines/rpg/play/play.h"
#include "gb/rpg/menu/pages.h"

/* More than any one move through a menu takes. */
enum { MOST_PRESSES = 100 };

Party menus_party(Playtest *test);
/* The number of what a value names. menus_check has made sure that there is one. */
uint8_t menus_number(Playtest *test, SectionKind kind, const PlayValue *value);
/* A PlayCommand's `check`: its usage's ITEM, SKILL and HERO must exist. */
void menus_check(Context *cx, const Cartridge *cartridge, const PlayStep *step);

/* Presses a key, and waits until the game takes keys again. */
bool menus_press(Playtest *test, Buttons buttons);
bool menus_press_until(Playtest *test, Buttons buttons, bool (*done)(Playtest *test), const char *what);
/* As rpg_pick, and waits likewise. */
bool menus_pick(Playtest *test, uint8_t entry);
bool menus_is_on(Playtest *test, uint8_t page);
/* Presses Right until that member's page shows. */
bool menus_go_to_tab(Playtest *test, uint8_t tab);

/* Where an item is: `tab` is the holder's place in the party, or the party's size for the pouch. */
typedef struct {
    uint8_t tab, slot, count;
} Holding;
/* In the bag of the hero that `holder` names, if it is given, or else wherever it comes first. */
bool menus_find_item(Playtest *test, const PlayValue *item, const PlayValue *holder, Holding *found);
bool menus_find_member(Playtest *test, const PlayValue *hero, uint8_t *member);
/* Answers "how many?". */
bool menus_give_quantity(Playtest *test, int32_t count, const char *verb);
