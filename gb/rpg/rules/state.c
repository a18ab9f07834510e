#include "gb/rpg/rules/state.h"

GameState game_state;
