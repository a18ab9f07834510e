/* Building a city's cartridge. */
#include "art.h"
#include "base/files.h"
#include "gb/saves.h"
#include "gb/text.h"
#include "play.h"
#include "sound/sounds.h"

#include <string.h>

enum { ABOUT_WIDTH = 144, ABOUT_LINES = 3 };

/* The middle of what is built, or of the map. Returns how many cells that is. */
static unsigned find_start(const uint8_t *map, Cell *start)
{
    unsigned count = 0, x = 0, y = 0;
    for (Cell cell = 0; map && cell < CITY_CELLS; cell++) {
        if (map[cell] >= KIND_LINE) {
            count++;
            x += CELL_X(cell);
            y += CELL_Y(cell);
        }
    }
    *start = count ? CELL_AT(x / count, y / count) : CELL_AT(CITY_SIDE / 2, CITY_SIDE / 2);
    return count;
}

/* The name goes into each save, so it has a fixed size. */
static Blob *pack_name(Context *cx, Pack *pack, Glyphs *glyphs, const Scenario *scenario)
{
    Typeset set = typeset(cx, glyphs, scenario->name, scenario->name_at,
                          &(TextStyle){.width = CITY_NAME_WIDTH, .lines = 1, .what = "name"});
    uint8_t name[CITY_NAME_SIZE] = {0};
    if (!*scenario->name) {
        diag_error(cx, scenario->name_at, "the name is empty\nLeave it out to use '%s'.", scenario->id);
    } else if (set.bytes.count <= sizeof name) {
        memcpy(name, set.bytes.items, set.bytes.count);
    } else if (set.lines == 1) {
        diag_error(cx, scenario->name_at, "the name is too long\nA save has room for %d letters.",
                   CITY_NAME_SIZE - 1);
    }
    return pack_add(pack, "scenarios", scenario->id, name, sizeof name);
}

static void pack_scenarios(Context *cx, Pack *pack, Glyphs *glyphs, const CityGame *game, Blob *root)
{
    CityLayout *layout = pack_data(root);
    Blob *table = pack_add(pack, "scenarios", "table", NULL, game->scenarios.count * sizeof(ScenarioLayout));
    ScenarioLayout *rows = pack_data(table);
    unsigned most_built = 0;
    VEC_EACH (scenario, &game->scenarios) {
        Cell start;
        unsigned built = find_start(scenario->map, &start);
        if (built > most_built) {
            most_built = built;
            layout->backdrop = layout->scenario_count;
        }
        size_t at = layout->scenario_count * sizeof *rows;
        rows[layout->scenario_count++] = (ScenarioLayout){
            .funds = scenario->funds,
            .year = scenario->year,
            .goal = scenario->goal,
            .start = start,
            .disasters = scenario->disasters,
        };
        TextStyle about = {.width = ABOUT_WIDTH, .lines = ABOUT_LINES, .what = "introduction"};
        pack_link(table, at + offsetof(ScenarioLayout, name), pack_name(cx, pack, glyphs, scenario), 0);
        pack_link(table, at + offsetof(ScenarioLayout, about),
                  text_pack(cx, pack, glyphs, scenario->about, scenario->about_at, &about), 0);
        pack_link(table, at + offsetof(ScenarioLayout, map),
                  pack_share(pack, "scenarios", scenario->id, scenario->map, scenario->map ? CITY_CELLS : 0),
                  0);
    }
    pack_link(root, offsetof(CityLayout, scenarios), table, 0);
}

static void pack_sounds(Context *cx, Pack *pack, const YamlNode *settings, Blob *root)
{
    Sounds *sounds = sounds_new(cx, settings);
    const YamlNode *music = yaml_get(settings, "music");
    CityLayout *layout = pack_data(root);
    layout->song = music ? sounds_song_at(sounds, music)
                         : sounds_song(sounds, kit_path(cx, "assets/city/theme.mod"), NOWHERE);
    sounds_pack(sounds, pack);
}

static void build(Context *cx, const Project *project, const BuildOptions *options, Cartridge *cartridge)
{
    (void)options;
    const CityGame *game = city_game_load(cx, project);
    Pack *pack = pack_new(cx, HARDWARE_CGB);
    Blob *root = pack_root(pack, "city_layout", NULL, sizeof(CityLayout), NULL);
    ((CityLayout *)pack_data(root))->shelf = saves_shelf(cx, project, BATTERY_AREAS, BATTERY_KIB);
    pack_battery(pack, BATTERY_KIB << 10);
    pack_root(pack, "city_tariff", &game->tariff, sizeof game->tariff, NULL);
    const Font *font = font_from_settings(cx, yaml_get(project->settings, "font"));
    Glyphs *glyphs = glyphs_new(cx, font);
    for (char letter = ' '; letter <= '~'; letter++) {
        glyphs_use(glyphs, (uint32_t)letter, NOWHERE);
    }
    pack_scenarios(cx, pack, glyphs, game, root);
    text_pack_look(cx, pack, glyphs, project->settings);
    pack_sounds(cx, pack, project->settings, root);
    Program program;
    if (!game->tiles.pixels || !game->sprites.pixels || !font || !program_load(cx, "city", &program)) {
        return;
    }
    city_art_pack_tiles(cx, pack, game, root);
    city_art_pack_sprites(cx, pack, game, root);
    city_art_pack_logo(cx, pack, font, project->title, root);
    cartridge->game = game;
    if (!diag_error_count(cx)) {
        pack_finish(pack, &program, project->title, NOWHERE, cartridge);
    }
}

const Engine city_engine = {
    .name = "city",
    .console = CONSOLE_GAME_BOY,
    .schema = &city_schema,
    .build = build,
    .driver = &city_driver,
    .simulate = city_simulate,
};
