/* save.h, with no hardware in it. Area A is blocks A, A + areas, A + 2 * areas and so on, so each keeps its
 * place when a later version of the game has more battery RAM. A slot never has more than two copies. */
#include "gb/lib/banked.h"

#include "gb/lib/save.h"
#include "gb/lib/save/battery.h"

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
    uint8_t zeros[7];
} Header;
_Static_assert(sizeof(Header) == SAVE_HEADER_SIZE, "the format is fixed");

typedef enum { AREA_FREE, AREA_OTHER_SLOT, AREA_SLOT, AREA_FOREIGN } AreaKind;
typedef enum { READ, WRITE, WRITE_LEGEND, COMPARE_LEGEND, SUM } Job;

static const uint8_t magic[4] = {'C', 'W', 'S', 'V'};

/* Where the rows of a save of this size end, and its legend begins. */
static uint16_t rows_end(uint16_t size)
{
    return (uint16_t)((size + (SAVE_HEADER_SIZE + SAVE_ROW - 1U)) & ~(SAVE_ROW - 1U));
}

/* Does a job on `size` bytes, from `at` in the file's area. For COMPARE_LEGEND `memory` holds an offset in
 * this build's legend, which moves on as far as the two agree. */
static void each_block(const SaveFile *file, uint8_t job, uint16_t at, void *memory, uint16_t size)
{
    BatterySpan span;
    uint8_t areas = file->shelf.areas;
    uint8_t block = file->area;
    for (uint8_t passed = (uint8_t)(at >> 8) / (uint8_t)(SAVE_BLOCK >> 8); passed; passed--) {
        block += areas;
    }
    span.block = block;
    span.offset = at & (SAVE_BLOCK - 1);
    for (uint16_t done = 0; done != size; done += span.size) {
        span.size = size - done;
        if (span.size > (uint16_t)(SAVE_BLOCK - span.offset)) {
            span.size = SAVE_BLOCK - span.offset;
        }
        if (job == READ) {
            battery_read(&span, (uint8_t *)memory + done);
        } else if (job == WRITE) {
            battery_write(&span, (uint8_t *)memory + done);
        } else if (job == WRITE_LEGEND) {
            battery_write_far(&span, &file->shelf.legend_bytes, done);
        } else if (job == COMPARE_LEGEND) {
            uint16_t agreed = battery_compare_far(&span, &file->shelf.legend_bytes, *(uint16_t *)memory);
            *(uint16_t *)memory += agreed;
            if (agreed != span.size) {
                return;
            }
        } else {
            battery_sum(&span, memory);
        }
        span.block += areas;
        span.offset = 0;
    }
}

/* Not from this file's constants, whose bank is out while the bytes are copied. */
static void write_bytes(const SaveFile *file, uint16_t at, const void *from, uint16_t size)
{
    each_block(file, WRITE, at, (void *)from, size);
}

static void sum_rows(const SaveFile *file, uint16_t at, uint16_t end, SaveSum *sum)
{
    sum->bytes = SAVE_SUM_START;
    sum->running = 0;
    each_block(file, SUM, at, sum, end - at);
}

static bool sums_to(const SaveFile *file, uint16_t at, uint16_t end, const SaveSum *expected)
{
    SaveSum sum;
    sum_rows(file, at, end, &sum);
    return sum.bytes == expected->bytes && sum.running == expected->running;
}

static bool fits(const SaveFile *file, uint16_t size, uint16_t legend_size)
{
    /* By subtracting, since SDCC's division takes 2,400 cycles. */
    uint8_t blocks = 0;
    for (uint8_t left = file->shelf.kib, areas = file->shelf.areas; left >= areas; left -= areas) {
        blocks++;
    }
    uint16_t room = SAVE_ROOM(blocks, 1);
    return size <= room && legend_size <= room - size;
}

/* Makes `area` the file's. The header of another slot than `slot` is taken on trust, which is quicker. */
static uint8_t look_at(SaveFile *file, uint8_t area, uint8_t slot, Header *header)
{
    file->area = area;
    each_block(file, READ, 0, header, sizeof *header);
    if (!SAVE_SAME_FOUR(header->magic, magic)) {
        return AREA_FREE;
    }
    bool ours = SAVE_SAME_FOUR(header->game, file->shelf.game) && header->format == FORMAT &&
                header->areas == file->shelf.areas;
    if (ours && slot != ANY_SLOT && header->slot != slot) {
        return AREA_OTHER_SLOT;
    }
    if (!sums_to(file, SAVE_ROW, sizeof *header, &header->header_sum)) {
        return AREA_FREE;
    }
    return ours ? AREA_SLOT : AREA_FOREIGN;
}

/* Opens the copy in `area`, and says whether it is whole. */
static bool take_copy(SaveFile *file, uint8_t area, Header *header)
{
    look_at(file, area, file->slot, header);
    file->sequence = header->sequence;
    file->version = header->version;
    file->same_legend = memcmp(&header->legend, &file->shelf.legend, sizeof header->legend) == 0;
    uint16_t end = rows_end(header->size);
    if (!fits(file, header->size, header->legend.size) || !sums_to(file, sizeof *header, end, &header->sum) ||
        !(file->same_legend || sums_to(file, end, end + header->legend.size, &header->legend.sum))) {
        return false;
    }
    file->size = header->size;
    file->legend_size = header->legend.size;
    return true;
}

