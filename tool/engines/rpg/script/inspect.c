#include "engines/rpg/script/inspect.h"

#include "engines/rpg/database/database.h"
#include "engines/rpg/script/compiler.h"
#include "engines/rpg/world/world.h"
#include "gb/rpg/rules/battle/battle.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/script/requests.h"

#include <glib.h>

struct Condition {
    const RpgGame *game;
    Instructions code;
};

/* The rules keep their state in globals, and playtests run side by side. */
static GMutex rules_lock;

const Condition *inspect_condition(Context *cx, const RpgGame *game, const char *text, Location at)
{
    /* Whatever is wrong goes to the caller's context, and not to the build's. */
    RpgGame own = *game;
    own.cx = cx;
    Compiler c = {.cx = cx, .game = &own, .scripts = game->scripts, .only_looks = true};
    g_mutex_lock(&rules_lock);
    size_t errors = diag_error_count(cx);
    compile_whole_condition(&c, text, at);
    bool sound = diag_error_count(cx) == errors;
    g_mutex_unlock(&rules_lock);
    if (!sound) {
        return NULL;
    }
    labels_resolve(&c);
    return mem_copy(cx, &(Condition){game, c.code}, sizeof(Condition));
}

static const char *describe_spot(Context *cx, const World *world)
{
    Spot hero = game_state.hero;
    if (hero.map >= world->maps.count) {
        return "on no map";
    }
    const WorldMap *map = &world->maps.items[hero.map];
    const char *name = map->name;
    VEC_EACH (place, &map->places) {
        if (!place->is_actor && world_place_covers(place, (TiledPoint){hero.x, hero.y})) {
            name = str_format(cx, "%s.%s", map->name, place->name);
        }
    }
    return str_format(cx, "at %s (%u,%u)", name, hero.x, hero.y);
}

/* The questions that the rules cannot answer. A playtest's condition has no choice and no hook. */
static const World *inspected;

SCRIPT_ASK(at)
{
    return world_holds(inspected, operands[0].id, game_state.hero);
}

SCRIPT_ASK(choice)
{
    return 0;
}

SCRIPT_ASK(native_holds)
{
    return 0;
}

static int16_t (*const questions[OP_COUNT])(const ScriptValue *operands) = {
#define STATEMENT(name, usage, help)
#define QUESTION(name, usage, help) [OP_##name] = script_ask_##name,
#define FORM(name, usage, help)
#include "gb/rpg/rules/script/statements/all.def"
};

/* What a question has found. One that has no words of its own is shown by its usage. */
static const char *describe_answer(Context *cx, const RpgGame *game, uint8_t op, int16_t value)
{
    static const char *const outcomes[] = {"no battle has been fought", "the last battle was won",
                                           "the last battle was lost", "the party fled the last battle"};
    _Static_assert(COUNT_OF(outcomes) == BATTLE_FLED + 1, "words for each outcome");
    uint8_t subject = script_operands()[0].byte;
    const ScriptRow *row = script_rows;
    switch (op) {
    case OP_at:
        return str_format(cx, "the hero is %s", describe_spot(cx, game->world));
    case OP_gold:
    case OP_has_gold:
        return str_format(cx, "gold is %u", party.gold);
    case OP_has:
        return str_format(cx, "the party has %u of %s", bags_count(subject),
                          database_entry(game->database, SECTION_ITEMS, subject)->key);
    case OP_level:
        return str_format(cx, "%s is at level %d",
                          database_entry(game->database, SECTION_HEROES, subject)->key, value);
    case OP_in_party:
        return str_format(cx, "%s is %s the party",
                          database_entry(game->database, SECTION_HEROES, subject)->key,
                          value ? "in" : "not in");
    case OP_won:
    case OP_lost:
    case OP_fled:
        return outcomes[party.last_battle % COUNT_OF(outcomes)];
    default:
        while (row->op != op) {
            row++;
        }
        return str_format(cx, "'%s' is %d", row->usage, value);
    }
}

