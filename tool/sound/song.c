#include "sound/song.h"

#include "base/files.h"
#include "sound/encode.h"
#include "sound/players.h"

enum { LARGEST_SONG_FILE = 8 << 20, TIMER_HZ = 4096, FASTEST_TICKS_A_SECOND = 512 };

static bool play(Score *score, const char *path, Location named_at)
{
    Context *cx = score->cx;
    bool is_mod = path_has_extension(path, ".mod");
    Bytes file = {0};
    if (!is_mod && !path_has_extension(path, ".uge")) {
        diag_error(cx, named_at.source ? named_at : score->at,
                   "'%s' is neither a .mod nor a .uge file\nThe Game Boy plays songs from a tracker, such as "
                   "OpenMPT or hUGETracker.",
                   path_name(path));
        return false;
    }
    if (!file_read(cx, path, named_at, LARGEST_SONG_FILE, &file)) {
        return false;
    }
    if (is_mod) {
        Mod mod;
        if (!mod_parse(cx, score->at, &file, &mod)) {
            return false;
        }
        play_mod(score, &mod);
    } else {
        Uge *uge = NEW(cx, Uge);
        if (!uge_parse(cx, score->at, &file, uge)) {
            return false;
        }
        if (uge->timer_counts && uge->timer_counts < TIMER_HZ / FASTEST_TICKS_A_SECOND) {
            diag_error(
                cx, score->at,
                "the song has %u ticks a second, and a game has time for %d\nLower its tempo divider, and "
                "its ticks per row with it.",
                TIMER_HZ / uge->timer_counts, FASTEST_TICKS_A_SECOND);
            return false;
        }
        play_uge(score, uge);
    }
    return score->loop_tick && score->ticks - score->loop_tick <= LONGEST_SONG_TICKS;
}

bool song_load(Context *cx, const char *path, Location named_at, Song *song)
{
    Context *scratch = context_scratch(cx);
    Score *score = score_new(scratch, location_of_file(cx, path));
    bool played = play(score, path, named_at);
    if (played) {
        Bytes data = encode_song(scratch, score);
        *song = (Song){.seconds = score->loop_tick * (score->tick_length / 256.0) / TIMER_HZ};
        bytes_append(cx, &song->data, data.items, data.count);
    }
    context_free(scratch);
    return played;
}
