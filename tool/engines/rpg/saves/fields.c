/* Where each field of a save comes from. To save something new, give it a tag (format.h) and a row here, and
 * read it in gb/rpg/rules/saves/ for the saves of other builds. */
#include "engines/rpg/database/database.h"
#include "engines/rpg/saves/internal.h"
#include "engines/rpg/world/world.h"
#include "gb/lib/random.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct {
    uint8_t from;
    uint16_t at, size, stride;
    /* If only part of it is in use: the bits for each entry of this table of the legend, and an entry's size.
     */
    uint8_t bits, table, entry_size;
} Origin;

#define MEMBER(base, Type, member) \
    .from = (base), .at = offsetof(Type, member), .size = sizeof(((Type *)0)->member)
#define STATE(member) MEMBER(FROM_STATE, GameState, member)
#define PARTY(member) MEMBER(FROM_PARTY, Party, member)
#define HERO(member) PARTY(heroes[0].member), .stride = sizeof(Hero)
#define EXTRA(member) MEMBER(FROM_EXTRAS, SavesExtras, member)

static const Origin origins[] = {
    [TAG_MAP] = {STATE(hero.map)},
    [TAG_X] = {STATE(hero.x)},
    [TAG_Y] = {STATE(hero.y)},
    [TAG_FACING] = {STATE(hero.facing)},
    [TAG_SHEET] = {STATE(hero_sheet)},
    [TAG_FLAGS] = {STATE(flags), .bits = 1, TAG_FLAG_NAMES, SAVES_KEY},
    [TAG_VARIABLES] = {STATE(variables), .bits = 16, TAG_VARIABLE_NAMES, SAVES_KEY},
    [TAG_LOOKS] = {STATE(looks), .bits = 8, TAG_LOOK_COUNTS, 1},
    [TAG_ACTORS] = {STATE(actors), .bits = 2, TAG_ACTOR_NAMES, SAVES_KEY},
    [TAG_GOLD] = {PARTY(gold)},
    [TAG_LAST_BATTLE] = {PARTY(last_battle)},
    [TAG_MEMBERS] = {PARTY(members)},
    [TAG_POUCH] = {PARTY(pouch)},
    [TAG_XP] = {HERO(xp)},
    [TAG_LEVEL] = {HERO(level)},
    [TAG_HP] = {HERO(hp)},
    [TAG_WEAPON] = {HERO(weapon)},
    [TAG_ARMOR] = {HERO(armor)},
    [TAG_BAG] = {HERO(bag)},
    [TAG_SKILL_COUNT] = {HERO(skills.count)},
    [TAG_SKILLS] = {HERO(skills.known)},
    [TAG_SKILLS_SPENT] = {HERO(skills.spent)},
    [TAG_TYPED_NAME] = {HERO(name)},
    [TAG_DICE] = {.from = FROM_DICE, .size = sizeof random_state},
    [TAG_MINUTES] = {EXTRA(time.minutes)},
    [TAG_FRAMES] = {EXTRA(time.frames)},
    [TAG_SONG] = {EXTRA(song)},
    [TAG_TRAIL] = {EXTRA(trail)},
    [TAG_TORCH] = {STATE(torch)},
};
_Static_assert(COUNT_OF(origins) == TAG_COUNT, "a row for each tag");
_Static_assert(sizeof(GameState) == 1417 && sizeof(Party) == 567,
               "a new field needs a row, or saves lose it");

typedef VEC(SavesRun) Runs;

static uint16_t size_in_use(const Saves *saves, const Origin *origin)
{
    if (origin->bits == 0) {
        return origin->size;
    }
    return (uint16_t)((saves->tables[origin->table].count / origin->entry_size * origin->bits + 7) / 8);
}

/* A run goes on over what lies between two fields, such as Hero.lessons, unless that is long. */
static uint16_t place_field(Context *cx, Runs *runs, const Origin *origin, uint16_t length)
{
    enum { LONGEST_GAP = 32 };
    size_t before = 0;
    VEC_EACH (run, runs) {
        if (run->from == origin->from && origin->at >= run->at &&
            origin->at <= run->at + run->size + (run == VEC_LAST(runs) ? LONGEST_GAP : -length)) {
            run->size = (uint16_t)MAX(run->size, origin->at + length - run->at);
            return (uint16_t)(before + origin->at - run->at);
        }
        before += run->size;
    }
    VEC_PUSH(cx, runs, (SavesRun){origin->from, origin->at, length});
    return (uint16_t)before;
}

/* With the same names, a save may still hold what this build does not allow. */
static void hash_rules(const RpgGame *game, uint8_t hash[SAVES_KEY])
{
    const Database *database = game->database;
    XXH64_hash_t sum = database->root.top_level + game->saves->enclosed;
    VEC_EACH (map, &game->world->maps) {
        sum = XXH64(map->flags, (size_t)map->columns * map->rows, sum + map->columns);
    }
    VEC_EACH (change, &game->world->changes) {
        const TiledPoints *cells = &world_place(game->world, change->place)->cells;
        sum = XXH64(cells->items, cells->count * sizeof *cells->items, sum);
        sum = XXH64(change->flags, change->flags ? cells->count : 0, sum);
    }
    sum = XXH64(database->items, database_count(database, SECTION_ITEMS) * sizeof(Item), sum);
    for (size_t i = 0; i < database_count(database, SECTION_HEROES); i++) {
        const HeroData *hero = &database->heroes[i];
        sum = XXH64(&hero->record, sizeof hero->record, sum);
        sum = XXH64(hero->lessons.items, hero->lessons.count * sizeof(Lesson), sum);
    }
    memcpy(hash, &sum, SAVES_KEY);
}

size_t saves_lay_out(RpgGame *game, Bytes *legend, Bytes *run_bytes)
{
    Context *cx = game->cx;
    const Saves *saves = game->saves;
    SavesDirectory directory = {.field_count = TAG_COUNT};
    hash_rules(game, directory.rules);
    bytes_append(cx, legend, NULL, sizeof directory);
    for (size_t tag = 0; tag < TAG_MAP; tag++) {
        const Bytes *table = &saves->tables[tag];
        directory.fields[tag].at = (uint16_t)bytes_append(cx, legend, table->items, table->count);
        directory.fields[tag].size = (uint16_t)table->count;
    }
    Runs runs = {0};
    size_t later_heroes = database_count(game->database, SECTION_HEROES) - 1;
    for (size_t tag = TAG_MAP; tag < TAG_COUNT; tag++) {
        const Origin *origin = &origins[tag];
        uint16_t size = size_in_use(saves, origin);
        uint16_t at =
            size ? place_field(cx, &runs, origin, (uint16_t)(size + later_heroes * origin->stride)) : 0;
        directory.fields[tag] = (SavesField){at, size, origin->stride};
    }
    memcpy(legend->items, &directory, sizeof directory);
    bytes_append(cx, run_bytes, runs.items, runs.count * sizeof(SavesRun));
    size_t size = 0;
    VEC_EACH (run, &runs) {
        size += run->size;
    }
    return size;
}
