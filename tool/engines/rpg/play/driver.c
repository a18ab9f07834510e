#include "engines/rpg/play/play.h"

#define DECLARE(name) extern const PlayDriver rpg_##name##_driver;
#define LIST(name) &rpg_##name##_driver,
EACH_RPG_DRIVER(DECLARE)

static const PlayDriver *const parts[] = {EACH_RPG_DRIVER(LIST) NULL};

const PlayDriver rpg_driver = {.parts = parts, .describe = rpg_describe, .carry = rpg_carry};
