/* The RPG's text, as the build packs it and as playtests see it. */
#pragma once

#include "gb/lib/far.h"

/* In tiles. */
enum {
    DIALOGUE_COLUMNS = 18,
    DIALOGUE_LINES = 3,

    PORTRAIT_SIDE = 4,
    PORTRAIT_COLUMNS = PORTRAIT_SIDE + 1, /* with the gap after it */
    CHOICE_COLUMNS = DIALOGUE_COLUMNS - 2,
    NAME_COLUMNS = 6, /* of a name that the player types */
    MOST_CHOICES = 16,
    MOST_SPEAKERS = 255,
};

typedef struct PACKED {
    /* Tiles for the window's own palette, and for `colors`. */
    uint8_t shaded[PORTRAIT_SIDE * PORTRAIT_SIDE * 16], colored[PORTRAIT_SIDE * PORTRAIT_SIDE * 16];
    uint16_t colors[4];
    uint8_t on_paper; /* colour 0 is to be the window's */
} Portrait;

/* A speech is a byte, which is 0 or the number from 1 of its speaker among `portraits`; its title, which may
 * be empty; and its text. Those two end in TEXT_END. */

/* The high byte after a TEXT_FIELD. The low one is the variable's or the hero's number. */
enum { FIELD_VARIABLE, FIELD_GOLD, FIELD_HERO };

/* Choices are a count, a 16-bit offset from that count for each text, and the texts. */

/* The tables of texts. */
enum {
    TEXTS_WORDS,
    TEXTS_HEROES,
    TEXTS_ITEMS,
    TEXTS_ITEM_DESCRIPTIONS,
    TEXTS_SKILLS,
    TEXTS_SKILL_DESCRIPTIONS,
    TEXTS_ENEMIES,
    TEXTS_MAPS,
    TEXTS_COUNT,
};

/* A word's number. Each screen keeps its words in a file of gb/rpg/words/. */
#define WORD(key, text, columns, lines, arguments) WORD_##key,
enum {
#include "gb/rpg/words/all.def"
    WORDS_COUNT
};
#undef WORD

enum { PICTURE_TITLE, PICTURE_WIN, PICTURE_GAME_OVER, PICTURE_COUNT };

typedef struct PACKED {
    Far tables[TEXTS_COUNT]; /* each a Far for every text */
    Far pictures[PICTURE_COUNT];
    Far portraits; /* a Far for each speaker */
    Far letters;   /* of name entry: LETTERS_ON_PAGE codes of two bytes for each page, padded with zeros */
    uint8_t letter_pages;
} UiData;

enum { LETTER_COLUMNS = 9, LETTER_ROWS = 6, LETTERS_ON_PAGE = LETTER_COLUMNS * LETTER_ROWS };

/* What has the keys. */
enum {
    UI_NONE,
    UI_TITLE,
    UI_DIALOGUE,
    UI_ENDING, /* the win or the game-over screen */
    UI_NAME,
    UI_MENU,
    UI_SHOP,
    UI_PROMPT, /* the dialogue window, about a full bag, a fifth skill or a fourth hero */
};

/* What it waits for. */
enum {
    WAITS_NOT,    /* it is typing, rolling or drawing */
    WAITS_PAGE,   /* for A */
    WAITS_CHOICE, /* for Up, Down and A, on entry `at` of `count` */
};

/* The global `ui_status`. */
typedef struct PACKED {
    uint8_t screen;
    uint8_t waits;
    uint8_t at, count;
    uint8_t page; /* of a menu (gb/rpg/menu/pages.h) */
    uint8_t
        entry;   /* what the cursor is on, where entries come and go: MAIN_ITEMS or ACTION_USE; or the shop */
    uint8_t tab; /* which member's page, or which page of letters */
} UiStatus;
