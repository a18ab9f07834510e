/* Looking into the scripts: conditions, the running line, and loops that never end. */
#include "engines/rpg/play/play.h"
#include "engines/rpg/script/inspect.h"

enum { LONGEST_SPIN = 600 };

extern const PlayDriver rpg_scripts_driver;

static void read_global(void *test, const char *name, void *bytes, size_t size)
{
    playtest_read(test, name, bytes, size);
}

#define MEMORY(test) (&(const ConsoleMemory){read_global, test})

static Location running_line(Playtest *test)
{
    return inspect_running_line(rpg_game(test), MEMORY(test));
}

bool rpg_in_script(Playtest *test)
{
    return running_line(test).source != NULL;
}

const char *rpg_script_at_fault(Playtest *test)
{
    Location at = running_line(test);
    return at.source ? str_format(playtest_context(test), "the script at %s:%u does not end", at.source->path,
                                  at.line)
                     : "it is stuck outside any script";
}

const char *rpg_describe(Playtest *test)
{
    Context *cx = playtest_context(test);
    Location at = running_line(test);
    return str_format(cx, "%s%s\n", inspect_state(cx, rpg_game(test), MEMORY(test)),
                      at.source ? str_format(cx, "Running %s:%u", at.source->path, at.line)
                                : "No script is running");
}

static void on_frame(Playtest *test)
{
    uint32_t *spun = playtest_state(test, &rpg_scripts_driver);
    *spun = inspect_is_spinning(MEMORY(test)) ? *spun + 1 : 0;
    if (*spun == LONGEST_SPIN) {
        playtest_fail(test, "an endless loop: %s", rpg_script_at_fault(test));
    }
}

static void check_condition(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    inspect_condition(cx, cartridge->game, step->values[0].text, step->values[0].at);
}

static bool expect(Playtest *test, const PlayStep *step)
{
    Context *cx = playtest_context(test);
    const PlayValue *text = &step->values[0];
    const char *found = "";
    rpg_lock_rules();
    const Condition *condition = inspect_condition(cx, rpg_game(test), text->text, text->at);
    bool holds = condition && inspect_holds(cx, condition, MEMORY(test), &found);
    rpg_unlock_rules();
    return holds || playtest_fail(test, "expected %s, but %s", text->text, found);
}

static const PlayCommand rows[] = {
    {"expect", "CONDITION...", "Any condition of the scripts' that has no dice holds.", expect,
     check_condition},
    {0},
};

const PlayDriver rpg_scripts_driver = {.commands = rows, .state_size = sizeof(uint32_t), .frame = on_frame};
