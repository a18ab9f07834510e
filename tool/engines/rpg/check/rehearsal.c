#include "engines/rpg/check/rehearsal.h"

#include "gb/rpg/menu/pages.h"
#include "gb/rpg/world/actor.h"
#include "gb/rpg/world/world.h"

#include <glib.h>

enum { MOST_PROMPTS = 40 };

Rehearsal *rehearsal_new(Context *cx, const Space *space)
{
    const RpgGame *game = space->facts->game;
    Rehearsal *r = NEW(cx, Rehearsal);
    *r =
        (Rehearsal){cx,
                    space,
                    {game->project, *game->cartridge, CONSOLE_GAME_BOY, &rpg_driver, game->options->rom_path},
                    NULL,
                    {0}};
    PlayOptions *options = NEW(cx, PlayOptions);
    if (target_setup(cx, &r->target, &ANY_MACHINE, &options->setup)) {
        r->test = playtest_new(cx, &r->target, options);
    }
    return r->test ? r : NULL;
}

Take rehearsal_keep(Rehearsal *r)
{
    Take take = {playtest_snapshot(r->cx, r->test), {0}};
    bytes_append(r->cx, &take.text, r->text.items, r->text.count);
    return take;
}

void rehearsal_rewind(Rehearsal *r, const Take *take)
{
    playtest_restore(r->test, &take->machine);
    r->text.count = 0;
    bytes_append(r->cx, &r->text, take->text.items, take->text.count);
}

void rehearsal_discard(const Rehearsal *r, Take *take)
{
    mem_release(r->cx, take->machine.items);
    mem_release(r->cx, take->text.items);
    *take = (Take){0};
}

bool rehearsal_line(Rehearsal *r, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    bytes_format(r->cx, &r->text, "%s\n", line);
    bool played = !playtest_failed(r->test) && playtest_run_text(r->test, line);
    g_free(line);
    return played;
}

/* Reads on, and answers what the engine itself asks. A prompt's last entry leaves things as they are. */
static bool settle(Rehearsal *r, bool dismisses)
{
    for (int prompts = 0; prompts < MOST_PROMPTS && !playtest_failed(r->test); prompts++) {
        Doing doing = rpg_doing(r->test);
        UiStatus ui = rpg_ui(r->test);
        if (ui.screen == UI_PROMPT && ui.waits == WAITS_CHOICE && !(dismisses && ui.page == PAGE_WHO_STAYS)) {
            rehearsal_line(r, "choose %u", ui.count);
        } else if (ui.screen == UI_MENU && doing == DOING_MENU) {
            rehearsal_line(r, "press b  # no saving");
        } else if (ui.screen == UI_NAME) {
            rehearsal_line(r, "type \"\"");
        } else if (doing == DOING_TYPING || doing == DOING_PAGE || doing == DOING_BUSY) {
            rehearsal_line(r, "read");
        } else {
            break;
        }
    }
    return !playtest_failed(r->test);
}

static bool is_on(Rehearsal *r, Spot spot)
{
    Spot hero = rpg_hero(r->test);
    return hero.map == spot.map && hero.x == spot.x && hero.y == spot.y;
}

static void walk_to(Rehearsal *r, Spot spot)
{
    if (!is_on(r, spot)) {
        rehearsal_line(r, "walk to %u,%u", spot.x, spot.y);
    }
}

static void step_on(Rehearsal *r, const Deed *deed)
{
    const World *world = r->space->facts->game->world;
    const char *name = world_place_name(r->cx, world, deed->id);
    if (world_place(world, deed->id)->cells.count == 1 || is_on(r, deed->spot)) {
        rehearsal_line(r, "walk to %s", name);
    } else {
        rehearsal_line(r, "walk to %u,%u  # %s", deed->spot.x, deed->spot.y, name);
    }
}

/* A step or two within the zone: it is the seed that has to bring the fight about. */
static void pace(Rehearsal *r, Spot home)
{
    const Zone *zone = terrain_zone_of(r->space->terrain, home);
    const WorldMap *map = &r->space->facts->game->world->maps.items[home.map];
    TiledPoint other = zone->second;
    VEC_EACH (link, &zone->links) {
        other =
            zone->size == 1 && !link->talks && world_door_at(map, link->to) == NOT_FOUND ? link->to : other;
    }
    if (is_on(r, home)) {
        walk_to(r, (Spot){home.map, other.x, other.y, 0});
    }
    walk_to(r, home);
}

