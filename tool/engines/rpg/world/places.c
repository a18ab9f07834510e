/* Places, doors and actors, from a map's objects. */
#include "engines/rpg/world/internal.h"
#include "engines/rpg/world/sheets.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PATH = 127 };

/* An object's property, or a key of its entry in game.yaml. `text` is NULL if it has neither. */
typedef struct {
    const char *text;
    Location at;
    TiledPropertyKind kind;
} Setting;

static Setting setting_of(Context *cx, const TiledObject *object, const YamlNode *entry, const char *key)
{
    const TiledProperty *property = tiled_property(&object->properties, key);
    const YamlNode *node = yaml_get(entry, key);
    if (property) {
        return (Setting){g_strstrip(str_format(cx, "%s", property->value)), property->at, property->kind};
    }
    return node ? (Setting){yaml_text(node, ""), node->at, TILED_TEXT} : (Setting){0};
}

static const char *as_name(Context *cx, const char *written)
{
    return g_strdelimit(g_strstrip(str_format(cx, "%s", written)), " ", '_');
}

static uint8_t choose(Context *cx, Setting setting, const char *const *words, const char *what,
                      uint8_t fallback)
{
    size_t count = 0;
    for (; setting.text && words[count]; count++) {
        if (g_ascii_strcasecmp(words[count], setting.text) == 0) {
            return (uint8_t)count;
        }
    }
    if (setting.text) {
        diag_error(cx, setting.at, "'%s' cannot be '%s'\n%s", what, setting.text,
                   names_suggest(cx, words, count, setting.text));
    }
    return fallback;
}

static void read_path(Context *cx, const TiledObject *object, const YamlNode *entry, WorldMap *map,
                      WorldPlace *place)
{
    VEC_EACH (corner, &object->path) {
        VEC_PUSH(cx, &place->path, *corner);
    }
    YAML_EACH (corner, yaml_get(entry, "path")) {
        TiledPoint cell = {(uint16_t)yaml_integer(yaml_item(corner->value, 0), 0),
                           (uint16_t)yaml_integer(yaml_item(corner->value, 1), 0)};
        if (cell.x >= map->columns || cell.y >= map->rows) {
            diag_error(cx, corner->value->at, "this cell is off the map, which has %ux%u", map->columns,
                       map->rows);
        }
        if (place->path.count == 0) {
            VEC_PUSH(cx, &place->path, place->foot);
        }
        VEC_PUSH(cx, &place->path, cell);
    }
}

static void read_role(Context *cx, const TiledObject *object, const YamlNode *entry, WorldMap *map,
                      WorldPlace *place)
{
    Setting to = setting_of(cx, object, entry, "to"), condition = setting_of(cx, object, entry, "if");
    Setting sprite = setting_of(cx, object, entry, "sprite");
    if (to.text) {
        const char *name = as_name(cx, to.text);
        name = to.kind == TILED_OBJECT ? str_format(cx, "%s.%s", map->name, name) : name;
        if (place->is_door && !str_equal(name, place->to_name)) {
            diag_error(cx, to.at, "the door '%s' already leads to '%s'\nGive this one another name.",
                       place->name, place->to_name);
        }
        place->is_door = true;
        place->to_name = name;
        place->to_at = to.at;
    }
    if (sprite.text) {
        if (place->is_actor && object->cells.count) {
            diag_error(cx, object->at, "two actors are called '%s'\nGive each a name of its own, or none.",
                       place->name);
        }
        place->is_actor = true;
        place->foot = object->cells.count ? object->foot : place->foot;
        place->sprite = yaml_get(entry, "sprite");
        place->sprite_name = sprite.text;
        place->sprite_at = sprite.at;
        const TiledProperty *property = tiled_property(&object->properties, "sprite");
        if (property && !place->sprite) {
            place->sprite_path = str_format(cx, "%s", tiled_property_path(cx, property));
        }
    }
    if (condition.text) {
        place->condition = condition.text;
        place->condition_at = condition.at;
    }
    place->facing =
        choose(cx, setting_of(cx, object, entry, "facing"), facing_words, "facing", place->facing);
    place->moves = choose(cx, setting_of(cx, object, entry, "moves"), moves_words, "moves", place->moves);
    read_path(cx, object, entry, map, place);
}

static void add_object(Context *cx, const TiledObject *object, const YamlNode *entry, WorldMap *map)
{
    const char *name = as_name(cx, object->name);
    if (!*name && !setting_of(cx, object, entry, "to").text &&
        !setting_of(cx, object, entry, "sprite").text) {
        return;
    }
    /* No script can name one with brackets. */
    name = *name ? name : str_format(cx, "(%u,%u)", object->foot.x, object->foot.y);
    if (object->cells.count == 0 && names_find(&map->place_names, name) == NOT_FOUND) {
        if (entry) {
            diag_error(cx, object->at, "the place '%s' needs 'x' and 'y'", name);
        } else {
            diag_warning(cx, object->at, "the object '%s' is off the map, so it is no place", name);
        }
        return;
    }
    uint32_t index = names_add(cx, &map->place_names, name);
    if (index == map->places.count) {
        VEC_PUSH(
            cx, &map->places,
            (WorldPlace){
                .name = name, .at = object->at, .foot = object->foot, .kept = NOT_KEPT, .site = NOT_KEPT});
    }
    WorldPlace *place = &map->places.items[index];
    VEC_EACH (cell, &object->cells) {
        VEC_PUSH(cx, &place->cells, *cell);
    }
    read_role(cx, object, entry, map, place);
}

