/* Naming facts, and finding them in the scripts. */
#include "engines/rpg/check/facts.h"

#include "gb/rpg/rules/party/bags.h"

#include <glib.h>
#include <string.h>

const Instruction *operand_start(const Instruction *request, uint8_t operand)
{
    const Instruction *start = request - 1;
    while (start->height != request->height - request->operand + operand) {
        start--;
    }
    return start;
}

bool instruction_adds_to_itself(const Instruction *read)
{
    return (read[1].op == OP_NUMBER || read[1].op == OP_DICE) &&
           (read[2].op == OP_ADD || read[2].op == OP_SUBTRACT) && read[3].op == OP_LET &&
           read[3].operand == read->operand;
}

bool op_leads_on(uint8_t op)
{
    return op == OP_win || op == OP_go || op == OP_tile || op == OP_tile_like || op == OP_tile_reset ||
           op == OP_hide || op == OP_show || op == OP_give || op == OP_join || op == OP_SET;
}

bool group_changes(const Group *group, uint32_t fact)
{
    VEC_EACH (member, group) {
        if (member->fact == fact) {
            return member->changed;
        }
    }
    return false;
}

bool item_can_be_sold(const Item *item)
{
    return item->type != ITEM_QUEST && item->sell > 0;
}

bool item_is_for_sale(const Facts *facts, uint16_t item)
{
    const Database *database = facts->game->database;
    for (size_t i = 0; facts->has_shop && i < database_count(database, SECTION_SHOPS); i++) {
        if (database->shops[i].count && memchr(database->shops[i].items, item, database->shops[i].count)) {
            return true;
        }
    }
    return false;
}

int32_t facts_mover(const Facts *facts, PlaceId actor)
{
    VEC_EACH (mover, &facts->movers) {
        if (mover->actor == actor) {
            return (int32_t)(mover - facts->movers.items);
        }
    }
    return NOT_FOUND;
}

static int32_t number_if(const Facts *facts, FactKind kind, bool exists, int32_t id)
{
    return exists ? (int32_t)fact_number(facts, kind, (uint32_t)id) : NOT_FOUND;
}

int32_t facts_touched(const Facts *facts, const Instruction *instruction)
{
    uint8_t op = instruction->op;
    bool has_operand = OP_IS_REQUEST(op) && instruction->operand > 0;
    int32_t id = has_operand ? operand_start(instruction, 0)->operand : instruction->operand;
    const WorldPlace *place = NULL;
    switch (op) {
    case OP_FLAG:
    case OP_SET:
    case OP_CLEAR:
        return number_if(facts, FACT_FLAG, true, id);
    case OP_VARIABLE:
    case OP_LET:
        return number_if(facts, FACT_VARIABLE, true, id);
    case OP_has:
    case OP_give:
    case OP_take:
        return number_if(facts, FACT_ITEM, true, id);
    case OP_gold:
    case OP_has_gold:
    case OP_give_gold:
    case OP_take_gold:
        return number_if(facts, FACT_GOLD, true, 0);
    case OP_level:
        return number_if(facts, FACT_XP, true, id);
    case OP_in_party:
    case OP_join:
    case OP_leave:
        return number_if(facts, FACT_MEMBER, true, id);
    case OP_won:
    case OP_lost:
    case OP_fled:
    case OP_battle:
        return number_if(facts, FACT_BATTLE, true, 0);
    case OP_tile:
    case OP_tile_like:
    case OP_tile_reset:
        place = world_place(facts->game->world, (PlaceId)id);
        return place ? number_if(facts, FACT_LOOK, place->changes.count > 0, place->site) : NOT_FOUND;
    case OP_show:
    case OP_hide:
        place = world_place(facts->game->world, (PlaceId)id);
        return place ? number_if(facts, FACT_SHOWN, true, place->kept) : NOT_FOUND;
    case OP_move:
    case OP_move_to:
        id = facts_mover(facts, (PlaceId)id);
        return number_if(facts, FACT_POST, id != NOT_FOUND, id);
    default:
        return NOT_FOUND;
    }
}

typedef struct {
    const Scripts *scripts;
    GHashTable *called;
    void (*visit)(void *data, const Instruction *instruction);
    void *data;
} Tour;

