/* Drives the ROM's script machine an instruction at a time. It hands the machine each fact just before that
 * reads it, and notes what the requests do to the facts. Those that change only what is seen need nothing. */
#include "engines/rpg/check/turn.h"

#include "gb/rpg/rules/script/requests.h"

static void lose_track(Turn *turn, const Instruction *now)
{
    turn_mark(turn, MARK_WILD, turn_index_of(turn, now));
    turn->guessed = true;
}

static void move(Turn *turn, const Instruction *now, int32_t post, const ScriptValue *operands)
{
    const World *world = turn->game->world;
    uint8_t map = turn->now.hero.map;
    bool is_hero = operands[0].id == PLAYER;
    if ((!is_hero && (post == NOT_FOUND || PLACE_MAP(operands[0].id) != map)) ||
        (now->op == OP_move_to && PLACE_MAP(operands[1].id) != map)) {
        return;
    }
    if (turn->blind) {
        lose_track(turn, now);
        return;
    }
    const Mover *mover = is_hero ? NULL : &turn->facts->movers.items[turn->facts->all.items[post].id];
    TiledPoint cell = {turn->now.hero.x, turn->now.hero.y};
    if (now->op == OP_move_to) {
        cell = world_landing(world, operands[1].id);
    } else {
        turn->is_bound_to_cell |= is_hero;
        cell = mover ? mover->cells.items[turn_learn(turn, (uint32_t)post)] : cell;
        TiledPoint next;
        for (int32_t left = MIN(operands[2].number, UINT8_MAX);
             left > 0 && world_neighbour(&world->maps.items[map], cell, operands[1].byte, &next) &&
             !actions_cell_is_solid(turn, map, next);
             left--) {
            cell = next;
        }
    }
    if (!mover) {
        actions_arrive(turn, map, cell);
        return;
    }
    VEC_EACH (known, &mover->cells) {
        if (same_point(*known, cell)) {
            turn_write(turn, (uint32_t)post, (int32_t)(known - mover->cells.items));
            return;
        }
    }
    lose_track(turn, now);
}

static void go(Turn *turn, PlaceId place)
{
    uint8_t depth = script.depth;
    actions_arrive(turn, PLACE_MAP(place), world_landing(turn->game->world, place));
    script_enter(PLACE_MAP(place));
    /* A long ring of maps may send the hero round for ever. */
    turn->breadth = script.depth < depth ? TURN_ENDS : turn->breadth;
}

/* What a blind amount is does not matter, but its sign does. */
static int32_t amount_of(const Turn *turn, ScriptValue value)
{
    return turn->blind ? 1 : SCRIPT_AMOUNT(value);
}

static void carry_out(Turn *turn, const Instruction *now, int32_t fact, const ScriptValue *operands)
{
    switch (now->op) {
    case OP_give:
        spoils_give(turn, operands[0].byte, amount_of(turn, operands[1]));
        break;
    case OP_take:
    case OP_take_gold:
        turn_add(turn, (uint32_t)fact, -amount_of(turn, operands[now->operand - 1]));
        break;
    case OP_give_gold:
        turn_add(turn, (uint32_t)fact, amount_of(turn, operands[0]));
        break;
    case OP_give_xp:
        for (uint32_t hero = 0; turn->blind && hero < database_count(turn->game->database, SECTION_HEROES);
             hero++) {
            turn_add(turn, FACT(turn, FACT_XP, hero), 1);
        }
        turn->now.xp = turn->blind ? 0 : SCRIPT_AMOUNT(operands[0]);
        break;
    case OP_join:
    case OP_leave:
        (now->op == OP_join ? spoils_join : spoils_leave)(turn, operands[0].byte);
        break;
    case OP_heal:
        turn_mark(turn, MARK_HEAL, 0);
        break;
    case OP_battle:
        spoils_battle(turn, operands[0].byte);
        break;
    case OP_shop:
        turn->now.phase = PHASE_SHOP;
        turn->now.shop = operands[0].byte;
        break;
    case OP_go:
        go(turn, operands[0].id);
        break;
    case OP_move:
    case OP_move_to:
        move(turn, now, fact, operands);
        break;
    case OP_tile:
    case OP_tile_like:
    case OP_tile_reset:
        if (fact != NOT_FOUND) {
            turn_write(turn, (uint32_t)fact, turn->game->world->changes.items[operands[1].id].look);
        }
        break;
    case OP_show:
    case OP_hide:
        if (fact != NOT_FOUND) {
            turn_write(turn, (uint32_t)fact, now->op == OP_show ? ACTOR_SHOWN : ACTOR_HIDDEN);
        }
        break;
    case OP_native:
        turn_mark(turn, MARK_INSTRUCTION, turn_index_of(turn, now));
        if (turn->facts->wild_hooks) {
            lose_track(turn, now);
        }
        break;
    case OP_win:
    case OP_lose:
        turn->now.phase = now->op == OP_win ? PHASE_WON : PHASE_LOST;
        break;
    case OP_speak:
    case OP_speak_before_choice:
        turn_mark(turn, MARK_INSTRUCTION, turn_index_of(turn, now));
        break;
    default:
        break;
    }
}

