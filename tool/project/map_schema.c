#include "project/art.h"
#include "project/map_source.h"

enum { LAST_CELL = TILED_LONGEST_SIDE / TILE_SIDE - 1, LAST_TILE = 1000000, MOST_LETTERS = 4096 };

const char *const facing_words[] = {"down", "left", "right", "up", NULL};
const char *const moves_words[] = {"still", "wander", "patrol", NULL};

static const Field walk_fields[] = {
    {.schema = &art_record_schema},
    {"frame", ONE_OF(((const char *const[]){"16x16", "8x16", NULL})), "The size of a frame.", false},
    {"directions", ONE_OF(((const char *const[]){"rows", "columns", "none", NULL})),
     "Whether each direction has a row or a column. With none, the sheet is a list of frames.", false},
    {"order", LIST_OF(ONE_OF(facing_words), 1, 4), "The directions, as the sheet has them.", false},
    {"frames", INTEGER_IN(1, 4), "How many frames each direction has.", false},
    {0},
};
const Schema walk_schema = {.kind = SCHEMA_EITHER, .item = &schema_path, .other = RECORD_OF(walk_fields)};

static const Field role_fields[] = {
    {"to", &schema_text, "Makes it a door to this place, written map.name.", false},
    {"sprite", &walk_schema, "Makes it an actor, with this sheet.", false},
    {"facing", ONE_OF(facing_words), "Which way the actor looks at first.", false},
    {"moves", ONE_OF(moves_words), "How the actor moves by itself.", false},
    {"path", LIST_OF(LIST_OF(INTEGER_IN(0, LAST_CELL), 2, 2), 1, 100), "The cells [x, y] of a patrol.",
     false},
    {"if", &schema_text, "A script condition for the actor's being there.", false},
    {0},
};

static const Field place_fields[] = {
    {"x", INTEGER_IN(0, LAST_CELL), "Its column, from 0. Without x and y, it adds to a place of the map.",
     false},
    {"y", INTEGER_IN(0, LAST_CELL), "Its row, from 0.", false},
    {"width", INTEGER_IN(1, LAST_CELL + 1), "In cells. The default is 1.", false},
    {"height", INTEGER_IN(1, LAST_CELL + 1), "In cells. The default is 1.", false},
    {.schema = RECORD_OF(role_fields)},
    {0},
};

static const Field tile_fields[] = {
    {"tile", INTEGER_IN(0, LAST_TILE), "Its number in the tileset, from 0, row by row.", true},
    {"solid", &schema_boolean, "Whether it stops the hero.", false},
    {"counter", &schema_boolean, "Whether it is solid, and the hero talks across it.", false},
    {0},
};

static const Field letter_fields[] = {
    {.schema = RECORD_OF(tile_fields)},
    {"name", &schema_text, "Makes the cells with this letter a place.", false},
    {.schema = RECORD_OF(role_fields)},
    {0},
};

static const Schema legend = {
    .kind = SCHEMA_TABLE,
    .item = EITHER(INTEGER_IN(0, LAST_TILE), RECORD_OF(letter_fields)),
    .max = MOST_LETTERS,
    .any_keys = true,
};

static const Field fields[] = {
    {"file", &schema_path, "A Tiled map (.tmx, .tmj), or a PNG of the whole map.", false},
    {"cell", ONE_OF(((const char *const[]){"8", "16", "24", "32", NULL})),
     "The side of a cell in pixels, for a picture or a text map. The default is 16.", false},
    {"solid", &schema_path, "A PNG of the map's size, in which a mostly dark cell is solid.", false},
    {"tileset", &art_schema, "The tiles of a text map.", false},
    {"legend", &legend, "What each letter of the grid stands for.", false},
    {"grid", &schema_text, "A text map: a letter for each cell.", false},
    {"wrap", &schema_boolean, "Whether the edges join.", false},
    {"tiles", TABLE_OF(EITHER(INTEGER_IN(0, LAST_TILE), RECORD_OF(tile_fields)), 0),
     "Names for the tiles that scripts put on this map.", false},
    {"places", TABLE_OF(RECORD_OF(place_fields), 0), "Places, doors and actors, by name.", false},
    {0},
};

const Schema map_source_schema = {.kind = SCHEMA_RECORD, .fields = fields};
