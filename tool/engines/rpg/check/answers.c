/* The values that a script reads, and the answers to its questions. */
#include "engines/rpg/check/turn.h"

#include "gb/rpg/rules/script/requests.h"

static bool is_branch(uint8_t op)
{
    return op == OP_UNLESS || op == OP_AND || op == OP_OR || op == OP_OFFER || op == OP_NOT ||
           op == OP_RETURN;
}

static bool is_compared_with_constant(const Instruction *read)
{
    return read[1].op == OP_NUMBER && read[2].op >= OP_EQUAL && read[2].op <= OP_AT_LEAST;
}

/* A value that stands for all beyond it too will do where it is only tested against a constant short of it.
 */
static bool tests_alike(const Instruction *read, int32_t value)
{
    const Instruction *next = read + 1;
    if (is_branch(next->op)) {
        return value != 0;
    }
    return is_compared_with_constant(read) && (value > 0 ? next->operand < value : next->operand > value);
}

static void doubt_value(Turn *turn, uint32_t fact)
{
    turn->blind = true;
    turn_mark(turn, MARK_DOUBT, fact);
}

int16_t answers_read(Turn *turn, const Instruction *read, uint32_t fact)
{
    if (turn_adds_unread(turn, fact) && read->op == OP_VARIABLE && read->height == 0 &&
        instruction_adds_to_itself(read)) {
        turn->relative = true;
        return 0;
    }
    int16_t value = is_compared_with_constant(read) ? turn_compare(turn, fact, read[1].operand)
                    : is_branch(read[1].op)         ? turn_compare(turn, fact, 0)
                                                    : turn_read(turn, fact);
    if (turn_is_beyond(turn, fact, value) && !tests_alike(read, value)) {
        turn->relative = read->op == OP_VARIABLE && instruction_adds_to_itself(read);
        if (!turn->relative) {
            doubt_value(turn, fact);
        }
    }
    return value;
}

static int16_t level_of(Turn *turn, const Instruction *read, uint32_t fact)
{
    int16_t xp = turn_read(turn, fact);
    uint8_t top = turn->game->database->root.top_level;
    uint8_t level = 1;
    while (level < top && database_level_xp(level + 1) <= xp) {
        level++;
    }
    if (level < top && turn_is_beyond(turn, fact, xp) && !tests_alike(read, level)) {
        doubt_value(turn, fact);
    }
    return level;
}

static int16_t has(Turn *turn, uint32_t fact, int16_t amount)
{
    int16_t value = turn_compare(turn, fact, amount);
    if (turn_is_beyond(turn, fact, value) && amount > value) {
        doubt_value(turn, fact);
    }
    return (int16_t)(value >= amount);
}

static int16_t luck(Turn *turn, const Instruction *now, bool can_fail, bool can_hold)
{
    if (turn->blind || !can_fail || !can_hold) {
        return can_hold;
    }
    int16_t holds = (int16_t)!turn_choose(turn, 2);
    turn_deed(turn, (Deed){.kind = DEED_LUCK, .value = holds, .instruction = now});
    return holds;
}

/* By the weakest hero as they start, and the strongest at the top level. */
static int16_t roll(Turn *turn, const Instruction *now, uint8_t stat, int16_t penalty)
{
    const Database *database = turn->game->database;
    int32_t least = UINT8_MAX;
    int32_t most = 0;
    for (size_t i = 0; i < database_count(database, SECTION_HEROES); i++) {
        const HeroRecord *hero = &database->heroes[i].record;
        least = MIN(least, hero->stats[stat]);
        most = MAX(most,
                   MIN(hero->stats[stat] + hero->growth[stat] * (database->root.top_level - 1), UINT8_MAX));
    }
    return luck(turn, now, 99 - least + penalty > 0, penalty <= most);
}

static int16_t ask_native(Turn *turn, const Instruction *now)
{
    turn_mark(turn, MARK_INSTRUCTION, turn_index_of(turn, now));
    if (turn->facts->wild_hooks) {
        turn_mark(turn, MARK_WILD, turn_index_of(turn, now));
    }
    turn->breadth = TURN_ENDS;
    turn->guessed = true;
    turn->blind = !turn->real;
    return (int16_t)(turn->real && turn_doubt(turn, 2));
}

int16_t answers_give(Turn *turn, const Instruction *now, uint32_t fact, const ScriptValue *operands)
{
    switch (now->op) {
    case OP_has:
    case OP_has_gold:
        return has(turn, fact, operands[now->operand - 1].number);
    case OP_gold:
    case OP_in_party:
        return answers_read(turn, now, fact);
    case OP_level:
        return level_of(turn, now, fact);
    case OP_won:
    case OP_lost:
    case OP_fled:
        party.last_battle = (uint8_t)turn_read(turn, fact);
        return (now->op == OP_won    ? script_ask_won
                : now->op == OP_lost ? script_ask_lost
                                     : script_ask_fled)(operands);
    case OP_at:
        return world_holds(turn->game->world, operands[0].id, turn->now.hero);
    case OP_chance:
        return luck(turn, now, operands[0].number<100, operands[0].number> 0);
    case OP_roll:
        return roll(turn, now, operands[0].byte, operands[1].number);
    case OP_choice:
        turn->now.phase = script.offered ? PHASE_VOID : PHASE_BUSY;
        return 0;
    default:
        return ask_native(turn, now);
    }
}
