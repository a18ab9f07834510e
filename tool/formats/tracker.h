/* What the two kinds of song file share. */
#pragma once

#include "base/diag.h"
#include "base/vec.h"

enum { TRACKER_CHANNELS = 4, PATTERN_ROWS = 64, MOST_ORDERS = 256 };

/* A hardware pitch, from the tracker's C-3 (65.4 Hz on a pulse channel) to its B-8. */
enum { NOTE_COUNT = 72, NO_NOTE = 255 };

/* Each of these says what is wrong with the file, and returns false. Where the bytes show that a line-end
 * conversion was the cause, that is what they say. */
bool tracker_cut_short(Context *cx, Location at, const Bytes *file, size_t needed);
bool tracker_damaged(Context *cx, Location at, const Bytes *file, const char *fault);
/* For a file with bytes to spare, which are harmless unless such a conversion put them there. */
bool tracker_allow_spare_bytes(Context *cx, Location at, const Bytes *file);
