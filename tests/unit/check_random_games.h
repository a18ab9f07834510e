/* Making small random games for check_random.c, and writing them out as projects. */
#pragma once

#include "base/names.h"
#include "tests/support/support.h"

#include <glib.h>

/* Each map is a corridor, with three signs above it and a door at each end. */
enum { MAPS = 3, FLAGS = 3, SIGNS = 3, MOST_NODES = 400, MOST_STATES = 8000, GEM_PRICE = 2, GEM_FETCHES = 1 };
enum { WEST_DOOR, WEST, PLATE, GATE = 4, GUARD = 6, EAST, EAST_DOOR };
enum { ON_SIGN, ON_GUARD = SIGNS, ON_PLATE, ON_ENTER, ON_STEP, HANDLERS };
static const uint8_t sign_at[SIGNS] = {1, 3, 5};
static const char *const place_names[] = {"a", "b", "c", "guard", "plate"};

typedef enum { IS_FLAG, HAS_KEY, HAS_GEM, IS_RICH, IS_HIGH, IS_LUCKY, TESTS } TestKind;
typedef enum {
    SAY,
    SET,
    CLEAR,
    GIVE_KEY,
    TAKE_KEY,
    GIVE_GEM,
    TAKE_GEM,
    EARN,
    PAY,
    RAISE,
    LOWER,
    OPEN,
    SHUT,
    HIDE,
    SHOW,
    PUSH,
    GO,
    STOP,
    LOSE,
    WIN,
    IF,
    CHOOSE,
    SHOP,
    DRIFT,
    /* Each runs once for its flag, so that `n` and the gold can be tallied. */
    SCORE,
    SCORE_BY_PROC,
    FORFEIT,
    REWARD,
    FINE
} Kind;

typedef struct {
    TestKind kind;
    uint8_t flag;
    bool negated;
} Test;

typedef struct Statement {
    Kind kind;
    uint8_t a;
    uint8_t map; /* whose handler it is in */
    Test test;
    const struct Statement *next, *yes, *no;
} Statement;

typedef struct {
    uint8_t map, x, flags, key, gems, gold, quests, open, in_shop, ended;
    int8_t n;
    uint8_t shown[MAPS]; /* 0 as written, 1 shown, 2 hidden */
} State;
enum { WON = 1, LOST };

typedef struct {
    uint32_t from, to;
    const char *cause;
    bool costs;
} Arc;

typedef enum { PLAIN, QUESTS, STEPS } Family;

typedef struct {
    Context *cx;
    uint64_t seed;
    Family family;
    Statement nodes[MOST_NODES];
    size_t count;
    uint8_t making; /* a map */
    const Statement *handlers[MAPS][HANDLERS];
    Test guards[MAPS];
    uint8_t doors[MAPS][2], open_at_first;
    bool said[MOST_NODES], visited[MAPS];
    Records states;
    VEC(Arc) arcs;
    uint32_t dice; /* a bit for each choice of the turn */
    uint8_t thrown;
    uint8_t entering; /* a bit for each map whose `on enter` is running */
    bool moved;       /* by a script, since the last step */
} Game;

static uint8_t first_gold(const Game *g)
{
    return g->family == QUESTS ? 0 : 3;
}

static uint8_t pick(Game *g, uint32_t bound)
{
    return (uint8_t)support_random(&g->seed, bound);
}

static Test make_test(Game *g, uint32_t kinds)
{
    Test test = {pick(g, 3) ? (TestKind)pick(g, kinds) : IS_FLAG, 0, false};
    test.kind = g->family == QUESTS && pick(g, 3) == 0 ? (pick(g, 2) ? IS_HIGH : IS_RICH) : test.kind;
    test.kind = g->family == STEPS && pick(g, 3) == 0 ? IS_HIGH : test.kind;
    test.flag = pick(g, FLAGS);
    test.negated = pick(g, 3) == 0;
    return test;
}

