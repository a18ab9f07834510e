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

static Reload swap_in_new_build(Session **session, const SessionSetup *setup)
{
    Session *old = *session;
    Session *new = session_open(setup);
    if (!new) {
        return RELOAD_FAILED;
    }
    const Bytes *before = &old->target.cartridge.rom;
    const Bytes *after = &new->target.cartridge.rom;
    /* A Super Nintendo game has more files than its ROM. */
    if (new->target.console == CONSOLE_GAME_BOY &&
        before->count == after->count &&memcmp(before->items, after->items, after->count) == 0) {
        session_close(new);
        return RELOAD_SAME;
    }
    Bytes battery = battery_copy(old->cx, old->emulator);
    emulator_write_area(new->emulator, AREA_BATTERY, 0, battery.items, battery.count);
    const PlayDriver *driver = new->target.driver;
    if (driver && driver == old->target.driver && driver->carry) {
        driver->carry(old->test, new->test);
    }
    if (!succeeded(new, 0)) {
        session_close(new);
        return RELOAD_FAILED;
    }
    session_close(old);
    *session = new;
    return RELOAD_DONE;
}

Reload session_reload(Session **session, const SessionSetup *setup)
{
    Reload result = swap_in_new_build(session, setup);
    /* The host's rules read the ROM that was packed last, which may just have been thrown away. */
    const Bytes *rom = &(*session)->target.cartridge.rom;
    far_use_rom(rom->items, rom->count);
    return result;
}
