/* What a game's scripts and tables do with each fact. */
#include "engines/rpg/check/tally.h"

#include "gb/rpg/rules/battle/battle.h"

#include <glib.h>
#include <string.h>

enum { LARGEST_GROUP = 8 };

static void list_facts(Context *cx, Facts *facts)
{
    const RpgGame *game = facts->game;
    size_t heroes = database_count(game->database, SECTION_HEROES);
    const size_t counts[] = {game->scripts->flags.entries.count,
                             game->scripts->variables.entries.count,
                             database_count(game->database, SECTION_ITEMS),
                             1,
                             heroes,
                             heroes,
                             1,
                             game->world->sites.count,
                             game->world->kept_actors.count,
                             facts->movers.count,
                             0};
    _Static_assert(COUNT_OF(counts) == FACT_KINDS, "a count for each kind");
    for (size_t kind = 0; kind < FACT_KINDS; kind++) {
        facts->first[kind] = (uint32_t)facts->all.count;
        for (size_t id = 0; id < counts[kind]; id++) {
            bool is_count = kind == FACT_ITEM || kind == FACT_GOLD || kind == FACT_XP;
            VEC_PUSH(cx, &facts->all, (Fact){.kind = (FactKind)kind, .id = (uint16_t)id, .counts = is_count});
        }
    }
    int16_t *start = NEW_ARRAY(cx, int16_t, facts->all.count);
    memset(&game_state, 0, sizeof(game_state));
    party_begin();
    facts_read_globals(facts, start);
    VEC_EACH (fact, &facts->all) {
        fact->start = start[fact - facts->all.items];
    }
}

static void meet(Fact *fact, int32_t constant)
{
    fact->lowest = MIN(fact->lowest, constant);
    fact->highest = MAX(fact->highest, constant);
}

/* The most that a number or dice can be, or 0 for anything else. */
static int32_t size_of(const Instruction *term)
{
    return term->op == OP_NUMBER ? term->operand
           : term->op == OP_DICE ? (term->operand >> 8) * (term->operand & 0xFF)
                                 : 0;
}

static void survey_let(Fact *fact, const Instruction *let)
{
    const Instruction *last = let - 1;
    meet(fact, size_of(last));
    if (last->op == OP_NUMBER || last->op == OP_DICE) {
        return;
    }
    fact->counts = true;
    meet(fact, last->op == OP_REMAINDER ? size_of(last - 1) : 0);
    bool adds = last->op == OP_ADD && size_of(last - 1) > 0;
    fact->goes_down |= !adds || last[-2].op != OP_VARIABLE || last[-2].operand != let->operand;
    if (adds || last->op == OP_SUBTRACT) {
        *(adds ? &fact->gained : &fact->spent) += abs(size_of(last - 1));
    }
}

/* A constant on either side of what was read. */
static int32_t compared_with(const Instruction *read)
{
    const Instruction *first = OP_IS_REQUEST(read->op) ? read - read->operand : read;
    return read[1].op == OP_NUMBER                          ? read[1].operand
           : first->height > 0 && first[-1].op == OP_NUMBER ? first[-1].operand
                                                            : 0;
}

static void survey_instruction(Facts *facts, const Instruction *now, Fact *fact)
{
    fact->read |= OP_READS(now->op);
    switch (now->op) {
    case OP_VARIABLE:
    case OP_gold:
        meet(fact, compared_with(now));
        break;
    case OP_level:
        meet(fact, database_level_xp(
                       (uint8_t)CLAMP(compared_with(now) + 1, 1, facts->game->database->root.top_level)));
        break;
    case OP_LET:
        survey_let(fact, now);
        break;
    case OP_has:
    case OP_has_gold:
        meet(fact, size_of(now - 1));
        break;
    case OP_give:
    case OP_give_gold:
        fact->gained += MAX(size_of(now - 1), 1);
        break;
    case OP_take:
    case OP_take_gold:
        fact->spent += MAX(size_of(now - 1), 1);
        break;
    default:
        break;
    }
}

typedef struct {
    Facts *facts;
    bool is_everywhere; /* the handler is of a map, or of every step */
    bool counts;        /* it touches a count of steps */
} Pacing;

