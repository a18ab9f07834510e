/* The readers of targets.txt. $FUZZ_READER names one, and each input is written to $FUZZ_FILE for it. */
#include "base/files.h"
#include "emulator/profile.h"
#include "engines/city/scenario_map.h"
#include "engines/rpg/game.h"
#include "formats/png.h"
#include "formats/tiled/tiled.h"
#include "gb/battery.h"
#include "gb/compile_listing.h"
#include "gb/link_object.h"
#include "gb/rpg/rules/saves/record.h"
#include "playtest/playtest.h"
#include "registry.h"
#include "sound/song.h"
#include "tests/fuzz/snes.h"
#include "text/font.h"

#include <fcntl.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { LARGEST_INPUT = 1 << 20 };

static const char *input_path;
static int file;
static FILE *nowhere;

static PlayTarget original; /* the project as it was before the first input */

static void load_game(void)
{
    static Context *lasting;
    lasting = context_new();
    if (!target_read(lasting, ".", &original)) {
        diag_print(lasting, stderr);
        abort();
    }
}

static void read_settings(Context *cx, const char *path)
{
    project_load(cx, path);
}

/* A video game's build encodes footage, which is no parser of ours. */
static void read_build(Context *cx, const char *path)
{
    (void)path;
    const Project *project = project_load(cx, ".");
    if (project && project->engine->console == CONSOLE_GAME_BOY) {
        project_build(cx, project, NEW(cx, BuildOptions), NEW(cx, Cartridge));
    }
}

#define DECLARE_PART(name) extern const RpgPart name##_part;
#define PART_ADDRESS(name) &name##_part,
EACH_RPG_PART(DECLARE_PART)

/* An RPG's build, less the packing of its art, which would take nine tenths of each run. */
static void read_script(Context *cx, const char *path)
{
    static const RpgPart *const parts[] = {EACH_RPG_PART(PART_ADDRESS)};
    const Project *project = original.project;
    RpgGame game = {cx,
                    project,
                    project->settings,
                    NEW(cx, BuildOptions),
                    NEW(cx, Cartridge),
                    .pack = pack_new(cx, HARDWARE_DMG)};
    (void)path;
    for (size_t turn = 0; turn < 2 * COUNT_OF(parts); turn++) {
        const RpgPart *part = parts[turn % COUNT_OF(parts)];
        void (*phase)(RpgGame *) = turn < COUNT_OF(parts) ? part->declare : part->compile;
        if (phase) {
            phase(&game);
        }
    }
    script_part.pack(&game);
}

static void read_playtest(Context *cx, const char *path)
{
    const Source *source = source_read(cx, path, NOWHERE);
    if (source) {
        playtest_parse(cx, &original, source, NEW(cx, PlaySteps));
    }
}

static void read_map(Context *cx, const char *path)
{
    TiledMap map;
    if (tiled_load(cx, tiled_cache_new(cx), path, NOWHERE, &map)) {
        tiled_tile(cx, &map, 9, (TiledPoint){0}, NOWHERE, NEW(cx, Image), NEW(cx, uint8_t));
    }
}

static void read_map_part(Context *cx, const char *path)
{
    (void)path;
    read_map(cx, "features.tmx");
}

static void read_city(Context *cx, const char *path)
{
    scenario_map_load(cx, path, NOWHERE);
}

static void read_song(Context *cx, const char *path)
{
    song_load(cx, path, NOWHERE, NEW(cx, Song));
}

static void read_picture(Context *cx, const char *path)
{
    png_load(cx, path, NOWHERE, NEW(cx, Image));
    png_load_tiling(cx, path, NOWHERE, NEW(cx, Tiling));
}

static void read_font(Context *cx, const char *path)
{
    const Font *font = font_open(cx, &(FontSetup){.path = path});
    for (uint32_t character = ' '; font && character <= '~'; character++) {
        font_find(font, character, NEW(cx, Glyph));
    }
}

