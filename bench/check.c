/* bench-check FOLDER KIND MAPS QUESTS SHEET.png: writes a game for `cartwright check` to work on.
 *
 * The maps form a tree with shortcuts. A chain of keys, each far from its gate, opens the way to the boss.
 * Each side quest has a giver on one map and a chest on another. There are random fights, an inn and a shop.
 * KIND is a name in `kinds`. */
#include "base/files.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { MAPS_TO_A_GATE = 5, COLUMNS = 20, ROWS = 18, YARD = 4, MOST_ITEMS_TO_FETCH = 150 };

typedef struct Maker Maker;

/* In a piece of script, '@' stands for the number of quests, '$' for 20 gold for each, and '%' for the
 * quest's own number modulo 2. */
typedef struct {
    const char *name;
    const char *demand;         /* the boss's; NULL for every quest's flag */
    const char *reward;         /* of each quest, besides its gold; NULL to count it */
    const char *offered;        /* when a giver offers the quest; NULL for always */
    const char *toll, *payment; /* what each gate wants besides its key, and takes */
    int refusable;              /* one quest in so many can be refused for good */
    bool lean;                  /* there are no random fights */
    bool thrifty;               /* nor an inn and a shop */
    bool niches;                /* each giver opens a niche with the chest in it */
    bool one_way;               /* the door behind the middle gate has no way back */
    const char *stranger;       /* what one more actor does, near the start */
    const char *script;
    void (*add)(Maker *m);
} Kind;

struct Maker {
    Context *cx;
    GRand *dice;
    const Kind *kind;
    const char *art;
    int maps, quests;
    Bytes *places; /* by map */
    int *used, *niches;
    Bytes code, items;
};

static void add_blocks(Maker *m);

#define COUNTED "let helped = helped + 1"
#define HALF "helped * 2 >= @"
#define ALL "helped >= @"
#define WRIGHT "if not has boat and gold >= $ { take gold $ give boat }"
static const Kind kinds[] = {
    {"plain", .demand = "true"},
    {"beggar", "true", .stranger = "choose { \"Give\" { take key8 } \"Keep\" { } }"},
    {"toll", .demand = "gold >= 500"},
    {"flags", .demand = NULL},
    {"all", .demand = ALL},
    {"half", .demand = HALF},
    {"gate", ALL, .toll = "(stage != 5 or helped >= 5)"},
    {"proc", ALL, "call count", .script = "proc count { " COUNTED " }"},
    {"items", "has token @", .reward = "give token"},
    {"xp", "level hero >= 5", "give xp 10", .lean = true},
    {"battles", ALL, .reward = "battle rats " COUNTED},
    {"tiles", ALL, .niches = true},
    {"purchase", "has boat", .lean = true, .thrifty = true, .stranger = WRIGHT},
    {"missable", HALF, .refusable = 10},
    {"either", HALF, .reward = "choose { \"A\" { " COUNTED " } \"B\" { let helped = helped + 2 } }"},
    {"fickle", HALF, .refusable = 1},
    {"spendthrift", "has boat", .lean = true, .stranger = WRIGHT},
    {"pawn", ALL " and has charm", .script = "on start { give charm }"},
    {"chute", "helped * 4 >= @", .one_way = true},
    {"fares", "true", "give token", .toll = "(stage < 3 or has token)",
     .payment = "if stage >= 3 { take token }"},
    {"arcade", "true", "give token", .toll = "(stage < 3 or has token)",
     .payment = "if stage >= 3 { take token }",
     .stranger = "if has token { take token if chance 20 { give potion } }"},
    {"guilds", "rank0 * 3 >= @ or rank1 * 3 >= @", "let rank% = rank% + 1", .offered = "guild == 1 + %",
     .stranger = "if guild == 0 { choose { \"A\" { let guild = 1 } \"B\" { let guild = 2 } } }",
     .script = "proc unused { let rank0 = 0 let rank1 = 0 }"},
    {"karma", "helped >= 20", .reward = "choose { \"A\" { " COUNTED " } \"B\" { let helped = helped - 1 } }"},
    {"deadline", "not late", .reward = COUNTED " if helped == 30 { set late }"},
    {"ammo", "has token 3", "if has token { take token give potion }",
     .script = "on start { give token 12 }"},
    {"vigil", ALL " and hour >= 40", .script = "on step { let hour = (hour + 1) % 60 }"},
    {"blocks", "solved", .add = add_blocks},
    {"timer", "true", .toll = "(stage != 0 or fuse > 0)", .stranger = "let fuse = 120",
     .script = "on step if fuse > 0 { let fuse = fuse - 1 }"},
    {"night", "hour >= 40", .script = "on step { let hour = (hour + 1) % 60 }"},
};

