/* bench-check FOLDER KIND MAPS QUESTS SHEET.png: writes a game for `cartwright check` to work on.
 *
 * The maps form a tree with shortcuts. A chain of keys, each far from its gate, opens the way to the boss.
 * Each side quest has a giver on one map and a chest on another. There are random fights, an inn and a shop.
 * KIND is a name in `kinds`. */
#include "base/files.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { MAPS_TO_A_GATE = 5, COLUMNS = 20, ROWS = 18 };

/* In a demand, '@' stands for the number of quests. */
typedef struct {
    const char *name;
    const char *demand; /* the boss's; NULL for every quest's flag */
    const char *reward; /* of each quest, besides its gold */
    bool lean;          /* there are no random fights */
    bool thrifty;       /* nor an inn and a shop */
} Kind;

#define COUNTED "let helped = helped + 1"
static const Kind kinds[] = {
    {"plain", "true", COUNTED, false, false},
    {"softlock", "true", COUNTED, false, false}, /* a beggar near the end takes the last key */
    {"toll", "gold >= 500", COUNTED, false, false},
    {"flags", NULL, COUNTED, false, false},
    {"all", "helped >= @", COUNTED, false, false},
    {"half", "helped * 2 >= @", COUNTED, false, false},
    {"missable", "helped * 2 >= @", COUNTED, false, false}, /* every tenth quest can be refused for good */
    {"gate", "helped >= @", COUNTED, false, false},         /* the sixth gate wants five quests done */
    {"either", "helped * 2 >= @", "choose { \"A\" { " COUNTED " } \"B\" { let helped = helped + 2 } }", false,
     false},
    {"fickle", "helped * 2 >= @", COUNTED, false, false}, /* any quest can be refused for good */
    {"proc", "helped >= @", "call count", false, false},
    {"items", "has token @", "give token", false, false},
    {"xp", "level hero >= 5", "give xp 10", true, false},
    {"battles", "helped >= @", "battle rats " COUNTED, false, false},
    {"tiles", "helped >= @", COUNTED, false, false}, /* each giver opens a niche with the chest in it */
    {"purchase", "has boat", COUNTED, true, true},
    {"spendthrift", "has boat", COUNTED, true, false},
};

typedef struct {
    Context *cx;
    GRand *dice;
    const Kind *kind;
    const char *art;
    int maps, quests;
    Bytes *places; /* by map */
    int *used, *niches;
    Bytes code, items;
} Maker;

