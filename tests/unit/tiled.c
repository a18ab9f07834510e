#include "formats/tiled/tiled.h"

#include "formats/png.h"
#include "tests/support/support.h"

#include <glib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

/* Four plain tiles of 8 px. Tile 1 is solid, 2 is a counter, and only the top left pixel of 3 is drawn. */
static const Rgba colours[] = {{{200, 0, 0, 255}}, {{0, 200, 0, 255}}, {{0, 0, 200, 255}}, {{9, 9, 9, 255}}};
#define SOLID "<properties><property name='Solid' type='bool' value='true'/></properties>"
#define TILESET(more)                                                                                   \
    "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='tiles.png'/><tile id='1'>" SOLID \
    "</tile><tile id='2'><properties><property name='counter' value='yes'/></properties></tile>" more   \
    "</tileset>"
#define MAP(body) \
    "<map orientation='orthogonal' width='4' height='2' tilewidth='8' tileheight='8'>" body "</map>"
#define LAYER(name, gids) \
    "<layer name='" name "' width='4' height='2'><data encoding='csv'>" gids "</data></layer>"
#define OBJECTS(objects) MAP(TILESET("") "<objectgroup>" objects "</objectgroup>")
#define FRAME(id, time) "<frame tileid='" #id "' duration='" #time "'/>"
#define JSON_MAP(layer)                                                                         \
    "{\"width\":4,\"height\":2,\"tilewidth\":8,\"tileheight\":8,\"tilesets\":[{\"firstgid\":1," \
    "\"tilewidth\":8,"                                                                          \
    "\"tileheight\":8,\"image\":\"tiles.png\"}],\"layers\":[{\"width\":4,\"height\":2," layer "}]}"

static bool try_load(Context *cx, const char *text, TiledMap *map)
{
    Image tiles = image_new(cx, 32, 8);
    for (uint32_t i = 0; i < 24 * 8; i++) {
        *image_at(&tiles, i % 24, i / 24) = colours[i % 24 / 8];
    }
    *image_at(&tiles, 24, 0) = colours[3];
    const char *path = support_path(cx, "tiles.png");
    assert_true(path_exists(path) || png_save(cx, path, &tiles));
    return tiled_load(cx, tiled_cache_new(cx), support_file(cx, "map.tmx", text), NOWHERE, map);
}

static uint32_t pixel_at(const TiledMap *map, uint32_t x, uint32_t y)
{
    return tiling_pixel(&map->picture, x, y).bits;
}

static TiledMap load(Context *cx, const char *text)
{
    TiledMap map;
    bool loaded = try_load(cx, text, &map);
    assert_string_equal(support_diagnostics(cx), "");
    assert_true(loaded);
    return map;
}

static const char *digits(Context *cx, const uint8_t *values, size_t count)
{
    char *text = NEW_ARRAY(cx, char, count + 1);
    for (size_t i = 0; i < count; i++) {
        text[i] = (char)('0' + values[i]);
    }
    return text;
}

static const char *points(Context *cx, const TiledPoints *cells)
{
    const char *text = "";
    VEC_EACH (cell, cells) {
        text = str_format(cx, "%s%u,%u ", text, cell->x, cell->y);
    }
    return text;
}

static const char *base64(Context *cx, const void *data, size_t size)
{
    return mem_own(cx, g_base64_encode(data, size), g_free);
}

static const char *deflated(Context *cx, void *data, size_t size, int window_bits)
{
    uint8_t packed[4096];
    z_stream stream = {
        .next_in = data, .avail_in = (uInt)size, .next_out = packed, .avail_out = sizeof packed};
    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, window_bits, 8, Z_DEFAULT_STRATEGY);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return base64(cx, packed, stream.total_out);
}

static const char *zstd(Context *cx, const void *data, size_t size)
{
    uint8_t packed[4096];
    return base64(cx, packed, ZSTD_compress(packed, sizeof packed, data, size, 1));
}

#define XML_DATA MAP(TILESET("") "<layer width='4' height='2'><data %s>%s</data></layer>")

