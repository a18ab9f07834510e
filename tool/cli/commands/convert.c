#include "cli/command.h"

const Command convert_command = {
    .name = "convert",
    .operands = "KIND INPUT -o OUTPUT",
    .summary = "Runs one converter alone, for use with your own engine.\nEach kind has its own --help.",
    .example = "cartwright convert image title.png -o title.c",
    .kinds = converters,
};
