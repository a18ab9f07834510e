/* save.h, with no hardware in it. Areas are interleaved (save/battery.h), so each keeps its place when a
 * later version of the game has more battery RAM. A slot never has more than two copies. */
#include "gb/lib/banked.h"

#include "gb/lib/save.h"
#include "gb/lib/save/battery.h"
#include "gb/lib/save/survey.h"

#include <string.h>

enum { FORMAT = 1, NO_AREA = 0xFF, ANY_SLOT = 0xFF };

/* Every later format keeps the first row, and the first five bytes of the second. */
typedef struct PACKED {
    uint8_t magic[4];   /* its first byte is cleared before an area is written, and is set last */
    SaveSum header_sum; /* of the next two rows */
    uint8_t unused[8];

    uint8_t game[4];
    uint8_t format, areas, slot, sequence, version;
    uint16_t size;
    SaveSum sum;
    SaveLegend legend;
    uint8_t zeros[5];
} Header;
_Static_assert(sizeof(Header) == SAVE_HEADER_SIZE, "the format is fixed");

typedef enum { AREA_UNUSED, AREA_FREE, AREA_OTHER_SLOT, AREA_SLOT, AREA_FOREIGN } AreaKind;

static const uint8_t magic[4] = {'C', 'W', 'S', 'V'};

/* Where the rows of a save of this size end, and its legend begins. */
static uint16_t rows_end(uint16_t size)
{
    return (uint16_t)((size + (SAVE_HEADER_SIZE + SAVE_ROW - 1U)) & ~(SAVE_ROW - 1U));
}

static void seek(const SaveFile *file, uint16_t at)
{
    battery_cursor.at = at;
    battery_cursor.areas = file->shelf.areas;
    battery_cursor.area = file->area;
}

static void sum_next(SaveSum *sum, uint16_t size)
{
    sum->bytes = SAVE_SUM_START;
    sum->running = 0;
    battery_sum(sum, size);
}

static bool next_sums_to(const SaveSum *expected, uint16_t size)
{
    SaveSum sum;
    sum_next(&sum, size);
    return sum.bytes == expected->bytes && sum.running == expected->running;
}

static bool fits(const SaveFile *file, uint16_t size, uint16_t more)
{
    /* By subtracting, since SDCC's division takes 2,400 cycles. */
    uint8_t blocks = 0;
    for (uint8_t left = file->shelf.kib, areas = file->shelf.areas; left >= areas; left -= areas) {
        blocks++;
    }
    uint16_t room = SAVE_ROOM(blocks, 1);
    return size <= room && more <= room - size;
}

/* Makes `area` the file's. The cursor must know the areas. If it holds a copy of `slot`, that copy's slot and
 * sequence are `found`. The header of another slot is taken on trust, which is quicker. */
static uint8_t look_at(SaveFile *file, uint8_t area, uint8_t slot)
{
    Header header;
    file->area = battery_cursor.area = area;
    battery_cursor.at = 0;
    battery_read(&header, offsetof(Header, version));
    if (header.magic[1] != 'W' || header.magic[2] != 'S' || header.magic[3] != 'V') {
        return AREA_UNUSED;
    }
    if (header.magic[0] != 'C') {
        return AREA_FREE;
    }
    const uint8_t *game = file->shelf.game;
    bool ours = *game++ == header.game[0] && *game++ == header.game[1] && *game++ == header.game[2] &&
                *game == header.game[3] && header.format == FORMAT && header.areas == battery_cursor.areas;
    if (ours && header.slot != slot && slot != ANY_SLOT) {
        return AREA_OTHER_SLOT;
    }
    battery_cursor.at = SAVE_ROW;
    if (!next_sums_to(&header.header_sum, sizeof header - SAVE_ROW)) {
        return AREA_FREE;
    }
    file->found.slot = header.slot;
    file->found.sequence = header.sequence;
    return ours ? AREA_SLOT : AREA_FOREIGN;
}