static void tour(const Tour *t, const Instruction *instruction, const Instruction *end)
{
    /* A proc's one OP_RETURN is its last instruction. */
    for (; instruction != end && instruction->op != OP_RETURN; instruction++) {
        t->visit(t->data, instruction);
        if (instruction->op == OP_CALL &&
            g_hash_table_add(t->called, GINT_TO_POINTER(instruction->operand))) {
            tour(t, &t->scripts->code.items[instruction->operand], NULL);
        }
    }
}

const Trigger *routine_trigger(const Scripts *scripts, const Routine *routine)
{
    return routine->trigger == NOT_FOUND ? NULL : &scripts->triggers.items[routine->trigger];
}

void routine_visit(const Scripts *scripts, const Routine *routine,
                   void (*visit)(void *data, const Instruction *instruction), void *data)
{
    Tour t = {scripts, g_hash_table_new(NULL, NULL), visit, data};
    tour(&t, scripts->code.items + routine->first, scripts->code.items + routine->end);
    g_hash_table_destroy(t.called);
}

typedef struct {
    const Facts *facts;
    bool matters;
} Weighing;

static void weigh(void *data, const Instruction *instruction)
{
    Weighing *weighing = data;
    uint8_t op = instruction->op;
    int32_t fact = OP_READS(op) ? NOT_FOUND : facts_touched(weighing->facts, instruction);
    bool moves_hero = (op == OP_move || op == OP_move_to) && operand_start(instruction, 0)->operand == PLAYER;
    weighing->matters |= moves_hero || op == OP_go || op == OP_lose ||
                         (fact != NOT_FOUND && weighing->facts->all.items[fact].followed);
}

bool facts_routine_matters(const Facts *facts, const Routine *routine)
{
    Weighing weighing = {facts, false};
    routine_visit(facts->game->scripts, routine, weigh, &weighing);
    return weighing.matters;
}

static void note_walk(void *walks, const Instruction *now)
{
    *(bool *)walks |= now->op == OP_move && operand_start(now, 0)->operand == PLAYER;
}

bool routine_walks_hero(const Scripts *scripts, const Routine *routine)
{
    bool walks = false;
    routine_visit(scripts, routine, note_walk, &walks);
    return walks;
}

const char *fact_name(Context *cx, const Facts *facts, const Fact *fact)
{
    const RpgGame *game = facts->game;
    switch (fact->kind) {
    case FACT_FLAG:
        return game->scripts->flags.names.list.items[fact->id];
    case FACT_VARIABLE:
        return game->scripts->variables.names.list.items[fact->id];
    case FACT_ITEM:
        return database_entry(game->database, SECTION_ITEMS, fact->id)->key;
    case FACT_GOLD:
        return "gold";
    case FACT_XP:
    case FACT_MEMBER:
        return str_format(cx, "%s %s", fact->kind == FACT_XP ? "level" : "in_party",
                          database_entry(game->database, SECTION_HEROES, fact->id)->key);
    case FACT_BATTLE:
        return "the last battle";
    case FACT_LOOK:
        return world_place_name(cx, game->world, game->world->sites.items[fact->id]);
    case FACT_SHOWN:
        return world_place_name(cx, game->world, game->world->kept_actors.items[fact->id]);
    default:
        return world_place_name(cx, game->world, facts->movers.items[fact->id].actor);
    }
}

static int32_t read_global(const Fact *fact)
{
    switch (fact->kind) {
    case FACT_FLAG:
        return FLAG_IS_SET(fact->id);
    case FACT_VARIABLE:
        return game_state.variables[fact->id];
    case FACT_ITEM:
        return bags_count((uint8_t)fact->id);
    case FACT_GOLD:
        return party.gold;
    case FACT_XP:
        return MIN(party.heroes[fact->id].xp, INT16_MAX);
    case FACT_MEMBER:
        return party_has_member((uint8_t)fact->id);
    case FACT_BATTLE:
        return party.last_battle;
    case FACT_LOOK:
        return game_state.looks[fact->id];
    case FACT_SHOWN:
        return game_state.actors[fact->id / 4] >> (fact->id % 4 * 2) & 3;
    default:
        return 0;
    }
}

void facts_read_globals(const Facts *facts, int16_t *values)
{
    for (size_t i = 0; i < facts->first[FACT_SHARE]; i++) {
        values[i] = (int16_t)read_global(&facts->all.items[i]);
    }
}
