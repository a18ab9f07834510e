/* MOD songs for the SPC700 driver. libxmp plays the song, and what each channel does at each tick is
 * recorded, so every effect that it knows comes through. snes/audio/rules/sound_layout.h has the format. */
#pragma once

#include "base/diag.h"
#include "base/vec.h"

/* The result belongs at SPC_SONG. More than `room` bytes is an error. */
bool song_convert(Context *cx, const char *path, size_t room, Bytes *song);