static int below(Maker *m, int bound)
{
    return g_rand_int_range(m->dice, 0, bound);
}

static const char *fill_in(Maker *m, const char *text, const char *otherwise, int quest)
{
    GString *filled = g_string_new(text ? text : otherwise);
    g_string_replace(filled, "@", str_format(m->cx, "%d", m->quests), 0);
    g_string_replace(filled, "$", str_format(m->cx, "%d", 20 * m->quests), 0);
    g_string_replace(filled, "%", quest % 2 ? "1" : "0", 0);
    text = str_format(m->cx, "%s", filled->str);
    g_string_free(filled, true);
    return text;
}

/* Things stand apart, so that none blocks the way. */
static void add_place(Maker *m, int map, const char *name, const char *keys)
{
    int n = m->used[map]++;
    bytes_format(m->cx, &m->places[map], "      %s: { x: %d, y: %d%s }\n", name, 2 + n % 8 * 2, 4 + n / 8 * 2,
                 keys);
}

static void add_actor(Maker *m, int map, const char *name, const char *more)
{
    add_place(m, map, name, str_format(m->cx, ", sprite: \"%s\"%s", m->art, more));
}

static int middle_gate(const Maker *m)
{
    return m->maps / 2 / MAPS_TO_A_GATE * MAPS_TO_A_GATE;
}

static void add_door(Maker *m, int here, int there)
{
    add_place(m, here, str_format(m->cx, "to%d", there), str_format(m->cx, ", to: m%d.from%d", there, here));
}

static void add_doors(Maker *m, int a, int b, bool gated)
{
    if (gated) {
        bytes_format(m->cx, &m->places[a],
                     "      to%d: { x: 1, y: 0, to: m%d.from%d }\n      gate: { x: 1, y: 1 }\n", b, b, a);
    } else {
        add_door(m, a, b);
    }
    add_place(m, a, str_format(m->cx, "from%d", b), "");
    if (!m->kind->one_way || b != middle_gate(m)) {
        add_door(m, b, a);
    }
    add_place(m, b, str_format(m->cx, "from%d", a), "");
}

static void add_gate(Maker *m, int map, int key)
{
    int first = m->kind->one_way && map >= middle_gate(m) ? middle_gate(m) : 0;
    int hider = first + below(m, map + 1 - first);
    add_doors(m, map, map + 1, true);
    add_actor(m, hider, str_format(m->cx, "sage%d", key), "");
    bytes_format(m->cx, &m->items, "  key%d: { type: quest }\n", key);
    bytes_format(
        m->cx, &m->code,
        "on talk m%d.sage%d {\n"
        "    if stage == %d and not got%d { set got%d give key%d } else { say \"Not now.\" }\n}\n"
        "on talk m%d.gate if has key%d and %s { take key%d %s tile m%d.gate floor let stage = %d }\n",
        hider, key, key, key, key, key, map, key, fill_in(m, m->kind->toll, "true", 0), key,
        fill_in(m, m->kind->payment, "", 0), map, key + 1);
}

