/* Portraits, as gb/rpg/ui/layout.h describes them. */
#include "engines/rpg/text/private.h"

#include "base/files.h"
#include "formats/png.h"
#include "gfx/palettes.h"
#include "gfx/shades.h"

#include <string.h>

enum { SIDE = PORTRAIT_SIDE * TILE_SIDE, TILES = PORTRAIT_SIDE * PORTRAIT_SIDE };

/* Centres a small picture, enlarged by a whole factor, and shrinks a large one. */
static Image fit_to_square(Context *cx, const Image *image)
{
    uint32_t longest = MAX(image->width, image->height);
    uint32_t shown = longest > SIDE ? SIDE : SIDE / longest * longest;
    uint32_t width = image->width * shown / longest;
    uint32_t height = image->height * shown / longest;
    Image square = image_new(cx, SIDE, SIDE);
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            *image_at(&square, (SIDE - width) / 2 + x, (SIDE - height) / 2 + y) =
                *image_at(image, (2 * x + 1) * longest / (2 * shown), (2 * y + 1) * longest / (2 * shown));
        }
    }
    return square;
}

static Blob *pack_portrait(RpgGame *game, const char *path, Location at)
{
    Image image;
    if (!png_load(game->cx, path, at, &image)) {
        return NULL;
    }
    if (image.width > SIDE || image.height > SIDE) {
        diag_warning(game->cx, at, "the portrait %s is %ux%u, and is shrunk to fit %dx%d", path_name(path),
                     image.width, image.height, SIDE, SIDE);
    }
    Image square = fit_to_square(game->cx, &image);
    ColorTile tiles[TILES];
    for (uint32_t i = 0; i < TILES; i++) {
        tiles[i] = color_tile_at(&square, i % PORTRAIT_SIDE * TILE_SIDE, i / PORTRAIT_SIDE * TILE_SIDE);
    }
    bool has_clear = false;
    for (size_t i = 0; i < SIDE * SIDE; i++) {
        has_clear |= square.pixels[i].a < 128;
    }
    Colored colored = palettes_fit(
        game->cx, &(PaletteJob){.tiles = tiles, .count = TILES, .budget = 1, .sprites = has_clear});
    Portrait portrait = {.on_paper = has_clear};
    memcpy(portrait.shaded, shades_for_background(game->cx, tiles, NULL, TILES), sizeof portrait.shaded);
    memcpy(portrait.colored, colored.tiles, sizeof portrait.colored);
    memcpy(portrait.colors, colored.palettes[0].colors, sizeof portrait.colors);
    return pack_share(game->pack, "portraits", path_name(path), &portrait, sizeof portrait);
}

Blob *texts_portrait(RpgGame *game, const char *path, Location at)
{
    Texts *texts = game->texts;
    uint32_t number = names_add(game->cx, &texts->portrait_paths, str_format(game->cx, "%s", path));
    if (number == texts->portraits.count) {
        VEC_PUSH(game->cx, &texts->portraits, pack_portrait(game, path, at));
    }
    return texts->portraits.items[number];
}

uint8_t portraits_speaker(const RpgGame *game, const char *title)
{
    uint8_t number = 0;
    YAML_EACH (entry, yaml_get(game->settings, "portraits")) {
        number++;
        if (title && str_equal(entry->key, title)) {
            names_add(game->cx, &game->texts->speakers, entry->key);
            return number;
        }
    }
    return 0;
}

void portraits_pack(RpgGame *game, Blob *root)
{
    const YamlNode *speakers = yaml_get(game->settings, "portraits");
    if (!yaml_count(speakers)) {
        return;
    }
    Blob *table = pack_add(game->pack, "portraits", "speakers", NULL, yaml_count(speakers) * sizeof(Far));
    size_t offset = 0;
    YAML_EACH (entry, speakers) {
        pack_link(table, offset, texts_portrait(game, yaml_path(game->cx, entry->value), entry->value->at),
                  0);
        offset += sizeof(Far);
        if (names_find(&game->texts->speakers, entry->key) == NOT_FOUND && diag_error_count(game->cx) == 0) {
            diag_warning(
                game->cx, entry->key_at,
                "no 'say' has the title '%s'\nA portrait goes with exactly that title. Check its spelling.",
                entry->key);
        }
    }
    pack_link(root, offsetof(UiData, portraits), table, 0);
}