/* Opens the copy in the file's area, whose header is good, and says whether the rest is. */
static bool take_copy(SaveFile *file)
{
    Header header;
    seek(file, 0);
    battery_read(&header, sizeof header);
    file->sequence = header.sequence;
    file->version = header.version;
    file->size = header.size;
    file->legend_at = rows_end(header.size);
    const uint8_t *id = file->shelf.legend.id;
    file->same_legend = SAVE_SAME_FOUR(header.legend.id, id);
    return fits(file, header.size, header.legend.size) &&
           next_sums_to(&header.sum, file->legend_at - SAVE_HEADER_SIZE) &&
           (file->same_legend || header.legend.size == 0 ||
            next_sums_to(&header.legend.sum, header.legend.checked));
}

static uint8_t take_older_copy(SaveFile *file)
{
    if (file->spare_is_older) {
        uint8_t newer = file->area;
        file->area = file->spare;
        file->spare = newer;
        file->spare_is_older = false;
        if (take_copy(file)) {
            return SAVE_OLDER;
        }
    }
    file->size = 0;
    return SAVE_DAMAGED;
}

/* Leaves the area for the slot's next copy in `spare`, if it comes across one. */
static uint8_t find_copies(SaveFile *file)
{
    uint8_t slot = file->slot;
    uint8_t newer = NO_AREA;
    uint8_t older = NO_AREA;
    uint8_t kinds = AREA_UNUSED;
    seek(file, 0);
    /* A slot has no third copy to look for. */
    for (uint8_t area = 0; area < battery_cursor.areas && older == NO_AREA; area++) {
        uint8_t kind = look_at(file, area, slot);
        kinds |= kind;
        if (kind == AREA_FOREIGN) {
            return SAVE_FOREIGN;
        }
        if (kind <= AREA_FREE && file->spare == NO_AREA) {
            file->spare = area;
        }
        if (kind != AREA_SLOT) {
            continue;
        }
        if (newer == NO_AREA || (int8_t)(file->found.sequence - file->sequence) > 0) {
            older = newer;
            newer = area;
            file->sequence = file->found.sequence;
        } else {
            older = area;
        }
    }
    if (newer == NO_AREA) {
        return kinds == AREA_UNUSED && survey_finds_data(file->shelf.kib) ? SAVE_FOREIGN : SAVE_EMPTY;
    }
    if (older != NO_AREA) {
        file->spare = older;
        file->spare_is_older = true;
    }
    file->area = newer;
    return take_copy(file) ? SAVE_GOOD : take_older_copy(file);
}

static void forget(SaveFile *file)
{
    memset(&file->at, 0, offsetof(SaveFile, slot) - offsetof(SaveFile, at));
    file->spare = NO_AREA;
    file->status = SAVE_EMPTY;
}

uint8_t save_open(SaveFile *file, uint8_t slot) BANKED
{
    forget(file);
    file->slot = slot;
    file->status = find_copies(file);
    return file->status;
}

/* The rest of the magic stays, to show that what the area holds is no other kit's. */
static void clear_area(SaveFile *file, uint8_t area)
{
    static const uint8_t cleared = 0;
    if (area != NO_AREA) {
        file->area = area;
        seek(file, 1);
        battery_write(magic + 1, sizeof magic - 1);
        battery_cursor.at = 0;
        battery_write(&cleared, 1);
    }
}

uint8_t save_reject(SaveFile *file) BANKED
{
    file->status = take_older_copy(file);
    if (file->status == SAVE_OLDER) {
        /* Or else the next save would take it for the good one, and replace the other. */
        uint8_t older = file->area;
        clear_area(file, file->spare);
        file->area = older;
    }
    return file->status;
}

void save_read(SaveFile *file, void *to, uint16_t size) BANKED
{
    uint16_t at = file->at;
    uint16_t there = at < file->size ? file->size - at : 0;
    file->at += size;
    if (there < size) {
        memset((uint8_t *)to + there, 0, size - there);
        size = there;
    }
    seek(file, SAVE_HEADER_SIZE + at);
    battery_read(to, size);
}

void save_aim(const SaveFile *file) BANKED
{
    seek(file, 0);
}