static int below(Maker *m, int bound)
{
    return g_rand_int_range(m->dice, 0, bound);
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

static void add_doors(Maker *m, int a, int b, bool gated)
{
    for (int end = 0; end < 2; end++) {
        int here = end ? b : a;
        int there = end ? a : b;
        const char *name = str_format(m->cx, "to%d", there);
        if (gated && !end) {
            bytes_format(m->cx, &m->places[here],
                         "      %s: { x: 1, y: 0, to: m%d.from%d }\n      gate: { x: 1, y: 1 }\n", name,
                         there, here);
        } else {
            add_place(m, here, name, str_format(m->cx, ", to: m%d.from%d", there, here));
        }
        add_place(m, here, str_format(m->cx, "from%d", there), "");
    }
}

static void add_main_quest(Maker *m)
{
    int keys = 0;
    for (int map = 1; map < m->maps; map++) {
        int region = map - map % MAPS_TO_A_GATE;
        if (map != region) {
            int parent = region + below(m, map - region);
            add_doors(m, parent, map, false);
            if (map == region + MAPS_TO_A_GATE - 1 && parent != region) {
                add_doors(m, region, map, false);
            }
            continue;
        }
        int hider = below(m, map);
        add_doors(m, map - 1, map, true);
        add_actor(m, hider, str_format(m->cx, "sage%d", keys), "");
        bytes_format(m->cx, &m->items, "  key%d: { type: quest }\n", keys);
        bytes_format(m->cx, &m->code,
                     "on talk m%d.sage%d { if stage == %d and not got%d { set got%d give key%d } else { say "
                     "\"Not now.\" } }\n"
                     "on talk m%d.gate if has key%d%s { take key%d tile m%d.gate floor let stage = %d }\n",
                     hider, keys, keys, keys, keys, keys, map - 1, keys,
                     str_equal(m->kind->name, "gate") && keys == 5 ? " and helped >= 5" : "", keys, map - 1,
                     keys + 1);
        keys++;
    }
    if (str_equal(m->kind->name, "softlock")) {
        int map = (keys - 1) * MAPS_TO_A_GATE + 2;
        add_actor(m, map, "beggar", "");
        bytes_format(m->cx, &m->code,
                     "on talk m%d.beggar { choose { \"Give\" { take key%d } \"Keep\" { } } }\n", map,
                     keys - 1);
    }
    char **around = g_strsplit(m->kind->demand ? m->kind->demand : "done0", "@", 2);
    const char *demand = around[1] ? str_format(m->cx, "%s%d%s", around[0], m->quests, around[1])
                                   : str_format(m->cx, "%s", around[0]);
    g_strfreev(around);
    for (int q = 1; !m->kind->demand && q < m->quests; q++) {
        demand = str_format(m->cx, "%s and done%d", demand, q);
    }
    if (str_equal(demand, "has boat")) {
        add_actor(m, m->maps - 1, "wright", "");
        bytes_format(m->cx, &m->code,
                     "on talk m%d.wright if not has boat and gold >= %d { take gold %d give boat }\n",
                     m->maps - 1, 20 * m->quests, 20 * m->quests);
    }
    add_actor(m, m->maps - 1, "boss", "");
    bytes_format(m->cx, &m->code,
                 "on talk m%d.boss if %s { say \"You helped {helped}.\" battle rats if won { win } }\n",
                 m->maps - 1, demand);
}

static void add_side_quest(Maker *m, int q)
{
    int giver = below(m, m->maps);
    int chest = below(m, m->maps);
    add_actor(m, giver, str_format(m->cx, "giver%d", q), q % 2 ? ", moves: wander" : "");
    bool missable = str_equal(m->kind->name, "missable") && q % 10 == 3;
    missable |= str_equal(m->kind->name, "fickle");
    const char *refusal = missable ? str_format(m->cx, "set done%d", q) : "say \"Oh.\"";
    const char *opening = "";
    if (str_equal(m->kind->name, "tiles")) {
        int x = 3 + 2 * m->niches[chest]++;
        bytes_format(m->cx, &m->places[chest],
                     "      chest%d: { x: %d, y: 0, sprite: \"%s\" }\n      niche%d: { x: %d, y: 1 }\n", q, x,
                     m->art, q, x);
        opening = str_format(m->cx, " tile m%d.niche%d floor", chest, q);
    } else {
        add_actor(m, chest, str_format(m->cx, "chest%d", q), "");
    }
    bytes_format(m->cx, &m->items, "  thing%d: { type: quest }\n", q);
    bytes_format(m->cx, &m->code,
                 "on talk m%d.giver%d {\n"
                 "    if done%d { say \"Thanks again.\" }\n"
                 "    else if has thing%d { take thing%d give gold %d set done%d %s }\n"
                 "    else { say \"Find my thing?\" choose { \"Yes\" { set asked%d%s } \"No\" { %s } } }\n}\n"
                 "on talk m%d.chest%d if asked%d { give thing%d hide m%d.chest%d }\n",
                 giver, q, q, q, q, 5 + below(m, 40), q, m->kind->reward, q, opening, refusal, chest, q, q, q,
                 chest, q);
}

static void add_map(Maker *m, Bytes *yaml, int map)
{
    bytes_format(m->cx, yaml,
                 "  m%d:\n    tileset: \"%s\"\n    tiles: { floor: 0 }\n    legend: { '.': 0, '#': { tile: "
                 "1, solid: true } }\n%s    grid: |\n",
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

int main(int argc, char **argv)
{
    int64_t maps;
    int64_t quests;
    const Kind *kind = NULL;
    for (size_t i = 0; argc == 6 && i < COUNT_OF(kinds); i++) {
        kind = str_equal(kinds[i].name, argv[2]) ? &kinds[i] : kind;
    }
    if (!kind || !str_to_integer(argv[3], 10, 255, &maps) || !str_to_integer(argv[4], 1, 200, &quests)) {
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
    add_place(&m, 0, "home", "");
    if (!kind->thrifty) {
        add_actor(&m, 0, "inn", "");
        add_actor(&m, 0, "stall", "");
        bytes_format(cx, &m.code,
                     "on talk m0.inn if gold >= 10 { take gold 10 heal }\non talk m0.stall { shop stall }\n");
    }
    bytes_format(cx, &m.code, "proc count { " COUNTED " }\n");
    add_main_quest(&m);
    for (int q = 0; q < quests; q++) {
        add_side_quest(&m, q);
    }
    Bytes yaml = {0};
    bytes_format(
        cx, &yaml,
        "engine: rpg\ntitle: Quests\nstart: { at: m0.home, gold: 20 }\nshops: { stall: [potion] }\n"
        "enemies: { rat: { stats: { strength: 9, dexterity: 9, perception: 9, charisma: 9, vitality: 3 }, "
        "xp: 2 } }\n"
        "encounters: { rats: { enemies: [rat], loot: { gold: 6, potion: { count: 1, chance: 25 } } } }\n"
        "items:\n  potion: { type: potion, heal: 9, price: 8 }\n  token: { type: quest }\n  boat: { type: "
        "quest }\n%smaps:\n",
        (const char *)m.items.items);
    for (int map = 0; map < maps; map++) {
        add_map(&m, &yaml, map);
    }
    bool written = file_write(cx, path_join(cx, argv[1], "game.yaml"), yaml.items, yaml.count) &&
                   file_write(cx, path_join(cx, argv[1], "scripts/quests.cws"), m.code.items, m.code.count);
    return written ? 0 : 1;
}
