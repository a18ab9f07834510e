#include "engines/fmv/runtime.h"

#include "base/files.h"
#include "base/process.h"
#include "engines/fmv/story.h"

#include <glib.h>
#include <string.h>

/* ld65 writes a line `al ADDRESS .name` for each label, and cc65 puts '_' before a name from C. */
static bool read_linked(Context *cx, const char *image, Runtime *runtime)
{
    const Source *labels = source_read(cx, path_with_extension(cx, image, ".labels"), NOWHERE);
    for (const char *line = labels ? labels->text : ""; (line = strstr(line, "al "));
         line += strcspn(line, "\n")) {
        char *name;
        uint16_t address = (uint16_t)strtoul(line + 3, &name, 16);
        if (g_str_has_prefix(name, " ._") && name[3] != '_') {
            VEC_PUSH(cx, &runtime->symbols,
                     (Symbol){str_copy(cx, name + 3, strcspn(name + 3, "\n")), 0, address});
        }
    }
    return labels && file_read(cx, image, NOWHERE, ROM_RUNTIME_SIZE, &runtime->image);
}

/* cc65 takes no BOM, so it works on clean copies of the project's files. */
typedef struct {
    Context *cx;
    const char *originals, *copies;
} Workshop;

static bool copy_sources(const Workshop *shop, const char *extension)
{
    Strings files = folder_files(shop->cx, shop->originals, extension);
    bool copied = true;
    VEC_EACH (file, &files) {
        const Source *source = source_read(shop->cx, *file, NOWHERE);
        const char *copy = path_join(shop->cx, shop->copies, *file + strlen(shop->originals) + 1);
        copied &= source && file_write(shop->cx, copy, source->text, source->size);
    }
    return copied;
}

/* Turns lines such as `bird.c(12): Error: Undefined symbol` into diagnostics. */
static bool run_tool(const Workshop *shop, const char *const *argv)
{
    Context *cx = shop->cx;
    Process process = {.argv = argv, .package = "cc65"};
    size_t errors = diag_error_count(cx);
    bool succeeded = process_run(cx, &process);
    char **lines = mem_own(cx, g_strsplit(process.errors, "\n", -1), (void (*)(void *))g_strfreev);
    for (; *lines; lines++) {
        char **parts =
            mem_own(cx, g_regex_split_simple("^(.+)\\((\\d+)\\): (Error|Warning|Fatal): ", *lines, 0, 0),
                    (void (*)(void *))g_strfreev);
        if (g_strv_length(parts) == 5 && path_exists(parts[1])) {
            const char *path = g_str_has_prefix(parts[1], shop->copies)
                                   ? str_format(cx, "%s%s", shop->originals, parts[1] + strlen(shop->copies))
                                   : parts[1];
            Location at = {source_read(cx, path, NOWHERE), (uint32_t)strtoul(parts[2], NULL, 10), 1};
            (*parts[3] == 'W' ? diag_warning : diag_error)(cx, at, "%s", parts[4]);
        }
    }
    if (!succeeded && diag_error_count(cx) == errors) {
        bool full = strstr(process.errors, "overflow");
        diag_error(cx, NOWHERE, "%s\n%s",
                   full ? "the project's code does not fit beside the engine"
                        : "the project's code does not link",
                   g_strchomp(str_copy(cx, process.errors, strlen(process.errors))));
    }
    return succeeded;
}

static void define(Context *cx, Bytes *header, const char *prefix, const char *name, size_t number)
{
    const char *macro = str_capitals(cx, str_identifier(cx, str_format(cx, "%s_%s", prefix, name)));
    bytes_format(cx, header, "#ifndef %s\n#define %s %zu\n#endif\n", macro, macro, number);
}

/* "project.h" is the runtime's headers, and a number for each thing of the project's own. */
static bool write_header(Context *cx, const Project *project, const Assets *assets, const char *folder)
{
    Bytes header = {0};
    bytes_format(cx, &header, "#include \"fmv.h\"\n");
    for (size_t i = KIT_ART_COUNT; i < assets->art.count; i++) {
        define(cx, &header, assets->art.items[i].kind == ASSET_SPRITE ? "SPRITE" : "BACKGROUND",
               assets->art.items[i].name, i);
    }
    for (size_t i = KIT_SOUND_COUNT; i < assets->sounds.count; i++) {
        define(cx, &header, "SOUND", assets->sounds.items[i].name, i);
    }
    for (size_t i = KIT_SONG_COUNT; i < assets->songs.count; i++) {
        define(cx, &header, "SONG", assets->songs.items[i].name, i);
    }
    Strings chapters = story_files(cx, project);
    for (size_t i = 0; i < chapters.count; i++) {
        define(cx, &header, "PLAY", story_name_of(cx, chapters.items[i]), i);
    }
    return file_write(cx, path_join(cx, folder, "project.h"), header.items, header.count);
}

static const char *compile(const Workshop *shop, const char *original, const char *folder, size_t number)
{
    Context *cx = shop->cx;
    const char *copy = path_join(cx, shop->copies, original + strlen(shop->originals) + 1);
    const char *assembly = str_format(cx, "%s/%zu.s", folder, number),
               *object = path_with_extension(cx, assembly, ".o");
    const char *cc65[] = {"cc65",  "-t",     "none", "--cpu", "65sc02",
                          "-Oirs", "-I",     folder, "-I",    kit_path(cx, "snes"),
                          "-o",    assembly, copy,   NULL};
    const char *ca65[] = {"ca65", "-o", object, assembly, NULL};
    return run_tool(shop, cc65) && run_tool(shop, ca65) ? object : NULL;
}

bool runtime_load(Context *cx, const Project *project, const Assets *assets, Runtime *runtime)
{
    Workshop shop = {cx, path_resolve(cx, path_join(cx, project->folder, "game.yaml"), "code"), NULL};
    Strings sources = folder_files(cx, shop.originals, ".c");
    *runtime = (Runtime){.has_own_code = sources.count > 0};
    if (!sources.count) {
        return read_linked(cx, kit_path(cx, "snes/fmv.bin"), runtime);
    }
    const char *folder = folder_temporary(cx);
    shop.copies = folder ? path_join(cx, folder, "code") : NULL;
    if (!folder || !write_header(cx, project, assets, folder) || !copy_sources(&shop, ".c") ||
        !copy_sources(&shop, ".h")) {
        return false;
    }
    const char *image = path_join(cx, folder, "fmv.bin");
    const char *head[] = {"ld65",
                          "-o",
                          image,
                          "-Ln",
                          path_with_extension(cx, image, ".labels"),
                          "-C",
                          kit_path(cx, "snes/cartridge.cfg"),
                          kit_path(cx, "snes/boot.o")};
    const char **argv = NEW_ARRAY(cx, const char *, COUNT_OF(head) + sources.count + 3),
               **next = argv + COUNT_OF(head);
    memcpy(argv, head, sizeof head);
    bool compiled = true;
    for (size_t i = 0; i < sources.count; i++) {
        *next = compile(&shop, sources.items[i], folder, i);
        compiled &= *next++ != NULL;
    }
    next[0] = kit_path(cx, "snes/fmv.lib");
    next[1] = "none.lib";
    return compiled && run_tool(&shop, argv) && read_linked(cx, image, runtime);
}

uint16_t runtime_class(Context *cx, const Runtime *runtime, const char *name)
{
    const Symbol *symbol = symbols_find(&runtime->symbols, str_format(cx, "%s_class", name));
    return symbol ? symbol->address : 0;
}
