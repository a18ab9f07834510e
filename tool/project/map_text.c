/* A map that is typed as a grid of letters. */
#include "base/names.h"
#include "project/art.h"
#include "project/map_source.h"

#include <glib.h>
#include <string.h>

enum { MOST_REPORTED = 10, ASCII_COUNT = 128 };

typedef struct {
    const YamlNode *value;
    Location at;
    uint8_t flags;
    bool is_place;
    TiledPoints cells; /* of a place */
} Letter;

typedef struct {
    Context *cx, *scratch;
    MapSource *source;
    Names names;
    int32_t by_ascii[ASCII_COUNT]; /* each one's number among the names, which saves looking most up */
    Letter *letters;
    Image *pictures; /* for each letter */
    TileGrid cells;  /* each one's letter */
    size_t errors;
} Reader;

typedef struct {
    const char *text;
    Location at;
} Row;

typedef VEC(Row) Rows;

static void read_legend(Reader *reader, const YamlNode *legend)
{
    Context *cx = reader->scratch;
    uint32_t cell = reader->source->map.cell;
    reader->letters = NEW_ARRAY(cx, Letter, yaml_count(legend));
    reader->pictures = NEW_ARRAY(cx, Image, yaml_count(legend));
    YAML_EACH (entry, legend) {
        if (g_utf8_strlen(entry->key, -1) != 1) {
            diag_error(cx, entry->key_at, "'%s' is not one letter", entry->key);
        }
        uint32_t number = names_add(cx, &reader->names, entry->key);
        const YamlNode *value = entry->value;
        bool is_place =
            *yaml_text(yaml_get(value, "name"), "") || yaml_get(value, "sprite") || yaml_get(value, "to");
        reader->letters[number] = (Letter){value, entry->key_at, map_source_flags(value, 0), is_place, {0}};
        if (!map_source_draw(cx, reader->source, entry->value, &reader->pictures[number])) {
            reader->pictures[number] = image_filled(cx, cell, cell, RGBA_WHITE);
        }
    }
    for (int32_t code = 0; code < ASCII_COUNT; code++) {
        reader->by_ascii[code] = names_find(&reader->names, (char[]){(char)code, 0});
    }
}

/* Nobody sees the blanks that end a line. So a blank line counts for nothing, unless it lies between rows and
 * the blank is a letter. */
static Rows split_rows(Context *cx, const YamlNode *grid, bool blank_is_letter)
{
    Rows rows = {0};
    size_t drawn = 0;
    Location at = grid->at;
    char *rest = str_copy(cx, grid->text, strlen(grid->text));
    for (char *line; (line = strsep(&rest, "\n")); at.line++) {
        if (*g_strchomp(line) || (blank_is_letter && drawn)) {
            VEC_PUSH(cx, &rows, (Row){line, at});
            drawn = *line ? rows.count : drawn;
        }
    }
    rows.count = drawn;
    return rows;
}

static void report_letter(Context *cx, Location at, const char *letter)
{
    const char *advice = str_equal(letter, "#")
                             ? "In the legend it needs quotes, or it begins a comment: \"#\"."
                         : str_equal(letter, " ") ? "Write 'grid: |', and under it each row with no gaps."
                                                  : "";
    diag_error(cx, at, "the legend has no '%s'\n%s", str_equal(letter, "\t") ? "tab" : letter, advice);
}

static void read_row(Reader *reader, const Row *row, uint32_t y)
{
    TiledMap *map = &reader->source->map;
    const char *text = row->text;
    Location at = row->at;
    for (uint32_t x = 0; x < map->columns; x++, at.column++) {
        /* A short row goes on with blanks. */
        char key[8] = {*text ? *text : ' '};
        int32_t number = (uint8_t)*key < ASCII_COUNT
                             ? reader->by_ascii[(uint8_t)*key]
                             : names_find(&reader->names, g_utf8_strncpy(key, text, 1));
        if (number == NOT_FOUND && !*text) {
            diag_error(reader->cx, at, "this row has %u cells, and the longest has %u", x, map->columns);
            reader->errors++;
            return;
        }
        text = *text ? g_utf8_next_char(text) : text;
        if (number == NOT_FOUND) {
            if (reader->errors++ < MOST_REPORTED) {
                report_letter(reader->cx, at, key);
            }
            continue;
        }
        Letter *letter = &reader->letters[number];
        reader->cells.numbers[y * map->columns + x] = (uint32_t)number;
        map->flags[y * map->columns + x] = letter->flags;
        if (letter->is_place) {
            VEC_PUSH(reader->cx, &letter->cells, (TiledPoint){(uint16_t)x, (uint16_t)y});
        }
    }
}

/* A letter with a sprite makes an actor of each of its cells; any other makes one place of them all. */
static void add_objects(Context *cx, const Letter *letter, MapSource *source)
{
    const char *name = yaml_text(yaml_get(letter->value, "name"), "");
    size_t each = yaml_get(letter->value, "sprite") ? 1 : letter->cells.count;
    for (size_t i = 0; i < letter->cells.count; i += each) {
        TiledObject object = {.name = name, .type = "", .at = letter->at};
        object.cells = (TiledPoints){letter->cells.items + i, each, each};
        object.foot = object.cells.items[(each - 1) / 2];
        VEC_PUSH(cx, &source->map.objects, object);
        VEC_PUSH(cx, &source->entries, letter->value);
    }
}

static bool read_text(Reader *reader)
{
    Context *cx = reader->cx;
    MapSource *source = reader->source;
    TiledMap *map = &source->map;
    const YamlNode *tileset = yaml_get(source->settings, "tileset"),
                   *legend = yaml_get(source->settings, "legend");
    Rows rows = split_rows(reader->scratch, yaml_get(source->settings, "grid"), yaml_get(legend, " "));
    if (!tileset || !legend || rows.count == 0) {
        diag_error(cx, map->at, "a text map needs a 'tileset', a 'legend' and a 'grid' that is not empty");
        return false;
    }
    map->rows = (uint32_t)rows.count;
    VEC_EACH (row, &rows) {
        map->columns = MAX(map->columns, (uint32_t)g_utf8_strlen(row->text, -1));
    }
    if (!map_source_check_size(cx, map->at, map->columns * map->cell, map->rows * map->cell) ||
        !art_load(yaml_get(source->settings, "tiles") ? cx : reader->scratch, tileset, NULL,
                  &source->tileset)) {
        return false;
    }
    read_legend(reader, legend);
    reader->cells = tile_grid_new(reader->scratch, map->columns, map->rows);
    map->flags = NEW_ARRAY(cx, uint8_t, (size_t)map->columns * map->rows);
    for (uint32_t y = 0; y < map->rows; y++) {
        read_row(reader, &rows.items[y], y);
    }
    if (reader->errors) {
        return false;
    }
    for (size_t i = 0; i < reader->names.list.count; i++) {
        add_objects(cx, &reader->letters[i], source);
    }
    map->picture = tiling_of_cells(cx, &reader->cells, reader->pictures, reader->names.list.count);
    return true;
}

bool map_source_read_text(Context *cx, MapSource *source)
{
    Reader reader = {.cx = cx, .scratch = context_scratch(cx), .source = source};
    bool read = read_text(&reader);
    context_free(reader.scratch);
    return read;
}
