/* Another build's `game_state`, by name. Whatever is zero needs no looking up. */
#include "gb/lib/banked.h"
#include "gb/rpg/rules/saves/reader.h"

enum { BATCH = 16 };

/* `width` is 1 or 2 bits. */
static void carry_bits(Record *record, uint8_t tag, uint8_t names, uint8_t width, uint8_t *to)
{
    uint8_t bytes[BATCH];
    uint8_t mask = (uint8_t)((1 << width) - 1);
    uint8_t shift = (uint8_t)(4 - width); /* from a thing's number to its byte's */
    for (uint16_t at = 0; at < READER_SIZE(record, tag); at++) {
        if ((uint8_t)at % BATCH == 0) {
            reader_copy(record, tag, 0, at, bytes, BATCH);
        }
        uint16_t number = (uint16_t)(at << shift);
        for (uint8_t bits = bytes[(uint8_t)at % BATCH]; bits; bits >>= width, number++) {
            uint8_t value = bits & mask;
            if (value && reader_find(record, names, number)) {
                uint16_t bit = (uint16_t)(record->found.number << (uint8_t)(width - 1));
                uint8_t *byte = &to[bit / 8];
                uint8_t place = bit & 7;
                *byte = (uint8_t)((*byte & ~(mask << place)) | value << place);
            }
        }
    }
}

static void carry_variables(Record *record)
{
    int16_t values[BATCH];
    for (uint16_t number = 0; number < READER_NAMES(record, TAG_VARIABLE_NAMES); number++) {
        uint8_t at = (uint8_t)number % BATCH;
        if (at == 0) {
            reader_copy(record, TAG_VARIABLES, 0, (uint16_t)(number * sizeof *values), values, sizeof values);
        }
        if (values[at] && reader_find(record, TAG_VARIABLE_NAMES, number)) {
            game_state.variables[record->found.number] = values[at];
        }
    }
}

static void carry_looks(Record *record)
{
    uint8_t looks[BATCH];
    uint8_t counts[BATCH];
    uint16_t first_name = 0;
    for (uint16_t site = 0; site < READER_SIZE(record, TAG_LOOK_COUNTS); site++) {
        uint8_t at = (uint8_t)site % BATCH;
        if (at == 0) {
            reader_copy(record, TAG_LOOKS, 0, site, looks, BATCH);
            reader_copy(record, TAG_LOOK_COUNTS, 0, site, counts, BATCH);
        }
        if (looks[at] && reader_find(record, TAG_LOOK_NAMES, (uint16_t)(first_name + looks[at] - 1))) {
            game_state.looks[record->found.number] = record->found.look;
        }
        first_name += counts[at];
    }
}

void reader_carry_state(Record *record) BANKED
{
    Spot *hero = &game_state.hero;
    hero->map = reader_translate(record, TAG_MAP_NAMES, (uint8_t)reader_number(record, TAG_MAP, 0));
    hero->x = reader_number(record, TAG_X, 0);
    hero->y = reader_number(record, TAG_Y, 0);
    hero->facing = (uint8_t)reader_number(record, TAG_FACING, 0);
    if (reader_find(record, TAG_SHEET_NAMES, reader_number(record, TAG_SHEET, 0))) {
        game_state.hero_sheet = record->found.number;
    }
    game_state.torch = (uint8_t)reader_number(record, TAG_TORCH, 0);
    carry_bits(record, TAG_FLAGS, TAG_FLAG_NAMES, 1, game_state.flags);
    carry_bits(record, TAG_ACTORS, TAG_ACTOR_NAMES, 2, game_state.actors);
    carry_variables(record);
    carry_looks(record);
}
