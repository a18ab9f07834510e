#include "archive.h"

#include <string.h>

/* Records of a size, a tag and the state, until a size of 0. The last two bytes check the others. */
enum { HEADER = 3, CHECKED = ARCHIVE_SIZE - 2 };

static uint16_t digest(register const uint8_t *bytes, uint8_t size)
{
    static uint8_t low, high;
    low = 0x5A;
    high = 0xC3;
    for (; size; --size, ++bytes) {
        low += *bytes;
        high += low;
    }
    return (uint16_t)(high << 8 | low);
}

static void write_header(uint8_t *record, const Class *type)
{
    uint16_t tag = digest((const uint8_t *)type->name, (uint8_t)strlen(type->name));
    record[0] = type->saved_size;
    memcpy(record + 1, &tag, sizeof tag);
}

void archive_write(uint8_t archive[ARCHIVE_SIZE])
{
    Iterator each;
    uint16_t at = 0, check;
    uint8_t size;
    memset(archive, 0, ARCHIVE_SIZE);
    for (objects_select(&each, NULL, PROPERTY_SAVED); objects_next(&each);) {
        size = each.object->type->saved_size;
        if (at + HEADER + size >= CHECKED) {
            fault_handler("Out of battery RAM");
            break;
        }
        if (size) {
            write_header(archive + at, each.object->type);
            memcpy(archive + at + HEADER, each.object->state, size);
            at = (uint16_t)(at + HEADER + size);
        }
    }
    check = digest(archive, CHECKED);
    memcpy(archive + CHECKED, &check, sizeof check);
}

bool archive_is_whole(const uint8_t archive[ARCHIVE_SIZE])
{
    uint16_t check = digest(archive, CHECKED);
    return memcmp(archive + CHECKED, &check, sizeof check) == 0;
}

uint8_t archive_restore(const uint8_t archive[ARCHIVE_SIZE], const Class *type)
{
    uint8_t header[HEADER], restored = 0;
    uint16_t at;
    Object *object;
    if (!archive_is_whole(archive)) {
        return 0;
    }
    write_header(header, type);
    for (at = 0; archive[at] && at + HEADER + archive[at] < CHECKED;
         at = (uint16_t)(at + HEADER + archive[at])) {
        object = memcmp(archive + at, header, HEADER) == 0 ? object_of(object_new(type, NULL)) : NULL;
        if (object) {
            memcpy(object->state, archive + at + HEADER, type->saved_size);
            ++restored;
        }
    }
    return restored;
}
