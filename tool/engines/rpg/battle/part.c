/* What the battle screen needs beside the database: art and native skills. */
#include "engines/rpg/battle/scenes.h"
#include "engines/rpg/battle/sheets.h"

/* Where a picture meets the backdrop a tile nearly always has too many colours, which is worth a warning only
 * if it shows. */
enum { PLAIN_TO_SEE_DB = 27 };

static const Field no_fields[] = {{0}};
const Schema battle_schema = {.kind = SCHEMA_RECORD, .fields = no_fields};

typedef struct {
    const RpgGame *game;
    Figures figures;
    Names scene_keys;
    VEC(Scene) scenes; /* those that have been painted */
} Packing;

static void warn_of_colors(Context *cx, const Scene *scene, bool has_pictures)
{
    if (scene->changed && (!has_pictures || scene->psnr < PLAIN_TO_SEE_DB)) {
        diag_warning(cx,
                     has_pictures || !scene->backdrop->at.source ? scene->encounter->at : scene->backdrop->at,
                     "the scene of '%s' has %u colours, and %u of its tiles cannot be shown exactly\n"
                     "The one at %u,%u changes most. A tile shows 4 colours, from one of %d palettes.",
                     scene->encounter->key, scene->colors, scene->changed, scene->worst_x, scene->worst_y,
                     SCENE_PALETTES);
    }
}

/* Encounters that differ only in their sprites share a painting. */
static const Scene *painted(Packing *packing, Scene *scene)
{
    Context *cx = packing->game->cx;
    const char *key = scene->backdrop->key;
    for (size_t i = 0; i < scene->enemy_count; i++) {
        if (!scene->enemies[i]->sheet) {
            key = str_format(cx, "%s\n%zu %d %s", key, i, scene->art.enemies[i].x, scene->enemies[i]->key);
        }
    }
    uint32_t number = names_add(cx, &packing->scene_keys, key);
    if (number == packing->scenes.count) {
        scenes_paint(packing->game, scene);
        warn_of_colors(cx, scene, key != scene->backdrop->key);
        VEC_PUSH(cx, &packing->scenes, *scene);
    }
    return &packing->scenes.items[number];
}

static void pack_encounter(Packing *packing, Blob *table, size_t number)
{
    const RpgGame *game = packing->game;
    const Encounter *record = &game->database->encounters[number].record;
    Scene scene = {
        .encounter = database_entry(game->database, SECTION_ENCOUNTERS, number),
        .backdrop = figures_backdrop(game, &packing->figures, number),
        .enemy_count = record->enemy_count,
    };
    for (size_t i = 0; i < scene.enemy_count; i++) {
        scene.enemies[i] = figures_fighter(game, &packing->figures, SECTION_ENEMIES, record->enemies[i]);
    }
    if (!scenes_arrange(game->cx, &scene)) {
        return;
    }
    const Scene *painting = painted(packing, &scene);
    size_t at = number * sizeof(EncounterArt);
    ((EncounterArt *)pack_data(table))[number] = scene.art;
    pack_link(table, at + offsetof(EncounterArt, palettes), painting->palettes, 0);
    for (size_t form = 0; form < FORM_COUNT; form++) {
        pack_link(table, at + offsetof(EncounterArt, backdrop) + form * sizeof(Far),
                  painting->backdrops[form], 0);
    }
    for (size_t i = 0; i < scene.enemy_count; i++) {
        size_t enemy = at + offsetof(EncounterArt, enemies) + i * sizeof(EnemyArt);
        pack_link(table, enemy + offsetof(EnemyArt, sheet), scene.enemies[i]->sheet, 0);
        for (size_t form = 0; form < FORM_COUNT; form++) {
            pack_link(table, enemy + offsetof(EnemyArt, pieces) + form * sizeof(Far),
                      painting->pieces[i][form], 0);
        }
    }
}

static Blob *add_table(const RpgGame *game, Blob *root, size_t offset, const char *name, size_t size)
{
    Blob *table = size ? pack_add(game->pack, "battles", name, NULL, size) : NULL;
    pack_link(root, offset, table, 0);
    return table;
}

/* Art that a game names is checked even if no fight would show it. */
static void pack_art(const RpgGame *game, Blob *root)
{
    const Database *database = game->database;
    size_t encounters = database_count(database, SECTION_ENCOUNTERS);
    Packing packing = {.game = game};
    Blob *heroes = add_table(game, root, offsetof(BattleRoot, heroes), "heroes",
                             database_count(database, SECTION_HEROES) * sizeof(Far));
    for (size_t i = 0; i < database_count(database, SECTION_HEROES); i++) {
        if (encounters || yaml_get(database_entry(database, SECTION_HEROES, i)->settings, "battle")) {
            pack_link(heroes, i * sizeof(Far),
                      figures_fighter(game, &packing.figures, SECTION_HEROES, i)->sheet, 0);
        }
    }
    for (size_t i = 0; i < database_count(database, SECTION_ENEMIES); i++) {
        figures_fighter(game, &packing.figures, SECTION_ENEMIES, i);
    }
    Blob *table = add_table(game, root, offsetof(BattleRoot, encounters), "encounters",
                            encounters * sizeof(EncounterArt));
    for (size_t i = 0; i < encounters; i++) {
        pack_encounter(&packing, table, i);
    }
    if (encounters) {
        sheets_pack_marks(game, root);
    }
}

static void pack(RpgGame *game)
{
    const Database *database = game->database;
    Blob *root = pack_root(game->pack, "battle_root", &(BattleRoot){0}, sizeof(BattleRoot), NULL);
    pack_art(game, root);
    Blob *natives = add_table(game, root, offsetof(BattleRoot, natives), "natives",
                              database->natives_at.count * sizeof(Far));
    for (size_t i = 0; i < database->natives_at.count; i++) {
        pack_link_symbol(natives, i * sizeof(Far), database->natives.list.items[i],
                         database->natives_at.items[i]);
    }
}

const RpgPart battle_part = {.pack = pack};
