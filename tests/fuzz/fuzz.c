/* The libFuzzer targets. $FUZZ_TARGET names one, and the program runs in a copy of tests/ordinary/rpg. */
#include "base/files.h"
#include "engines/city/scenario_map.h"
#include "engines/fmv/story.h"
#include "formats/png.h"
#include "formats/tiled/tiled.h"
#include "playtest/playtest.h"
#include "sound/song.h"

#include <stdlib.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void read_settings(Context *cx, const char *path)
{
    project_load(cx, path);
}

/* A video game's build encodes footage, which is no parser of ours. */
static void build(Context *cx, const char *path)
{
    (void)path;
    const Project *project = project_load(cx, ".");
    if (project && project->engine->console == CONSOLE_GAME_BOY) {
        project_build(cx, project, NEW(cx, BuildOptions), NEW(cx, Cartridge));
    }
}

static void read_map(Context *cx, const char *path)
{
    tiled_load(cx, tiled_cache_new(cx), path, NOWHERE, NEW(cx, TiledMap));
}

static void read_tileset(Context *cx, const char *path)
{
    (void)path;
    read_map(cx, "maps/on.tmx");
}

static void read_playtest(Context *cx, const char *path)
{
    static PlayTarget game;
    static Context *lasting;
    if (!lasting && !target_read(lasting = context_new(), ".", &game)) {
        abort();
    }
    const Source *source = source_read(cx, path, NOWHERE);
    if (source) {
        playtest_parse(cx, &game, source, NEW(cx, PlaySteps));
    }
}

static void read_city(Context *cx, const char *path)
{
    scenario_map_load(cx, path, NOWHERE);
}

static void read_chapter(Context *cx, const char *path)
{
    story_read_chapter(cx, NEW(cx, Story), path, &(StoryChapter){.name = "fuzz"});
}

static void read_song(Context *cx, const char *path)
{
    song_load(cx, path, NOWHERE, NEW(cx, Song));
}

static void read_picture(Context *cx, const char *path)
{
    png_load(cx, path, NOWHERE, NEW(cx, Image));
}

static const struct Target {
    const char *name, *path;
    void (*read)(Context *cx, const char *path);
} targets[] = {
    {"yaml", "game.yaml", read_settings}, {"project", "game.yaml", build},
    {"script", "scripts/a.cws", build},   {"playtest", "a.play", read_playtest},
    {"tmx", "maps/on.tmx", read_map},     {"tsx", "maps/tiles.tsx", read_tileset},
    {"tmj", "maps/007.tmj", read_map},    {"city", "a.txt", read_city},
    {"chapter", "a.xml", read_chapter},   {"mod", "a.mod", read_song},
    {"uge", "a.uge", read_song},          {"png", "a.png", read_picture},
};

static const struct Target *target;
static FILE *nowhere;

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer's type */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        target = str_equal(getenv("FUZZ_TARGET"), targets[i].name) ? &targets[i] : target;
    }
    nowhere = fopen("/dev/null", "w");
    if (!target || !nowhere) {
        fputs("FUZZ_TARGET names no target\n", stderr);
        exit(EXIT_FAILURE);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Context *cx = context_new();
    /* Replacing a file would wait for the disk. */
    remove(target->path);
    if (!file_write(cx, target->path, data, size)) {
        abort();
    }
    target->read(cx, target->path);
    diag_print(cx, nowhere);
    context_free(cx);
    return 0;
}
