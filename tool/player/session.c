#include "player/session.h"

#include "base/files.h"
#include "emulator/battery.h"
#include "gb/pack.h"

#include <string.h>

Session *session_open(const SessionSetup *setup)
{
    Context *cx = context_new();
    Session *session = NEW(cx, Session);
    session->cx = cx;
    PlayOptions options = {0};
    if (target_read(cx, setup->path, &session->target) &&
        target_setup(cx, &session->target, &setup->machine, &options.setup)) {
        session->test = playtest_new(cx, &session->target, &options);
    }
    diag_print(cx, stderr);
    if (!session->test) {
        context_free(cx);
        return NULL;
    }
    session->emulator = playtest_emulator(session->test);
    return session;
}

void session_close(Session *session)
{
    context_free(session->cx);
}

const char *session_opening(Context *cx, const SessionSetup *setup)
{
    return setup->place ? str_format(cx, "start at %s", setup->place) : "";
}

static bool succeeded(Session *session, size_t earlier_errors)
{
    const char *failure = playtest_failure(session->test);
    if (failure && diag_error_count(session->cx) == earlier_errors) {
        diag_error(session->cx, NOWHERE, "%s", failure);
    }
    diag_print(session->cx, stderr);
    playtest_forgive(session->test);
    return !failure;
}

bool session_run(Session *session, const char *text)
{
    size_t errors = diag_error_count(session->cx);
    PlaySteps steps = {0};
    const Source *source = source_from_bytes(session->cx, "cartwright play", text, strlen(text));
    bool parsed = source && playtest_parse(session->cx, &session->target, source, &steps);
    if (parsed) {
        playtest_run_block(session->test, &steps);
    }
    return succeeded(session, errors) && parsed;
}

/* A Super Nintendo game has more files than its ROM. */
static bool is_same_game(const Session *old, const Session *new)
{
    const Bytes *before = &old->target.cartridge.rom, *after = &new->target.cartridge.rom;
    return new->target.console == CONSOLE_GAME_BOY &&
           before->count == after->count &&memcmp(before->items, after->items, after->count) == 0;
}

static bool take_over(Session *old, Session *new)
{
    Bytes battery = battery_copy(old->cx, old->emulator);
    emulator_write_area(new->emulator, AREA_BATTERY, 0, battery.items, battery.count);
    const PlayDriver *driver = new->target.driver;
    if (driver && driver == old->target.driver && driver->carry) {
        driver->carry(old->test, new->test);
    }
    return succeeded(new, 0);
}

Reload session_reload(Session **session, const SessionSetup *setup)
{
    Session *old = *session, *new = session_open(setup);
    Reload result = RELOAD_FAILED;
    if (new &&is_same_game(old, new)) {
        result = RELOAD_SAME;
    } else if (new &&take_over(old, new)) {
        result = RELOAD_DONE;
        *session = new;
    }
    if (new &&result != RELOAD_DONE) {
        session_close(new);
    }
    /* The host's rules read the ROM that was packed last, which may just have been thrown away. */
    const Bytes *rom = &(*session)->target.cartridge.rom;
    far_use_rom(rom->items, rom->count);
    return result;
}