static void read_symbols(Context *cx, const char *path)
{
    Symbols symbols = {0};
    symbols_read(cx, path, &symbols);
    profile_report(profile_attach(cx, NEW(cx, Inspector), &symbols), 1);
}

static void read_object(Context *cx, const char *path)
{
    LinkObject object;
    if (object_read(cx, path, &object)) {
        object_place(cx, &object, 1);
        object_rewrite(cx, &object);
    }
}

/* The records are SDCC's alone, but an author's inline assembly gets into the listing. */
static void read_listing(Context *cx, const char *path)
{
    static const char records[] = "\nF:G$main$0_0$0({2}DF,SI:S),C,0,-4,0,0,0"
                                  "\nF:Fa$draw$0_0$0({2}DF,SV:S),C,0,0,0,0,0\n";
    const Source *source = source_read(cx, path, NOWHERE);
    if (source) {
        Listing listing = listing_read(cx, source->text, records);
        listing_rewrite(cx, &listing, source->text);
    }
}

static void read_rom(Context *cx, const char *path)
{
    target_read(cx, path, NEW(cx, PlayTarget));
}

/* As a later version of the game that wrote it would. */
static void read_battery(Context *cx, const char *path)
{
    Bytes saved;
    if (file_read(cx, path, NOWHERE, LARGEST_INPUT, &saved)) {
        battery_use(saved.items, saved.count);
        record_begin();
        for (uint8_t slot = 0; slot < SAVES_SLOTS; slot++) {
            if (SAVE_IS_READABLE(record_open(slot))) {
                record_summarize(NEW(cx, RecordSummary));
                record_read();
            }
            record_write();
        }
    }
}

#define READER(name)       \
    {                      \
#name, read_##name \
    }
static const struct Reader {
    const char *name;
    void (*read)(Context *cx, const char *path);
} readers[] =
    {
        READER(settings), READER(build),   READER(script), READER(playtest),  READER(map),  READER(map_part),
        READER(city),     READER(chapter), READER(song),   READER(snes_song), READER(wave), READER(picture),
        READER(font),     READER(symbols), READER(object), READER(listing),   READER(rom),  READER(battery),
},
  *reader;

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer's type */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        reader = str_equal(getenv("FUZZ_READER"), readers[i].name) ? &readers[i] : reader;
    }
    input_path = getenv("FUZZ_FILE");
    file = input_path ? open(input_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0644) : -1;
    nowhere = fopen("/dev/null", "w");
    if (!reader || file < 0 || !nowhere) {
        fputs("SUMMARY: FUZZ_READER names no reader, or FUZZ_FILE cannot be written\n", stderr);
        exit(EXIT_FAILURE);
    }
    if (reader->read == read_script || reader->read == read_playtest || reader->read == read_battery) {
        load_game();
    }
    return 0;
}

/* Without this, libpng would refuse nearly every changed chunk at once. */
static void mend_png_checksums(uint8_t *data, size_t size)
{
    const size_t signature = 8, word = sizeof(uint32_t);
    for (size_t at = signature; at + 3 * word <= size;) {
        uint32_t number;
        memcpy(&number, data + at, word);
        size_t end = at + 2 * word + GUINT32_FROM_BE(number);
        if (end + word <= size) {
            number = GUINT32_TO_BE((uint32_t)crc32_z(0, data + at + word, end - at - word));
            memcpy(data + end, &number, word);
        }
        at = end + word;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Context *cx = context_new();
    uint8_t *input = mem_copy(cx, data, size);
    if (path_has_extension(input_path, ".png")) {
        mend_png_checksums(input, size);
    }
    /* In place, since replacing a file would wait for the disk. */
    if (pwrite(file, input, size, 0) != (ssize_t)size || ftruncate(file, (off_t)size) != 0) {
        abort();
    }
    reader->read(cx, input_path);
    diag_print(cx, nowhere);
    context_free(cx);
    return 0;
}
