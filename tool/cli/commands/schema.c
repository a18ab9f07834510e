#include "base/names.h"
#include "cli/command.h"
#include "publish/json_schema.h"

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    Names names = {0};
    for (const Engine *const *engine = engines; *engine; engine++) {
        names_add(cx, &names, (*engine)->name);
    }
    int32_t found = names_require(cx, &names, arguments->operands.items[0], "engine", NOWHERE);
    if (found == NOT_FOUND) {
        return EXIT_USAGE;
    }
    fputs(json_schema_text(cx, engines[found]), stdout);
    return EXIT_OK;
}

const Command schema_command = {
    .name = "schema",
    .operands = "ENGINE",
    .fewest = 1,
    .most = 1,
    .summary = "Prints a JSON Schema of an engine's game.yaml.",
    .example = "cartwright schema rpg > game.schema.json",
    .run = run,
};