static const Statement *make_block(Game *g, int depth)
{
    const Statement *first = NULL;
    for (int left = pick(g, 2) + (depth < 2); left > 0 && g->count < MOST_NODES - 40; left--) {
        Statement *s = &g->nodes[g->count++];
        s->kind = depth < 2 && pick(g, depth ? 4 : 2) == 0 ? (pick(g, 3) ? IF : CHOOSE) : (Kind)pick(g, WIN);
        s->kind = s->kind == SHUT && pick(g, 2) ? OPEN : s->kind;
        s->a = pick(g, MAPS);
        s->map = g->making;
        s->test = make_test(g, TESTS);
        s->yes = s->kind >= IF ? make_block(g, depth + 1) : NULL;
        s->no = s->kind >= IF ? make_block(g, depth + 1) : NULL;
        if (g->family == QUESTS && s->kind >= EARN && s->kind <= LOWER && pick(g, 6)) {
            s->kind = (Kind[]){REWARD, FINE, SCORE, FORFEIT}[s->kind - EARN];
        }
        s->next = first;
        first = s;
    }
    return first;
}

static Statement *guarded(Game *g, const Statement *inner)
{
    Statement *s = &g->nodes[g->count++];
    *s = (Statement){.kind = IF, .test = make_test(g, IS_LUCKY), .yes = inner};
    return s;
}

/* Puts a gain before most handlers, at times behind a test. */
static void add_quests(Game *g)
{
    bool pay = pick(g, 2);
    for (int map = 0; map < MAPS; map++) {
        for (int i = 0; i < ON_PLATE; i++) {
            Statement *gain = &g->nodes[g->count++];
            *gain = (Statement){.kind = pay ? REWARD : pick(g, 3) ? SCORE : SCORE_BY_PROC, .a = (uint8_t)map};
            if (!pay && i == 0) {
                Statement *other = &g->nodes[g->count++];
                Statement *choice = &g->nodes[g->count++];
                *other = (Statement){.kind = SCORE_BY_PROC, .a = gain->a};
                *choice = (Statement){.kind = CHOOSE, .test = make_test(g, TESTS), .yes = gain, .no = other};
                gain = choice;
            }
            Statement *first = pick(g, 3) ? guarded(g, gain) : gain;
            first->next = g->handlers[map][i];
            g->handlers[map][i] = first;
        }
    }
}

/* Steps on most maps count up or down, and at times do more. */
static void add_steps(Game *g)
{
    static const Statement drift = {.kind = DRIFT};
    for (int map = 0; map < MAPS; map++) {
        g->making = (uint8_t)map;
        Statement *count = &g->nodes[g->count++];
        *count = (Statement){.kind = pick(g, 2) ? RAISE : LOWER};
        count->next = pick(g, 2) ? guarded(g, pick(g, 2) ? make_block(g, 2) : &drift) : NULL;
        g->handlers[map][ON_STEP] = pick(g, 4) ? count : count->next;
    }
}

static void make_game(Game *g)
{
    static const Statement win = {.kind = WIN}, shop = {.kind = SHOP};
    if (g->family != QUESTS || pick(g, 4) == 0) {
        g->handlers[pick(g, MAPS)][0] = guarded(g, &shop);
    }
    g->handlers[pick(g, MAPS)][1] = guarded(g, &win);
    for (int map = 0; map < MAPS; map++) {
        g->making = (uint8_t)map;
        for (int i = 0; i < ON_STEP; i++) {
            if (!g->handlers[map][i] && (i < ON_PLATE || pick(g, 3) == 0)) {
                g->handlers[map][i] = make_block(g, 0);
            }
        }
        g->open_at_first |= (uint8_t)((pick(g, 4) != 0) << map);
        g->guards[map] = make_test(g, IS_LUCKY);
        g->doors[map][0] = pick(g, 2 * MAPS);
        g->doors[map][1] = pick(g, 2 * MAPS);
    }
    if (g->family == QUESTS) {
        add_quests(g);
    } else if (g->family == STEPS) {
        add_steps(g);
    }
}

static const char *write_test(Game *g, Test test)
{
    static const char *const texts[] = {NULL, "has key", "has gem", "gold >= 2", "n > 1", "chance 50"};
    const char *text = test.kind == IS_FLAG ? str_format(g->cx, "f%d", test.flag) : texts[test.kind];
    return str_format(g->cx, "%s%s", test.negated ? "not " : "", text);
}

