#include "gb/lib/banked.h"
#include "gb/lib/random.h"
#include "gb/rpg/rules/party/strays.h"
#include "gb/rpg/rules/saves/reader.h"

#include <string.h>

Far saves_root;

uint8_t record_open(Record *record, uint8_t slot) BANKED
{
    SaveFile *file = &record->file;
    far_copy(&record->tables, &saves_root, 0, sizeof record->tables);
    save_init(file, &record->tables.shelf);
    if (SAVE_IS_READABLE(save_open(file, slot)) && file->version > SAVES_VERSION) {
        file->status = SAVE_FOREIGN;
    }
    return file->status;
}

static void copy_runs(Record *record, bool writing)
{
    SavesRun run;
    record->file.at = 0;
    for (uint8_t i = 0; i < record->tables.run_count; i++) {
        far_copy(&run, &record->tables.runs, i * sizeof run, sizeof run);
        uint8_t *bytes = (uint8_t *)&record->extras;
        if (run.from == FROM_STATE) {
            bytes = (uint8_t *)&game_state;
        } else if (run.from == FROM_PARTY) {
            bytes = (uint8_t *)&party;
        } else if (run.from == FROM_DICE) {
            bytes = random_state;
        }
        if (writing) {
            save_write(&record->file, bytes + run.at, run.size);
        } else {
            save_read(&record->file, bytes + run.at, run.size);
        }
    }
}

bool record_write(Record *record) BANKED
{
    save_begin(&record->file, SAVES_VERSION);
    copy_runs(record, true);
    return save_finish(&record->file);
}

void record_summarize(Record *record, RecordSummary *summary) BANKED
{
    reader_begin(record);
    summary->minutes = reader_number(record, TAG_MINUTES, 0);
    summary->map = reader_translate(record, TAG_MAP_NAMES, (uint8_t)reader_number(record, TAG_MAP, 0));
    summary->count = 0;
    for (uint8_t place = 0; place < SIDE_SIZE; place++) {
        uint8_t row = reader_member(record, place);
        uint8_t hero = reader_translate(record, TAG_HERO_NAMES, row);
        if (hero != NO_ID) {
            uint8_t at = summary->count++;
            summary->members[at].hero = hero;
            summary->members[at].level = (uint8_t)reader_number(record, TAG_LEVEL, row);
            reader_typed_name(record, row, summary->members[at].name);
        }
    }
}

static void carry_extras(Record *record)
{
    SavesExtras *extras = &record->extras;
    reader_copy(record, TAG_DICE, 0, 0, random_state, sizeof random_state);
    reader_copy(record, TAG_TRAIL, 0, 0, extras->trail, sizeof extras->trail);
    extras->time.minutes = reader_number(record, TAG_MINUTES, 0);
    extras->time.frames = reader_number(record, TAG_FRAMES, 0);
    _Static_assert((int)SAVES_MAPS_SONG == (int)NO_ID, "a song that is gone gives way to the map's");
    extras->song = reader_translate(record, TAG_SONG_NAMES, (uint8_t)reader_number(record, TAG_SONG, 0));
}

void record_read(Record *record) BANKED
{
    memset(&game_state, 0, sizeof game_state);
    record->overfull = false;
    strays_may_wait = true;
    if (record->file.same_legend) {
        memset(&party, 0, sizeof party);
        copy_runs(record, false);
        return;
    }
    reader_begin(record);
    reader_carry_state(record);
    reader_carry_party(record);
    carry_extras(record);
}
