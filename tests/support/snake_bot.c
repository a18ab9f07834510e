#include "tests/support/snake_bot.h"

#include "emulator/inspect.h"
#include "games/starters/snake/src/field.h"
#include "games/starters/snake/src/round.h"

enum { NEARLY_FULL = 10, SAFE_GAP = 4, MOST_FRAMES = 100000 };
enum { IN_STEP, IN_ARRIVE, IN_SOUND, ROUTINES };

typedef struct {
    Watcher watcher;
    BusAddress entries[ROUTINES];
    int last;
    int routine;                       /* or ROUTINES */
    uint16_t routine_sp, interrupt_sp; /* 0 outside one */
    uint32_t cycles[ROUTINES];
    uint32_t step; /* of them all, since the last step began */
    bool nearly_full;
    SnakeCosts costs;
} Meter;

static void end_routine(Meter *meter)
{
    SnakeCosts *costs = &meter->costs;
    meter->step = (meter->routine == IN_STEP ? 0 : meter->step) + meter->cycles[meter->routine];
    costs->steps += meter->routine == IN_ARRIVE;
    costs->all_steps += meter->cycles[meter->routine];
    costs->worst_with_sound = MAX(costs->worst_with_sound, meter->step);
    if (meter->routine == IN_ARRIVE) {
        costs->worst_step = MAX(costs->worst_step, meter->step);
        costs->worst_on_full_field = MAX(costs->worst_on_full_field, meter->nearly_full ? meter->step : 0);
    }
    meter->routine = ROUTINES;
}

static void count(Watcher *watcher, const Instruction *instruction)
{
    Meter *meter = (Meter *)watcher;
    if (instruction->opcode == OPCODE_INTERRUPT && !meter->interrupt_sp) {
        meter->interrupt_sp = instruction->sp_before;
    }
    if (meter->interrupt_sp) {
        meter->interrupt_sp = instruction->sp == meter->interrupt_sp ? 0 : meter->interrupt_sp;
        return;
    }
    for (int i = 0; i < ROUTINES && meter->routine == ROUTINES; i++) {
        /* A sound that follows a sound is the jingle of the win. */
        if (instruction->at == meter->entries[i] && (i != IN_SOUND || meter->last != IN_SOUND)) {
            meter->last = meter->routine = i;
            meter->routine_sp = instruction->sp_before;
            meter->cycles[i] = 0;
        }
    }
    if (meter->routine != ROUTINES) {
        meter->cycles[meter->routine] += instruction->cycles;
        if (instruction->sp > meter->routine_sp) {
            end_routine(meter);
        }
    }
}

/* A cell's place on a round of the whole field: down and up the columns, and back along the top row. */
static int place_on_round(uint32_t cell)
{
    int x = (int)(cell % ROW) - FIELD_LEFT, y = (int)(cell / ROW) - FIELD_TOP;
    return y == 0 ? FIELD_CELLS - 1 - x : x * (FIELD_HEIGHT - 1) + (x % 2 ? FIELD_HEIGHT - 1 - y : y - 1);
}

static int distance(uint32_t from, uint32_t to)
{
    return (place_on_round(to) - place_on_round(from) + FIELD_CELLS) % FIELD_CELLS;
}

/* The longest short cut that passes neither the apple nor the tail. */
static uint8_t choose_way(Playtest *test, const uint8_t *field, uint32_t at)
{
    static const int strides[WAYS] = {1, -1, -ROW, ROW};
    int room = playtest_global(test, "free_count", 2) < FIELD_CELLS / 2
                   ? 1
                   : distance(at, playtest_global(test, "tail", 2)) - SAFE_GAP;
    int most = MAX(1, MIN(room, distance(at, playtest_global(test, "apple", 2)))), best = 0;
    uint8_t chosen = field[at];
    for (uint8_t way = 0; way < WAYS; way++) {
        uint32_t next = (uint32_t)((int)at + strides[way]);
        if (field[next] != WALL && distance(at, next) > best && distance(at, next) <= most) {
            best = distance(at, next);
            chosen = way;
        }
    }
    return chosen;
}

Playtest *snake_bot_open(Context *cx, const char *project, Model model)
{
    PlayTarget *target = NEW(cx, PlayTarget);
    PlayOptions *options = NEW(cx, PlayOptions);
    bool ready = target_load(cx, project, target) &&
                 target_setup(cx, target, &(MachineChoice){CORE_STEPPER, model, false}, &options->setup);
    return ready ? playtest_new(cx, target, options) : NULL;
}

SnakeCosts snake_bot_play(Playtest *test, uint16_t seed)
{
    static const Buttons keys[WAYS] = {BUTTON_RIGHT, BUTTON_LEFT, BUTTON_UP, BUTTON_DOWN};
    Context *cx = playtest_context(test);
    playtest_run_text(test,
                      str_format(cx, "seed %u; wait 60; press left 2; wait 8; press start; until state == %d",
                                 seed, STATE_READY));
    Meter *meter = NEW(cx, Meter);
    *meter = (Meter){.watcher.instruction = count, .routine = ROUTINES};
    meter->entries[IN_STEP] = playtest_address(test, "step");
    meter->entries[IN_ARRIVE] = playtest_address(test, "board_arrive");
    meter->entries[IN_SOUND] = playtest_address(test, "sound_play");
    inspector_add(emulator_inspector(playtest_emulator(test)), &meter->watcher);
    for (uint32_t seen = 0, at; playtest_global(test, "state", 1) != STATE_WON && !playtest_failed(test);
         seen = at) {
        Buttons key = 0;
        at = playtest_global(test, "head", 2);
        if (at != seen) {
            uint8_t field[ALL_CELLS];
            playtest_read(test, "cells", field, sizeof field);
            uint32_t left = playtest_global(test, "free_count", 2);
            if (left && field[playtest_global(test, "apple", 2)] != FREE) {
                playtest_fail(test, "the apple is on no free cell");
            }
            meter->nearly_full = left < NEARLY_FULL;
            uint8_t way = choose_way(test, field, at);
            key = way == field[at] ? 0 : keys[way];
        }
        if (playtest_hold(test, key, 1) &&
            (playtest_global(test, "state", 1) == STATE_CRASHED || playtest_frames(test) > MOST_FRAMES)) {
            playtest_fail(test, "the snake got no further than %u apples", playtest_global(test, "score", 2));
        }
    }
    return meter->costs;
}