static void add_main_quest(Maker *m)
{
    for (int map = 1; map < m->maps; map++) {
        int region = map - map % MAPS_TO_A_GATE;
        if (map == region) {
            add_gate(m, map - 1, map / MAPS_TO_A_GATE - 1);
            continue;
        }
        int parent = region + below(m, map - region);
        add_doors(m, parent, map, false);
        if (map == region + MAPS_TO_A_GATE - 1 && parent != region) {
            add_doors(m, region, map, false);
        }
    }
    const char *demand = fill_in(m, m->kind->demand, "done0", 0);
    for (int q = 1; !m->kind->demand && q < m->quests; q++) {
        demand = str_format(m->cx, "%s and done%d", demand, q);
    }
    add_actor(m, m->maps - 1, "boss", "");
    bytes_format(m->cx, &m->code, "on talk m%d.boss if %s { say \"At last.\" battle rats if won { win } }\n",
                 m->maps - 1, demand);
}

static void add_side_quest(Maker *m, int q)
{
    const Kind *kind = m->kind;
    int giver = below(m, m->maps);
    int chest = below(m, m->maps);
    add_actor(m, giver, str_format(m->cx, "giver%d", q), q % 2 ? ", moves: wander" : "");
    bool refusable = kind->refusable && q % kind->refusable == 3 % kind->refusable;
    const char *refusal = refusable ? str_format(m->cx, "set done%d", q) : "say \"Oh.\"";
    const char *opening = "";
    if (kind->niches) {
        int x = 3 + 2 * m->niches[chest]++;
        bytes_format(m->cx, &m->places[chest],
                     "      chest%d: { x: %d, y: 0, sprite: \"%s\" }\n      niche%d: { x: %d, y: 1 }\n", q, x,
                     m->art, q, x);
        opening = str_format(m->cx, " tile m%d.niche%d floor", chest, q);
    } else {
        add_actor(m, chest, str_format(m->cx, "chest%d", q), "");
    }
    /* A game has no room for an item for each of hundreds of quests. */
    bool is_item = q < MOST_ITEMS_TO_FETCH;
    if (is_item) {
        bytes_format(m->cx, &m->items, "  thing%d: { type: quest }\n", q);
    }
    bytes_format(
        m->cx, &m->code,
        "on talk m%d.giver%d if %s {\n"
        "    if done%d { say \"Thanks again.\" }\n"
        "    else if %s%d { %s%d give gold %d set done%d %s }\n"
        "    else { say \"Find my thing?\" choose { \"Yes\" { set asked%d%s } \"No\" { %s } } }\n}\n",
        giver, q, fill_in(m, kind->offered, "true", q), q, is_item ? "has thing" : "asked", q,
        is_item ? "take thing" : "clear asked", q, 5 + below(m, 40), q, fill_in(m, kind->reward, COUNTED, q),
        q, opening, refusal);
    if (is_item) {
        bytes_format(m->cx, &m->code, "on talk m%d.chest%d if asked%d { give thing%d hide m%d.chest%d }\n",
                     chest, q, q, q, chest, q);
    }
}

/* Three blocks on a yard in the last map's corner, to be pushed onto its diagonal. None can leave the yard.
 */
static void add_blocks(Maker *m)
{
    static const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int map = m->maps - 1;
    for (int i = 0; i < YARD * YARD; i++) {
        int x = i % YARD;
        int y = i / YARD;
        bytes_format(m->cx, &m->places[map], "      c%d: { x: %d, y: %d }\n", i, 14 + x, 13 + y);
        bytes_format(m->cx, &m->code, "on talk m%d.c%d if b%d {\n", map, i, i);
        for (size_t way = 0; way < COUNT_OF(steps); way++) {
            int along = steps[way][0] ? x : y;
            int step = steps[way][0] + YARD * steps[way][1];
            if (along > 0 && along < YARD - 1) {
                bytes_format(
                    m->cx, &m->code,
                    "    if at m%d.c%d and not b%d { clear b%d set b%d tile m%d.c%d floor tile m%d.c%d "
                    "wall }\n",
                    map, i - step, i + step, i, i + step, map, i, map, i + step);
            }
        }
        bytes_format(m->cx, &m->code, "    if b0 and b5 and b15 { set solved }\n}\n");
    }
    bytes_format(m->cx, &m->code,
                 "on start { set b6 set b9 set b10 tile m%d.c6 wall tile m%d.c9 wall tile m%d.c10 wall }\n",
                 map, map, map);
}