static void every_encoding_gives_the_same_map(void **state)
{
    Context *cx = *state;
    uint64_t seed = 1;
    for (int round = 0; round < 4; round++) {
        uint32_t gids[8];
        const char *csv = "", *listed = "";
        for (size_t i = 0; i < COUNT_OF(gids); i++) {
            gids[i] = support_random(&seed, 5) | support_random(&seed, 8) << 29;
            csv = str_format(cx, "%s%s%u", csv, i ? ",\r\n" : "", gids[i]);
            listed = str_format(cx, "%s<tile gid='%u'/>", listed, gids[i]);
        }
        const char *packed = zstd(cx, gids, sizeof gids);
        const char *forms[] = {
            str_format(cx, XML_DATA, "encoding='csv'", csv),
            str_format(cx, "\xEF\xBB\xBF\n<?xml version='1.0'?>" XML_DATA, "", listed),
            str_format(cx, XML_DATA, "encoding='base64'", base64(cx, gids, sizeof gids)),
            str_format(cx, XML_DATA, "encoding='base64' compression='zlib'",
                       deflated(cx, gids, sizeof gids, 15)),
            str_format(cx, XML_DATA, "encoding='base64' compression='gzip'",
                       deflated(cx, gids, sizeof gids, 31)),
            str_format(cx, XML_DATA, "encoding='base64' compression='zstd'", packed),
            str_format(cx, JSON_MAP("\"data\":[%s]"), csv),
            str_format(cx, JSON_MAP("\"encoding\":\"base64\",\"compression\":\"zstd\",\"data\":\"%s\""),
                       packed),
        };
        TiledMap first = load(cx, forms[0]);
        for (size_t i = 0; i < COUNT_OF(gids); i++) {
            assert_int_equal(first.tiles[i], (int32_t)(gids[i] & 7) - 1);
        }
        for (size_t i = 1; i < COUNT_OF(forms); i++) {
            TiledMap other = load(cx, forms[i]);
            for (uint32_t at = 0; at < 32 * 16; at++) {
                assert_int_equal(pixel_at(&other, at % 32, at / 32), pixel_at(&first, at % 32, at / 32));
            }
        }
    }
}

/* features.png is tmxrasterizer's picture, and features.tmj is Tiled's export, with a template. */
static void the_picture_is_what_tiled_draws(void **state)
{
    static const char *const paths[] = {"tests/tiled/features.tmx", "tests/tiled/features.tmj"};
    Image expected;
    assert_true(png_load(*state, "tests/tiled/features.png", NOWHERE, &expected));
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        TiledMap map;
        assert_true(tiled_load(*state, tiled_cache_new(*state), paths[i], NOWHERE, &map));
        for (uint32_t at = 0; at < expected.width * expected.height; at++) {
            Rgba ours = tiling_pixel(&map.picture, at % expected.width, at / expected.width);
            assert_in_range(rgba_difference(ours, expected.pixels[at]), 0, WEIGHT_ALL * 2 * 2);
        }
    }
}

static void cells_are_solid_by_tile_layer_or_object(void **state)
{
    TiledMap map =
        load(*state,
             MAP(TILESET("") LAYER("ground", "2,3,1,1,1,1,1,1") "<group name='Collision' visible='0'>" LAYER(
                 "any", "0,0,0,3,0,0,0,0") "</group>"
                                           "<objectgroup name='solid'><object x='1' y='11' width='15' "
                                           "height='2'/></objectgroup>"
                                           "<objectgroup><object gid='2' x='24' y='16'><properties><property "
                                           "name='solid' value='false'/>"
                                           "</properties></object></objectgroup>"));
    assert_string_equal(digits(*state, map.flags, 8), "13011100");
    assert_int_equal(pixel_at(&map, 24, 0), colours[0].bits);
}

static void collision_shapes_that_stop_nobody_get_a_warning(void **state)
{
#define SHAPED TILESET("<tile id='0'><objectgroup><object width='8' height='8'/></objectgroup></tile>")
    TiledMap map;
    assert_true(try_load(*state, MAP(SHAPED LAYER("a", "1,1,1,1,0,0,0,0")), &map));
    assert_contains(support_diagnostics(*state), "nothing on this map is solid");
    load(*state, MAP(SHAPED LAYER("a", "1,1,1,1,0,0,0,0") LAYER("collision", "1,0,0,0,0,0,0,0")));
}

