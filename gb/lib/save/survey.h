/* Telling the saves of games that Cartwright did not make from RAM that nothing has used. */
#pragma once

#include "gb/lib/compiler.h"

/* For RAM with no area of save.h's in it. It looks once after each power-on. */
bool survey_finds_data(uint8_t kib) BANKED;
