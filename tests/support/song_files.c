#include "tests/support/song_files.h"

#include <string.h>

enum { MOD_HEADER = 1084, MOD_SAMPLE_WORDS = 8 };
/* Offsets and sizes, from hUGETracker's manual. */
enum { UGE_HEADER = 772, UGE_TABLE_AT = 297, UGE_MACRO_AT = 304, UGE_WAVES_SIZE = 512, UGE_NO_NOTE = 90 };

Bytes mod_file(Context *cx, uint8_t patterns)
{
    Bytes file = {0};
    bytes_append(cx, &file, NULL, MOD_HEADER + patterns * 1024U + MOD_SAMPLE_WORDS * 2);
    file.items[43] = MOD_SAMPLE_WORDS;
    file.items[950] = patterns;
    for (uint8_t i = 0; i < patterns; i++) {
        file.items[952 + i] = i;
    }
    memcpy(file.items + 1080, (const uint8_t[]){'M', '.', 'K', '.'}, 4);
    return file;
}

void mod_file_set(Bytes *file, uint32_t row, uint32_t channel, ModCell cell)
{
    const uint8_t bytes[] = {(uint8_t)((cell.sample & 0xF0) | cell.period >> 8), (uint8_t)cell.period,
                             (uint8_t)(cell.sample << 4 | cell.effect), cell.value};
    memcpy(file->items + MOD_HEADER + (size_t)(row * 4 + channel) * sizeof bytes, bytes, sizeof bytes);
}

static size_t cell_size(const Bytes *file)
{
    return file->items[0] == 6 ? 17 : 13;
}

static uint8_t *instrument_at(const Bytes *file, size_t index)
{
    return file->items + UGE_HEADER +
           index * (file->items[0] == 6 ? UGE_TABLE_AT + 64 * 17 : UGE_MACRO_AT + 6);
}

static void put_cell(const Bytes *file, uint8_t *to, UgeCell cell)
{
    to[0] = cell.note == NO_NOTE ? UGE_NO_NOTE : cell.note;
    to[4] = cell.instrument;
    to[8] = cell.jump;
    to[cell_size(file) - 5] = cell.effect;
    to[cell_size(file) - 1] = cell.value;
}

static void add_long(Context *cx, Bytes *file, uint32_t value)
{
    bytes_append(cx, file, &value, sizeof value);
}

static void add_instrument(Context *cx, Bytes *file, uint32_t index)
{
    bytes_append(cx, file, NULL, (size_t)(instrument_at(file, 1) - instrument_at(file, 0)));
    uint8_t *instrument = instrument_at(file, index);
    instrument[0] = (uint8_t)(index / UGE_INSTRUMENTS);
    instrument[265] = 15;                                 /* volume */
    instrument[283] = 2;                                  /* duty */
    instrument[284] = 1;                                  /* the wave's level */
    instrument[288] = (uint8_t)(index % UGE_INSTRUMENTS); /* wave */
    for (size_t row = 0; row < PATTERN_ROWS && file->items[0] == 6; row++) {
        put_cell(file, instrument + UGE_TABLE_AT + row * 17, (UgeCell){.note = NO_NOTE});
    }
}

Bytes uge_file(Context *cx, uint32_t version, uint8_t ticks_a_row, uint32_t timer_counts)
{
    Bytes file = {0};
    add_long(cx, &file, version);
    bytes_append(cx, &file, NULL, UGE_HEADER - 4);
    for (uint32_t i = 0; i < UGE_KINDS * UGE_INSTRUMENTS; i++) {
        add_instrument(cx, &file, i);
    }
    for (uint32_t i = 0; i < UGE_WAVES_SIZE; i++) {
        bytes_u8(cx, &file, (uint8_t)(i / 32));
    }
    add_long(cx, &file, ticks_a_row);
    if (version == 6) {
        bytes_u8(cx, &file, timer_counts > 0);
        add_long(cx, &file, (256 - timer_counts) % 256);
    }
    add_long(cx, &file, TRACKER_CHANNELS);
    for (uint32_t channel = 0; channel < TRACKER_CHANNELS; channel++) {
        bytes_append(cx, &file, &channel, version > 4 ? sizeof channel : 0);
        bytes_append(cx, &file, NULL, PATTERN_ROWS * cell_size(&file));
        for (uint32_t row = 0; row < PATTERN_ROWS; row++) {
            uge_file_set(&file, row, channel, (UgeCell){.note = NO_NOTE});
        }
    }
    for (uint32_t channel = 0; channel < TRACKER_CHANNELS; channel++) {
        bytes_append(cx, &file, (const uint32_t[]){2, channel, 0}, 3 * sizeof(uint32_t));
    }
    bytes_append(cx, &file, NULL, 16 * sizeof(uint32_t));
    return file;
}

void uge_file_set(Bytes *file, uint32_t row, uint32_t channel, UgeCell cell)
{
    size_t key = file->items[0] > 4 ? 4 : 0;
    uint8_t *first = instrument_at(file, (size_t)UGE_KINDS * UGE_INSTRUMENTS) + UGE_WAVES_SIZE +
                     (file->items[0] == 6 ? 13 : 8);
    put_cell(file, first + (channel + 1) * key + (channel * PATTERN_ROWS + row) * cell_size(file), cell);
}

void uge_file_set_table(Bytes *file, uint32_t kind, uint32_t row, UgeCell cell)
{
    uint8_t *table = instrument_at(file, (size_t)kind * UGE_INSTRUMENTS) + UGE_TABLE_AT;
    table[-1] = true;
    put_cell(file, table + row * cell_size(file), cell);
}

void uge_file_set_macro(Bytes *file, uint32_t step, int8_t offset)
{
    instrument_at(file, (size_t)UGE_NOISE * UGE_INSTRUMENTS)[UGE_MACRO_AT + step] = (uint8_t)offset;
}
