/* The legend that goes with each save (gb/rpg/rules/saves/format.h). */
#include "engines/rpg/database/database.h"
#include "engines/rpg/saves/internal.h"
#include "engines/rpg/world/world.h"
#include "gb/saves.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* With the same names, a save may still hold what this build does not allow. */
static void hash_rules(const RpgGame *game, uint8_t hash[SAVE_KEY])
{
    const Database *database = game->database;
    XXH64_hash_t sum = database->root.top_level + game->saves->enclosed;
    VEC_EACH (map, &game->world->maps) {
        sum = XXH64(map->flags, (size_t)map->columns * map->rows, sum + map->columns);
    }
    VEC_EACH (site, &game->world->sites) {
        const WorldPlace *place = world_place(game->world, *site);
        sum = XXH64(place->cells.items, place->cells.count * sizeof *place->cells.items, sum);
        VEC_EACH (number, &place->changes) {
            sum = XXH64(game->world->changes.items[*number].flags, place->cells.count, sum);
        }
    }
    sum = XXH64(database->items, database_count(database, SECTION_ITEMS) * sizeof(Item), sum);
    for (size_t i = 0; i < database_count(database, SECTION_HEROES); i++) {
        const HeroData *hero = &database->heroes[i];
        sum = XXH64(&hero->record, sizeof hero->record, sum);
        sum = XXH64(hero->lessons.items, hero->lessons.count * sizeof(Lesson), sum);
    }
    /* A typed name may have a letter that is gone. */
    sum = XXH64(game->saves->root_record.letters, sizeof game->saves->root_record.letters, sum);
    memcpy(hash, &sum, SAVE_KEY);
}

/* Returns the size of a save. */
static size_t place_parts(const RpgGame *game, SavesDirectory *directory)
{
    const SavesTable *tables = directory->tables;
    const size_t sizes[] = {
        [PART_FLAGS] = (tables[NAMED_FLAGS].count + 7U) / 8,
        [PART_ACTORS] = (tables[NAMED_ACTORS].count + 3U) / 4,
        [PART_VARIABLES] = tables[NAMED_VARIABLES].count * sizeof(int16_t),
        [PART_LOOKS] = game->world->sites.count,
        [PART_PARTY] = offsetof(Party, heroes) + tables[NAMED_HEROES].count * sizeof(Hero),
        [PART_HEAD] = sizeof(SavesHead),
    };
    _Static_assert(COUNT_OF(sizes) == PART_COUNT, "a size for each part");
    size_t at = 0;
    for (size_t part = 0; part < PART_COUNT; at += sizes[part++]) {
        directory->parts[part].at = (uint16_t)at;
        directory->parts[part].size = (uint16_t)sizes[part];
    }
    return at;
}

static void add_keys(Context *cx, Legend *legend, const Bytes *keys)
{
    enum { GROUP_SIZE = SAVES_GROUP * SAVE_KEY };
    bytes_append(cx, &legend->digests, NULL, legend->bytes.count - legend->digests.count);
    bytes_append(cx, &legend->bytes, keys->items, keys->count);
    for (size_t at = 0; at + GROUP_SIZE <= keys->count; at += SAVE_KEY) {
        uint8_t digest[SAVE_KEY];
        saves_digest(keys->items + at, GROUP_SIZE, digest);
        bytes_append(cx, &legend->digests, digest, sizeof digest);
        if (at % GROUP_SIZE == 0) {
            bytes_append(cx, &legend->bytes, digest, sizeof digest);
        }
    }
}

Legend saves_write_legend(RpgGame *game)
{
    Context *cx = game->cx;
    Legend legend = {0};
    SavesDirectory directory = {0};
    hash_rules(game, directory.rules);
    bytes_append(cx, &legend.bytes, NULL, sizeof directory);
    for (size_t i = 0; i < NAMED_COUNT; i++) {
        const NameTable *table = &game->saves->tables[i];
        Bytes both = {0};
        bytes_append(cx, &both, table->keys.items, table->keys.count);
        bytes_append(cx, &both, table->values.items, table->values.count);
        saves_digest(both.items, both.count, directory.tables[i].id);
        directory.tables[i].count = (uint16_t)(table->keys.count / SAVE_KEY);
        directory.tables[i].values =
            (uint16_t)bytes_append(cx, &legend.bytes, table->values.items, table->values.count);
    }
    bytes_append(cx, &legend.bytes, NULL, -legend.bytes.count % SAVE_ROW);
    size_t checked = legend.bytes.count;
    for (size_t i = 0; i < NAMED_COUNT; i++) {
        directory.tables[i].keys = (uint16_t)legend.bytes.count;
        add_keys(cx, &legend, &game->saves->tables[i].keys);
    }
    legend.save_size = place_parts(game, &directory);
    memcpy(legend.bytes.items, &directory, sizeof directory);
    legend.about = saves_legend(cx, &legend.bytes, checked);
    return legend;
}
