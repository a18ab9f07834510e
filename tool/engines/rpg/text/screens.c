/* The title, win and game-over pictures: the author's, or else large lettering on the kit's. */
#include "engines/rpg/text/private.h"

#include "gb/picture.h"
#include "project/art.h"
#include "text/draw.h"

#include <glib.h>

enum { WIDTH = 160, HEIGHT = 144, LINE_ROOM = 152, PITCH = 10 };

/* Two of the title picture's colours. */
#define LIGHT RGBA(255, 240, 200, 255)
#define SHADOW RGBA(104, 72, 136, 255)

/* At twice the size, a blank pixel's corner is filled where it lies on a diagonal, which smooths the steps.
 * It would clog a kanji. */
static bool is_inked(const Drawing *line, uint32_t x, uint32_t y, uint32_t scale)
{
    uint32_t column = x / scale;
    uint32_t row = y / scale;
    uint32_t next_column = x & 1 ? column + 1 : column - 1;
    uint32_t next_row = y & 1 ? row + 1 : row - 1;
    return drawing_has_ink(line, column, row) ||
           (scale == 2 && !line->has_wide && drawing_has_ink(line, next_column, row) &&
            drawing_has_ink(line, column, next_row) && !drawing_has_ink(line, next_column, next_row));
}

static void stamp_line(Image *image, const Drawing *line, uint32_t top, uint32_t scale)
{
    uint32_t width = MIN(line->width * scale, LINE_ROOM);
    uint32_t left = (WIDTH - width) / 2;
    for (uint32_t y = 0; y < TEXT_HEIGHT * scale; y++) {
        for (uint32_t x = 0; x < width; x++) {
            if (is_inked(line, x, y, scale)) {
                *image_at(image, left + x, top + y) = LIGHT;
                *image_at(image, left + x + 1, top + y + 1) = SHADOW;
            }
        }
    }
}

static void draw_lettering(Context *cx, Glyphs *glyphs, Image *image, const char *text, uint32_t middle)
{
    uint32_t scale = 2;
    uint32_t room = 2 * MIN(middle, HEIGHT - middle);
    Typeset set = typeset(cx, glyphs, text, NOWHERE, &(TextStyle){.width = LINE_ROOM / 2});
    if (set.lines * PITCH * scale > room) {
        scale = 1;
        set = typeset(cx, glyphs, text, NOWHERE, &(TextStyle){.width = LINE_ROOM});
    }
    uint32_t lines = MIN(set.lines, room / PITCH);
    const uint8_t *next = set.bytes.items;
    for (uint32_t i = 0; i < lines; i++) {
        Drawing line;
        next = drawing_make(glyphs, next, &line) + 1;
        stamp_line(image, &line, middle - lines * PITCH * scale / 2 + i * PITCH * scale, scale);
    }
}

static void check_title(RpgGame *game, Glyphs *glyphs)
{
    const YamlNode *node = yaml_get(game->settings, "title");
    for (const char *next = game->project->title; *next && node; next = g_utf8_next_char(next)) {
        const UsedGlyph *used = glyphs_use(glyphs, g_utf8_get_char(next), NOWHERE);
        if (used->missing && used->glyph.advance <= 1) {
            diag_warning(
                game->cx, node->at,
                "the font has no U+%04X, so the title screen leaves it out\nSet 'font:' or 'title_screen:'.",
                used->character);
            return;
        }
    }
}

void screens_pack(RpgGame *game, Blob *root)
{
    static const struct {
        const char *key, *fallback;
        uint32_t middle; /* of the lettering on the fallback */
    } screens[] = {
        [PICTURE_TITLE] = {"title_screen", "assets/art/title.png", 38},
        [PICTURE_WIN] = {"win_screen", "assets/art/win.png", 118},
        [PICTURE_GAME_OVER] = {"game_over_screen", "assets/art/game_over.png", 118},
    };
    _Static_assert(COUNT_OF(screens) == PICTURE_COUNT, "a row for each picture");
    const char *const texts[] = {game->project->title, words_find(game, WORD_the_end).text,
                                 words_find(game, WORD_game_over).text};
    /* A set of its own keeps the lettering's glyphs out of the ROM's font. */
    Glyphs *glyphs = glyphs_new(game->cx, glyphs_font(game->texts->glyphs));
    for (size_t i = 0; i < PICTURE_COUNT; i++) {
        const YamlNode *node = yaml_get(game->settings, screens[i].key);
        Image image;
        if (!art_load(game->cx, node, screens[i].fallback, &image)) {
            continue;
        }
        if (!node && i == PICTURE_TITLE) {
            check_title(game, glyphs);
        }
        if (!node) {
            draw_lettering(game->cx, glyphs, &image, texts[i], screens[i].middle);
        }
        Blob *blob =
            picture_pack_screen(game->cx, game->pack, screens[i].key, node ? node->at : NOWHERE, &image);
        pack_link(root, offsetof(UiData, pictures) + i * sizeof(Far), blob, 0);
    }
}
