#include "engines/rpg/world/sheets.h"

#include "base/files.h"
#include "formats/png.h"
#include "project/art.h"

#include <stdlib.h>

/* The same for every way of writing a path. */
static const char *real_path(Context *cx, const char *path)
{
    const char *real = path ? mem_own(cx, realpath(path, NULL), free) : "";
    return real ? real : path;
}

static const char *describe(Context *cx, const YamlNode *node)
{
    const char *text = yaml_text(node, "");
    YAML_EACH (entry, node) {
        text = str_format(cx, "%s %s:%s", text, entry->key ? entry->key : "", describe(cx, entry->value));
    }
    return text;
}

/* Returns true if the sheet is new, and still to be read. */
static bool find_sheet(RpgGame *game, const char *path, const YamlNode *layout, Location at, uint16_t *number)
{
    Sheets *sheets = game->world->sheets;
    const char *key = str_format(game->cx, "%s\n%s", real_path(game->cx, path), describe(game->cx, layout));
    *number = (uint16_t)names_add(game->cx, &sheets->keys, key);
    if (*number < sheets->all.count) {
        return false;
    }
    VEC_PUSH(game->cx, &sheets->all, (Sheet){.name = path ? path_name(path) : "", .at = at});
    return true;
}

static uint16_t of_record(RpgGame *game, const YamlNode *record)
{
    uint16_t number;
    Image image;
    if (find_sheet(game, yaml_path(game->cx, yaml_get(record, "file")), record, record->at, &number) &&
        art_load(game->cx, record, NULL, &image)) {
        sheet_cut(game->cx, &image, record, VEC_LAST(&game->world->sheets->all));
    }
    return number;
}

static uint16_t of_path(RpgGame *game, const char *path, Location at)
{
    Context *cx = game->cx;
    const char *real = real_path(cx, path);
    YAML_EACH (entry, yaml_get(game->settings, "sprites")) {
        if (entry->value->kind == YAML_MAP &&
            str_equal(real_path(cx, yaml_path(cx, yaml_get(entry->value, "file"))), real)) {
            return of_record(game, entry->value);
        }
    }
    uint16_t number;
    Image image;
    if (find_sheet(game, path, NULL, at, &number) && path && png_load(cx, path, at, &image)) {
        sheet_cut(cx, &image, NULL, VEC_LAST(&game->world->sheets->all));
    }
    return number;
}

/* Many actors name one file, and of_path asks the file system about it and about each of `sprites`. */
uint16_t sheets_of_path(RpgGame *game, const char *path, Location at)
{
    Sheets *sheets = game->world->sheets;
    uint32_t seen = names_add(game->cx, &sheets->paths, path ? path : "");
    if (seen == sheets->of_paths.count) {
        uint16_t number = of_path(game, path, at);
        VEC_PUSH(game->cx, &sheets->of_paths, number);
    }
    return sheets->of_paths.items[seen];
}

uint16_t sheets_of_node(RpgGame *game, const YamlNode *node)
{
    const YamlNode *named = yaml_get(yaml_get(game->settings, "sprites"), yaml_text(node, ""));
    node = named ? named : node;
    return node->kind == YAML_MAP ? of_record(game, node)
                                  : sheets_of_path(game, yaml_path(game->cx, node), node->at);
}

size_t sheets_join(Context *cx, SheetList *list, uint16_t sheet)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i] == sheet) {
            return i;
        }
    }
    VEC_PUSH(cx, list, sheet);
    return list->count - 1;
}

uint16_t world_sheet(RpgGame *game, PlaceId actor, const char *path, Location at)
{
    World *world = game->world;
    uint16_t sheet = sheets_of_path(game, path, at);
    if (actor == PLAYER) {
        /* 0 stands for the leader's own, so the first hero's sheet gets a second entry if a script names it.
         */
        SheetList *list = &world->sheets->player;
        for (size_t i = 1; i < list->count; i++) {
            if (list->items[i] == sheet) {
                return (uint16_t)i;
            }
        }
        VEC_PUSH(game->cx, list, sheet);
        return (uint16_t)(list->count - 1);
    }
    WorldMap *map = &world->maps.items[PLACE_MAP(actor)];
    size_t role = sheets_join(game->cx, &map->cast, sheet);
    if (role == UINT8_MAX + 1) {
        diag_error(game->cx, at, "the actors of '%s' have more than %u sheets", map->name, UINT8_MAX + 1);
    }
    return (uint16_t)role;
}
