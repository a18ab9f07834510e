/* The title, win and game-over pictures: the author's, or else large lettering on the kit's backdrop. */
#include "engines/rpg/text/private.h"

#include "base/files.h"
#include "formats/png.h"
#include "gb/picture.h"

#include <glib.h>

enum { WIDTH = 160, HEIGHT = 144, LINE_ROOM = 152, PITCH = 10, MOST_LARGE_LINES = 3, MOST_LINES = 6 };

/* The backdrop's. */
#define LIGHT RGBA(255, 240, 200, 255)
#define SHADOW RGBA(104, 72, 136, 255)
#define NIGHT RGBA(24, 24, 56, 255)

/* A byte a pixel, with a blank border of one. */
typedef struct {
    uint8_t ink[TEXT_HEIGHT + 2][LINE_ROOM + 2 * GLYPH_WIDEST];
    uint32_t width;
} Line;

/* Draws up to the end of a line, and returns where the next begins. */
static const char *draw_line(Glyphs *glyphs, const char *text, Line *line)
{
    for (uint32_t pen = 0; *text && *text != '\n' && pen <= LINE_ROOM; text = g_utf8_next_char(text)) {
        const Glyph *glyph = &glyphs_use(glyphs, g_utf8_get_char(text), NOWHERE)->glyph;
        for (uint32_t i = 0; i < TEXT_HEIGHT * GLYPH_WIDEST; i++) {
            if (glyph->rows[i / GLYPH_WIDEST] & 0x80 >> i % GLYPH_WIDEST) {
                line->ink[1 + i / GLYPH_WIDEST][1 + pen + i % GLYPH_WIDEST] = 1;
                line->width = MAX(line->width, pen + i % GLYPH_WIDEST + 1);
            }
        }
        pen += glyph->advance;
    }
    return text + (*text == '\n');
}

/* At twice the size, a blank pixel's corner is filled where it lies on a diagonal, which smooths the steps.
 */
static bool is_inked(const Line *line, uint32_t x, uint32_t y, uint32_t scale)
{
    uint32_t column = 1 + x / scale;
    uint32_t row = 1 + y / scale;
    uint32_t next_column = x & 1 ? column + 1 : column - 1;
    uint32_t next_row = y & 1 ? row + 1 : row - 1;
    return line->ink[row][column] || (scale == 2 && line->ink[row][next_column] &&
                                      line->ink[next_row][column] && !line->ink[next_row][next_column]);
}

static void stamp_line(Image *image, const Line *line, uint32_t top, uint32_t scale)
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

/* The text with a '\n' wherever a line of that width ends. */
static Bytes break_lines(Context *cx, Glyphs *glyphs, const char *text, uint32_t width, uint32_t *lines)
{
    Typeset set = typeset(cx, glyphs, text, NOWHERE, &(TextStyle){.width = (uint8_t)width});
    VEC_EACH (code, &set.bytes) {
        *code = *code == TEXT_WRAP ? TEXT_LINE : *code;
    }
    Bytes broken = {0};
    glyphs_decode(cx, glyphs, set.bytes.items, set.bytes.count, &broken);
    *lines = set.lines;
    return broken;
}

static void draw_lettering(Context *cx, Glyphs *glyphs, Image *image, const char *text, uint32_t middle)
{
    uint32_t lines = 0;
    uint32_t scale = 2;
    Bytes broken = break_lines(cx, glyphs, text, LINE_ROOM / scale, &lines);
    if (lines > MOST_LARGE_LINES) {
        scale = 1;
        broken = break_lines(cx, glyphs, text, LINE_ROOM, &lines);
        lines = MIN(lines, MOST_LINES);
    }
    const char *next = (const char *)broken.items;
    for (uint32_t i = 0; i < lines; i++) {
        Line line = {0};
        next = draw_line(glyphs, next, &line);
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

static bool default_picture(RpgGame *game, Glyphs *glyphs, size_t picture, Image *image)
{
    if (picture == PICTURE_GAME_OVER) {
        *image = image_new(game->cx, WIDTH, HEIGHT);
        image_flatten(image, NIGHT);
        draw_lettering(game->cx, glyphs, image, words_find(game, WORD_game_over).text, HEIGHT / 2);
        return true;
    }
    if (!png_load(game->cx, kit_path(game->cx, "assets/backdrop.png"), NOWHERE, image)) {
        return false;
    }
    if (picture == PICTURE_TITLE) {
        check_title(game, glyphs);
    }
    const char *text = picture == PICTURE_TITLE ? game->project->title : words_find(game, WORD_the_end).text;
    draw_lettering(game->cx, glyphs, image, text, HEIGHT / 4 + 2);
    return true;
}

void screens_pack(RpgGame *game, Blob *root)
{
    static const char *const keys[] = {"title_screen", "win_screen", "game_over_screen"};
    _Static_assert(COUNT_OF(keys) == PICTURE_COUNT, "a key for each picture");
    /* A set of its own keeps the lettering's glyphs out of the ROM's font. */
    Glyphs *glyphs = glyphs_new(game->cx, glyphs_font(game->texts->glyphs));
    for (size_t i = 0; i < PICTURE_COUNT; i++) {
        const YamlNode *node = yaml_get(game->settings, keys[i]);
        Image image;
        if (node ? png_load(game->cx, yaml_path(game->cx, node), node->at, &image)
                 : default_picture(game, glyphs, i, &image)) {
            Blob *blob =
                picture_pack_screen(game->cx, game->pack, keys[i], node ? node->at : NOWHERE, &image);
            pack_link(root, offsetof(UiData, pictures) + i * sizeof(Far), blob, 0);
        }
    }
}
