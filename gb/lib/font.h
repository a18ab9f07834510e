/* Switching between the `fonts` of game.yaml. Text that is already on the screen stays as it is. */
#pragma once

#include "gb/lib/text.h"

#include <string.h>

typedef struct {
    Far pages[FONT_PAGES];
} Font;

/* Makes text.h measure and draw with a `const Font *` from now on. */
#define font_use(font) ((void)memcpy(text_font, (font)->pages, sizeof text_font))
