#include "engines/rpg/battle/figures.h"

#include "base/files.h"
#include "engines/rpg/battle/sheets.h"
#include "gb/rpg/battle/layout.h"
#include "project/art.h"

static const char *key_of(Context *cx, const char *role, const YamlNode *node)
{
    const YamlNode *rect = yaml_get(node, "rect");
    const char *path = yaml_path(cx, node && node->kind == YAML_MAP ? yaml_get(node, "file") : node);
    return str_format(cx, "%s %d %d %d %d %d %s", role, yaml_integer(yaml_item(rect, 0), 0),
                      yaml_integer(yaml_item(rect, 1), 0), yaml_integer(yaml_item(rect, 2), 0),
                      yaml_integer(yaml_item(rect, 3), 0), yaml_integer(yaml_get(node, "scale"), 1),
                      path ? path : "");
}

/* Returns whether the figure is new and has been loaded. `fallback` is the kit's file for it. */
static bool find(Context *cx, Figures *figures, const YamlNode *node, const char *fallback, Figure **figure)
{
    const char *key = key_of(cx, fallback, node);
    uint32_t number = names_add(cx, &figures->keys, key);
    if (number < figures->figures.count) {
        *figure = figures->figures.items[number];
        return false;
    }
    Image image;
    bool loaded = art_load(cx, node, fallback, &image);
    *figure = NEW(cx, Figure);
    **figure = (Figure){.key = key, .at = node ? node->at : NOWHERE, .image = loaded ? image : (Image){0}};
    VEC_PUSH(cx, &figures->figures, *figure);
    return loaded;
}

const Figure *figures_fighter(const RpgGame *game, Figures *figures, SectionKind kind, size_t number)
{
    const Entry *entry = database_entry(game->database, kind, number);
    bool hero = kind == SECTION_HEROES;
    Figure *figure;
    if (!find(game->cx, figures, yaml_get(entry->settings, "battle"),
              hero ? "assets/art/hero_battle.png" : "assets/art/enemy.png", &figure)) {
        return figure;
    }
    Image *image = &figure->image;
    art_clear_background(image);
    if (image->width == SHEET_WIDTH && image->height == SHEET_HEIGHT) {
        figure->sheet = sheets_pack(game, entry->key, image, figure->at);
    } else if (hero || image->width > PICTURE_MOST_SIDE || image->height > PICTURE_MOST_SIDE) {
        diag_error(
            game->cx, figure->at,
            "the battle sheet of '%s' is %ux%u, and must be %dx%d\nThat is 4 rows of 6 frames, each 16x16.%s",
            entry->key, image->width, image->height, SHEET_WIDTH, SHEET_HEIGHT,
            hero ? "" : " An enemy may instead be one picture of up to 64x64.");
        *image = (Image){0};
    }
    return figure;
}

const Figure *figures_backdrop(const RpgGame *game, Figures *figures, size_t encounter)
{
    const uint32_t width = SCENE_COLUMNS * 8, height = SCENE_ROWS * 8;
    const Entry *entry = database_entry(game->database, SECTION_ENCOUNTERS, encounter);
    Figure *figure;
    if (!find(game->cx, figures, yaml_get(entry->settings, "backdrop"), "assets/art/backdrop.png", &figure)) {
        return figure;
    }
    Image *image = &figure->image;
    if (image->width < width || image->height < height) {
        diag_error(game->cx, figure->at,
                   "the backdrop is %ux%u, and must be at least %ux%u\nDraw it larger, or give it a `scale`.",
                   image->width, image->height, width, height);
        *image = (Image){0};
    } else {
        *image = image_crop(game->cx, image, 0, 0, width, height);
        image_flatten(image, RGBA_WHITE);
    }
    return figure;
}
