/* A map that is typed as a grid of letters. */
#include "base/names.h"
#include "project/art.h"
#include "project/map_source.h"

#include <glib.h>
#include <string.h>

enum { MOST_REPORTED = 10 };

typedef struct {
    const YamlNode *value;
    Location at;
    Image picture;
    uint8_t flags;
    TiledPoints cells;
} Letter;

typedef struct {
    Context *cx;
    MapSource *source;
    Names names;
    Letter *letters;
    size_t errors;
} Reader;

typedef struct {
    const char *text;
    Location at;
} Row;

typedef VEC(Row) Rows;

static void read_legend(Reader *reader, const YamlNode *legend)
{
    Context *cx = reader->cx;
    uint32_t cell = reader->source->map.cell;
    reader->letters = NEW_ARRAY(cx, Letter, yaml_count(legend));
    YAML_EACH (entry, legend) {
        if (g_utf8_strlen(entry->key, -1) != 1) {
            diag_error(cx, entry->key_at, "'%s' is not one letter", entry->key);
        }
        Letter *letter = &reader->letters[names_add(cx, &reader->names, entry->key)];
        *letter = (Letter){entry->value, entry->key_at, image_new(cx, cell, cell), 0, {0}};
        letter->flags = map_source_flags(entry->value, 0);
        map_source_draw(cx, reader->source, entry->value, &letter->picture, 0, 0);
        image_flatten(&letter->picture, RGBA_WHITE);
    }
}

/* Blank lines and the blanks that end a line count for nothing. */
static Rows split_rows(Context *cx, const YamlNode *grid)
{
    Rows rows = {0};
    Location at = grid->at;
    char *rest = str_copy(cx, grid->text, strlen(grid->text));
    for (char *line; (line = strsep(&rest, "\n")); at.line++) {
        if (*g_strchomp(line)) {
            VEC_PUSH(cx, &rows, (Row){line, at});
        }
    }
    return rows;
}

static void read_row(Reader *reader, const Row *row, uint32_t y)
{
    TiledMap *map = &reader->source->map;
    const char *text = row->text;
    Location at = row->at;
    for (uint32_t x = 0; x < map->columns; x++, at.column++) {
        char key[8] = " ";
        if (*text) {
            g_utf8_strncpy(key, text, 1);
        }
        int32_t number = names_find(&reader->names, key);
        if (number == NOT_FOUND && !*text) {
            diag_error(reader->cx, at, "this row has %u cells, and the longest has %u", x, map->columns);
            reader->errors++;
            return;
        }
        text = *text ? g_utf8_next_char(text) : text;
        if (number == NOT_FOUND) {
            if (reader->errors++ < MOST_REPORTED) {
                diag_error(reader->cx, at, "the legend has no '%s'", str_equal(key, "\t") ? "tab" : key);
            }
            continue;
        }
        Letter *letter = &reader->letters[number];
        image_copy(&map->picture, x * map->cell, y * map->cell, &letter->picture, 0, 0, map->cell, map->cell);
        map->flags[y * map->columns + x] = letter->flags;
        if (letter->value->kind == YAML_MAP) {
            VEC_PUSH(reader->cx, &letter->cells, (TiledPoint){(uint16_t)x, (uint16_t)y});
        }
    }
}

/* A letter with a sprite makes an actor of each of its cells; any other makes one place of them all. */
static void add_objects(Context *cx, const Letter *letter, MapSource *source)
{
    const char *name = yaml_text(yaml_get(letter->value, "name"), "");
    bool is_actor = yaml_get(letter->value, "sprite");
    if (!*name && !is_actor && !yaml_get(letter->value, "to")) {
        return;
    }
    size_t each = is_actor ? 1 : letter->cells.count;
    for (size_t i = 0; i < letter->cells.count; i += each) {
        TiledObject object = {.name = name, .type = "", .at = letter->at};
        object.cells = (TiledPoints){letter->cells.items + i, each, each};
        object.foot = object.cells.items[(each - 1) / 2];
        VEC_PUSH(cx, &source->map.objects, object);
        VEC_PUSH(cx, &source->entries, letter->value);
    }
}

bool map_source_read_text(Context *cx, MapSource *source)
{
    TiledMap *map = &source->map;
    const YamlNode *tileset = yaml_get(source->settings, "tileset"),
                   *legend = yaml_get(source->settings, "legend");
    Rows rows = split_rows(cx, yaml_get(source->settings, "grid"));
    if (!tileset || !legend || rows.count == 0) {
        diag_error(cx, map->at, "a text map needs a 'tileset', a 'legend' and a 'grid' that is not empty");
        return false;
    }
    map->rows = (uint32_t)rows.count;
    VEC_EACH (row, &rows) {
        map->columns = MAX(map->columns, (uint32_t)g_utf8_strlen(row->text, -1));
    }
    if (!map_source_check_size(cx, map->at, map->columns * map->cell, map->rows * map->cell) ||
        !art_load(cx, tileset, NULL, &source->tileset)) {
        return false;
    }
    Reader reader = {.cx = cx, .source = source};
    read_legend(&reader, legend);
    map->picture = image_new(cx, map->columns * map->cell, map->rows * map->cell);
    map->flags = NEW_ARRAY(cx, uint8_t, (size_t)map->columns * map->rows);
    for (uint32_t y = 0; y < map->rows; y++) {
        read_row(&reader, &rows.items[y], y);
    }
    for (size_t i = 0; i < reader.names.list.count; i++) {
        add_objects(cx, &reader.letters[i], source);
    }
    return reader.errors == 0;
}
