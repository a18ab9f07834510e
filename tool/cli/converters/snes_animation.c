#include "snes/sheet_command.h"

const Command snes_animation_converter = {
    .name = "snes-animation",
    .operands = "FOLDER",
    .fewest = 1,
    .most = 1,
    .summary = "Makes Super Nintendo frames on shared tiles and palettes, of a folder of pictures.",
    .example = "cartwright convert snes-animation sprites/bird -o bird --palettes 1",
    .options = sheet_command_options,
    .run = sheet_command_run,
};
