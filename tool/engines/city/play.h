/* The city's playtest commands. play_keys.c finds the way through the game's screens, play.c holds the
 * commands that act, and play_expect.c those that look. */
#pragma once

#include "game.h"
#include "gb/city/rules/screens.h"
#include "playtest/driver.h"

extern const PlayDriver city_driver, city_expect_driver;

/* ---- Keys ---- */

uint8_t keys_screen(Playtest *test);
/* Presses for one frame, and waits until the game wants keys again. */
bool keys_tap(Playtest *test, Buttons buttons);
/* Presses a key that must lead to this screen. */
bool keys_enter(Playtest *test, Buttons buttons, uint8_t wanted);
bool keys_choose(Playtest *test, uint8_t row);
bool keys_turn_to(Playtest *test, uint16_t page, uint16_t count);
/* From anywhere, by a reset if need be. */
bool keys_to_title(Playtest *test);
/* Backs out of any menus. */
bool keys_to_map(Playtest *test);
bool keys_open(Playtest *test, uint8_t menu_row);
bool keys_pause(Playtest *test);
bool keys_set_speed(Playtest *test, uint8_t speed);
bool keys_take_tool(Playtest *test, Kind tool);
bool keys_move_to(Playtest *test, int32_t x, int32_t y);
/* Waits until the model has caught up. */
bool keys_settle(Playtest *test);

/* ---- The host's model, which is fed the same commands as the ROM ---- */

typedef struct {
    City city;
    uint8_t map[CITY_CELLS];
} Shadow;

typedef struct {
    Shadow shadow, saved[CITY_SLOTS];
    uint8_t last_slot;
} CityPlay;

CityPlay *play_state(Playtest *test);
City play_read_city(Playtest *test);
bool play_is_bankrupt(Playtest *test);
/* The model is one set of globals, and playtests run side by side. These lock it around any use. `shadow` may
 * be NULL. */
void shadow_open(Playtest *test, const Shadow *shadow);
void shadow_close(Shadow *shadow);

/* The number of a value among `words`; or else it is reported, if there is a context. */
int32_t play_word(Context *cx, const char *const *words, const char *what, const PlayValue *value);
void play_check_cells(Context *cx, const Cartridge *cartridge, const PlayStep *step);
