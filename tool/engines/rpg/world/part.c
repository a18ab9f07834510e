/* The world part: maps, with their places and actors, and where the game starts. */
#include "base/files.h"
#include "base/process.h"
#include "engines/rpg/script/scripts.h"
#include "engines/rpg/world/internal.h"
#include "engines/rpg/world/sheets.h"
#include "gb/lib/torch.h"
#include "registry.h"

#define DECLARE_MAP_KEYS(name) extern const Schema name##_map_schema;
#define DECLARE_START_KEYS(name) extern const Schema name##_start_schema;
#define MAP_KEYS(name) {.schema = &name##_map_schema},
#define START_KEYS(name) {.schema = &name##_start_schema},
EACH_RPG_MAP_KEYS(DECLARE_MAP_KEYS)
EACH_RPG_START_KEYS(DECLARE_START_KEYS)

static const Field map_fields[] = {
    {.schema = &map_source_schema},
    {"name", &schema_text, "What the player sees it called.", false},
    {"torch", INTEGER_IN(TORCH_SMALLEST, TORCH_LARGEST),
     "Makes it dark but for this many pixels around the hero.", false},
    EACH_RPG_MAP_KEYS(MAP_KEYS){0},
};

static const Field start_fields[] = {
    {"at", &schema_text, "The place where a new game begins, written map.name, or a map's name.", true},
    {"facing", ONE_OF(facing_words), "Which way the hero looks at first.", false},
    EACH_RPG_START_KEYS(START_KEYS){0},
};

static const Field fields[] = {
    {"start", RECORD_OF(start_fields), "How a new game begins.", true},
    {"maps", TABLE_OF(RECORD_OF(map_fields), MOST_MAPS), "The maps, by name.", true},
    {"sprites", TABLE_OF(&walk_schema, 0), "Names and layouts for the sheets that actors use.", false},
    {0},
};

const Schema world_schema = {.kind = SCHEMA_RECORD, .fields = fields};

static void load_map(void *data, size_t index)
{
    RpgGame *game = data;
    WorldMap *map = &game->world->maps.items[index];
    MapSource *source = NEW(game->cx, MapSource);
    map->source = source;
    map->art = map_load(game->cx, game->world->loader, map->name, map->settings, map->at, source);
    map->broken = !map->art;
    if (map->art) {
        map->cell = map->art->cell;
        map->columns = map->art->columns;
        map->rows = map->art->rows;
        map->flags = map->art->kinds;
        places_read(game->cx, source, map);
    }
}

static void read_heroes(RpgGame *game)
{
    SheetList *list = &game->world->sheets->player;
    const YamlNode *heroes = yaml_get(game->settings, "heroes");
    for (size_t i = 0; i < MAX(yaml_count(heroes), 1); i++) {
        const YamlNode *walk =
            i < yaml_count(heroes) ? yaml_get(heroes->entries.items[i].value, "walk") : NULL;
        uint16_t sheet = walk ? sheets_of_node(game, walk)
                              : sheets_of_path(game, kit_path(game->cx, "assets/art/hero.png"), NOWHERE);
        VEC_PUSH(game->cx, list, sheet);
    }
}

static bool is_in_wall(const World *world, PlaceId place)
{
    const WorldMap *map = &world->maps.items[PLACE_MAP(place)];
    TiledPoint cell = world_landing(world, place);
    return !map->broken && world_is_wall(map, cell);
}

static void read_start(RpgGame *game)
{
    World *world = game->world;
    const YamlNode *at = yaml_get(yaml_get(game->settings, "start"), "at");
    world->start = PLACE_ID(0, WHOLE_MAP);
    if (at && world_find_place(game, at->text, at->at, &world->start) && is_in_wall(world, world->start)) {
        TiledPoint cell = world_landing(world, world->start);
        diag_error(game->cx, at->at,
                   "the game starts inside a wall, at cell %u, %u\nMove '%s' to a cell that is not solid.",
                   cell.x, cell.y, at->text);
    }
}

static void declare(RpgGame *game)
{
    Context *cx = game->cx;
    World *world = game->world = NEW(cx, World);
    world->sheets = NEW(cx, Sheets);
    world->loader = map_loader_new(cx, yaml_get(game->settings, "maps"));
    YAML_EACH (entry, yaml_get(game->settings, "maps")) {
        if (world->maps.count < MOST_MAPS &&
            names_add(cx, &world->map_names, entry->key) == world->maps.count) {
            WorldMap map = {.name = entry->key, .settings = entry->value, .at = entry->key_at};
            map.wrap = yaml_boolean(yaml_get(entry->value, "wrap"), false);
            VEC_PUSH(cx, &world->maps, map);
        }
    }
    parallel_for(world->maps.count, load_map, game);
    read_heroes(game);
    VEC_EACH (map, &world->maps) {
        places_find_sheets(game, map);
    }
    read_start(game);
}

