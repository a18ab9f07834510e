/* The game's screens and menus, which playtests find their way through. */
#pragma once

#include "city.h"

/* `ui_screen` holds one of these while it waits for keys, and SCREEN_BUSY at other times. */
enum {
    SCREEN_BUSY,
    SCREEN_TITLE,
    SCREEN_SCENARIOS,
    SCREEN_SEED,
    SCREEN_PLAY,
    SCREEN_TOOLS,
    SCREEN_INSPECTOR,
    SCREEN_MENU,
    SCREEN_BUDGET,
    SCREEN_BANK,
    SCREEN_MAPS,
    SCREEN_GRAPHS,
    SCREEN_NEWS,
    SCREEN_OPTIONS,
    SCREEN_SLOTS,
    SCREEN_NAME,
    SCREEN_QUESTION,
    SCREEN_NOTICE,
};

enum { TITLE_NEW, TITLE_LOAD, TITLE_ROWS };
enum {
    MENU_BUDGET,
    MENU_BANK,
    MENU_MAPS,
    MENU_GRAPHS,
    MENU_NEWS,
    MENU_OPTIONS,
    MENU_SAVE,
    MENU_QUIT,
    MENU_ROWS
};
enum { OPTION_SPEED, OPTION_DISASTERS, OPTION_MUSIC, OPTION_NAME, OPTION_FIRE, OPTION_HELP, OPTION_ROWS };
enum { SPEED_SLOW, SPEED_NORMAL, SPEED_FAST, SPEED_COUNT };
enum { SEED_DIGITS = 4, CITY_SLOTS = 15 };

enum {
    MINIMAP_OVERVIEW,
    MINIMAP_ZONES,
    MINIMAP_TRANSPORT,
    MINIMAP_POWER,
    MINIMAP_TRAFFIC,
    MINIMAP_POLLUTION,
    MINIMAP_HAPPINESS,
    MINIMAP_SERVICES, /* one for each SERVICE_ bit */
    MINIMAP_COUNT = MINIMAP_SERVICES + SERVICE_COUNT
};

/* A tool is the kind that it builds (see city_build), or the bulldozer. */
enum { TOOL_BULLDOZER = KIND_RUBBLE, TOOL_ROWS = 6, MOST_TOOL_PAGES = 12 };

/* The build menu: a page to a group, or more if that has too many tools for one. */
typedef struct {
    Kind tools[TOOL_ROWS];
    uint8_t count, group;
} ToolPage;
typedef struct {
    ToolPage pages[MOST_TOOL_PAGES];
    uint8_t count;
    uint8_t page, row; /* of the tool that was looked for */
} ToolMenu;
void tool_menu_lay(ToolMenu *menu) BANKED;
void tool_menu_find(ToolMenu *menu, Kind tool) BANKED;

/* The cursor is at the middle of its tool's rectangle. */
#define TOOL_LEFT_OF_CURSOR(tool) ((uint8_t)((uint8_t)(kind_width[tool] - 1) >> 1))
#define TOOL_ABOVE_CURSOR(tool) ((uint8_t)((uint8_t)(kind_height[tool] - 1) >> 1))