static void finish_place(Context *cx, const WorldMap *map, WorldPlace *place)
{
    if (place->is_actor) {
        place->cells.items[0] = place->foot;
        place->cells.count = 1;
    }
    VEC_SORT(&place->cells, tiled_point_order);
    size_t kept = 0;
    VEC_EACH (cell, &place->cells) {
        if (kept == 0 || tiled_point_order(cell, &place->cells.items[kept - 1]) != 0) {
            place->cells.items[kept++] = *cell;
            place->foot = world_is_wall(map, place->foot) && !world_is_wall(map, *cell) ? *cell : place->foot;
        }
    }
    place->cells.count = kept;
    if (place->condition && !place->is_actor) {
        diag_error(cx, place->condition_at,
                   "'if' is for actors, and '%s' has no 'sprite'\nFor a door that is locked, write a script: "
                   "on step %s.%s if ... { go ... }",
                   place->name, map->name, place->name);
        place->condition = NULL;
    }
    if (!place->is_actor && (place->moves != MOVES_STILL || place->facing != FACE_DOWN)) {
        diag_warning(cx, place->at, "'%s' does nothing, since '%s' has no 'sprite'\n%s",
                     place->moves ? "moves" : "facing", place->name,
                     place->moves ? "Give it one." : "To turn the hero, write 'face player' in 'on enter'.");
    }
    if (place->moves == MOVES_PATROL && (place->path.count < 2 || place->path.count > LONGEST_PATH)) {
        diag_error(cx, place->at, "to patrol, '%s' needs a way of 2 to %u corners\n%s", place->name,
                   LONGEST_PATH, "Draw it as a polyline, or give it a 'path'.");
    }
}

/* The free cell nearest the centre that is no door and holds no actor; failing that, the centre. */
static TiledPoint find_centre(Context *cx, const WorldMap *map)
{
    bool *taken = NEW_ARRAY(cx, bool, (size_t)map->columns * map->rows);
    VEC_EACH (place, &map->places) {
        for (size_t i = 0; (place->is_door || place->is_actor) && i < place->cells.count; i++) {
            taken[place->cells.items[i].y * map->columns + place->cells.items[i].x] = true;
        }
    }
    TiledPoint middle = {(uint16_t)(map->columns / 2), (uint16_t)(map->rows / 2)}, best = middle;
    int32_t least = INT32_MAX;
    for (uint32_t i = 0; i < map->columns * map->rows; i++) {
        TiledPoint cell = {(uint16_t)(i % map->columns), (uint16_t)(i / map->columns)};
        int32_t across = cell.x - middle.x, down = cell.y - middle.y,
                distance = across * across + down * down;
        if (distance < least && !taken[i] && !world_is_wall(map, cell)) {
            least = distance;
            best = cell;
        }
    }
    mem_release(cx, taken);
    return best;
}

void places_read(Context *cx, const MapSource *source, WorldMap *map)
{
    for (size_t i = 0; i < source->map.objects.count && map->places.count <= MOST_PLACES; i++) {
        add_object(cx, &source->map.objects.items[i], source->entries.items[i], map);
    }
    size_t actors = 0;
    VEC_EACH (place, &map->places) {
        finish_place(cx, map, place);
        actors += place->is_actor;
    }
    if (map->places.count > MOST_PLACES) {
        diag_error(cx, map->at, "the map '%s' has more than %u places", map->name, MOST_PLACES);
        map->broken = true;
    } else if (actors > MOST_ACTORS) {
        diag_error(cx, map->at, "the map '%s' has %zu actors, and the limit is %u", map->name, actors,
                   MOST_ACTORS);
    }
    map->centre = find_centre(cx, map);
}

void places_find_sheets(RpgGame *game, WorldMap *map)
{
    VEC_EACH (place, &map->places) {
        if (place->is_actor) {
            const YamlNode *node = place->sprite
                                       ? place->sprite
                                       : yaml_get(yaml_get(game->settings, "sprites"), place->sprite_name);
            uint16_t sheet = node ? sheets_of_node(game, node)
                                  : sheets_of_path(game, place->sprite_path, place->sprite_at);
            place->role = (uint8_t)sheets_join(game->cx, &map->cast, sheet);
        }
    }
}

void places_resolve_doors(RpgGame *game, WorldMap *map)
{
    VEC_EACH (place, &map->places) {
        if (place->is_door) {
            place->is_door = world_find_place(game, place->to_name, place->to_at, &place->to);
        }
    }
}