/* A free area, or else one that holds a copy which another slot can do without. */
static uint8_t find_room(SaveFile *file)
{
    seek(file, 0);
    for (uint8_t area = 0; area < file->shelf.areas; area++) {
        if (look_at(file, area, ANY_SLOT) <= AREA_FREE) {
            return area;
        }
    }
    uint8_t seen[(SAVE_MOST_SLOTS + 7) / 8] = {0};
    for (uint8_t area = 0; area < file->shelf.areas; area++) {
        look_at(file, area, ANY_SLOT);
        uint8_t *byte = &seen[file->found.slot / 8 % sizeof seen];
        uint8_t bit = (uint8_t)(1 << (file->found.slot & 7));
        if (*byte & bit) {
            save_open(file, file->found.slot);
            if (file->spare != NO_AREA) {
                return file->spare;
            }
        }
        *byte |= bit;
    }
    return NO_AREA;
}

void save_begin(SaveFile *file, uint8_t version) BANKED
{
    uint8_t status = file->status;
    if (status == SAVE_FOREIGN) {
        return;
    }
    uint8_t slot = file->slot;
    uint8_t sequence = file->sequence;
    uint8_t kept = status == SAVE_EMPTY ? NO_AREA : file->area;
    uint8_t area = file->spare == NO_AREA ? find_room(file) : file->spare;
    forget(file);
    file->slot = slot;
    file->sequence = (uint8_t)(sequence + 1);
    file->version = version;
    file->spare = kept;
    file->writing = area != NO_AREA;
    clear_area(file, area);
}

void save_write(SaveFile *file, const void *from, uint16_t size) BANKED
{
    if (!fits(file, file->at, size)) {
        file->writing = false;
    }
    if (file->writing) {
        seek(file, SAVE_HEADER_SIZE + file->at);
        battery_write(from, size);
        file->at += size;
    }
}

bool save_finish(SaveFile *file) BANKED
{
    Header header;
    uint16_t size = file->at;
    bool is_whole = file->writing && fits(file, size, file->shelf.legend.size);
    file->writing = false;
    if (!is_whole) {
        return false;
    }
    uint16_t end = rows_end(size);
    memset(&header, 0, sizeof header);
    seek(file, SAVE_HEADER_SIZE + size);
    battery_write(&header, end - battery_cursor.at);
    battery_write_far(&file->shelf.legend_bytes, file->shelf.legend.size);

    memcpy(header.game, file->shelf.game, sizeof header.game);
    header.format = FORMAT;
    header.areas = file->shelf.areas;
    header.slot = file->slot;
    header.sequence = file->sequence;
    header.version = file->version;
    header.size = size;
    header.legend = file->shelf.legend;
    battery_cursor.at = SAVE_HEADER_SIZE;
    sum_next(&header.sum, end - SAVE_HEADER_SIZE);
    battery_cursor.at = SAVE_ROW;
    battery_write(header.game, sizeof header - SAVE_ROW);
    battery_cursor.at = SAVE_ROW;
    sum_next(&header.header_sum, sizeof header - SAVE_ROW);
    battery_cursor.at = sizeof magic;
    battery_write(&header.header_sum, SAVE_ROW - sizeof magic);
    battery_cursor.at = 0;
    battery_write(magic, 1);

    file->at = 0;
    file->size = size;
    file->legend_at = end;
    file->same_legend = true;
    file->status = SAVE_GOOD;
    return look_at(file, file->area, file->slot) == AREA_SLOT;
}

void save_erase(SaveFile *file) BANKED
{
    if (file->status == SAVE_EMPTY || file->status == SAVE_FOREIGN) {
        return;
    }
    /* The other way round, a power cut would bring the older copy back. */
    uint8_t area = file->area;
    clear_area(file, file->spare);
    clear_area(file, area);
    forget(file);
}

void save_wipe(SaveFile *file) BANKED
{
    for (uint8_t area = 0; area < file->shelf.areas; area++) {
        clear_area(file, area);
    }
    forget(file);
}
