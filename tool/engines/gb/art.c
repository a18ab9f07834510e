#include "project/art.h"
#include "base/files.h"
#include "base/process.h"
#include "engines/gb/game.h"
#include "gb/lib/vram.h"
#include "gb/map.h"
#include "gb/map_load.h"
#include "gb/picture.h"
#include "gb/sprite.h"
#include "project/map_source.h"

enum { ALL_TILES = VRAM_FIRST_MAP_TILE + VRAM_MAP_TILES, LOWEST_PICTURE_TILE = 128 };

static const Field picture_fields[] = {
    {.schema = &art_record_schema},
    {"tiles", LIST_OF(INTEGER_IN(LOWEST_PICTURE_TILE, ALL_TILES - 1), 2, 2),
     "The first and the last tile of VRAM that it may use. The default is [168, 383].", false},
    {"palettes", LIST_OF(INTEGER_IN(0, MOST_PALETTES - 1), 2, 2),
     "The first and the last of the Color's palettes that it may use. The default is [0, 7].", false},
    {0},
};

static const Field sprite_fields[] = {
    {.schema = &art_record_schema},
    {"size", LIST_OF(INTEGER_IN(1, SPRITE_LONGEST_SIDE), 2, 2),
     "The width and height of a frame. The default is a square as high as the picture, or else all of it.",
     false},
    {0},
};

static const Field map_fields[] = {
    {.schema = &map_source_schema},
    {"dark", &schema_boolean, "Leaves a palette free for the darkness of gb/lib/torch.h.", false},
    {0},
};

static const Field fields[] = {
    {"maps", TABLE_OF(RECORD_OF(map_fields), 0), "Maps that scroll, by name.", false},
    {"pictures", TABLE_OF(EITHER(&schema_path, RECORD_OF(picture_fields)), 0),
     "Still pictures of up to 160x144 pixels, by name.", false},
    {"tilesets", TABLE_OF(&art_schema, 0), "Pictures of 8x8 tiles that the program lays itself, by name.",
     false},
    {"sprites", TABLE_OF(EITHER(&schema_path, RECORD_OF(sprite_fields)), 0), "Grids of frames, by name.",
     false},
    {"walks", TABLE_OF(&walk_schema, 0), "Sheets of characters that walk in four directions, by name.",
     false},
    {0},
};
const Schema cgame_art_schema = {.kind = SCHEMA_RECORD, .fields = fields};

typedef struct {
    CGame *game;
    MapLoader *loader;
    const YamlEntry *entry;
    MapSource source;
    BuiltMap *built;
} MapJob;

static void build_map(void *data, size_t index)
{
    MapJob *job = (MapJob *)data + index;
    Context *cx = job->game->cx;
    const YamlNode *settings = job->entry->value;
    MapArt *art = map_load(cx, job->loader, job->entry->key, settings, job->entry->key_at, &job->source);
    if (art) {
        art->dark = yaml_boolean(yaml_get(settings, "dark"), false);
        job->built = map_build(cx, art, job->game->pack);
    }
}

static void warn_of_rpg_keys(Context *cx, const YamlNode *record)
{
    static const char *const keys[] = {"tiles", "to", "sprite", "facing", "moves", "path", "if"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const YamlNode *node = yaml_get(record, keys[i]);
        if (node) {
            diag_warning(cx, node->at, "'%s' does nothing in a C game\nOnly 'engine: rpg' reads it.",
                         keys[i]);
        }
    }
}

/* Objects that share a name make one place, which is where the first stands. */
static void add_places(CGame *game, const MapJob *job)
{
    const TiledMap *map = &job->source.map;
    Names seen = {0};
    for (size_t i = 0; i < map->objects.count; i++) {
        const TiledObject *object = &map->objects.items[i];
        warn_of_rpg_keys(game->cx, job->source.entries.items[i]);
        if (*object->name && object->cells.count && names_find(&seen, object->name) == NOT_FOUND) {
            names_add(game->cx, &seen, object->name);
            const char *name = str_format(game->cx, "%s_%s", job->entry->key, object->name);
            assets_number(game, name, object->at, "_x", object->foot.x * map->cell);
            assets_number(game, name, object->at, "_y", object->foot.y * map->cell);
        }
    }
}

static void add_maps(CGame *game)
{
    Context *cx = game->cx;
    MapLoader *loader = map_loader_new(cx, yaml_get(game->project->settings, "maps"));
    VEC(MapJob) jobs = {0};
    YAML_EACH (entry, yaml_get(game->project->settings, "maps")) {
        VEC_PUSH(cx, &jobs, (MapJob){.game = game, .loader = loader, .entry = entry});
    }
    parallel_for(jobs.count, build_map, jobs.items);
    assets_section(game, "maps", "For map_open. Sizes and places are in pixels.");
    VEC_EACH (job, &jobs) {
        const YamlEntry *entry = job->entry;
        const TiledMap *map = &job->source.map;
        warn_of_rpg_keys(cx, entry->value);
        if (!job->built) {
            continue;
        }
        assets_far(game, entry, "_map", map_pack(cx, game->pack, job->built));
        assets_number(game, entry->key, entry->key_at, "_map_width", map->columns * map->cell);
        assets_number(game, entry->key, entry->key_at, "_map_height", map->rows * map->cell);
        assets_number(game, entry->key, entry->key_at, "_map_cell", map->cell);
        add_places(game, job);
        if (game->options->report) {
            map_report(cx, job->built, path_with_extension(cx, game->options->rom_path, "-report"),
                       &game->cartridge->report);
        }
    }
}

