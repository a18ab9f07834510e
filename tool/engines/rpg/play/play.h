/* What the RPG's playtest commands share. Each drivers/NAME.c defines `const PlayDriver rpg_NAME_driver`. */
#pragma once

#include "engines/rpg/game.h"
#include "gb/rpg/rules/state.h"
#include "gb/rpg/ui/layout.h"
#include "playtest/playtest.h"

extern const PlayDriver rpg_driver;

/* What the game is doing, as a player would say it. */
typedef enum {
    DOING_BUSY,    /* it takes no keys: a script, a step, a fade, a window that rolls */
    DOING_CONTROL, /* the hero stands, free to move */
    DOING_TYPING,  /* a text box is filling */
    DOING_PAGE,    /* it waits for A */
    DOING_CHOICE,
    DOING_BATTLE,
    DOING_MENU, /* or a shop, a prompt or name entry */
    DOING_TITLE,
    DOING_ENDING,
    DOING_COUNT,
} Doing;

const RpgGame *rpg_game(const Playtest *test);
/* False while RAM may still be as it was at power-on. */
bool rpg_has_booted(const Playtest *test);
UiStatus rpg_ui(Playtest *test);
Spot rpg_hero(Playtest *test);
Doing rpg_doing(Playtest *test);
/* Fails with "expected WHAT, but the game is showing a choice", unless it is doing what is wanted. */
bool rpg_expect(Playtest *test, Doing wanted, const char *what);

/* Lets frames pass until the game is no longer busy. */
bool rpg_settle(Playtest *test);
/* The same, and until a page of text is whole. */
bool rpg_finish_page(Playtest *test);
/* Pages on, until the game wants something other than A. */
bool rpg_read(Playtest *test);
/* Moves the cursor of any list that `ui_status` tells of to an entry, from 0, and presses A. */
bool rpg_pick(Playtest *test, uint8_t entry);
/* Waits for the title screen to take keys. It resets a game that is past it. */
bool rpg_reach_title(Playtest *test);
/* Plays the battle that is on, or that the text leads to, to its end. */
bool rpg_fight(Playtest *test);

/* At `pace human` these take a person's time. Each key of a menu or a list goes through rpg_press. */
enum { FRAMES_BEFORE_KEY = 20 };
bool rpg_is_human(Playtest *test);
bool rpg_think(Playtest *test, uint32_t frames);
bool rpg_press(Playtest *test, Buttons buttons);
bool rpg_turn_page(Playtest *test);
/* Tells of UTF-8 text that has begun to show. */
void rpg_note_text(Playtest *test, const uint8_t *text, size_t size);

/* The host's copy of the rules keeps its state in globals, and playtests run side by side. */
void rpg_lock_rules(void);
void rpg_unlock_rules(void);

/* For a game that will not go on: "the script at scripts/a.cws:12 does not end". */
const char *rpg_script_at_fault(Playtest *test);
/* Whether a script is running. */
bool rpg_in_script(Playtest *test);
/* The flags, the variables and the running line. */
const char *rpg_describe(Playtest *test);
/* The driver's `carry`. */
bool rpg_carry(Playtest *from, Playtest *to);
