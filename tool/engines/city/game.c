#include "game.h"

#include "base/files.h"
#include "base/names.h"
#include "formats/png.h"
#include "gb/saves.h"
#include "gb/text.h"
#include "gfx/tiles.h"
#include "scenario_map.h"
#include "sound/sounds.h"

#include <string.h>

enum {
    USUAL_FUNDS = 20000,
    USUAL_YEAR = 1950,
    MOST_PRICE = 60000,
    MOST_UPKEEP = 10000,
    MOST_CAPACITY = 30000
};

#define WORD(name, word, ...) word,
const char *const kind_words[] = {EACH_KIND(WORD) NULL};
const char *const rank_words[] = {"village", "town", "city", "metropolis", "capital", NULL};
_Static_assert(COUNT_OF(rank_words) == RANK_COUNT + 1, "each rank has a word");

static const Field start_fields[] = {
    {"funds", INTEGER_IN(0, CITY_MOST_FUNDS), "The money at the start. The default is 20000.", false},
    {"year", INTEGER_IN(1, 4999), "The year at the start. The default is 1950.", false},
    {"goal", INTEGER_IN(1, CITY_MOST_PEOPLE), "A population for the player to aim at.", false},
    {"disasters", &schema_boolean, "Whether fires and meltdowns start by themselves. The default is true.",
     false},
    {0},
};
static const Field scenario_fields[] = {
    {"name", &schema_text, "What the player sees, and the city's name until they change it.", false},
    {"about", &schema_text, "Up to three lines that introduce it.", false},
    {"map", &schema_path, "64 lines of 64 letters, or a Tiled map.", true},
    {NULL, RECORD_OF(start_fields), NULL, false},
    {0},
};
static const Field building_fields[] = {
    {"cost", INTEGER_IN(0, MOST_PRICE), "What it costs to build; for a zone, each cell.", false},
    {"upkeep", INTEGER_IN(0, MOST_UPKEEP), "What it costs each year.", false},
    {"capacity", INTEGER_IN(1, MOST_CAPACITY), "Its residents, its jobs, or a plant's output.", false},
    {0},
};
static const Schema building_schema = {.kind = SCHEMA_RECORD, .fields = building_fields};
#define BUILDING_FIELD(name, word, title, ...) {word, &building_schema, title ".", false},
static const Field buildings_fields[] = {EACH_KIND(BUILDING_FIELD){0}};

static const Field city_fields[] = {
    {"scenarios", TABLE_OF(RECORD_OF(scenario_fields), MOST_SCENARIOS), "The maps that a game can start on.",
     false},
    {"random", RECORD_OF(start_fields), "How a game on a random map starts.", false},
    {"buildings", RECORD_OF(buildings_fields), "Changes to costs, upkeep and capacity.", false},
    {"tiles", &schema_path, "A PNG laid out like the kit's tiles.png.", false},
    {"sprites", &schema_path, "A PNG laid out like the kit's sprites.png.", false},
    {"music", &schema_path, "A .mod or .uge song, or `off`. The default is the kit's.", false},
    {NULL, &sounds_schema, NULL, false},
    {NULL, &save_id_schema, NULL, false},
    {NULL, &text_look_schema, NULL, false},
    {0},
};
const Schema city_schema = {.kind = SCHEMA_RECORD, .fields = city_fields};

#define TARIFF_OF(kind, price, upkeep, capacity, ...) {price, upkeep, capacity},
#define TARIFF_ROW(...) KIND_FROM_PRICE(TARIFF_OF, __VA_ARGS__)

Tariff city_default_tariff(void)
{
    static const uint16_t rows[KIND_COUNT][3] = {EACH_KIND(TARIFF_ROW)};
    Tariff tariff;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        tariff.price[kind] = rows[kind][0];
        tariff.upkeep[kind] = rows[kind][1];
        tariff.capacity[kind] = rows[kind][2];
    }
    return tariff;
}

/* A value that the rules never read would only puzzle its author. */
static void override(Context *cx, const YamlNode *building, const char *key, Kind kind, bool counts,
                     uint16_t *value)
{
    const YamlNode *node = yaml_get(building, key);
    if (node && !counts) {
        diag_error(cx, node->at, "%s has no %s to change", kind_words[kind], key);
    }
    *value = (uint16_t)yaml_integer(node, *value);
}

static Tariff load_tariff(Context *cx, const YamlNode *buildings)
{
    Tariff tariff = city_default_tariff();
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const YamlNode *node = yaml_get(buildings, kind_words[kind]);
        override(cx, node, "cost", kind, tariff.price[kind], &tariff.price[kind]);
        override(cx, node, "upkeep", kind, kind >= KIND_LINE && !KIND_IS_ZONE(kind), &tariff.upkeep[kind]);
        override(cx, node, "capacity", kind, tariff.capacity[kind], &tariff.capacity[kind]);
    }
    for (Kind kind = KIND_HOUSE; kind <= KIND_FACTORY; kind++) {
        if (KIND_LEVEL(kind) && tariff.capacity[kind] < tariff.capacity[kind - 1]) {
            const YamlNode *node = yaml_get(buildings, kind_words[kind]);
            diag_error(cx, (node ? node : yaml_get(buildings, kind_words[kind - 1]))->at,
                       "%s holds %d, which is less than %s, which it grows from", kind_words[kind],
                       tariff.capacity[kind], kind_words[kind - 1]);
        }
    }
    return tariff;
}