/* Reads `[first, last]`, and gives how many that is. */
static int32_t read_range(Context *cx, const YamlNode *range, int32_t *first, int32_t last)
{
    *first = yaml_integer(yaml_item(range, 0), *first);
    last = yaml_integer(yaml_item(range, 1), last);
    if (last < *first) {
        diag_error(cx, range->at, "the last is before the first\nWrite [%d, %d].", last, *first);
    }
    return MAX(last - *first + 1, 1);
}

static void add_picture(CGame *game, const YamlEntry *entry, const Image *image, const char *kind,
                        const char *suffix)
{
    int32_t first_tile = VRAM_FIRST_MAP_TILE, first_palette = 0;
    int32_t tiles = read_range(game->cx, yaml_get(entry->value, "tiles"), &first_tile, ALL_TILES - 1);
    int32_t palettes =
        read_range(game->cx, yaml_get(entry->value, "palettes"), &first_palette, MOST_PALETTES - 1);
    PictureJob job = {kind,
                      entry->key,
                      entry->value->at,
                      image,
                      (uint16_t)first_tile,
                      (uint16_t)tiles,
                      (uint8_t)first_palette,
                      (uint8_t)palettes};
    assets_far(game, entry, suffix, picture_pack(game->cx, game->pack, &job));
}

static void add_pictures(CGame *game)
{
    Context *cx = game->cx;
    Image image;
    assets_section(game, "pictures", "For picture_show, picture_load and picture_draw.");
    YAML_EACH (entry, yaml_get(game->project->settings, "pictures")) {
        if (!art_load(cx, entry->value, NULL, &image)) {
            continue;
        }
        if (image.width > SCREEN_WIDTH || image.height > SCREEN_HEIGHT) {
            diag_error(
                cx, entry->value->at,
                "'%s' is %ux%u pixels, and the screen is %ux%u\nCut it with 'rect', or name it under 'maps'.",
                entry->key, image.width, image.height, SCREEN_WIDTH, SCREEN_HEIGHT);
        } else {
            add_picture(game, entry, &image, "pictures", "_picture");
        }
    }
    assets_section(game, "tilesets", "For tileset_load.");
    YAML_EACH (entry, yaml_get(game->project->settings, "tilesets")) {
        if (!art_load(cx, entry->value, NULL, &image)) {
            continue;
        }
        uint32_t count = image.width / TILE_SIDE * (image.height / TILE_SIDE);
        if (image.width % TILE_SIDE || image.height % TILE_SIDE || count > VRAM_MAP_TILES) {
            diag_error(cx, entry->value->at,
                       "'%s' is %ux%u pixels\nA tileset is a grid of up to %u tiles of 8x8.", entry->key,
                       image.width, image.height, VRAM_MAP_TILES);
        } else {
            add_picture(game, entry, &image, "tilesets", "_tiles");
        }
    }
}

static void add_sheet(CGame *game, const YamlEntry *entry, bool walks)
{
    Context *cx = game->cx;
    Sheet sheet = {.name = entry->key, .at = entry->value->at};
    Image image;
    if (!art_load(cx, entry->value, NULL, &image)) {
        return;
    }
    if (walks) {
        sheet_cut(cx, &image, entry->value, &sheet);
    } else {
        const YamlNode *size = yaml_get(entry->value, "size");
        uint32_t usual = image.width % image.height ? image.width : image.height;
        sheet_cut_grid(cx, &image, (uint32_t)yaml_integer(yaml_item(size, 0), (int32_t)usual),
                       (uint32_t)yaml_integer(yaml_item(size, 1), (int32_t)image.height), &sheet);
    }
    if (sheet.frame_count) {
        const char *global = assets_global(game, entry, "_sprite", "SpriteSheet", sizeof(SpriteSheet));
        assets_number(game, entry->key, entry->key_at, "_sprite_frames", sheet.frame_count);
        assets_number(game, entry->key, entry->key_at, "_sprite_tiles",
                      sheet_pack(cx, game->pack, &sheet, global));
    }
}

void cgame_add_art(CGame *game)
{
    add_maps(game);
    add_pictures(game);
    assets_section(game, "sprites", "For sprite_load and sprite_show.");
    YAML_EACH (entry, yaml_get(game->project->settings, "sprites")) {
        add_sheet(game, entry, false);
    }
    assets_section(game, "walks", "For sprite_load and sprite_show, with WALK_FRAME.");
    YAML_EACH (entry, yaml_get(game->project->settings, "walks")) {
        add_sheet(game, entry, true);
    }
}