static void dismiss(Rehearsal *r, uint16_t hero)
{
    playtest_read(r->test, "party", &party, sizeof(party));
    uint8_t entry = 0;
    while (entry < party.count && party.members[entry] != hero) {
        entry++;
    }
    rehearsal_line(r, "choose %u", entry + 1U);
}

static void play_deed(Rehearsal *r, const Deed *deed, uint32_t passed)
{
    static const char *const item_verbs[] = {"use", "drop", "buy", "sell"};
    const RpgGame *game = r->space->facts->game;
    if (deed->kind == DEED_NEW_GAME || deed->kind == DEED_LEAVE_SHOP) {
        rehearsal_line(r, deed->kind == DEED_NEW_GAME ? "start" : "leave");
    } else if (deed->kind == DEED_STEP || deed->kind == DEED_DOOR) {
        step_on(r, deed);
    } else if (deed->kind == DEED_TALK) {
        rehearsal_line(r, "talk %s", world_place_name(r->cx, game->world, deed->id));
    } else if (deed->kind >= DEED_USE && deed->kind <= DEED_SELL) {
        rehearsal_line(r, "%s %s", item_verbs[deed->kind - DEED_USE],
                       database_entry(game->database, SECTION_ITEMS, deed->id)->key);
    } else if (deed->kind == DEED_SEEK_FIGHT) {
        pace(r, deed->spot);
    } else if (deed->kind == DEED_CHOOSE) {
        rehearsal_line(r, "choose %u  # %s", passed + 1, deed->instruction->text);
    } else if (deed->kind == DEED_BATTLE && deed[-1].kind != DEED_SEEK_FIGHT) {
        rehearsal_line(r, deed->value == BATTLE_FLED ? "flee" : "fight");
    } else if (deed->kind == DEED_DISMISS) {
        dismiss(r, deed->id);
    }
}

/* Those that follow find their own way. */
static bool needs_no_walk(const Deed *next, const Deeds *deeds)
{
    return next <= VEC_LAST(deeds) && next->kind <= DEED_TALK;
}

bool rehearsal_play(Rehearsal *r, const Deeds *deeds, uint32_t seed, bool every_walk)
{
    uint32_t passed = 0;
    if (seed) {
        rehearsal_line(r, "seed %u", seed);
    }
    VEC_EACH (deed, deeds) {
        bool walks = deed->kind == DEED_WALK && (every_walk || !needs_no_walk(deed + 1, deeds));
        if (walks || (deed->kind == DEED_TALK && every_walk)) {
            walk_to(r, deed->spot);
        }
        play_deed(r, deed, passed);
        passed = deed->kind == DEED_CHOOSE ? 0 : passed + (deed->kind == DEED_PASS);
        if (!settle(r, deed != VEC_LAST(deeds) && deed[1].kind == DEED_DISMISS)) {
            return false;
        }
    }
    return true;
}

static void read_posts(Rehearsal *r, int16_t *values)
{
    const Facts *facts = r->space->facts;
    Actor cast[1 + MOST_ACTORS];
    playtest_read(r->test, "actors", cast, sizeof(cast));
    for (uint32_t i = 1, count = playtest_global(r->test, "actor_count", 1); i < count; i++) {
        int32_t mover = facts_mover(facts, PLACE_ID(game_state.hero.map, cast[i].place));
        for (size_t post = 0; mover != NOT_FOUND && post < facts->movers.items[mover].cells.count; post++) {
            if (same_point(facts->movers.items[mover].cells.items[post],
                           (TiledPoint){cast[i].x, cast[i].y})) {
                values[fact_number(facts, FACT_POST, (uint32_t)mover)] = (int16_t)post;
            }
        }
    }
}

bool rehearsal_look(Rehearsal *r, Trail *trail)
{
    bool won = rpg_doing(r->test) == DOING_ENDING && playtest_global(r->test, "world_outcome", 1) == GAME_WON;
    if (!won && rpg_doing(r->test) != DOING_CONTROL) {
        return false;
    }
    playtest_read(r->test, "game_state", &game_state, sizeof(game_state));
    playtest_read(r->test, "party", &party, sizeof(party));
    facts_read_globals(r->space->facts, trail->values);
    read_posts(r, trail->values);
    if (!r->space->facts->recalls_battles) {
        trail->values[fact_number(r->space->facts, FACT_BATTLE, 0)] = BATTLE_UNDECIDED;
    }
    trail->situation = (Situation){.phase = PHASE_WON};
    if (!won) {
        trail->situation = turn_roaming(r->space->terrain, game_state.hero);
    }
    trail->deeds.count = 0;
    return true;
}
