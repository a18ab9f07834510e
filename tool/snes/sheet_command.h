/* What `convert snes-image` and `convert snes-animation` share: all but their names. */
#pragma once

#include "cli/command.h"

extern const Option sheet_command_options[];
ExitStatus sheet_command_run(Context *cx, const Arguments *arguments);
