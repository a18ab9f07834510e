/* Hearing a song or an effect without a game. */
#pragma once

#include "emulator/emulator.h"
#include "gb/jukebox/jukebox.h"
#include "sound/sounds.h"

/* A ROM that plays it. */
bool preview_cartridge(Context *cx, Sounds *sounds, Jukebox choice, Cartridge *cartridge);
/* Records that ROM in an emulator, from the first tick on, as a 16-bit stereo WAV file. */
bool preview_record(Context *cx, const Cartridge *cartridge, Model model, double seconds, const char *path);