static void note_stepped(void *data, const Instruction *now)
{
    Pacing *pacing = data;
    int32_t number = facts_touched(pacing->facts, now);
    if (number != NOT_FOUND && !OP_READS(now->op)) {
        Fact *fact = &pacing->facts->all.items[number];
        fact->stepped |= fact->counts && (pacing->is_everywhere || fact->kind == FACT_VARIABLE);
    }
}

static void note_counting(void *data, const Instruction *now)
{
    Pacing *pacing = data;
    int32_t number = facts_touched(pacing->facts, now);
    pacing->counts |= number != NOT_FOUND && pacing->facts->all.items[number].stepped;
}

static void note_paced(void *data, const Instruction *now)
{
    const Pacing *pacing = data;
    int32_t number = facts_touched(pacing->facts, now);
    if (number != NOT_FOUND && !OP_READS(now->op)) {
        pacing->facts->all.items[number].paced |= pacing->counts;
    }
}

static void survey_steps(Facts *facts)
{
    const Scripts *scripts = facts->game->scripts;
    for (int pass = 0; pass < 2; pass++) {
        VEC_EACH (routine, &scripts->routines) {
            const Trigger *trigger = routine_trigger(scripts, routine);
            Pacing pacing = {facts, trigger && trigger->kind == TRIGGER_ANY_STEP, false};
            if (pacing.is_everywhere || (trigger && trigger->kind == TRIGGER_STEP &&
                                         world_place(facts->game->world, trigger->id)->cells.count > 1)) {
                routine_visit(scripts, routine, pass == 0 ? note_stepped : note_counting, &pacing);
                routine_visit(scripts, routine, note_paced, &pacing);
            }
        }
    }
}

static void add_to_group(Context *cx, const Facts *facts, Group *group, const Instruction *now)
{
    int32_t fact = facts_touched(facts, now);
    size_t at = 0;
    while (at < group->count && (int32_t)group->items[at].fact != fact) {
        at++;
    }
    if (fact == NOT_FOUND || at > LARGEST_GROUP) {
        return;
    }
    if (at == group->count) {
        VEC_PUSH(cx, group, (Member){.fact = (uint32_t)fact});
    }
    *(OP_READS(now->op) ? &group->items[at].read : &group->items[at].changed) = true;
}

/* A small routine is one group. In a large one, each statement of the outermost block is. */
static void group_routine(Context *cx, Facts *facts, const Routine *routine)
{
    const Instruction *code = facts->game->scripts->code.items;
    size_t before = facts->groups.count;
    Group whole = {0};
    Group part = {0};
    uint32_t reach = 0;
    for (uint32_t i = routine->first; i < routine->end; i++) {
        add_to_group(cx, facts, &whole, &code[i]);
        add_to_group(cx, facts, &part, &code[i]);
        if (i >= routine->body && code[i].op >= OP_JUMP && code[i].op <= OP_OR) {
            reach = MAX(reach, (uint32_t)code[i].operand);
        }
        if (i + 1 == routine->end || (i + 1 >= reach && code[i + 1].height == 0)) {
            if (part.count && part.count <= LARGEST_GROUP) {
                VEC_PUSH(cx, &facts->groups, part);
            }
            part = (Group){0};
        }
    }
    if (whole.count <= LARGEST_GROUP) {
        facts->groups.count = before;
        VEC_PUSH(cx, &facts->groups, whole);
    }
}

/* Whether a question about the last battle can be come to without passing one. */
static bool recalls_battle(Context *cx, const Instruction *code, const Routine *routine)
{
    bool *landed_on = NEW_ARRAY(cx, bool, routine->end - routine->first); /* by a jump that passed none */
    bool unfought = true;
    for (uint32_t i = routine->first; i < routine->end; i++) {
        uint8_t op = code[i].op;
        uint32_t target = (uint32_t)code[i].operand;
        unfought = (unfought || landed_on[i - routine->first]) && op != OP_battle;
        if (unfought && (op == OP_won || op == OP_lost || op == OP_fled)) {
            return true;
        }
        if (unfought && op >= OP_JUMP && op <= OP_OR && target > i && target < routine->end) {
            landed_on[target - routine->first] = true;
        }
    }
    return false;
}

