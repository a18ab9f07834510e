#include "battery.h"

#include "far.h"
#include "rules/archive.h"

#define FIRST_COPY 0x306000UL
#define SECOND_COPY (FIRST_COPY + ARCHIVE_SIZE)

static uint8_t archive[ARCHIVE_SIZE];

static Far copy_in_use(void)
{
    far_read(archive, FIRST_COPY, ARCHIVE_SIZE);
    return archive_is_whole(archive) ? FIRST_COPY : SECOND_COPY;
}

/* The copy in use goes last, since an earlier power cut may have left it the only whole one. */
void battery_save(void)
{
    Far last = copy_in_use();
    archive_write(archive);
    far_copy(last == FIRST_COPY ? SECOND_COPY : FIRST_COPY, FAR_OF(archive), ARCHIVE_SIZE);
    far_copy(last, FAR_OF(archive), ARCHIVE_SIZE);
}

uint8_t battery_load(const Class *type)
{
    far_read(archive, copy_in_use(), ARCHIVE_SIZE);
    return archive_restore(archive, type);
}
