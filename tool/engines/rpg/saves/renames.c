/* `renamed:`, which lets a save find a thing by a name that it used to have. */
#include "engines/rpg/saves/internal.h"
#include "engines/rpg/world/world.h"

#include "base/files.h"

#include <string.h>

/* A file goes by its own name, wherever it is kept. */
void renames_read(RpgGame *game)
{
    YAML_EACH (entry, yaml_get(game->settings, "renamed")) {
        Rename rename = {.from = path_name(entry->key),
                         .to = path_name(yaml_text(entry->value, "")),
                         .from_at = entry->key_at,
                         .to_at = entry->value->at};
        if (!str_equal(rename.from, rename.to)) {
            VEC_PUSH(game->cx, &game->saves->renames, rename);
        }
    }
}

typedef bool (*IsLiving)(const RpgGame *game, const char *name, const void *data);

static void add_former(RpgGame *game, Names *all, const char *name, IsLiving is_living, const void *data)
{
    VEC_EACH (rename, &game->saves->renames) {
        if (str_equal(rename->to, name)) {
            bool living = is_living(game, rename->from, data);
            rename->still_there |= living;
            rename->leads_somewhere |= !living;
            if (!living) {
                names_add(game->cx, all, rename->from);
            }
        }
    }
}

static bool is_among(const RpgGame *game, const char *name, const void *names)
{
    (void)game;
    return names && names_find(names, name) != NOT_FOUND;
}

static Strings just(Context *cx, const char *name)
{
    Strings list = {0};
    VEC_PUSH(cx, &list, name);
    return list;
}

Strings renames_of(RpgGame *game, const char *name, const Names *living)
{
    if (game->saves->renames.count == 0) {
        return just(game->cx, name);
    }
    Names all = {0};
    names_add(game->cx, &game->saves->known, name);
    names_add(game->cx, &all, name);
    for (size_t i = 0; i < all.list.count; i++) {
        add_former(game, &all, all.list.items[i], is_among, living);
    }
    return all.list;
}

static bool is_place(const RpgGame *game, const char *name, const void *unused)
{
    (void)unused;
    const char *dot = strchr(name, '.');
    int32_t map =
        dot ? names_find(&game->world->map_names, str_copy(game->cx, name, (size_t)(dot - name))) : NOT_FOUND;
    return map != NOT_FOUND && names_find(&game->world->maps.items[map].place_names, dot + 1) != NOT_FOUND;
}

Strings renames_of_place(RpgGame *game, PlaceId place)
{
    Context *cx = game->cx;
    const Names *maps = &game->world->map_names;
    const char *name = world_place_name(cx, game->world, place);
    if (PLACE_INDEX(place) == WHOLE_MAP || game->saves->renames.count == 0) {
        return renames_of(game, name, maps);
    }
    Names all = {0};
    names_add(cx, &game->saves->known, name);
    names_add(cx, &all, name);
    for (size_t i = 0; i < all.list.count; i++) {
        name = all.list.items[i];
        add_former(game, &all, name, is_place, NULL);
        const char *dot = strchr(name, '.');
        Names formers = {0};
        if (dot) {
            add_former(game, &formers, str_copy(cx, name, (size_t)(dot - name)), is_among, maps);
        }
        VEC_EACH (map, &formers.list) {
            names_add(cx, &all, str_format(cx, "%s%s", *map, dot));
        }
    }
    return all.list;
}

/* Renaming what holds no state is harmless. */
static void ask_after_the_rest(RpgGame *game)
{
    VEC_EACH (map, &game->world->maps) {
        for (size_t i = 0; i < map->places.count; i++) {
            renames_of_place(game, PLACE_ID(map - game->world->maps.items, i));
        }
    }
    static const char *const sections[] = {"enemies", "encounters", "shops"};
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        YAML_EACH (entry, yaml_get(game->settings, sections[i])) {
            renames_of(game, entry->key, NULL);
        }
    }
}

void renames_check(RpgGame *game)
{
    Context *cx = game->cx;
    const Strings *known = &game->saves->known.list;
    if (game->saves->renames.count) {
        ask_after_the_rest(game);
    }
    VEC_EACH (rename, &game->saves->renames) {
        if (rename->leads_somewhere) {
            continue;
        }
        if (rename->still_there) {
            diag_error(
                cx, rename->from_at,
                "'%s' is renamed, but the game still has one\nA save could mean either. Use the new name "
                "everywhere, and do not give the old one to anything else.",
                rename->from);
        } else {
            diag_error(cx, rename->to_at, "nothing is called '%s'\n%s", rename->to,
                       names_suggest(cx, known->items, known->count, rename->to));
        }
    }
}
