/* `songs FOLDER` writes seeds there: a .uge of each version and a short .mod, full of notes and effects. */
#include "base/files.h"
#include "tests/support/song_files.h"

enum { POSITION_JUMP = 0xB, PATTERN_BREAK = 0xD, ROWS_PLAYED = 16 };

/* The songs are short, so that a run is quick. */
static uint8_t effect_at(uint32_t row, uint32_t channel)
{
    uint8_t effect = (row + channel * 4) % 16;
    return row == ROWS_PLAYED - 1                               ? PATTERN_BREAK
           : effect == POSITION_JUMP || effect == PATTERN_BREAK ? 0
                                                                : effect;
}

int main(int argc, char **argv)
{
    Context *cx = context_new();
    bool written = argc == 2;
    for (uint32_t version = 4; version <= 6 && written; version++) {
        Bytes uge = uge_file(cx, version, 3, version == 6 ? 64 : 0);
        Bytes mod = mod_file(cx, 1);
        for (uint32_t cell = 0; cell < ROWS_PLAYED * TRACKER_CHANNELS; cell++) {
            uint32_t row = cell / TRACKER_CHANNELS, channel = cell % TRACKER_CHANNELS;
            uint8_t effect = effect_at(row, channel);
            uint8_t value = effect == PATTERN_BREAK ? 0 : (uint8_t)(1 + cell * version % 15);
            UgeCell note = {(uint8_t)(cell * 7 % NOTE_COUNT), 1, 0, effect, value};
            uge_file_set(&uge, row, channel, note);
            if (version == 6 && channel < UGE_KINDS) {
                uge_file_set_table(&uge, channel, row, note);
            } else if (version < 6) {
                uge_file_set_macro(&uge, row % 6, (int8_t)value);
            }
            const uint8_t samples[] = {1, 2, 8, 16};
            mod_file_set(&mod, row, channel, (ModCell){428, samples[channel], effect, value});
        }
        written = file_write(cx, str_format(cx, "%s/%u.uge", argv[1], version), uge.items, uge.count) &&
                  file_write(cx, str_format(cx, "%s/%u.mod", argv[1], version), mod.items, mod.count);
    }
    diag_print(cx, stderr);
    context_free(cx);
    return !written;
}
