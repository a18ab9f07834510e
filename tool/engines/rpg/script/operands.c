/* What the words in capitals of a usage stand for. Each leaves one value on the stack. */
#include "engines/rpg/script/compiler.h"

#include "base/files.h"
#include "engines/rpg/database/database.h"
#include "engines/rpg/world/world.h"
#include "formats/png.h"
#include "gb/picture.h"
#include "sound/sounds.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum { LONGEST_WAIT_SECONDS = 540 };
static const double FRAMES_A_SECOND = 59.7275;

static void push(Compiler *c, int32_t value)
{
    c->last_operand = value;
    emit(c, OP_NUMBER, value);
}

/* In a condition an amount is a single term, so that `has key 2 == ...` and `chance 5 and ...` read well. */
static void amount(Compiler *c)
{
    (c->in_question ? compile_term : compile_sum)(c);
}

static void find_in_world(Compiler *c, const char *what,
                          bool (*find)(const RpgGame *game, const char *name, Location at, PlaceId *place))
{
    Location at;
    PlaceId found = 0;
    const char *name = parse_word(c, what, &at);
    push(c, name && find(c->game, name, at, &found) ? found : NOT_FOUND);
}

static void place(Compiler *c)
{
    find_in_world(c, "a place", world_find_place);
}

static void actor(Compiler *c)
{
    find_in_world(c, "an actor", world_find_actor);
}

static void model(Compiler *c)
{
    int32_t changed = c->last_operand;
    Location at = TOKEN(c)->at;
    place(c);
    if (changed != NOT_FOUND && c->last_operand != NOT_FOUND) {
        VEC_PUSH(c->cx, &c->scripts->models, (PlaceId)c->last_operand);
        VEC_LAST(&c->code)->operand =
            world_change_like(c->game, (PlaceId)changed, (PlaceId)c->last_operand, at);
    }
}

static void tile(Compiler *c)
{
    Location at;
    const char *name = parse_word(c, "the name of a tile, 'like' or 'reset'", &at);
    push(c, name && c->last_operand != NOT_FOUND
                ? world_change_named(c->game, (PlaceId)c->last_operand, name, at)
                : 0);
}

static void entry(Compiler *c, SectionKind kind, const char *what)
{
    Location at;
    const char *name = parse_word(c, what, &at);
    push(c, name ? database_find(c->game, kind, name, at) : NOT_FOUND);
}

#define SECTION_OPERAND(function, kind, what) \
    static void function(Compiler *c)         \
    {                                         \
        entry(c, kind, what);                 \
    }
SECTION_OPERAND(item, SECTION_ITEMS, "an item")
SECTION_OPERAND(hero, SECTION_HEROES, "a hero")
SECTION_OPERAND(skill, SECTION_SKILLS, "a skill")
SECTION_OPERAND(encounter, SECTION_ENCOUNTERS, "an encounter")
SECTION_OPERAND(shop, SECTION_SHOPS, "a shop")

static void one_of(Compiler *c, const char *const *words, const char *what)
{
    Location at;
    const char *word = parse_word(c, str_format(c->cx, "a %s", what), &at);
    Names names = {0};
    for (; *words; words++) {
        names_add(c->cx, &names, *words);
    }
    push(c, word ? names_require(c->cx, &names, word, what, at) : NOT_FOUND);
}

static void stat(Compiler *c)
{
    one_of(c, stat_names, "stat");
}

static void direction(Compiler *c)
{
    one_of(c, facing_words, "direction");
}

/* In frames. */
static void time_span(Compiler *c)
{
    Location at;
    const char *word = parse_word(c, "a time, such as 500ms or 2s", &at);
    if (!word) {
        return;
    }
    char *unit;
    double seconds = g_ascii_strtod(word, &unit);
    if (!*unit && !TOKEN(c)->starts_line && (token_is(TOKEN(c), "s") || token_is(TOKEN(c), "ms"))) {
        unit = str_copy(c->cx, TOKEN(c)->start, TOKEN(c)->length);
        parse_advance(c);
    }
    seconds /= str_equal(unit, "ms") ? 1000 : 1;
    if (!g_ascii_isdigit(*word) || (!str_equal(unit, "ms") && !str_equal(unit, "s"))) {
        diag_error(c->cx, at, "'%s' is not a time\nWrite it with its unit, as in 500ms or 2s.", word);
        seconds = 0;
    } else if (seconds > LONGEST_WAIT_SECONDS) {
        diag_error(c->cx, at, "a wait is at most %ds\nWait twice.", LONGEST_WAIT_SECONDS);
        seconds = 0;
    }
    push(c, (int32_t)MAX(lround(seconds * FRAMES_A_SECOND), seconds > 0));
}

