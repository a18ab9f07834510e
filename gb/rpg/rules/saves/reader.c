#include "gb/rpg/rules/saves/reader.h"

#include "gb/lib/banked.h"
#include "gb/lib/text_codes.h"

#include <string.h>

/* The copy in battery RAM goes unchecked while it is this build's own. */
static void read_legend(const Record *record, uint16_t at, void *to, uint16_t size)
{
    if (record->file.same_legend) {
        far_copy(to, &record->file.shelf.legend_bytes, at, size);
    } else {
        save_read_legend(&record->file, at, to, size);
    }
}

void reader_begin(Record *record) BANKED
{
    SavesDirectory *directory = &record->directory;
    read_legend(record, 0, directory, sizeof *directory);
    for (uint8_t tag = directory->field_count; tag < TAG_COUNT; tag++) {
        directory->fields[tag].size = 0;
    }
    record->keys_tag = SAVES_NO_NAME;
}

void reader_copy(Record *record, uint8_t tag, uint8_t row, uint16_t at, void *to, uint8_t size) BANKED
{
    const SavesField *field = &record->directory.fields[tag];
    memset(to, 0, size);
    if (at >= field->size) {
        return;
    }
    uint16_t left = field->size - at;
    size = (uint8_t)MIN(left, size);
    at += field->at;
    if (tag < TAG_MAP) {
        read_legend(record, at, to, size);
    } else {
        record->file.at = (uint16_t)(at + row * field->stride);
        save_read(&record->file, to, size);
    }
}

uint16_t reader_number(Record *record, uint8_t tag, uint8_t row) BANKED
{
    uint8_t bytes[2];
    reader_copy(record, tag, row, 0, bytes, sizeof bytes);
    return (uint16_t)(bytes[1] << 8 | bytes[0]);
}

bool reader_find(Record *record, uint8_t tag, uint16_t number) BANKED
{
    if (number >= READER_NAMES(record, tag)) {
        return false;
    }
    uint16_t first = number & (uint16_t) ~(RECORD_KEYS_AT_ONCE - 1);
    if (tag != record->keys_tag || first != record->first_key) {
        record->keys_tag = tag;
        record->first_key = first;
        reader_copy(record, tag, 0, (uint16_t)(first * SAVES_KEY), record->keys, sizeof record->keys);
    }
    const uint8_t *key = record->keys[(uint8_t)number & (RECORD_KEYS_AT_ONCE - 1)];
    SavesName *found = &record->found;
    const Far *names = &record->tables.names;
    uint16_t mask = record->tables.name_mask;
    for (uint16_t probe = SAVES_FIRST_PROBE(key);; probe++) {
        far_copy(found, names, (uint16_t)((probe & mask) * sizeof *found), sizeof *found);
        if (found->tag == SAVES_NO_NAME) {
            return false;
        }
        if (SAVE_SAME_FOUR(found->key, key) && found->tag == tag) {
            return true;
        }
    }
}

uint8_t reader_translate(Record *record, uint8_t tag, uint8_t number) BANKED
{
    return reader_find(record, tag, number) ? (uint8_t)record->found.number : NO_ID;
}

uint8_t reader_member(Record *record, uint8_t place) BANKED
{
    uint8_t member = NO_ID;
    if (place < READER_SIZE(record, TAG_MEMBERS)) {
        reader_copy(record, TAG_MEMBERS, 0, place, &member, 1);
    }
    return member;
}

static bool find_letter(Record *record, uint16_t code)
{
    uint16_t codes[RECORD_KEYS_AT_ONCE];
    for (uint16_t first = 0; first < READER_NAMES(record, TAG_LETTER_NAMES); first += RECORD_KEYS_AT_ONCE) {
        reader_copy(record, TAG_LETTER_CODES, 0, (uint16_t)(first * sizeof code), codes, sizeof codes);
        for (uint8_t i = 0; i < RECORD_KEYS_AT_ONCE; i++) {
            if (codes[i] == code) {
                return reader_find(record, TAG_LETTER_NAMES, first + i);
            }
        }
    }
    return false;
}

void reader_typed_name(Record *record, uint8_t row, uint8_t *name) BANKED
{
    uint8_t old[HERO_NAME_SIZE + 1] = {0};
    uint8_t length = 0;
    reader_copy(record, TAG_TYPED_NAME, row, 0, record->file.same_legend ? name : old, HERO_NAME_SIZE);
    if (record->file.same_legend) {
        return;
    }
    for (uint8_t at = 0; at < HERO_NAME_SIZE && old[at] != TEXT_END; at++) {
        uint16_t code = old[at];
        if (code < TEXT_FIRST_GLYPH) {
            code |= (uint16_t)(old[++at] << 8);
        }
        if (!find_letter(record, code)) {
            length = 0;
            break;
        }
        uint8_t second = (uint8_t)(record->found.number >> 8);
        if (length + (second ? 2 : 1) >= HERO_NAME_SIZE) {
            break;
        }
        name[length++] = (uint8_t)record->found.number;
        if (second) {
            name[length++] = second;
        }
    }
    memset(name + length, 0, (uint8_t)(HERO_NAME_SIZE - length));
}
