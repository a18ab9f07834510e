/* A score as the driver's bytes (gb/lib/sound/format.h). Writes that change nothing are left out, and a
 * phrase that comes again is stored once. */
#pragma once

#include "sound/score.h"

/* The bytes may go anywhere in one bank. If they are longer than a bank, they must begin at the start of one.
 */
Bytes encode_song(Context *cx, const Score *score);
Bytes encode_effect(Context *cx, const Score *score, uint32_t track);
