/* The part of an RPG that describes its saves (gb/rpg/rules/saves/format.h). */
#include "engines/rpg/database/database.h"
#include "engines/rpg/saves/internal.h"
#include "gb/saves.h"

enum { MOST_RENAMES = 1000, SMALL_KIB = 32, LARGE_KIB = 128 };

static const char *const battery_words[] = {"32", "128", NULL};

static const Field fields[] = {
    {.schema = &save_id_schema},
    {"renamed",
     &(const Schema){.kind = SCHEMA_TABLE, .item = &schema_text, .max = MOST_RENAMES, .any_keys = true},
     "Old names, each with its new one, so that players' saves keep what was renamed.", false},
    {"battery", ONE_OF(battery_words),
     "The KiB of battery RAM for saves. The default is 32. Once a game has players it may grow, but not "
     "shrink.",
     false},
    {0},
};
const Schema saves_schema = {.kind = SCHEMA_RECORD, .fields = fields};

static void declare(RpgGame *game)
{
    game->saves = NEW(game->cx, Saves);
    renames_read(game);
}

/* It is the author's choice, because a size that followed the game's could shrink, and cut saves off. */
static uint8_t choose_battery(RpgGame *game, size_t size)
{
    const YamlNode *battery = yaml_get(game->settings, "battery");
    uint8_t kib = yaml_choice(battery, battery_words, 0) ? LARGE_KIB : SMALL_KIB;
    if (size > SAVE_ROOM(kib, SAVES_AREAS)) {
        diag_error(game->cx, battery ? battery->at : (Location){.source = game->settings->at.source},
                   "a save of this game takes %zu bytes, and %u KiB of battery RAM has room for %u\n%s", size,
                   kib, SAVE_ROOM(kib, SAVES_AREAS),
                   size <= SAVE_ROOM(LARGE_KIB, SAVES_AREAS)
                       ? "Write 'battery: 128' in game.yaml. Players keep their saves."
                       : "Each look that a 'tile' statement gives a place takes 5 bytes. Use fewer.");
    }
    pack_battery(game->pack, (size_t)kib << 10);
    bytes_format(game->cx, &game->cartridge->report,
                 "Saves: %zu of %u bytes each, in %u KiB of battery RAM\n", size, SAVE_ROOM(kib, SAVES_AREAS),
                 kib);
    return kib;
}

static void link_bytes(RpgGame *game, Blob *tables, size_t offset, const char *name, const Bytes *bytes)
{
    pack_link(tables, offset, pack_share(game->pack, "saves", name, bytes->items, bytes->count), 0);
}

static Bytes list_holders(const RpgGame *game)
{
    Bytes holders = {0};
    bytes_append(game->cx, &holders, NULL, NO_ID + 1);
    for (size_t item = 0; item < database_count(game->database, SECTION_ITEMS); item++) {
        holders.items[item] = game->database->items[item].type == ITEM_QUEST ? HELD_IN_POUCH : HELD_IN_BAG;
    }
    return holders;
}

static void finish(RpgGame *game)
{
    Context *cx = game->cx;
    if (diag_error_count(cx)) {
        return;
    }
    Bytes names = saves_name_all(game);
    const Blob *enclosures = saves_pack_enclosures(game);
    Legend legend = saves_write_legend(game);
    SavesTables *root = &game->saves->root_record;
    root->shelf = saves_shelf(cx, game->project, SAVES_AREAS,
                              choose_battery(game, legend.save_size + legend.bytes.count));
    root->shelf.legend = legend.about;
    root->name_mask = (uint16_t)(names.count / sizeof(SavesName) - 1);
    Bytes holders = list_holders(game);
    Bytes looks = {0};
    bytes_append(cx, &looks, game->saves->looks.items, game->saves->looks.count * sizeof(SavesLook));
    Blob *tables = pack_add(game->pack, "saves", "tables", root, sizeof *root);
    link_bytes(game, tables, offsetof(SavesTables, shelf.legend_bytes), "legend", &legend.bytes);
    link_bytes(game, tables, offsetof(SavesTables, names), "names", &names);
    link_bytes(game, tables, offsetof(SavesTables, digests), "names", &legend.digests);
    link_bytes(game, tables, offsetof(SavesTables, looks), "tables", &looks);
    link_bytes(game, tables, offsetof(SavesTables, holders), "tables", &holders);
    pack_link(tables, offsetof(SavesTables, enclosures), enclosures, 0);
    saves_pack_havens(game, tables);
    saves_pack_points(game, tables);
    renames_check(game);
    game->saves->root = tables;
    pack_link(PACK_ROOT(game->pack, saves_root, NULL), 0, tables, 0);
}

const RpgPart saves_part = {.declare = declare, .finish = finish};
