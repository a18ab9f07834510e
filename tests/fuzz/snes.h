/* The Super Nintendo's readers stand apart, since each console has a `Far` of its own. */
#pragma once

#include "base/context.h"

void read_chapter(Context *cx, const char *path);
void read_snes_song(Context *cx, const char *path);
void read_wave(Context *cx, const char *path);