static void above_marks_the_blocks_that_it_draws_in(void **state)
{
    TiledMap map =
        load(*state, MAP(TILESET("") LAYER("ground", "1,1,1,1,1,1,1,0") LAYER("Above", "0,4,0,0,0,0,2,0")));
    assert_memory_equal(map.above, ((uint16_t[]){0, 1, 0, 0, 0, 0, 1, 0}), 8 * sizeof(uint16_t));
    assert_int_equal(map.tiles[1], 3);
    assert_int_equal(map.tiles[7], TILED_NO_TILE);
    assert_int_equal(pixel_at(&map, 31, 15), UINT32_MAX);
}

static void shapes_cover_the_cells_that_they_seem_to(void **state)
{
    static const char *const cases[][2] = {
        {"x='9' y='-1' width='8' height='8'>", "1,0 "},
        {"x='8' y='0' width='16' height='16'>", "1,0 2,0 1,1 2,1 "},
        {"x='8' y='0' width='16' height='8' rotation='90'>", "0,0 0,1 "},
        {"x='16' y='8'><point/>", "2,1 "},
        {"x='16' y='8'>", "2,1 "},
        {"gid='1' x='8' y='16'>", "1,1 "},
        {"x='0' y='0' width='32' height='11'><ellipse/>", "0,0 1,0 2,0 3,0 "},
        {"x='0' y='0'><polygon points='0,0 28,0 0,16'/>", "0,0 1,0 2,0 0,1 "},
        {"x='28' y='4'><polyline points='0,0 -16,0 -16,8'/>", "1,0 2,0 3,0 1,1 "},
        {"x='-20' y='0' width='8' height='8'>", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TiledMap map = load(*state, str_format(*state, OBJECTS("<object name='a' %s</object>"), cases[i][0]));
        assert_string_equal(points(*state, &map.objects.items[0].cells), cases[i][1]);
    }
}

static void objects_take_from_templates_and_tiles(void **state)
{
    Context *cx = *state;
    support_file(
        cx, "sub/cat.tj",
        "{\"type\":\"template\",\"object\":{\"name\":\"cat\",\"class\":\"pet\",\"polyline\":[{\"x\":0,\"y\":"
        "0},"
        "{\"x\":-16,\"y\":0}],\"properties\":[{\"name\":\"sprite\",\"type\":\"file\",\"value\":\"cat.png\"},"
        "{\"name\":\"moves\",\"value\":\"wander\"},{\"name\":\"if\",\"value\":\"day\"}]}}");
    TiledMap map = load(cx, OBJECTS("<object id='1' template='sub/cat.tj' x='20' y='4'><properties>"
                                    "<property name='moves' value='a &amp; b'/><property name='if' value=''/>"
                                    "<property name='to' type='object' value='2'/></properties></object>\n"
                                    "  <object id='2' name='sign' gid='2' x='0' y='8'><properties><property "
                                    "name='sprite' value='s.png'/>"
                                    "</properties></object>"));
    const TiledObject *cat = &map.objects.items[0], *sign = &map.objects.items[1];
    assert_string_equal(cat->name, "cat");
    assert_string_equal(cat->type, "pet");
    assert_string_equal(points(cx, &cat->path), "2,0 0,0 ");
    assert_int_equal(cat->foot.x, 2);
    assert_string_equal(tiled_property(&cat->properties, "moves")->value, "a & b");
    assert_string_equal(tiled_property(&cat->properties, "TO")->value, "sign");
    assert_null(tiled_property(&cat->properties, "if"));
    assert_string_equal(tiled_property_path(cx, tiled_property(&cat->properties, "sprite")),
                        support_path(cx, "sub/cat.png"));
    assert_non_null(tiled_property(&sign->properties, "solid"));
    assert_int_equal(sign->at.line, 2);
    assert_int_equal(sign->at.column, 3);
    assert_int_equal(pixel_at(&map, 0, 0), UINT32_MAX);
    assert_int_equal(map.flags[0], 0);
}

static void an_infinite_map_starts_at_its_first_chunk(void **state)
{
    TiledMap map =
        load(*state, "<map infinite='1' tilewidth='8' tileheight='8'>" TILESET(
                         "") "<layer><data encoding='csv'><chunk x='-17' y='3' width='2' "
                             "height='1'>2,1</chunk></data></layer>"
                             "<objectgroup><object name='a' x='-132' y='28'/></objectgroup></map>");
    assert_int_equal(map.columns, 32);
    assert_int_equal(map.rows, 16);
    assert_int_equal(map.flags[3 * 32 + 15], TILED_SOLID);
    assert_string_equal(points(*state, &map.objects.items[0].cells), "15,3 ");
}

#define TWO_ANIMATIONS(time)                                                                   \
    MAP(TILESET("<tile id='0'><animation>" FRAME(0, 100) FRAME(                                \
        1, 100) "</animation></tile>"                                                          \
                "<tile id='3'><animation>" FRAME(3, time) FRAME(2, 150) "</animation></tile>") \
            LAYER("under", "1,1,1,1,0,0,0,0") LAYER("top", "0,0,4,3,0,0,0,0"))

static void animations_that_overlap_share_their_frames(void **state)
{
    static const uint32_t times[] = {100, 100, 50, 150};
    TiledMap map = load(*state, TWO_ANIMATIONS(250));
    assert_int_equal(map.animations.count, 2);
    assert_string_equal(points(*state, &map.animations.items[0].cells), "0,0 1,0 ");
    const TiledAnimation *both = &map.animations.items[1];
    assert_string_equal(points(*state, &both->cells), "2,0 ");
    assert_int_equal(both->frames.count, COUNT_OF(times));
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        assert_int_equal(both->frames.items[i].milliseconds, times[i]);
        assert_int_equal(both->frames.items[i].picture.pixels[1].bits, colours[i == 3 ? 2 : i % 2].bits);
    }
}

