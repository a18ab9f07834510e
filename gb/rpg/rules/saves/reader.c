#include "gb/rpg/rules/saves/reader.h"

#include "gb/lib/banked.h"
#include "gb/lib/text_codes.h"

#include <string.h>

void reader_begin(void) BANKED
{
    save_aim(&RECORD.file);
    RECORD.is_damaged = false;
    RECORD.table = NAMED_COUNT;
    /* A legend goes unchecked while it is this build's own. */
    if (RECORD.file.same_legend) {
        RECORD.saved = RECORD.own;
    } else {
        READER_COPY_LEGEND(0, &RECORD.saved, sizeof RECORD.saved);
    }
}

bool reader_take_table(uint8_t table) BANKED
{
    if (table != RECORD.table) {
        RECORD.table = table;
        RECORD.saved_table = RECORD.saved.tables[table];
        RECORD.own_table = RECORD.own.tables[table];
    }
    RECORD.run.from = RECORD.run.count = 0;
    return SAVE_SAME_FOUR(RECORD.saved_table.id, RECORD.own_table.id);
}

static bool has_odd_bits(const uint8_t *key)
{
    uint8_t bits = key[0] ^ key[1] ^ key[2] ^ key[3];
    bits ^= bits >> 4;
    bits ^= bits >> 2;
    return (bits ^ bits >> 1) & 1;
}

static bool look_up(uint16_t index)
{
    uint8_t *key = RECORD.key;
    READER_COPY_LEGEND(RECORD.saved_table.keys + index * SAVE_KEY, key, SAVE_KEY);
    for (uint16_t probe = SAVES_FIRST_PROBE(RECORD.key);; probe++) {
        far_copy(&RECORD.found, &RECORD.tables.names,
                 (uint16_t)((probe & RECORD.tables.name_mask) * sizeof RECORD.found), sizeof RECORD.found);
        if (RECORD.found.table == SAVES_NO_NAME) {
            RECORD.is_damaged |= !has_odd_bits(key);
            return false;
        }
        if (SAVE_SAME_FOUR(RECORD.found.key, RECORD.key) && RECORD.found.table == RECORD.table) {
            return true;
        }
    }
}

bool reader_find(uint8_t table, uint16_t index) BANKED
{
    bool is_same = reader_take_table(table);
    RECORD.found.index = index;
    return index < RECORD.saved_table.count && (is_same || look_up(index));
}

uint8_t reader_translate(uint8_t table, uint8_t number) BANKED
{
    if (RECORD.file.same_legend) {
        return number;
    }
    return reader_find(table, number) ? (uint8_t)RECORD.found.index : NO_ID;
}

/* Lengthens the run by as many of `most` names as are the same: by their keys, or by whole groups. Returns
 * whether that was all of them. */
static bool lengthen(bool by_groups, uint16_t most)
{
    if (most == 0) {
        return true;
    }
    uint16_t at = RECORD.run.from + RECORD.run.count;
    if (by_groups) {
        RECORD.with.address = RECORD.tables.digests.address;
        RECORD.with.bank = RECORD.tables.digests.bank;
        at = RECORD.saved_table.count + at / SAVES_GROUP;
    } else {
        RECORD.with.address = RECORD.tables.shelf.legend_bytes.address;
        RECORD.with.bank = RECORD.tables.shelf.legend_bytes.bank;
    }
    far_seek(&RECORD.with, (uint16_t)(RECORD.own_table.keys + (RECORD.run.to + RECORD.run.count) * SAVE_KEY));
    battery_cursor.at = at = (uint16_t)(RECORD.file.legend_at + RECORD.saved_table.keys + at * SAVE_KEY);
    battery_pass_same_keys(&RECORD.with, (uint16_t)(most * SAVE_KEY),
                           by_groups ? (SAVES_GROUP - 1) * SAVE_KEY : 0);
    uint16_t same = (uint16_t)(battery_cursor.at - at) / SAVE_KEY;
    RECORD.run.count = (uint16_t)(RECORD.run.count + (by_groups ? same * SAVES_GROUP : same));
    return same == most;
}

/* The build sorts names, so an update leaves long runs of them, whatever the author has moved. */
static void measure_run(void)
{
    uint16_t most = RECORD.saved_table.count - RECORD.run.from;
    uint16_t own_most = RECORD.own_table.count - RECORD.run.to;
    most = MIN(most, own_most);
    uint8_t before_group = (uint8_t)-RECORD.run.from & (SAVES_GROUP - 1);
    if (most >= before_group + (unsigned)SAVES_GROUP) {
        if (!lengthen(false, before_group)) {
            return;
        }
        lengthen(true, (uint16_t)(most - before_group) / SAVES_GROUP);
    }
    lengthen(false, most - RECORD.run.count);
}

bool reader_next_run(void) BANKED
{
    RECORD.run.from += RECORD.run.count;
    if (RECORD.run.from >= RECORD.saved_table.count) {
        return false;
    }
    RECORD.run.is_gone = !look_up(RECORD.run.from);
    RECORD.run.to = RECORD.found.index;
    RECORD.run.count = 0;
    if (!RECORD.run.is_gone && !RECORD.found.is_former) {
        measure_run();
    }
    if (RECORD.run.count == 0) {
        RECORD.run.count = 1;
    }
    return true;
}

/* Returns 0 if this build has no such letter. */
static uint16_t respell_letter(uint16_t code)
{
    if (code < SAVES_ASCII_END) {
        return RECORD.tables.letters[(uint8_t)code >> 3] >> (code & 7) & 1 ? code : 0;
    }
    if (reader_take_table(NAMED_LETTERS)) {
        return code;
    }
    enum { AT_ONCE = 32 };
    for (uint16_t first = 0; first < RECORD.saved_table.count; first += AT_ONCE) {
        const uint8_t *next = RECORD.batch;
        READER_COPY_LEGEND(RECORD.saved_table.values + first * sizeof code, RECORD.batch,
                           AT_ONCE * sizeof code);
        for (uint8_t i = 0; i < AT_ONCE; i++, next += sizeof code) {
            if (next[0] == (uint8_t)code && next[1] == code >> 8 && reader_find(NAMED_LETTERS, first + i)) {
                far_copy(&code, &RECORD.tables.shelf.legend_bytes,
                         (uint16_t)(RECORD.own_table.values + RECORD.found.index * sizeof code), sizeof code);
                return code;
            }
        }
    }
    return 0;
}

void reader_respell(uint8_t *name) BANKED
{
    if (RECORD.file.same_legend || *name == TEXT_END) {
        return;
    }
    uint8_t old[HERO_NAME_SIZE];
    uint8_t length = 0;
    memcpy(old, name, sizeof old);
    for (uint8_t at = 0; at < HERO_NAME_SIZE - 1 && old[at] != TEXT_END; at++) {
        uint16_t code = old[at];
        if (code < TEXT_FIRST_GLYPH) {
            code |= (uint16_t)(old[++at] << 8);
        }
        code = respell_letter(code);
        uint8_t second = (uint8_t)(code >> 8);
        if (code == 0) {
            length = 0;
        }
        if (code == 0 || length + (second ? 2 : 1) >= HERO_NAME_SIZE) {
            break;
        }
        name[length++] = (uint8_t)code;
        if (second) {
            name[length++] = second;
        }
    }
    memset(name + length, 0, (uint8_t)(HERO_NAME_SIZE - length));
}
