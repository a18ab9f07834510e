/* Looking into the scripts of a running game, for playtests and the player. Any thread may call these. */
#pragma once

#include "engines/rpg/game.h"
#include "gb/rpg/rules/state.h"

/* A console's memory. `read` copies the first `size` bytes of the C global `name`. */
typedef struct {
    void (*read)(void *data, const char *name, void *bytes, size_t size);
    void *data;
} ConsoleMemory;

typedef struct Condition Condition;

/* Compiles a condition without dice or `native`, whose first character is at `at`. NULL if it has errors,
 * which are reported. */
const Condition *inspect_condition(Context *cx, const RpgGame *game, const char *text, Location at);
/* `found` may be NULL. It is set to what the condition looked at, as in "gold is 3, the hero is at yard 4,5".
 */
bool inspect_holds(Context *cx, const Condition *condition, const ConsoleMemory *memory, const char **found);

/* The flags that are set and the variables, one to a line. */
const char *inspect_state(Context *cx, const RpgGame *game, const ConsoleMemory *memory);
/* The statement that is running, or NOWHERE. */
Location inspect_running_line(const RpgGame *game, const ConsoleMemory *memory);
/* Whether the running script has used up whole frames without showing or awaiting anything, as an endless
 * loop does. */
bool inspect_is_spinning(const ConsoleMemory *memory);

/* Whether any `on step` names the place. */
bool inspect_has_step(PlaceId place);