static void function(Compiler *c)
{
    Location at;
    const char *name = parse_word(c, "the name of a C function", &at);
    if (name && !c->only_looks && !scripts_hooks_mention(c->cx, c->scripts, "", name)) {
        diag_error(c->cx, at,
                   "there is no C function called '%s'\nDefine it in a .c file in the folder hooks/.", name);
    }
    emit_far(c, NULL, name);
}

/* Next to the script, as any path is; or else from the project's folder, as game.yaml would name it. NULL if
 * there is no such file. */
static const char *parse_path(Compiler *c, Location *at)
{
    Quoted written = parse_text(c, "the path of a file");
    *at = written.at;
    if (!written.text) {
        return NULL;
    }
    const char *beside[] = {written.at.source->path, path_join(c->cx, c->game->project->folder, "game.yaml")};
    for (size_t i = 0; i < COUNT_OF(beside); i++) {
        const char *path = path_resolve(c->cx, beside[i], written.text);
        if (path_exists(path) && !path_is_folder(path)) {
            return path;
        }
    }
    diag_error(c->cx, *at,
               "there is no file '%s'\nGive its path from the project's folder, or from this script's.",
               written.text);
    return NULL;
}

static void portrait(Compiler *c)
{
    Location at;
    const char *path = parse_path(c, &at);
    emit_far(c, path ? texts_portrait(c->game, path, at) : NULL, NULL);
}

static void picture(Compiler *c)
{
    Location at;
    const char *path = parse_path(c, &at);
    if (!path) {
        emit_far(c, NULL, NULL);
        return;
    }
    uint32_t number = names_add(c->cx, &c->picture_paths, path);
    if (number == c->pictures.count) {
        Image image;
        bool loaded = png_load(c->cx, path, at, &image);
        VEC_PUSH(c->cx, &c->pictures,
                 loaded ? picture_pack_screen(c->cx, c->game->pack, path_name(path), at, &image) : NULL);
    }
    emit_far(c, c->pictures.items[number], NULL);
}

static void sheet(Compiler *c)
{
    Location at;
    const char *path = parse_path(c, &at);
    push(c,
         path && c->last_operand != NOT_FOUND ? world_sheet(c->game, (PlaceId)c->last_operand, path, at) : 0);
}

static void song(Compiler *c)
{
    Location at;
    const char *path = parse_path(c, &at);
    push(c, path ? sounds_song(c->game->sounds, path, at) : 0);
}

static void sound(Compiler *c)
{
    Location at;
    const char *name = parse_word(c, "a sound", &at);
    push(c, name ? names_require(c->cx, sounds_effect_names(c->game->sounds), name, "sound", at) : NOT_FOUND);
}

static const Operand operands[] = {
    {"ACTOR", actor, 0},         {"AMOUNT", amount, 0},
    {"COUNT", amount, 1},        {"DIRECTION", direction, 0},
    {"ENCOUNTER", encounter, 0}, {"FUNCTION", function, 0},
    {"HERO", hero, 0},           {"ITEM", item, 0},
    {"MODEL", model, 0},         {"NUMBER", amount, 0},
    {"PENALTY", amount, 0},      {"PERCENT", amount, 0},
    {"PLACE", place, 0},         {"SHOP", shop, 0},
    {"SKILL", skill, 0},         {"STAT", stat, 0},
    {"TILE", tile, 0},           {"TIME", time_span, 0},
    {"\"PICTURE\"", picture, 0}, {"\"PORTRAIT\"", portrait, 0},
    {"\"SHEET\"", sheet, 0},     {"\"SONG\"", song, 0},
    {"SOUND", sound, 0},
};

const Operand *operand_find(const char *name, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(operands); i++) {
        if (strncmp(operands[i].name, name, length) == 0 && operands[i].name[length] == '\0') {
            return &operands[i];
        }
    }
    g_error("a usage has the unknown operand %.*s", (int)length, name);
}

static void check_same_map(Compiler *c, int32_t mover, PlaceId goal)
{
    if (mover != NOT_FOUND && mover != PLAYER && PLACE_MAP(mover) != PLACE_MAP(goal)) {
        diag_error(c->cx, c->statement_at,
                   "'%s' cannot walk to another map\nHide the actor here, and show one that is there.",
                   world_place_name(c->cx, c->game->world, (PlaceId)mover));
    }
}

void operands_finish(Compiler *c, uint8_t op)
{
    if (c->lost || c->last_operand == NOT_FOUND) {
        return;
    }
    if (op == OP_show || op == OP_hide) {
        world_keep_actor(c->game, (PlaceId)c->last_operand, c->statement_at);
    } else if (op == OP_move_to) {
        check_same_map(c, c->code.items[c->code.count - 2].operand, (PlaceId)c->last_operand);
        world_route_to(c->game, (PlaceId)c->last_operand);
    } else if (op == OP_name) {
        texts_need_name_entry(c->game);
    } else if (op == OP_tile_reset) {
        push(c, world_change_reset(c->game, (PlaceId)c->last_operand, c->statement_at));
    }
}
