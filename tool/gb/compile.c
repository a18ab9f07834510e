/* SDCC hands its paths to a shell, so it never sees the author's: it runs in a folder of its own, where links
 * with plain names lead to the project and the kit, and compiles a file that only includes the real one. */
#include "gb/compile.h"

#include "base/files.h"
#include "base/names.h"
#include "base/process.h"
#include "cli/version.h"
#include "gb/compile_digest.h"
#include "gb/compile_faults.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PROJECT_LINK "project"
#define KIT_LINK "kit"

typedef struct {
    Context *cx;
    const CompileJob *job;
    const char *folder, *cache;
    const char **names; /* of each source's object */
} Workshop;

static const char *author_path(const Workshop *shop, const char *seen)
{
    const char *path = mem_own(shop->cx, g_strcompress(seen), g_free);
    path += g_str_has_prefix(path, "./") ? 2 : 0;
    if (g_str_has_prefix(path, PROJECT_LINK "/")) {
        return path_join(shop->cx, shop->job->project->folder, path + sizeof(PROJECT_LINK));
    }
    return g_str_has_prefix(path, KIT_LINK "/")
               ? path_join(shop->cx, kit_path(shop->cx, "include"), path + sizeof(KIT_LINK))
               : NULL;
}

/* SDCC names no column, or one in text that macros have changed: this points at the line's first word. */
static Location locate(const Workshop *shop, const char *path, uint32_t line)
{
    Context *quiet = mem_own(shop->cx, context_new(), (void (*)(void *))context_free);
    const Source *source = source_read(quiet, path, NOWHERE);
    if (!source) {
        return location_of_file(shop->cx, path);
    }
    const char *text = source->text;
    uint32_t reached = 1;
    for (const char *end; reached < line && (end = strchr(text, '\n')) && end[1]; reached++) {
        text = end + 1;
    }
    return (Location){source, reached, (uint32_t)strspn(text, " \t") + 1};
}

