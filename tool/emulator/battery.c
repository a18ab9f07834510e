#include "emulator/battery.h"

#include "base/files.h"

enum { LARGEST_SAVE = 1 << 20 };

bool battery_load(Context *cx, Emulator *emulator, const char *path)
{
    size_t size = emulator_area_size(emulator, AREA_BATTERY);
    Bytes saved = {0};
    if (!size || !path_exists(path)) {
        return true;
    }
    if (!file_read(cx, path, NOWHERE, LARGEST_SAVE, &saved)) {
        return false;
    }
    /* A shorter file is fine: an update may give a game more RAM. */
    if (saved.count > size) {
        diag_error(cx, location_of_file(cx, path),
                   "this save has %zu bytes, but the cartridge keeps only %zu\n"
                   "It may be another game's. It was left as it is.",
                   saved.count, size);
        return false;
    }
    emulator_write_area(emulator, AREA_BATTERY, 0, saved.items, saved.count);
    return true;
}

Bytes battery_copy(Context *cx, Emulator *emulator)
{
    Bytes copy = {0};
    bytes_append(cx, &copy, NULL, emulator_area_size(emulator, AREA_BATTERY));
    emulator_read_area(emulator, AREA_BATTERY, 0, copy.items, copy.count);
    return copy;
}

bool battery_save(Context *cx, Emulator *emulator, const char *path)
{
    Bytes copy = battery_copy(cx, emulator);
    bool saved = !copy.count || file_write(cx, path, copy.items, copy.count);
    mem_release(cx, copy.items);
    return saved;
}
