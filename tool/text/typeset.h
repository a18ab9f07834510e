/* UTF-8 as the console's text (gb/lib/text_codes.h), with its lines broken.
 *
 *     Glyphs *glyphs = glyphs_new(cx, font_from_settings(cx, yaml_get(settings, "font")));
 *     TextStyle style = {.width = 96, .lines = 1, .what = "name"};
 *     Typeset name = typeset(cx, glyphs, "Zażółć", at, &style);
 *
 * gb/text.h packs the font, once all text has been set. */
#pragma once

#include "text/glyphs.h"

/* What a `{name}` stands for. */
typedef struct {
    uint16_t value; /* follows TEXT_FIELD */
    uint8_t width;  /* the pixels to keep free for it */
} TextField;

/* A zeroed style takes text as it stands, at any width. */
typedef struct {
    uint8_t width;        /* in pixels */
    uint8_t narrow_width; /* of a second box that it may be shown in, or 0; with no `width`, the only one */
    uint8_t lines;        /* more is an error, as is more than TEXT_LONGEST bytes; 0 allows any number */
    uint8_t page_lines;   /* for text that is shown a page at a time, or 0 */
    const char *what;     /* a noun for that error */
    bool markup;          /* reads \n \p \" \\ \{ \} and {name} */
    /* The names that become TEXT_ARGUMENT, as "user target", or NULL. Such text is wrapped by the console. */
    const char *arguments;
    /* Or else: resolves a name. It reports an unknown one itself. */
    TextField (*field)(void *data, const char *name, Location at);
    void *data;
} TextStyle;

typedef struct {
    Bytes bytes;    /* with TEXT_END */
    uint32_t width; /* of the widest line */
    uint32_t lines;
} Typeset;

/* `at` is where the text starts, or NOWHERE for the engine's own. Errors are reported,
 * and leave text that can be packed. */
Typeset typeset(Context *cx, Glyphs *glyphs, const char *text, Location at, const TextStyle *style);