static void add_map(Maker *m, Bytes *yaml, int map)
{
    bytes_format(m->cx, yaml,
                 "  m%d:\n    tileset: \"%s\"\n    tiles: { floor: 0, wall: { tile: 1, solid: true } }\n"
                 "    legend: { '.': 0, '#': { tile: 1, solid: true } }\n%s    grid: |\n",
                 map, m->art,
                 map % 3 == 1 && !m->kind->lean ? "    random: { every: 30, encounters: [rats] }\n" : "");
    for (int y = 0; y < ROWS; y++) {
        bytes_format(m->cx, yaml, "      ");
        for (int x = 0; x < COLUMNS; x++) {
            bytes_u8(m->cx, yaml, y < 2 && !(x == 1 && y == 0) ? '#' : '.');
        }
        bytes_u8(m->cx, yaml, '\n');
    }
    bytes_format(m->cx, yaml, "    places:\n%s", (const char *)m->places[map].items);
}

static void add_story(Maker *m)
{
    const Kind *kind = m->kind;
    add_place(m, 0, "home", "");
    if (!kind->thrifty) {
        add_actor(m, 0, "inn", "");
        add_actor(m, 0, "stall", "");
        bytes_format(m->cx, &m->code,
                     "on talk m0.inn if gold >= 10 { take gold 10 heal }\non talk m0.stall { shop stall }\n");
    }
    add_main_quest(m);
    for (int q = 0; q < m->quests; q++) {
        add_side_quest(m, q);
    }
    if (kind->stranger) {
        add_actor(m, 1, "stranger", "");
        bytes_format(m->cx, &m->code, "on talk m1.stranger { %s }\n", fill_in(m, kind->stranger, NULL, 0));
    }
    bytes_format(m->cx, &m->code, "%s\n", kind->script ? kind->script : "");
    if (kind->add) {
        kind->add(m);
    }
}

int main(int argc, char **argv)
{
    int64_t maps;
    int64_t quests;
    const Kind *kind = NULL;
    for (size_t i = 0; argc == 6 && i < COUNT_OF(kinds); i++) {
        kind = str_equal(kinds[i].name, argv[2]) ? &kinds[i] : kind;
    }
    if (!kind || !str_to_integer(argv[3], 10, 255, &maps) || !str_to_integer(argv[4], 1, 400, &quests)) {
        return 2;
    }
    Context *cx = context_new();
    Maker m = {.cx = cx,
               .dice = g_rand_new_with_seed(1),
               .kind = kind,
               .art = argv[5],
               .maps = (int)maps,
               .quests = (int)quests,
               .places = NEW_ARRAY(cx, Bytes, (size_t)maps),
               .niches = NEW_ARRAY(cx, int, (size_t)maps),
               .used = NEW_ARRAY(cx, int, (size_t)maps)};
    add_story(&m);
    Bytes yaml = {0};
    bytes_format(
        cx, &yaml,
        "engine: rpg\ntitle: Quests\nbattery: 128\nstart: { at: m0.home, gold: 20 }\nshops: { stall: "
        "[potion] }\n"
        "enemies:\n"
        "  rat: { stats: { strength: 9, dexterity: 9, perception: 9, charisma: 9, vitality: 3 }, xp: 2 }\n"
        "encounters: { rats: { enemies: [rat], loot: { gold: 6, potion: { count: 1, chance: 25 } } } }\n"
        "items:\n  potion: { type: potion, heal: 9, price: 8 }\n"
        "  charm: { type: potion, heal: 1, price: 40 }\n"
        "  token: { type: quest }\n  boat: { type: quest }\n%smaps:\n",
        (const char *)m.items.items);
    for (int map = 0; map < maps; map++) {
        add_map(&m, &yaml, map);
    }
    bool written = file_write(cx, path_join(cx, argv[1], "game.yaml"), yaml.items, yaml.count) &&
                   file_write(cx, path_join(cx, argv[1], "scripts/quests.cws"), m.code.items, m.code.count);
    return written ? 0 : 1;
}
