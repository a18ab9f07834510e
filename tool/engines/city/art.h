/* A city's pictures, as the console wants them. Each fills in its members of the CityLayout in `root`. */
#pragma once

#include "game.h"
#include "gb/pack.h"
#include "text/font.h"

void city_art_pack_tiles(Context *cx, Pack *pack, const CityGame *game, Blob *root);
void city_art_pack_sprites(Context *cx, Pack *pack, const CityGame *game, Blob *root);
/* The title, at twice the font's size if that fits. */
void city_art_pack_logo(Context *cx, Pack *pack, const Font *font, const char *title, Blob *root);