static void compile(RpgGame *game)
{
    VEC_EACH (map, &game->world->maps) {
        places_resolve_doors(game, map);
    }
}

static void check_doors(RpgGame *game, const WorldMap *map)
{
    VEC_EACH (door, &map->places) {
        const WorldPlace *target = door->is_door ? world_place(game->world, door->to) : NULL;
        if (target && target->changes.count == 0 && is_in_wall(game->world, door->to)) {
            diag_warning(game->cx, door->to_at,
                         "this door leads into a wall\nMove '%s' to a cell that is not solid.",
                         door->to_name);
        }
    }
}

static void build_map(void *data, size_t index)
{
    RpgGame *game = data;
    WorldMap *map = &game->world->maps.items[index];
    map->built = map->broken ? NULL : map_build(game->cx, map->art, game->pack);
}

/* A `torch` statement may run on any map. */
static void mark_dark_maps(RpgGame *game)
{
    bool anywhere = false;
    VEC_EACH (instruction, &game->scripts->code) {
        anywhere = anywhere || instruction->op == OP_torch;
    }
    VEC_EACH (map, &game->world->maps) {
        if (!map->broken) {
            map->art->dark = anywhere || yaml_get(map->settings, "torch");
        }
    }
}

static Blob *pack_maps(RpgGame *game, uint8_t hero_palettes)
{
    World *world = game->world;
    mark_dark_maps(game);
    parallel_for(world->maps.count, build_map, game);
    Blob *blob = pack_add(game->pack, "places", "maps", NULL, world->maps.count * sizeof(MapRecord));
    for (size_t i = 0; i < world->maps.count; i++) {
        const WorldMap *map = &world->maps.items[i];
        size_t at = i * sizeof(MapRecord);
        if (map->built) {
            check_doors(game, map);
            records_pack(game, map, blob, at);
            pack_link(blob, at + offsetof(MapRecord, map), map_pack(game->cx, game->pack, map->built), 0);
            Cast cast = cast_pack(game, map, hero_palettes);
            ((MapRecord *)pack_data(blob))[i].palette_count = cast.palette_count;
            pack_link(blob, at + offsetof(MapRecord, cast), cast.roles, 0);
            pack_link(blob, at + offsetof(MapRecord, palettes), cast.palettes, 0);
        }
    }
    return blob;
}

typedef struct {
    RpgGame *game;
    const char *folder;
    Bytes *lines;
} Reports;

static void report_map(void *data, size_t index)
{
    const Reports *reports = data;
    map_report(reports->game->cx, reports->game->world->maps.items[index].built, reports->folder,
               &reports->lines[index]);
}

static void report(RpgGame *game)
{
    Context *cx = game->cx;
    size_t count = game->world->maps.count;
    Reports reports = {game, path_with_extension(cx, game->options->rom_path, "-report"),
                       NEW_ARRAY(cx, Bytes, count)};
    parallel_for(count, report_map, &reports);
    bytes_format(cx, &game->cartridge->report, "VRAM, with pictures of each map in %s:\n", reports.folder);
    for (size_t i = 0; i < count; i++) {
        bytes_format(cx, &game->cartridge->report, "%s", (const char *)reports.lines[i].items);
    }
}

static void pack(RpgGame *game)
{
    World *world = game->world;
    if (world->maps.count == 0) {
        return;
    }
    world_number_actors(game->cx, world);
    TiledPoint cell = world_landing(world, world->start);
    int32_t facing =
        yaml_choice(yaml_get(yaml_get(game->settings, "start"), "facing"), facing_words, FACE_DOWN);
    WorldRoot root = {.start = {PLACE_MAP(world->start), cell.x, cell.y, (uint8_t)facing}};
    Blob *changes = changes_pack(game), *heroes = cast_pack_player(game, &root.hero_palettes);
    Blob *blob = pack_root(game->pack, "world_root", &root, sizeof root, NULL);
    pack_link(blob, offsetof(WorldRoot, maps), pack_maps(game, root.hero_palettes), 0);
    pack_link(blob, offsetof(WorldRoot, changes), changes, 0);
    pack_link(blob, offsetof(WorldRoot, hero_sheets), heroes, 0);
    if (game->options->report && diag_error_count(game->cx) == 0) {
        report(game);
    }
}

const RpgPart world_part = {.declare = declare, .compile = compile, .pack = pack};