static void a_changed_tile_shows_the_lowest_layer_through_it(void **state)
{
    TiledMap map = load(*state, MAP(TILESET("") LAYER("a", "1,3,1,1,1,1,1,1") LAYER("b", "0,2,0,0,0,0,0,0")));
    Image picture;
    uint8_t flags;
    assert_true(tiled_tile(*state, &map, 3, (TiledPoint){1, 0}, NOWHERE, &picture, &flags));
    assert_int_equal(picture.pixels[0].bits, colours[3].bits);
    assert_int_equal(picture.pixels[1].bits, colours[2].bits);
    assert_int_equal(flags, 0);
    assert_false(tiled_tile(*state, &map, 4, (TiledPoint){1, 0}, NOWHERE, &picture, &flags));
    assert_contains(support_diagnostics(*state), "has no tile 4");
}

static const char *repeated(Context *cx, const char *text, size_t count)
{
    Bytes all = {0};
    while (count--) {
        bytes_format(cx, &all, "%s", text);
    }
    return (const char *)all.items;
}

#define LARGEST "<map width='512' height='512' tilewidth='8' tileheight='8'>"

static void faults_are_named(void **state)
{
    Context *cx = *state;
    support_file(cx, "loop.tx", "<template><object template='loop.tx'/></template>");
    void *zeros = NEW_ARRAY(cx, char, 1 << 20);
    const char *const cases[][2] = {
        {"", "the file is empty"},
        {"<map orientation='isometric'/>", "this map is isometric"},
        {"<map tilewidth='16' tileheight='8'/>", "cells are 16x8 px"},
        {"<map tilewidth='16' tileheight='16' width='257' height='1'/>", "the limit is 256x256"},
        {"<tileset/>", "this file holds a 'tileset'"},
        {"<map>\n<layer></map>", ":2:10: error: this XML is damaged: a tag is left open in the <layer>"},
        {"{\n\"width\": }", ":2:10: error: this JSON is damaged"},
        {"{\"properties\":{\"a\":1}}", "before version 1.2"},
        {"<!DOCTYPE map [<!ENTITY a SYSTEM 'loop.tx'>]><map>&a;</map>", "declares XML entities"},
        {MAP(TILESET("") LAYER("a", "1,1,1")), "it holds 3 of its 8 tiles"},
        {MAP(TILESET("") LAYER("a", "1,1,x")), "entry 3 is not"},
        {MAP(TILESET("") LAYER("a", "1,1,1,1,1,5,1,1")), "cell 1,1 of the layer 'a' holds tile 5"},
        {MAP("<tileset source='gone.tsx'/>"), "gone.tsx': No such file"},
        {MAP("<tileset source='map.tmx'/>"), "a Tiled tileset is needed"},
        {MAP(TILESET("<tile id='0'><animation>" FRAME(9, 1) "</animation></tile>")), "shows tile 9"},
        {OBJECTS("<object template='loop.tx'/>"), "cannot be made from a template"},
        {OBJECTS("<object x='nan'/>"), "must be a number"},
        {OBJECTS("<object><polygon points='1'/></object>"), "are not pairs"},
        {TWO_ANIMATIONS(251), "more than 64 frames"},
        {str_format(cx, XML_DATA, "encoding='base64' compression='zlib'", deflated(cx, zeros, 1 << 20, 15)),
         "more than its 8 tiles"},
        {str_format(cx, XML_DATA, "encoding='base64' compression='zstd'", zstd(cx, zeros, 1 << 20)),
         "does not unpack to 8 tiles"},
        {str_format(cx, "<map>%s", repeated(cx, "<group>", 100)), "more than 64 levels"},
        {str_format(cx, "%s%s", repeated(cx, "{\"layers\":[", 100), repeated(cx, "]}", 100)),
         "more than 64 levels"},
        {str_format(cx, MAP("%s"), repeated(cx, "<objectgroup/>", 1025)), "more than 1024 layers"},
        {str_format(cx, MAP("%s"), repeated(cx, "<a/>", 250000)), "more than 250000 elements"},
        {repeated(cx, "{", 250001), "more than 250000 elements"},
        {MAP("<layer width='99999' height='99999'><data encoding='csv'/></layer>"), "the limit is 16777216"},
        {str_format(cx, LARGEST TILESET("") "<objectgroup>%s</objectgroup></map>",
                    repeated(cx, "<object gid='1' y='4096' width='4096' height='4096'/>", 33)),
         "draw more than"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TiledMap map;
        assert_false(try_load(cx, cases[i][0], &map));
        assert_contains(support_diagnostics(cx), cases[i][1]);
    }
}

static void a_damaged_map_loads_or_says_why_not(void **state)
{
    static const char *const maps[] = {
        TWO_ANIMATIONS(250),
        OBJECTS("<object gid='2' x='10' y='10' width='11' height='13' rotation='30'/>"
                "<object name='a' x='10'><polygon points='0,0 28,0 0,16'/></object>"),
        JSON_MAP("\"offsetx\":100,\"opacity\":0.5,\"data\":[1,2,3,4,1,2,3,4]"),
    };
    uint64_t seed = 2;
    for (size_t round = 0; round < 200; round++) {
        char *text = str_format(*state, "%s", maps[round % COUNT_OF(maps)]);
        char *victim = text + support_random(&seed, (uint32_t)strlen(text));
        victim = round % 4 ? strpbrk(victim, "0123456789") : victim;
        *(victim ? victim : text) = "0123456789-.e<\"'"[support_random(&seed, 16)];
        TiledMap map;
        bool loaded = try_load(*state, text, &map);
        assert_int_equal(loaded, strstr(support_diagnostics(*state), "error: ") == NULL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_encoding_gives_the_same_map),
        TEST(the_picture_is_what_tiled_draws),
        TEST(cells_are_solid_by_tile_layer_or_object),
        TEST(collision_shapes_that_stop_nobody_get_a_warning),
        TEST(above_marks_the_blocks_that_it_draws_in),
        TEST(shapes_cover_the_cells_that_they_seem_to),
        TEST(objects_take_from_templates_and_tiles),
        TEST(an_infinite_map_starts_at_its_first_chunk),
        TEST(animations_that_overlap_share_their_frames),
        TEST(a_changed_tile_shows_the_lowest_layer_through_it),
        TEST(faults_are_named),
        TEST(a_damaged_map_loads_or_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
