/* Drives the script machine on the console. */
#include "gb/rpg/script/triggers.h"

#include "gb/lib/banked.h"
#include "gb/rpg/script/stage.h"
#include "gb/rpg/ui/dialogue.h"
#include "gb/rpg/world/world.h"

enum {
    FUEL_OF_SLICE = 4, /* instructions between two looks at the clock */
    MOST_SLICES = 32,  /* in a frame, for when the screen is faded or off */
    LINES_OF_SLICE = 18,
    LINES_OF_STATEMENT = 56,
};

/* Playtests look at it: the script has used up a frame, and made no statement's request since. */
bool script_spinning;

static Far entry;
/* The run has come to a statement, so there may be something to clear away. */
static bool was_seen;

static void serve(uint8_t op)
{
    const ScriptValue *operands = script_operands();
    int16_t value = 0;
    switch (op) {
#define STATEMENT(name, usage, help) \
    case OP_##name:                  \
        script_do_##name(operands);  \
        return;
#define QUESTION(name, usage, help)          \
    case OP_##name:                          \
        value = script_ask_##name(operands); \
        break;
#define FORM(name, usage, help)
#include "gb/rpg/rules/script/statements/all.def"
    default:
        break;
    }
    script_answer(value);
}

/* A hook counts only inside a handler, so that the condition of a bare `on step` may be one. */
static bool may_be_seen(uint8_t op)
{
    return !OP_IS_QUESTION(op) || op == OP_choice || (op == OP_native_holds && script.depth > 1);
}

static void get_ready(void)
{
    script.has_stirred = was_seen = true;
    world_take_control();
    world_pace(LINES_OF_STATEMENT);
}

bool script_go_on(void) BANKED
{
    bool ran = false;
    uint8_t slices = 0;
    uint8_t op;
    script.fuel = FUEL_OF_SLICE;
    while ((op = script_run()) != SCRIPT_DONE) {
        if (op == SCRIPT_OUT_OF_FUEL) {
            script.fuel = FUEL_OF_SLICE;
            if (++slices == MOST_SLICES) {
                world_frame();
            }
            if (slices == MOST_SLICES || world_pace(LINES_OF_SLICE)) {
                slices = 0;
                script_spinning = true;
            }
        } else if (op == SCRIPT_HANDLER_ENDED) {
            ran = true;
            if (was_seen) {
                stage_together = 0;
                script_do_portrait_off(NULL);
            }
        } else {
            script_spinning = script_spinning && OP_IS_QUESTION(op);
            if (may_be_seen(op)) {
                get_ready();
            }
            serve(op);
        }
        if (world_outcome != GAME_GOES_ON) {
            script_abandon();
            ran = true;
            break;
        }
    }
    script_spinning = false;
    if (was_seen) {
        was_seen = false;
        stage_together = 0; /* the game may have ended inside one */
        script_do_picture_off(NULL);
        dialogue_end();
    }
    return ran;
}

static bool play(uint8_t kind, uint16_t id)
{
    if (!script_find(kind, id, &entry)) {
        return false;
    }
    script_begin(&entry);
    return script_go_on();
}

static PlaceId here(uint8_t place)
{
    return PLACE_ID(game_state.hero.map, place);
}

bool script_on_start(void) BANKED
{
    return play(TRIGGER_START, 0);
}

bool script_on_enter(void) BANKED
{
    return play(TRIGGER_ENTER, here(WHOLE_MAP));
}

bool script_on_step(uint8_t place) BANKED
{
    return play(TRIGGER_STEP, here(place));
}

bool script_on_any_step(void) BANKED
{
    return play(TRIGGER_ANY_STEP, 0);
}

bool script_on_talk(uint8_t place) BANKED
{
    return play(TRIGGER_TALK, here(place));
}

bool script_on_use(uint8_t item) BANKED
{
    return play(TRIGGER_USE, item);
}

bool script_has_use(uint8_t item) BANKED
{
    return script_find(TRIGGER_USE, item, &entry);
}

bool script_actor_is_there(uint8_t place) BANKED
{
    if (!script_find(TRIGGER_THERE, here(place), &entry)) {
        return true;
    }
    uint8_t op;
    script_begin(&entry);
    do {
        script.fuel = UINT8_MAX;
        op = script_run();
        if (OP_IS_REQUEST(op)) {
            serve(op);
        }
    } while (op != SCRIPT_DONE);
    return script_result() != 0;
}
