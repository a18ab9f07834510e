/* What gb/lib/text.h and gb/lib/window.h need in a cartridge. */
#pragma once

#include "gb/pack.h"
#include "text/typeset.h"

/* A record of the keys `font`, `frame` and `cursor`, for an engine's schema. */
extern const Schema text_look_schema;

/* Opens the font that `settings` names, or the default one. The space, the digits and '-' are in use from the
 * start; a program that prints strings of its own needs glyphs_use_all for them. */
Glyphs *text_glyphs(Context *cx, const YamlNode *settings);
/* Sets a text, and adds it to the ROM. */
Blob *text_pack(Context *cx, Pack *pack, Glyphs *glyphs, const char *text, Location at,
                const TextStyle *style);
/* Adds the font and the window's skin. Call it after the last text has been set. */
void text_pack_look(Context *cx, Pack *pack, const Glyphs *glyphs, const YamlNode *settings);
