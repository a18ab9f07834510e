#include "snes/sheet_command.h"

const Command snes_image_converter = {
    .name = "snes-image",
    .operands = "PICTURE",
    .fewest = 1,
    .most = 1,
    .summary = "Makes Super Nintendo tiles, a tile map and palettes of a picture.",
    .example = "cartwright convert snes-image title.png -o title --max-tiles 512 --preview seen.png",
    .options = sheet_command_options,
    .run = sheet_command_run,
};