/* Returns whether there was an error among them. */
static bool report_messages(const Workshop *shop, const char *source, const char *messages)
{
    GRegex *pattern = g_regex_new(
        "^(.+?):(\\d+):(?:\\d+:)? (?:fatal |syntax )?(error|warning)(?: \\d+)?: *(.*?)(?: ; column \\d+)?$",
        G_REGEX_MULTILINE | G_REGEX_NEWLINE_LF | G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
    GMatchInfo *match;
    bool failed = false;
    for (g_regex_match(pattern, messages, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        char **parts = g_match_info_fetch_all(match);
        const char *path = author_path(shop, parts[1]);
        Location at = path ? locate(shop, path, (uint32_t)strtoul(parts[2], NULL, 10))
                           : location_of_file(shop->cx, source);
        bool is_error = g_ascii_tolower(*parts[3]) == 'e';
        const char *said =
            g_str_has_prefix(parts[4], "token -> ")
                ? str_format(shop->cx, "C does not allow %s here", parts[4] + strlen("token -> "))
                : parts[4];
        (is_error ? diag_error : diag_warning)(shop->cx, at, "%s", said);
        failed |= is_error;
        g_strfreev(parts);
    }
    g_match_info_free(match);
    g_regex_unref(pattern);
    return failed;
}

static bool run(const Workshop *shop, const char *source, Process *process)
{
    process->folder = shop->folder;
    process->package = "sdcc";
    if (process_run(shop->cx, process)) {
        return true;
    }
    const char *messages = str_format(shop->cx, "%s%s", process->errors,
                                      strstr(process->argv[0], "sdas") ? process->output : "");
    if (!report_messages(shop, source, messages) && *messages) {
        diag_error(shop->cx, location_of_file(shop->cx, source), "%s failed\n%s", process->argv[0], messages);
    }
    return false;
}

static const char *file_in(const Workshop *shop, const char *folder, const char *name, const char *extension)
{
    return path_join(shop->cx, folder, str_format(shop->cx, "%s%s", name, extension));
}

static const char *const made_of_c[] = {".rel", ".sym", ".asm", ".adb", NULL};
static const char *const made_of_assembly[] = {".rel", ".sym", NULL};

/* The key file holds the digest of what was compiled, and then the warnings that came of it. */
static const char *cached_warnings(const Workshop *shop, const char *name, const char *digest)
{
    char *key = NULL;
    g_file_get_contents(file_in(shop, shop->cache, name, ".key"), &key, NULL, NULL);
    mem_own(shop->cx, key, g_free);
    bool whole = true;
    for (const char *const *extension = made_of_c; *extension; extension++) {
        whole &= path_exists(file_in(shop, shop->cache, name, *extension));
    }
    return key && whole && g_str_has_prefix(key, digest) ? key + strlen(digest) : NULL;
}

static void keep(const Workshop *shop, const char *name, const char *const *made, const char *key)
{
    const char *key_path = file_in(shop, shop->cache, name, ".key");
    unlink(key_path);
    for (size_t i = 0; made[i]; i++) {
        Bytes bytes;
        if (!file_read(shop->cx, file_in(shop, shop->folder, name, made[i]), NOWHERE, TEXT_FILE_LIMIT,
                       &bytes) ||
            !file_write(shop->cx, file_in(shop, shop->cache, name, made[i]), bytes.items, bytes.count)) {
            return;
        }
    }
    file_write(shop->cx, key_path, key, strlen(key));
}

static const char *below_project(const Workshop *shop, const char *source)
{
    const char *folder = shop->job->project->folder;
    size_t length = strlen(folder);
    bool inside =
        g_str_has_prefix(source, folder) && (source[length] == '/' || g_str_has_suffix(folder, "/"));
    return inside ? source + length + strspn(source + length, "/") : source;
}

/* What SDCC wrote beside an object, or "". */
static const char *text_beside(Context *cx, const char *object, const char *extension)
{
    Bytes text;
    bool read = file_read(cx, path_with_extension(cx, object, extension), NOWHERE, TEXT_FILE_LIMIT, &text);
    return read ? (const char *)text.items : "";
}

const char *compiled_records(Context *cx, const char *object)
{
    return text_beside(cx, object, ".adb");
}

Listing compiled_listing(Context *cx, const char *object)
{
    return listing_read(cx, text_beside(cx, object, ".asm"), compiled_records(cx, object));
}

/* Returns warnings of the lines that SDCC has compiled wrongly, or NULL on failure. */
static const char *assemble_listing(const Workshop *shop, const char *source, const char *name)
{
    Context *cx = shop->cx;
    const char *object = file_in(shop, shop->folder, name, ".rel"), *plain = str_format(cx, "%s.s", name);
    const char *assembly = text_beside(cx, object, ".asm");
    Listing listing = listing_read(cx, assembly, compiled_records(cx, object));
    Bytes text = listing_rewrite(cx, &listing, assembly);
    Process process = {.argv = (const char *const[]){"sdasgb", "-gosw", path_name(object), plain, NULL}};
    bool assembled = file_write(cx, path_join(cx, shop->folder, plain), text.items, text.count) &&
                     run(shop, source, &process);
    return assembled ? faults_find(cx, assembly) : NULL;
}

static void compile_c(const Workshop *shop, const char *source, const char *name)
{
    Context *cx = shop->cx;
    const char *unit = str_format(cx, "%s.c", name);
    const char *text = str_format(cx, "#include \"" PROJECT_LINK "/%s\"\n", below_project(shop, source));
    const char *bank = str_format(cx, "-bo%u", shop->job->bank);
#define SDCC \
    "sdcc", "-msm83", "--std-c11", "--opt-code-speed", "-I.", "-I", PROJECT_LINK, "-I", KIT_LINK, unit
    Process expand = {.argv = (const char *const[]){SDCC, "-E", NULL}};
    Process compile = {.argv = (const char *const[]){SDCC, "-S", "--debug", "--i-code-in-asm",
                                                     shop->job->bank ? bank : NULL, NULL}};
#undef SDCC
    if (!file_write(cx, path_join(cx, shop->folder, unit), text, strlen(text)) ||
        !run(shop, source, &expand)) {
        return;
    }
    const char *digest = compile_digest(cx, str_format(cx, CARTWRIGHT_VERSION " %s", bank), expand.output,
                                        shop->job->header_name);
    const char *warnings = cached_warnings(shop, name, digest);
    const char *faults =
        !warnings && run(shop, source, &compile) ? assemble_listing(shop, source, name) : NULL;
    if (faults) {
        warnings = str_format(cx, "%s%s", compile.errors, faults);
        keep(shop, name, made_of_c, str_format(cx, "%s%s", digest, warnings));
    }
    report_messages(shop, source, warnings ? warnings : "");
}

/* The assembler starts no shell, and is quicker than a look into the cache. */
static void assemble(const Workshop *shop, const char *source, const char *name)
{
    const char *path = str_format(shop->cx, PROJECT_LINK "/%s", below_project(shop, source));
    Process process = {.argv = (const char *const[]){"sdasgb", "-gosw", "-I" PROJECT_LINK, "-I" KIT_LINK,
                                                     str_format(shop->cx, "%s.rel", name), path, NULL}};
    if (run(shop, source, &process)) {
        keep(shop, name, made_of_assembly, "");
    }
}

static void compile_one(void *data, size_t index)
{
    const Workshop *shop = data;
    const char *source = shop->job->sources.items[index];
    (path_has_extension(source, ".s") ? assemble : compile_c)(shop, source, shop->names[index]);
}

static bool link_folder(const Workshop *shop, const char *target, const char *name)
{
    char *absolute = mem_own(shop->cx, g_canonicalize_filename(target, NULL), g_free);
    if (symlink(absolute, path_join(shop->cx, shop->folder, name)) != 0) {
        diag_error(shop->cx, NOWHERE, "cannot make a link in '%s': %s", shop->folder, g_strerror(errno));
        return false;
    }
    return true;
}

/* Names that any shell takes, and that differ. */
static const char **object_names(const Workshop *shop)
{
    Names names = {0};
    VEC_EACH (source, &shop->job->sources) {
        const char *path = below_project(shop, *source);
        const char *name = str_identifier(shop->cx, path_with_extension(shop->cx, path, ""));
        while (names_find(&names, name) != NOT_FOUND) {
            name = str_format(shop->cx, "%s_%zu", name, names.list.count);
        }
        names_add(shop->cx, &names, name);
    }
    return names.list.items;
}

bool compile_sources(Context *cx, const CompileJob *job, Strings *objects)
{
    if (job->sources.count == 0) {
        return true;
    }
    size_t errors = diag_error_count(cx);
    Workshop shop = {cx, job, folder_temporary(cx),
                     path_join(cx, path_folder(cx, project_rom_path(cx, job->project)), "objects"), NULL};
    if (!shop.folder || !link_folder(&shop, job->project->folder, PROJECT_LINK) ||
        !link_folder(&shop, kit_path(cx, "include"), KIT_LINK) ||
        (job->header_name && !file_write(cx, path_join(cx, shop.folder, job->header_name), job->header.items,
                                         job->header.count))) {
        return false;
    }
    shop.names = object_names(&shop);
    parallel_for(job->sources.count, compile_one, &shop);
    for (size_t i = 0; i < job->sources.count; i++) {
        VEC_PUSH(cx, objects, file_in(&shop, shop.cache, shop.names[i], ".rel"));
    }
    return diag_error_count(cx) == errors;
}