static int16_t *top(void)
{
    return &script.values[script.height - 1].number;
}

static void settle_top(Turn *turn)
{
    if (turn->blind) {
        *top() = (int16_t)turn_doubt(turn, 2);
        turn->blind = script.height > 1;
    }
}

/* The player takes or passes each option as it is offered, which spares a situation for each set of options.
 */
static void offer(Turn *turn, const Instruction *now)
{
    bool takes = (turn->blind || *top()) && turn_choose(turn, 2) == 0;
    settle_top(turn);
    bool offered = script_result() != 0;
    /* A jump to the next option follows, and then the option's block. */
    script.at =
        scripts_far(turn->game->scripts, (uint32_t)turn_index_of(turn, now) + (offered && takes ? 2 : 1));
    if (offered) {
        turn_mark(turn, MARK_INSTRUCTION, turn_index_of(turn, now));
        turn_deed(turn, (Deed){.kind = takes ? DEED_CHOOSE : DEED_PASS, .instruction = now});
        script.offered = !takes;
    }
}

static void before_instruction(Turn *turn, const Instruction *now, uint32_t fact)
{
    if (now->op == OP_FLAG) {
        turn_read(turn, fact) ? FLAG_SET(now->operand) : FLAG_CLEAR(now->operand);
    } else if (now->op == OP_VARIABLE) {
        game_state.variables[now->operand] = answers_read(turn, now, fact);
    } else if (now->op == OP_LET && turn->relative) {
        turn_add(turn, fact, *top() - game_state.variables[now->operand]);
    } else if (now->op == OP_UNLESS || now->op == OP_AND || now->op == OP_OR) {
        settle_top(turn);
    } else if (now->op == OP_JUMP && (size_t)now->operand <= turn_index_of(turn, now)) {
        turn->breadth = TURN_ENDS;
    }
}

static void after_instruction(Turn *turn, const Instruction *now, int32_t fact)
{
    if (op_leads_on(now->op)) {
        turn_mark(turn, MARK_INSTRUCTION, turn_index_of(turn, now));
    }
    if (OP_IS_QUESTION(now->op)) {
        int16_t value = answers_give(turn, now, (uint32_t)fact, script_operands());
        script_answer(value);
    } else if (OP_IS_REQUEST(now->op)) {
        carry_out(turn, now, fact, script_operands());
    } else if (now->op == OP_SET || now->op == OP_CLEAR) {
        turn_write(turn, (uint32_t)fact, FLAG_IS_SET(now->operand));
    } else if (now->op == OP_LET && !turn->relative) {
        turn_write(turn, (uint32_t)fact, game_state.variables[now->operand]);
    } else if (now->op == OP_DICE) {
        int32_t count = now->operand >> 8;
        *top() = (int16_t)(count +
                           (int32_t)turn_choose(turn, (uint32_t)(count * ((now->operand & 0xFF) - 1) + 1)));
        turn_deed(turn, (Deed){.kind = DEED_LUCK, .value = *top(), .instruction = now});
    }
}

void effects_step(Turn *turn)
{
    const Instruction *now = scripts_instruction_at(turn->game->scripts, script.at);
    if (now && now->op == OP_OFFER) {
        offer(turn, now);
        return;
    }
    int32_t fact = now ? facts_touched(turn->facts, now) : NOT_FOUND;
    if (now) {
        before_instruction(turn, now, (uint32_t)fact);
    }
    script.fuel = 1;
    script_run();
    if (now) {
        after_instruction(turn, now, fact);
    }
    if (script.height == 0) {
        turn->blind = turn->relative = false;
    }
}

bool effects_actor_is_there(Turn *turn, PlaceId actor)
{
    const WorldPlace *place = world_place(turn->game->world, actor);
    int16_t shown =
        (int16_t)(place->kept == NOT_KEPT ? ACTOR_AS_WRITTEN
                                          : turn_learn(turn, FACT(turn, FACT_SHOWN, place->kept)));
    Far entry;
    if (shown != ACTOR_AS_WRITTEN || !script_find(TRIGGER_THERE, actor, &entry)) {
        return shown != ACTOR_HIDDEN;
    }
    for (script_begin(&entry); script.depth;) {
        effects_step(turn);
    }
    settle_top(turn);
    return script_result() != 0;
}
