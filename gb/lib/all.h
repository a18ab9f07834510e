/* The parts of the library that most games use. Only those that are called end up in the ROM. */
#pragma once

#include "gb/lib/frame.h"
#include "gb/lib/joypad.h"
#include "gb/lib/map.h"
#include "gb/lib/palette.h"
#include "gb/lib/random.h"
#include "gb/lib/save.h"
#include "gb/lib/sound.h"
#include "gb/lib/sprite_sheet.h"
#include "gb/lib/tileset.h"
#include "gb/lib/window.h"
