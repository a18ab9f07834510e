#include "tests/support/rules.h"

#include "gb/lib/random.h"
#include "tests/support/arena.h"

#include <math.h>

static const RpgGame *loaded;

const RpgGame *rules_load(Context *cx, const char *yaml)
{
    const Project *project = project_load(cx, support_file(cx, "game.yaml", arena_game(cx, yaml)));
    BuildOptions *options = NEW(cx, BuildOptions);
    Cartridge *cartridge = NEW(cx, Cartridge);
    options->rom_path = support_path(cx, "game.gb");
    if (!project || !project_build(cx, project, options, cartridge)) {
        fail_msg("%s", support_diagnostics(cx));
    }
    loaded = cartridge->game;
    random_seed(1);
    party_begin();
    return loaded;
}

uint8_t rules_number(SectionKind kind, const char *name)
{
    int32_t number = names_find(&loaded->database->sections[kind].names, name);
    assert_int_not_equal(number, NOT_FOUND);
    return (uint8_t)number;
}

void rules_assert_chance(uint32_t count, double percent, const char *file, int line)
{
    double expected = percent / 100 * TRIES;
    if (fabs(count - expected) > 4 * sqrt(expected * (1 - percent / 100))) {
        print_error("expected %.2f%%, but found %.2f%%\n", percent, 100.0 * count / TRIES);
        _fail(file, line);
    }
}
