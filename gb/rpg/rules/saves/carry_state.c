/* Another build's flags, actors, variables and looks, a run of names at a time. */
#include "gb/lib/banked.h"
#include "gb/rpg/rules/saves/loops.h"
#include "gb/rpg/rules/saves/reader.h"

#define RUN RECORD.run

/* A flag has one bit, and an actor two. */
static void carry_bits(uint8_t part)
{
    _Static_assert(PART_FLAGS == 0 && PART_ACTORS == 1, "the part's number is the shift");
    uint16_t first = (uint16_t)(RUN.from << part);
    uint16_t last = (uint16_t)(first + (RUN.count << part) - 1);
    uint8_t last_byte = (uint8_t)(last / 8 - first / 8);
    READER_COPY(part, first / 8, RECORD.batch, last_byte + 1U);
    RECORD.batch[0] &= (uint8_t)(0xFF << (first & 7));
    RECORD.batch[last_byte] &= (uint8_t)(0xFF >> (7 - (last & 7)));
    /* Where the first byte's lowest bit goes, counted from the byte before the array. */
    uint16_t target = (uint16_t)((RUN.to << part) + 8 - (first & 7));
    loops_merge_shifted(reader_memory(part) + target / 8 - 1, last_byte, target & 7);
}

/* The looks of a place follow one another, so only the first and last places of a run can be partly in it.
 * `RECORD.site` is the save's place of the name before the run. */
static void carry_looks(bool is_wanted)
{
    SavesLook first, other;
    uint8_t look, chosen;
    READER_COPY_LEGEND(RECORD.saved_table.values + RUN.from, &look, 1);
    if (look == 1) {
        RECORD.site++;
    }
    if (RUN.is_gone) {
        return;
    }
    uint16_t site = RECORD.site;
    far_copy(&first, &RECORD.tables.looks, (uint16_t)(RUN.to * sizeof first), sizeof first);
    far_copy(&other, &RECORD.tables.looks, (uint16_t)((RUN.to + RUN.count - 1U) * sizeof other),
             sizeof other);
    uint16_t later_sites = other.site - first.site;
    RECORD.site += later_sites;
    if (!is_wanted) {
        return;
    }
    READER_COPY(PART_LOOKS, site, &chosen, 1);
    battery_read(&game_state.looks[first.site + 1], later_sites);
    if (later_sites && game_state.looks[other.site] > other.look) {
        game_state.looks[other.site] = 0;
    }
    uint8_t further = chosen - look;
    if (chosen >= look && further < RUN.count) {
        far_copy(&other, &RECORD.tables.looks, (uint16_t)((RUN.to + further) * sizeof other), sizeof other);
        if (other.site == first.site && game_state.looks[first.site] == 0) {
            game_state.looks[first.site] = other.look;
        }
    }
}

/* Two things may have been renamed into one, and then the one with the present name wins unless it is 0. */
static bool is_unset(uint8_t part)
{
    if (part == PART_ACTORS) {
        return !(game_state.actors[RUN.to / 4] >> (uint8_t)((RUN.to & 3) << 1) & 3);
    }
    return part != PART_VARIABLES || game_state.variables[RUN.to] == 0;
}

/* Carries the things that have their present names, or those that have former ones. Returns whether there
 * were any of the latter. */
static bool carry_part(uint8_t part, bool formers)
{
    bool has_formers = false;
    if (reader_take_table(part)) {
        READER_COPY(part, 0, reader_memory(part), RECORD.own.parts[part].size);
        return false;
    }
    RECORD.site = UINT16_MAX;
    while (reader_next_run()) {
        bool is_former = !RUN.is_gone && RECORD.found.is_former;
        bool is_wanted = !RUN.is_gone && (formers ? is_former && is_unset(part) : !is_former);
        has_formers |= is_former;
        if (part == PART_LOOKS) {
            carry_looks(is_wanted);
        } else if (is_wanted && part == PART_VARIABLES) {
            READER_COPY(part, 2 * RUN.from, reader_memory(part) + 2 * RUN.to, (uint16_t)(2 * RUN.count));
        } else if (is_wanted) {
            carry_bits(part);
        }
    }
    return has_formers;
}

void reader_carry_state(void) BANKED
{
    _Static_assert((int)NAMED_VARIABLES == (int)PART_VARIABLES && (int)NAMED_LOOKS == (int)PART_LOOKS,
                   "a part has the number of its table");
    for (uint8_t part = 0; part <= PART_LOOKS; part++) {
        if (carry_part(part, false)) {
            carry_part(part, true);
        }
    }
}
