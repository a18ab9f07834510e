/* Another build's `game_state`, by name. Two names may have become one, so a zero replaces nothing. */
#include "gb/lib/banked.h"
#include "gb/rpg/rules/saves/reader.h"

static void merge_pairs(uint8_t *to, uint8_t bits)
{
    uint8_t used = (uint8_t)(bits | bits >> 1) & 0x55;
    *to = (uint8_t)((*to & ~(uint8_t)(used | used << 1)) | bits);
}

static void merge_bits(uint8_t *to, uint16_t bits, bool in_pairs)
{
    for (; bits; bits >>= 8, to++) {
        if (in_pairs) {
            merge_pairs(to, (uint8_t)bits);
        } else {
            *to |= (uint8_t)bits;
        }
    }
}

/* Things of one bit each, or of two, a saved byte at a time. */
static void carry_run_of_bits(Record *record, uint8_t tag, bool in_pairs, uint8_t *all)
{
    uint16_t first = (uint16_t)(record->run.from << in_pairs);
    uint16_t last = (uint16_t)(first + (record->run.count << in_pairs) - 1);
    /* The bit that a byte's lowest goes to, counted from the byte before `all`. */
    uint16_t target = (uint16_t)((record->run.to << in_pairs) + 8 - (first & 7));
    uint8_t shift = target & 7;
    uint8_t mask = (uint8_t)(0xFF << (first & 7));
    uint8_t index = RECORD_BATCH;
    target /= 8;
    for (uint16_t at = first / 8, left = (uint16_t)(last / 8 - at + 1); left; at++, target++, mask = 0xFF) {
        if (index == RECORD_BATCH) {
            reader_copy(record, tag, 0, at, record->batch, (uint8_t)MIN(left, RECORD_BATCH));
            index = 0;
        }
        if (--left == 0) {
            mask &= (uint8_t)(0xFF >> (7 - (last & 7)));
        }
        uint16_t bits = (uint16_t)((uint8_t)(record->batch[index++] & mask) << shift);
        if (target) {
            merge_bits(all + target - 1, bits, in_pairs);
        } else {
            merge_bits(all, bits >> 8, in_pairs);
        }
    }
}

static void carry_bits(Record *record, uint8_t tag, uint8_t names, bool in_pairs, uint8_t *all)
{
    for (bool more = reader_first_run(record, names); more; more = reader_next_run(record, names)) {
        carry_run_of_bits(record, tag, in_pairs, all);
    }
}

static void merge_words(uint8_t *to, const uint8_t *from, uint8_t count)
{
    do {
        uint8_t low = *from++, high = *from++;
        if (low | high) {
            to[0] = low;
            to[1] = high;
        }
        to += 2;
    } while (--count);
}

static void carry_variables(Record *record)
{
    for (bool more = reader_first_run(record, TAG_VARIABLE_NAMES); more;
         more = reader_next_run(record, TAG_VARIABLE_NAMES)) {
        uint8_t *to = (uint8_t *)&game_state + offsetof(GameState, variables) + 2 * record->run.to;
        uint16_t at = (uint16_t)(2 * record->run.from);
        for (uint16_t left = (uint16_t)(2 * record->run.count); left;) {
            uint8_t size = (uint8_t)MIN(left, RECORD_BATCH);
            reader_copy(record, TAG_VARIABLES, 0, at, record->batch, size);
            merge_words(to, record->batch, size / 2);
            to += size;
            at += size;
            left -= size;
        }
    }
}

/* The places from `site` on that have the same looks as this build's from the one just found. */
typedef struct {
    uint16_t sites_end, names_end; /* in the save's numbers */
    uint16_t moved;                /* what to add to a place's number */
} SameLooks;

static void find_same_looks(Record *record, uint16_t site, uint16_t first_name, SameLooks *same)
{
    uint16_t own_site = record->found.number;
    uint16_t moved = own_site - site;
    if (moved == same->moved) {
        uint16_t own_name;
        far_copy(&own_name, &record->tables.first_looks, (uint16_t)(2 * own_site), sizeof own_name);
        same->names_end = first_name + reader_agreement(record, TAG_LOOK_NAMES, first_name, own_name);
        same->sites_end = site + reader_agreement(record, TAG_LOOK_COUNTS, site, own_site);
    } else {
        same->sites_end = 0;
    }
    same->moved = moved;
}

static void carry_looks(Record *record)
{
    enum { BATCH = RECORD_BATCH / 2 };
    SameLooks same = {0, 0, 0};
    uint16_t first_name = 0;
    uint16_t sites = READER_SIZE(record, TAG_LOOK_COUNTS);
    const uint8_t *look = NULL;
    for (uint16_t site = 0; site < sites; site++, look++) {
        if ((uint8_t)site % BATCH == 0) {
            look = record->batch;
            reader_copy(record, TAG_LOOKS, 0, site, record->batch, BATCH);
            reader_copy(record, TAG_LOOK_COUNTS, 0, site, record->batch + BATCH, BATCH);
        }
        uint8_t count = look[BATCH];
        if (*look && *look <= count) {
            uint16_t name = (uint16_t)(first_name + *look - 1);
            if (site < same.sites_end && name < same.names_end) {
                game_state.looks[(uint16_t)(site + same.moved)] = *look;
            } else if (reader_find(record, TAG_LOOK_NAMES, name)) {
                game_state.looks[record->found.number] = record->found.look;
                find_same_looks(record, site, first_name, &same);
            }
        }
        first_name += count;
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
    carry_bits(record, TAG_FLAGS, TAG_FLAG_NAMES, false, game_state.flags);
    carry_bits(record, TAG_ACTORS, TAG_ACTOR_NAMES, true, game_state.actors);
    carry_variables(record);
    carry_looks(record);
}