static const char *describe_read(Context *cx, const Scripts *scripts, const Instruction *read)
{
    if (read->op == OP_FLAG) {
        return str_format(cx, "%s is %s", scripts->flags.names.list.items[read->operand],
                          FLAG_IS_SET(read->operand) ? "set" : "clear");
    }
    return read->op == OP_VARIABLE
               ? str_format(cx, "%s is %d", scripts->variables.names.list.items[read->operand],
                            game_state.variables[read->operand])
               : NULL;
}

/* The condition is not in ROM, so a jump's Far is the index of an instruction, in a bank that tells it from
 * the machine's own moving on. */
static bool evaluate(Context *cx, const Condition *condition, Names *facts)
{
    script_abandon();
    inspected = condition->game->world;
    for (size_t next = 0; condition->code.items[next].op != OP_RETURN;) {
        const Instruction *now = &condition->code.items[next];
        ScriptInstruction packed = {now->op, {.far = {(uint16_t)now->operand, 1}}};
        const char *fact = describe_read(cx, condition->game->scripts, now);
        script.at.bank = 0;
        uint8_t op = script_execute(&packed);
        if (OP_IS_QUESTION(op)) {
            int16_t value = questions[op](script_operands());
            fact = describe_answer(cx, condition->game, op, value);
            script_answer(value);
        }
        if (fact) {
            names_add(cx, facts, fact);
        }
        next = script.at.bank ? (size_t)now->operand : next + 1;
    }
    return script_result() != 0;
}

bool inspect_holds(Context *cx, const Condition *condition, const ConsoleMemory *memory, const char **found)
{
    Names facts = {0};
    g_mutex_lock(&rules_lock);
    memory->read(memory->data, "game_state", &game_state, sizeof(game_state));
    memory->read(memory->data, "party", &party, sizeof(party));
    bool holds = evaluate(cx, condition, &facts);
    g_mutex_unlock(&rules_lock);
    VEC_PUSH(cx, &facts.list, facts.list.count ? NULL : "it is false");
    VEC_PUSH(cx, &facts.list, NULL);
    if (found) {
        *found = mem_own(cx, g_strjoinv(", and ", (char **)facts.list.items), g_free);
    }
    return holds;
}

const char *inspect_state(Context *cx, const RpgGame *game, const ConsoleMemory *memory)
{
    const Scripts *scripts = game->scripts;
    Bytes text = {0};
    g_mutex_lock(&rules_lock);
    memory->read(memory->data, "game_state", &game_state, sizeof(game_state));
    bytes_format(cx, &text, "The hero is %s\n", describe_spot(cx, game->world));
    for (size_t i = 0; i < scripts->flags.entries.count; i++) {
        if (FLAG_IS_SET(i)) {
            bytes_format(cx, &text, "%s is set\n", scripts->flags.names.list.items[i]);
        }
    }
    for (size_t i = 0; i < scripts->variables.entries.count; i++) {
        bytes_format(cx, &text, "%s = %d\n", scripts->variables.names.list.items[i], game_state.variables[i]);
    }
    g_mutex_unlock(&rules_lock);
    return (const char *)text.items;
}

Location inspect_running_line(const RpgGame *game, const ConsoleMemory *memory)
{
    Far next;
    memory->read(memory->data, "script", &next, sizeof(next));
    if (!next.address) {
        return NOWHERE;
    }
    /* A request has just been passed. Anywhere else, the next instruction is as good. */
    const Instruction *last = scripts_instruction_at(game->scripts, (Far){next.address - 1, next.bank});
    const Instruction *coming = scripts_instruction_at(game->scripts, next);
    const Instruction *running =
        last && (OP_IS_REQUEST(last->op) || !coming || !coming->at.source) ? last : coming;
    return running ? running->at : NOWHERE;
}

bool inspect_is_spinning(const ConsoleMemory *memory)
{
    uint8_t spinning;
    memory->read(memory->data, "script_spinning", &spinning, sizeof(spinning));
    return spinning;
}

bool inspect_has_step(PlaceId place)
{
    Far entry;
    return script_find(TRIGGER_STEP, place, &entry);
}