static void survey_scripts(Context *cx, Facts *facts)
{
    const Scripts *scripts = facts->game->scripts;
    VEC_EACH (now, &scripts->code) {
        int32_t number = facts_touched(facts, now);
        if (number != NOT_FOUND) {
            survey_instruction(facts, now, &facts->all.items[number]);
        }
        facts->has_shop |= now->op == OP_shop;
    }
    VEC_EACH (routine, &scripts->routines) {
        group_routine(cx, facts, routine);
        facts->recalls_battles |= recalls_battle(cx, scripts->code.items, routine);
        const Trigger *trigger = routine_trigger(scripts, routine);
        if (trigger && trigger->kind == TRIGGER_USE) {
            fact_at(facts, FACT_ITEM, trigger->id)->read = true;
        }
    }
}

static bool look_changes_solidity(const World *world, PlaceId site)
{
    const WorldPlace *place = world_place(world, site);
    const WorldMap *map = &world->maps.items[PLACE_MAP(site)];
    VEC_EACH (change, &place->changes) {
        const uint8_t *flags = world->changes.items[*change].flags;
        for (size_t i = 0; i < place->cells.count; i++) {
            TiledPoint cell = place->cells.items[i];
            if (CELL_IS_SOLID(flags[i]) != world_is_wall(map, cell)) {
                return true;
            }
        }
    }
    return false;
}

static void survey_plain_facts(Facts *facts)
{
    const World *world = facts->game->world;
    VEC_EACH (fact, &facts->all) {
        if (fact->kind == FACT_ITEM && fact->read && item_is_for_sale(facts, fact->id)) {
            fact_at(facts, FACT_GOLD, 0)->read = true;
        }
        if (fact->kind == FACT_LOOK) {
            fact->read = look_changes_solidity(world, world->sites.items[fact->id]);
            meet(fact, (int32_t)world_place(world, world->sites.items[fact->id])->changes.count);
        } else if (fact->kind == FACT_SHOWN || fact->kind == FACT_POST) {
            fact->read = true;
            meet(fact, fact->kind == FACT_SHOWN ? ACTOR_HIDDEN
                                                : (int32_t)facts->movers.items[fact->id].cells.count - 1);
        } else if (fact->kind != FACT_VARIABLE) {
            meet(fact, fact->kind == FACT_BATTLE ? BATTLE_FLED : 1);
        }
    }
}

/* A hero who leaves takes a bag along, and which items are in it is the player's doing. */
static void survey_party(Facts *facts)
{
    const Database *database = facts->game->database;
    size_t heroes = database_count(database, SECTION_HEROES);
    bool leaves = heroes > SIDE_SIZE;
    bool takes_xp = false;
    VEC_EACH (now, &facts->game->scripts->code) {
        leaves |= now->op == OP_leave && heroes > 1;
        takes_xp |= now->op == OP_take_xp;
    }
    for (size_t hero = 0; hero < heroes; hero++) {
        VEC_EACH (slot, &database->heroes[hero].items) {
            fact_at(facts, FACT_ITEM, slot->item)->gained +=
                party_has_member((uint8_t)hero) ? 0 : slot->count;
        }
    }
    VEC_EACH (fact, &facts->all) {
        fact->unsure |= (fact->kind == FACT_ITEM && leaves && database->items[fact->id].type != ITEM_QUEST) ||
                        (fact->kind == FACT_XP && takes_xp);
    }
    for (size_t i = 0; i < database_count(database, SECTION_ENCOUNTERS); i++) {
        VEC_EACH (loot, &database->encounters[i].loot) {
            (loot->item == NO_ID ? fact_at(facts, FACT_GOLD, 0) : fact_at(facts, FACT_ITEM, loot->item))
                ->gained += loot->count;
        }
    }
}

Facts *facts_survey(Context *cx, const RpgGame *game)
{
    Facts *facts = NEW(cx, Facts);
    facts->game = game;
    facts->loose = true;
    facts_find_movers(cx, facts);
    list_facts(cx, facts);
    survey_scripts(cx, facts);
    survey_steps(facts);
    survey_plain_facts(facts);
    survey_party(facts);
    facts_survey_hooks(cx, facts);
    tally_survey(cx, facts);
    facts_set_focus(facts, NULL);
    return facts;
}