static Image load_sheet(Context *cx, const YamlNode *node, const char *fallback, uint32_t columns,
                        uint32_t rows, Location *at)
{
    const char *path = node ? yaml_path(cx, node) : kit_path(cx, path_join(cx, "assets/city", fallback));
    Image image;
    if (!path || !png_load(cx, path, node ? node->at : NOWHERE, &image)) {
        return (Image){0};
    }
    *at = location_of_file(cx, path);
    if (image.width != columns * TILE_SIDE || image.height != rows * TILE_SIDE) {
        diag_error(cx, *at,
                   "the picture is %ux%u, not %ux%u\nStart from the art/%s that `cartwright new city` gives.",
                   image.width, image.height, columns * TILE_SIDE, rows * TILE_SIDE, fallback);
        return (Image){0};
    }
    return image;
}

static Scenario load_scenario(Context *cx, const char *id, const YamlNode *node)
{
    const YamlNode *name = yaml_get(node, "name"), *about = yaml_get(node, "about"),
                   *map = yaml_get(node, "map");
    const char *path = yaml_path(cx, map);
    return (Scenario){
        .id = id,
        .name = yaml_text(name, id),
        .name_at = name   ? name->at
                   : node ? node->at
                          : NOWHERE,
        .about = yaml_text(about, ""),
        .about_at = about ? about->at : NOWHERE,
        .map = path ? scenario_map_load(cx, path, map->at) : NULL,
        .funds = yaml_integer(yaml_get(node, "funds"), USUAL_FUNDS),
        .year = (uint16_t)yaml_integer(yaml_get(node, "year"), USUAL_YEAR),
        .goal = (uint16_t)yaml_integer(yaml_get(node, "goal"), 0),
        .disasters = yaml_boolean(yaml_get(node, "disasters"), true),
    };
}

static void check_goal(Context *cx, const Tariff *tariff, const Scenario *scenario, const YamlNode *goal)
{
    uint32_t people = 0;
    for (Cell cell = 0; scenario->map && cell < CITY_CELLS; cell++) {
        Kind kind = scenario->map[cell];
        people += KIND_BETWEEN(kind, KIND_HOUSE, KIND_APARTMENTS) ? tariff->capacity[kind] : 0;
    }
    if (scenario->goal && scenario->goal <= people) {
        diag_warning(cx, goal->at, "the goal is met from the start\nThe map already houses %u people.",
                     people);
    }
}

const CityGame *city_game_load(Context *cx, const Project *project)
{
    const YamlNode *settings = project->settings;
    CityGame *game = NEW(cx, CityGame);
    game->tariff = load_tariff(cx, yaml_get(settings, "buildings"));
    game->tiles =
        load_sheet(cx, yaml_get(settings, "tiles"), "tiles.png", SHEET_COLUMNS, SHEET_ROWS, &game->tiles_at);
    game->sprites = load_sheet(cx, yaml_get(settings, "sprites"), "sprites.png", SPRITE_COLUMNS,
                               SPRITE_COUNT / SPRITE_COLUMNS, &game->sprites_at);
    YAML_EACH (entry, yaml_get(settings, "scenarios")) {
        if (str_equal(entry->key, "random")) {
            diag_error(cx, entry->key_at, "'random' is the name of random maps\nGive this scenario another.");
        }
        Scenario scenario = load_scenario(cx, entry->key, entry->value);
        check_goal(cx, &game->tariff, &scenario, yaml_get(entry->value, "goal"));
        VEC_PUSH(cx, &game->scenarios, scenario);
    }
    Scenario random = load_scenario(cx, "random", yaml_get(settings, "random"));
    random.name = "New land";
    random.about = "Pick one of ten thousand maps by its number, and start from nothing.";
    random.name_at = NOWHERE;
    VEC_PUSH(cx, &game->scenarios, random);
    return game;
}

const Scenario *city_game_scenario(Context *cx, const CityGame *game, const char *id, Location at)
{
    Names names = {0};
    VEC_EACH (scenario, &game->scenarios) {
        names_add(cx, &names, scenario->id);
    }
    int32_t number = names_require(cx, &names, id, "scenario", at);
    return number == NOT_FOUND ? NULL : &game->scenarios.items[number];
}

void city_game_start(const CityGame *game, const Scenario *scenario, uint16_t seed)
{
    city_tariff = game->tariff;
    if (scenario->map) {
        memcpy(city_layers[LAYER_MAP], scenario->map, CITY_CELLS);
    } else {
        city_make_terrain(seed);
    }
    city_found(scenario->funds, scenario->year, seed);
    city.goal = scenario->goal;
    city.disasters = scenario->disasters;
    city_open();
}

Image city_game_picture(Context *cx, const CityGame *game)
{
    Image picture = image_new(cx, CITY_SIDE * TILE_SIDE, CITY_SIDE * TILE_SIDE);
    city_survey();
    for (Cell cell = 0; cell < CITY_CELLS; cell++) {
        looks_find(cell, 1, 1);
        image_copy(&picture, CELL_X(cell) * TILE_SIDE, CELL_Y(cell) * TILE_SIDE, &game->tiles,
                   looks[0] % SHEET_COLUMNS * TILE_SIDE, looks[0] / SHEET_COLUMNS * TILE_SIDE, TILE_SIDE,
                   TILE_SIDE);
    }
    return picture;
}
