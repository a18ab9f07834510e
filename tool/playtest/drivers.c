#include "playtest/commands.h"

static void add(Context *cx, PlayDrivers *drivers, const PlayDriver *driver)
{
    VEC_PUSH(cx, drivers, driver);
    for (const PlayDriver *const *part = driver->parts; part && *part; part++) {
        add(cx, drivers, *part);
    }
}

PlayDrivers playtest_drivers(Context *cx, const PlayDriver *engine)
{
    static const PlayDriver *const parts[] = {
        &keys_driver, &screens_driver, &globals_driver, &hearing_driver, &measure_driver, &mash_driver, NULL};
    static const PlayDriver kit = {.parts = parts};
    PlayDrivers drivers = {0};
    if (engine) {
        add(cx, &drivers, engine);
    }
    add(cx, &drivers, &kit);
    return drivers;
}
