#include "battery.h"

#include "far.h"
#include "rules/archive.h"

#define FIRST_COPY 0x306000UL
#define SECOND_COPY (FIRST_COPY + ARCHIVE_SIZE)

static uint8_t archive[ARCHIVE_SIZE];

void battery_save(void)
{
    archive_write(archive);
    far_copy(FIRST_COPY, FAR_OF(archive), ARCHIVE_SIZE);
    far_copy(SECOND_COPY, FAR_OF(archive), ARCHIVE_SIZE);
}

uint8_t battery_load(const Class *type)
{
    far_read(archive, FIRST_COPY, ARCHIVE_SIZE);
    if (!archive_is_whole(archive)) {
        far_read(archive, SECOND_COPY, ARCHIVE_SIZE);
    }
    return archive_restore(archive, type);
}
