#include "tests/fuzz/snes.h"

#include "engines/fmv/story.h"
#include "snes/brr.h"
#include "snes/song.h"

enum { SOUND_RAM = 1 << 16 };

void read_chapter(Context *cx, const char *path)
{
    story_read_chapter(cx, NEW(cx, Story), path, &(StoryChapter){.name = "fuzz"});
}

void read_snes_song(Context *cx, const char *path)
{
    song_convert(cx, path, SOUND_RAM, NEW(cx, Bytes));
}

void read_wave(Context *cx, const char *path)
{
    Wave wave;
    if (brr_load_wave(cx, path, &wave)) {
        brr_encode(cx, &wave, MIN(1, BRR_NATIVE_RATE / wave.rate));
    }
}
