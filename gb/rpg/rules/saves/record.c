#include "gb/lib/banked.h"
#include "gb/lib/random.h"
#include "gb/rpg/rules/party/strays.h"
#include "gb/rpg/rules/saves/reader.h"

#include <string.h>

Far saves_root;

void record_begin(void) BANKED
{
    far_copy(&RECORD.tables, &saves_root, 0, sizeof RECORD.tables);
    save_init(&RECORD.file, &RECORD.tables.shelf);
    far_copy(&RECORD.own, &RECORD.tables.shelf.legend_bytes, 0, sizeof RECORD.own);
    RECORD.known_slots = 0;
}

uint8_t record_open(uint8_t slot) BANKED
{
    uint8_t bit = (uint8_t)(1 << slot);
    if (RECORD.known_slots & bit) {
        RECORD.file = RECORD.known[slot];
        return RECORD.file.status;
    }
    if (SAVE_IS_READABLE(save_open(&RECORD.file, slot)) && RECORD.file.version > SAVES_VERSION) {
        RECORD.file.status = SAVE_FOREIGN;
    }
    RECORD.known[slot] = RECORD.file;
    RECORD.known_slots |= bit;
    return RECORD.file.status;
}

void record_wipe(void) BANKED
{
    RECORD.known_slots = 0;
    save_wipe(&RECORD.file);
}

uint8_t *reader_memory(uint8_t part) BANKED
{
    switch (part) {
    case PART_FLAGS:
        return game_state.flags;
    case PART_ACTORS:
        return game_state.actors;
    case PART_VARIABLES:
        return (uint8_t *)&game_state + offsetof(GameState, variables);
    case PART_LOOKS:
        return game_state.looks;
    case PART_PARTY:
        return (uint8_t *)&party;
    default:
        return (uint8_t *)&RECORD.head;
    }
}

bool record_write(void) BANKED
{
    RECORD.head.hero = game_state.hero;
    RECORD.head.sheet = game_state.hero_sheet;
    RECORD.head.torch = game_state.torch;
    memcpy(RECORD.head.dice, random_state, sizeof RECORD.head.dice);
    RECORD.known_slots = 0;
    save_begin(&RECORD.file, SAVES_VERSION);
    for (uint8_t part = 0; part < PART_COUNT; part++) {
        save_write(&RECORD.file, reader_memory(part), RECORD.own.parts[part].size);
    }
    return save_finish(&RECORD.file);
}

void record_summarize(RecordSummary *summary) BANKED
{
    uint8_t members[SIDE_SIZE];
    reader_begin();
    READER_COPY(PART_HEAD, 0, &RECORD.head, offsetof(SavesHead, sheet));
    summary->minutes = RECORD.head.time.minutes;
    summary->map = reader_translate(NAMED_MAPS, RECORD.head.hero.map);
    summary->count = 0;
    READER_COPY(PART_PARTY, offsetof(Party, members), members, sizeof members);
    for (uint8_t place = 0; place < SIDE_SIZE; place++) {
        uint8_t hero = reader_translate(NAMED_HEROES, members[place]);
        if (hero == NO_ID) {
            continue;
        }
        uint16_t row = READER_ROW(members[place]);
        uint8_t at = summary->count++;
        uint8_t *name = summary->members[at].name;
        summary->members[at].hero = hero;
        if (at == 0) {
            READER_COPY(PART_PARTY, row + offsetof(Hero, level), &summary->level, 1);
        }
        READER_COPY(PART_PARTY, row + offsetof(Hero, name), name, HERO_NAME_SIZE);
        reader_respell(name);
    }
}

static void read_own(void)
{
    memset(&party, 0, sizeof party);
    for (uint8_t part = 0; part < PART_COUNT; part++) {
        READER_COPY(part, 0, reader_memory(part), RECORD.own.parts[part].size);
    }
}

static void read_other(void)
{
    _Static_assert((int)SAVES_MAPS_SONG == (int)NO_ID, "a song that is gone gives way to the map's");
    READER_COPY(PART_HEAD, 0, &RECORD.head, sizeof RECORD.head);
    RECORD.head.hero.map = reader_translate(NAMED_MAPS, RECORD.head.hero.map);
    RECORD.head.song = reader_translate(NAMED_SONGS, RECORD.head.song);
    RECORD.head.sheet = reader_find(NAMED_SHEETS, RECORD.head.sheet) ? RECORD.found.index : 0;
    reader_carry_state();
    reader_carry_party();
}

void record_read(void) BANKED
{
    RECORD.known_slots = 0;
    do {
        reader_begin();
        memset(&game_state, 0, sizeof game_state);
        RECORD.loose_count = 0;
        if (RECORD.file.same_legend) {
            read_own();
        } else {
            read_other();
        }
    } while (RECORD.is_damaged && SAVE_IS_READABLE(save_reject(&RECORD.file)));
    game_state.hero = RECORD.head.hero;
    game_state.hero_sheet = RECORD.head.sheet;
    game_state.torch = RECORD.head.torch;
    memcpy(random_state, RECORD.head.dice, sizeof RECORD.head.dice);
    strays_may_wait = true;
}
