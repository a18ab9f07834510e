#include "gb/rpg/rules/saves/reader.h"

#include "gb/lib/banked.h"
#include "gb/lib/text_codes.h"

#include <string.h>

/* Past the end of any save. */
#define NO_WINDOW ((uint16_t)-RECORD_WINDOW)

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
    record->window_at = NO_WINDOW;
}

/* Each read of battery RAM costs as much as 150 bytes of it, and a field's neighbours are soon wanted. */
static const uint8_t *saved_bytes(Record *record, uint16_t at, uint8_t size)
{
    uint16_t first = record->window_at;
    if (at < first || (uint16_t)(at - first) > (uint8_t)(RECORD_WINDOW - size)) {
        record->window_at = record->file.at = first = at;
        save_read(&record->file, record->window, RECORD_WINDOW);
    }
    return record->window + (uint16_t)(at - first);
}

static uint16_t row_start(const SavesField *field, uint8_t row)
{
    uint16_t at = field->at;
    for (uint16_t stride = field->stride; row; row--) {
        at += stride;
    }
    return at;
}

void reader_copy(Record *record, uint8_t tag, uint8_t row, uint16_t at, void *to, uint8_t size) BANKED
{
    const SavesField *field = &record->directory.fields[tag];
    uint16_t left = at < field->size ? field->size - at : 0;
    if (left < size) {
        memset(to, 0, size);
        size = (uint8_t)left;
    }
    if (size == 0) {
        return;
    }
    at += row_start(field, row);
    if (tag < TAG_MAP) {
        read_legend(record, at, to, size);
    } else {
        memcpy(to, saved_bytes(record, at, size), size);
    }
}

uint16_t reader_number(Record *record, uint8_t tag, uint8_t row) BANKED
{
    const SavesField *field = &record->directory.fields[tag];
    if (field->size == 0) {
        return 0;
    }
    const uint8_t *bytes = saved_bytes(record, row_start(field, row), 2);
    return field->size == 1 ? bytes[0] : (uint16_t)(bytes[1] << 8 | bytes[0]);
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
    if (record->file.same_legend) {
        return number < READER_NAMES(record, tag) ? number : NO_ID;
    }
    return reader_find(record, tag, number) ? (uint8_t)record->found.number : NO_ID;
}

uint16_t reader_agreement(Record *record, uint8_t tag, uint16_t number, uint16_t own_number) BANKED
{
    const SavesField *field = &record->directory.fields[tag];
    SavesField own;
    far_copy(&own, &record->file.shelf.legend_bytes,
             (uint16_t)(offsetof(SavesDirectory, fields) + tag * sizeof own), sizeof own);
    bool of_keys = tag != TAG_LOOK_COUNTS;
    if (of_keys) {
        number *= SAVES_KEY;
        own_number *= SAVES_KEY;
    }
    if (number >= field->size || own_number >= own.size) {
        return 0;
    }
    uint16_t left = field->size - number;
    own.size -= own_number;
    left = save_legend_agrees(&record->file, field->at + number, own.at + own_number, MIN(left, own.size));
    return of_keys ? left / SAVES_KEY : left;
}

bool reader_first_run(Record *record, uint8_t tag) BANKED
{
    record->run.from = record->run.to = record->run.count = 0;
    record->run.hopeful = true;
    return reader_next_run(record, tag);
}

bool reader_next_run(Record *record, uint8_t tag) BANKED
{
    NameRun *run = &record->run;
    uint16_t names = READER_NAMES(record, tag);
    uint16_t from = run->from + run->count;
    uint16_t to = run->to + run->count;
    uint16_t count = run->hopeful && from < names ? reader_agreement(record, tag, from, to) : 0;
    /* Where the order is lost, comparing is time wasted. */
    bool hopeful = false;
    if (count == 0) {
        while (from < names && !reader_find(record, tag, from)) {
            from++;
        }
        hopeful = record->found.number == to || run->count != 1;
        to = record->found.number;
        count = 1;
    }
    run->from = from;
    run->to = to;
    run->count = count;
    run->hopeful = hopeful;
    return from < names;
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