/* Leaves the area for the slot's next copy in `spare`, if it comes across one. */
static uint8_t find_copies(SaveFile *file, Header *header)
{
    uint8_t newer = NO_AREA;
    uint8_t older = NO_AREA;
    for (uint8_t area = 0; area < file->shelf.areas; area++) {
        uint8_t kind = look_at(file, area, file->slot, header);
        if (kind == AREA_FOREIGN) {
            return SAVE_FOREIGN;
        }
        if (kind == AREA_FREE && file->spare == NO_AREA) {
            file->spare = area;
        }
        if (kind != AREA_SLOT) {
            continue;
        }
        if (newer == NO_AREA || (int8_t)(header->sequence - file->sequence) > 0) {
            older = newer;
            newer = area;
            file->sequence = header->sequence;
        } else {
            older = area;
        }
    }
    if (newer == NO_AREA) {
        return SAVE_EMPTY;
    }
    if (older != NO_AREA) {
        file->spare = older;
    }
    if (take_copy(file, newer, header)) {
        return SAVE_GOOD;
    }
    if (older == NO_AREA) {
        return SAVE_DAMAGED;
    }
    file->spare = newer;
    return take_copy(file, older, header) ? SAVE_OLDER : SAVE_DAMAGED;
}

static void forget(SaveFile *file)
{
    file->at = file->size = file->legend_size = 0;
    file->version = file->sequence = 0;
    file->same_legend = file->writing = false;
    file->spare = NO_AREA;
    file->status = SAVE_EMPTY;
}

uint8_t save_open(SaveFile *file, uint8_t slot) BANKED
{
    Header header;
    forget(file);
    file->slot = slot;
    file->status = find_copies(file, &header);
    return file->status;
}

/* Of `length` bytes that begin at `start` in the area. */
static void read_part(const SaveFile *file, uint16_t start, uint16_t length, uint16_t at, void *to,
                      uint16_t size)
{
    uint16_t there = at < length ? length - at : 0;
    there = MIN(there, size);
    each_block(file, READ, start + at, to, there);
    if (there != size) {
        memset((uint8_t *)to + there, 0, size - there);
    }
}

void save_read(SaveFile *file, void *to, uint16_t size) BANKED
{
    read_part(file, SAVE_HEADER_SIZE, file->size, file->at, to, size);
    file->at += size;
}

void save_read_legend(const SaveFile *file, uint16_t at, void *to, uint16_t size) BANKED
{
    read_part(file, rows_end(file->size), file->legend_size, at, to, size);
}

uint16_t save_legend_agrees(const SaveFile *file, uint16_t at, uint16_t own_at, uint16_t size) BANKED
{
    if (at >= file->legend_size || own_at >= file->shelf.legend.size) {
        return 0;
    }
    uint16_t left = file->legend_size - at;
    uint16_t own_left = file->shelf.legend.size - own_at;
    uint16_t end = own_at;
    left = MIN(left, own_left);
    each_block(file, COMPARE_LEGEND, rows_end(file->size) + at, &end, MIN(size, left));
    return end - own_at;
}

/* A free area, or else one that holds a copy which another slot can do without. */
static uint8_t find_room(SaveFile *file)
{
    Header header;
    for (uint8_t area = 0; area < file->shelf.areas; area++) {
        if (look_at(file, area, ANY_SLOT, &header) == AREA_FREE) {
            return area;
        }
    }
    uint8_t seen[(SAVE_MOST_SLOTS + 7) / 8] = {0};
    for (uint8_t area = 0; area < file->shelf.areas; area++) {
        look_at(file, area, ANY_SLOT, &header);
        uint8_t *byte = &seen[header.slot / 8 % sizeof seen];
        uint8_t bit = (uint8_t)(1 << (header.slot & 7));
        if (*byte & bit) {
            file->slot = header.slot;
            file->spare = NO_AREA;
            find_copies(file, &header);
            if (file->spare != NO_AREA) {
                return file->spare;
            }
        }
        *byte |= bit;
    }
    return NO_AREA;
}

static void clear_area(SaveFile *file, uint8_t area)
{
    if (area != NO_AREA) {
        uint8_t zero = 0;
        file->area = area;
        write_bytes(file, 0, &zero, 1);
    }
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
        write_bytes(file, SAVE_HEADER_SIZE + file->at, from, size);
        file->at += size;
    }
}

bool save_finish(SaveFile *file) BANKED
{
    Header header;
    uint16_t size = file->at;
    if (!file->writing || !fits(file, size, file->shelf.legend.size)) {
        file->writing = false;
        return false;
    }
    uint16_t end = rows_end(size);
    memset(&header, 0, sizeof header);
    write_bytes(file, sizeof header + size, &header, (uint16_t)(end - sizeof header - size));
    each_block(file, WRITE_LEGEND, end, NULL, file->shelf.legend.size);

    memcpy(header.magic, magic, sizeof magic);
    memcpy(header.game, file->shelf.game, sizeof header.game);
    header.format = FORMAT;
    header.areas = file->shelf.areas;
    header.slot = file->slot;
    header.sequence = file->sequence;
    header.version = file->version;
    header.size = size;
    header.legend = file->shelf.legend;
    sum_rows(file, sizeof header, end, &header.sum);
    write_bytes(file, SAVE_ROW, header.game, sizeof header - SAVE_ROW);
    sum_rows(file, SAVE_ROW, sizeof header, &header.header_sum);
    write_bytes(file, 1, header.magic + 1, SAVE_ROW - 1);
    write_bytes(file, 0, header.magic, 1);

    file->at = 0;
    file->size = size;
    file->legend_size = header.legend.size;
    file->same_legend = true;
    file->writing = false;
    file->status = SAVE_GOOD;
    return look_at(file, file->area, file->slot, &header) == AREA_SLOT;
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