static void write_block(Game *g, Bytes *text, const Statement *s)
{
    /* '@' stands for the statement's own number. */
    static const char *const texts[] = {NULL,
                                        "set f@",
                                        "clear f@",
                                        "if not has key { give key }",
                                        "take key",
                                        "if not has gem { give gem }",
                                        "take gem",
                                        "if gold < 2 and not has gem { give gold 2 }",
                                        "take gold 1",
                                        "if n < 3 { let n = n + 1 }",
                                        "if n > 0 { let n = n - 1 }",
                                        "tile m@.gate floor",
                                        "tile m@.gate reset",
                                        "hide m@.guard",
                                        "show m@.guard",
                                        "if at m@.plate { move player left }",
                                        "go m@.east",
                                        "stop",
                                        "lose",
                                        "win",
                                        NULL,
                                        NULL,
                                        "shop stall",
                                        "move player left",
                                        "if not q@ { set q@ let n = n + 1 }",
                                        "if not q@ { set q@ call score }",
                                        "if not forfeited { set forfeited let n = n - 1 }",
                                        "if not q@ { set q@ give gold 1 }",
                                        "if not fined { set fined take gold 2 }"};
    bytes_format(g->cx, text, "{\n");
    for (; s; s = s->next) {
        if (s->kind == SAY) {
            bytes_format(g->cx, text, "say \"line %td\"\n", s - g->nodes);
        } else if (texts[s->kind]) {
            bytes_format(g->cx, text, "%s\n",
                         g_strdelimit(str_format(g->cx, "%s", texts[s->kind]), "@", (char)('0' + s->a)));
        } else {
            bytes_format(g->cx, text, s->kind == IF ? "if %s " : "choose { \"Yes\" if %s ",
                         write_test(g, s->test));
            write_block(g, text, s->yes);
            bytes_format(g->cx, text, s->kind == IF ? "else " : "\"No\" ");
            write_block(g, text, s->no);
            bytes_format(g->cx, text, s->kind == IF ? "" : "}\n");
        }
    }
    bytes_format(g->cx, text, "}\n");
}

static const char *write_game(Game *g)
{
    Bytes yaml = {0};
    Bytes code = {0};
    const char *sheet = kit_path(g->cx, "assets/art/hero.png");
    bytes_format(
        g->cx, &yaml,
        "engine: rpg\ntitle: Random\nhardware: dmg\nstart: { at: m0.west, gold: %d }\nshops: { stall: [gem] "
        "}\n"
        "items: { key: { type: quest }, gem: { type: potion, heal: 1, price: %d, sell: %d } }\nmaps:\n",
        first_gold(g), GEM_PRICE, GEM_FETCHES);
    bytes_format(g->cx, &code, "proc score { let n = n + 2 }\n");
    bytes_format(g->cx, &code, "proc unused { set f0 set f1 set f2 let n = 0 }\n");
    for (int map = 0; map < MAPS; map++) {
        bytes_format(g->cx, &yaml,
                     "  m%d:\n    tileset: %s\n    tiles: { floor: 0 }\n    grid: "
                     "\"#a#b#c###\\n<wp.g.ne>\"\n    legend:\n"
                     "      '.': 0\n      '#': { tile: 1, solid: true }\n      g: { tile: 1, solid: true, "
                     "name: gate }\n"
                     "      w: { tile: 0, name: west }\n      e: { tile: 0, name: east }\n      p: { tile: "
                     "0, name: plate }\n"
                     "      n: { tile: 0, name: guard, sprite: %s, if: %s }\n",
                     map, sheet, sheet, write_test(g, g->guards[map]));
        if (g->open_at_first >> map & 1) {
            bytes_format(g->cx, &code, "on start { tile m%d.gate floor }\n", map);
        }
        for (int i = 0; i < SIGNS; i++) {
            bytes_format(g->cx, &yaml, "      %s: { tile: 1, solid: true, name: %s }\n", place_names[i],
                         place_names[i]);
        }
        for (int i = 0; i < 2; i++) {
            bytes_format(g->cx, &yaml, "      '%c': { tile: 0, name: door%d, to: m%d.%s }\n", "<>"[i], i,
                         g -> doors[map][i] / 2, g -> doors[map][i] % 2 ? "east" : "west");
        }
        for (int i = 0; i < HANDLERS; i++) {
            const char *trigger = i == ON_ENTER ? "enter" : i >= ON_PLATE ? "step" : "talk";
            const char *place = i >= ON_ENTER ? "" : str_format(g->cx, ".%s", place_names[i]);
            bytes_format(g->cx, &code, "on %s m%d%s ", trigger, map, place);
            write_block(g, &code, g->handlers[map][i]);
        }
    }
    support_file(g->cx, "scripts/all.cws", (const char *)code.items);
    return support_file(g->cx, "game.yaml", (const char *)yaml.items);
}
