/* Each format's rules of play. docs/sound.md lists them, and where they depart from the original players. */
#pragma once

#include "formats/mod.h"
#include "formats/uge.h"
#include "sound/score.h"

/* As GBT Player does, or GB Studio's version of it for a module that needs that. */
void play_mod(Score *score, const Mod *mod);
/* As hUGEDriver does. */
void play_uge(Score *score, const Uge *uge);
