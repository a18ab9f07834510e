/* Deeds, facts and findings in words. */
#include "engines/rpg/check/internal.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_QUOTE = 48, MOST_CHANGES = 6 };

const char *word_line(Context *cx, Location at)
{
    return str_format(cx, "%s:%u", at.source->path, at.line);
}

const char *word_statement(Context *cx, Location at)
{
    const char *text = at.source->text;
    for (uint32_t line = 1; line < at.line; line++) {
        text = strchr(text, '\n') + 1;
    }
    text = g_utf8_offset_to_pointer(text, at.column - 1);
    return g_strchomp(str_format(cx, "%s: %.*s", word_line(cx, at), (int)strcspn(text, "}#\n"), text));
}

const char *word_place(Context *cx, const World *world, PlaceId id)
{
    const WorldPlace *place = world_place(world, id);
    const char *name = world_place_name(cx, world, id);
    return place->is_door
               ? str_format(cx, "%s, a door to %s", name, world->maps.items[PLACE_MAP(place->to)].name)
               : name;
}

const char *word_quote(Context *cx, const char *text)
{
    if (g_utf8_strlen(text, -1) <= LONGEST_QUOTE) {
        return str_format(cx, "\"%s\"", text);
    }
    return str_format(cx, "\"%.*s...\"", (int)(g_utf8_offset_to_pointer(text, LONGEST_QUOTE) - text), text);
}

/* As an order, and as the name of the act. */
static const char *const verbs[][2] = {
    {"walk about in", "walking about in"},
    {"leave the shop", "leaving the shop"},
    {"start a new game", "starting a new game"},
    {"step on", "stepping on"},
    {"go through", "going through"},
    {"talk to", "talking to"},
    {"use", "using"},
    {"drop", "dropping"},
    {"buy", "buying"},
    {"sell", "selling"},
    {"walk until attacked by", "being attacked by"},
};
_Static_assert(COUNT_OF(verbs) == DEED_SEEK_FIGHT + 1, "words for each deed of the player's");

static const char *key_of(const RpgGame *game, SectionKind kind, uint16_t id)
{
    return database_entry(game->database, kind, id)->key;
}

static const char *word_deed(Context *cx, const RpgGame *game, DeedKind kind, uint16_t id, bool as_name)
{
    const char *verb = verbs[kind][as_name];
    if (kind == DEED_NEW_GAME) {
        return verb;
    }
    if (kind != DEED_LEAVE_SHOP && kind <= DEED_TALK) {
        return str_format(cx, "%s %s", verb, world_place_name(cx, game->world, id));
    }
    SectionKind section = kind == DEED_LEAVE_SHOP   ? SECTION_SHOPS
                          : kind == DEED_SEEK_FIGHT ? SECTION_ENCOUNTERS
                                                    : SECTION_ITEMS;
    return str_format(cx, "%s %s", verb, key_of(game, section, id));
}

const char *word_cause(Context *cx, const RpgGame *game, uint32_t cause)
{
    return word_deed(cx, game, (DeedKind)(cause >> 16), (uint16_t)cause, true);
}

const char *word_advice(Context *cx, const Facts *facts, uint32_t cause)
{
    const Scripts *scripts = facts->game->scripts;
    DeedKind kind = (DeedKind)(cause >> 16);
    uint16_t id = (uint16_t)cause;
    if ((kind == DEED_DROP || kind == DEED_SELL) && fact_at(facts, FACT_ITEM, id)->read) {
        return str_format(cx, "With 'type: quest', %s could not be dropped or sold.",
                          key_of(facts->game, SECTION_ITEMS, id));
    }
    if (kind < DEED_STEP || kind > DEED_USE) {
        return NULL;
    }
    TriggerKind wanted = kind == DEED_TALK ? TRIGGER_TALK : kind == DEED_USE ? TRIGGER_USE : TRIGGER_STEP;
    const char *lines = NULL;
    VEC_EACH (routine, &scripts->routines) {
        const Trigger *trigger = routine_trigger(scripts, routine);
        if (trigger && trigger->kind == wanted && trigger->id == id) {
            lines =
                str_format(cx, "%s%s%s", lines ? lines : "", lines ? ", " : "", word_line(cx, routine->at));
        }
    }
    return lines ? str_format(cx, "See %s.", lines) : NULL;
}

static const char *word_result(Context *cx, const RpgGame *game, const Deed *deed)
{
    switch (deed->kind) {
    case DEED_CHOOSE:
        return str_format(cx, "choose %s", word_quote(cx, deed->instruction->text));
    case DEED_BATTLE:
        return str_format(cx, "%s %s",
                          deed->value == BATTLE_WON    ? "beat"
                          : deed->value == BATTLE_LOST ? "lose to"
                                                       : "flee from",
                          key_of(game, SECTION_ENCOUNTERS, deed->id));
    case DEED_LUCK:
        if (deed->instruction->op == OP_DICE) {
            return str_format(cx, "roll %d at %s", deed->value, word_line(cx, deed->instruction->at));
        }
        return str_format(cx, "%s the %s at %s", deed->value ? "make" : "miss",
                          deed->instruction->op == OP_roll ? "roll" : "chance",
                          word_line(cx, deed->instruction->at));
    case DEED_LOOT:
        return str_format(cx, "find %s", deed->id == NO_ID ? "gold" : key_of(game, SECTION_ITEMS, deed->id));
    case DEED_DISMISS:
        return str_format(cx, "leave %s behind", key_of(game, SECTION_HEROES, deed->id));
    default:
        return NULL;
    }
}

Strings word_steps(Context *cx, const RpgGame *game, const Deeds *deeds)
{
    Strings steps = {0};
    const Deed *unsaid = NULL; /* a deed that is a step only if something comes of it, or nothing follows */
    VEC_EACH (deed, deeds) {
        const char *result = word_result(cx, game, deed);
        unsaid = deed->kind <= DEED_NEW_GAME ? deed : deed->kind <= DEED_SEEK_FIGHT ? NULL : unsaid;
        if (unsaid && (result || deed == VEC_LAST(deeds))) {
            VEC_PUSH(cx, &steps, word_deed(cx, game, unsaid->kind, unsaid->id, false));
            unsaid = NULL;
        }
        if (result) {
            *VEC_LAST(&steps) = str_format(cx, "%s, %s", *VEC_LAST(&steps), result);
        } else if (deed->kind > DEED_NEW_GAME && deed->kind <= DEED_SEEK_FIGHT) {
            VEC_PUSH(cx, &steps, word_deed(cx, game, deed->kind, deed->id, false));
        }
    }
    return steps;
}

const char *word_fact(Context *cx, const Facts *facts, const Fact *fact, int32_t value)
{
    static const char *const outcomes[] = {"no battle", "won", "lost", "fled"};
    const char *name = fact_name(cx, facts, fact);
    switch (fact->kind) {
    case FACT_FLAG:
    case FACT_MEMBER:
        return str_format(cx, "%s%s", value ? "" : "not ", name);
    case FACT_ITEM:
        return value > 1 ? str_format(cx, "has %s %d", name, value)
                         : str_format(cx, "%shas %s", value ? "" : "not ", name);
    case FACT_VARIABLE:
    case FACT_GOLD:
        return str_format(cx, "%s == %d", name, value);
    case FACT_XP:
        return str_format(cx, "%d xp for %s", value, key_of(facts->game, SECTION_HEROES, fact->id));
    case FACT_BATTLE:
        return outcomes[value];
    case FACT_SHOWN:
        return str_format(cx, "%s %s", name, value == ACTOR_HIDDEN ? "hidden" : "shown");
    default:
        return str_format(cx, "%s %s", name,
                          !value                    ? "as at first"
                          : fact->kind == FACT_LOOK ? "changed"
                                                    : "moved");
    }
}

const char *word_outcome(Context *cx, const Facts *facts, const int16_t *before, const Trail *trail)
{
    const Situation *end = &trail->situation;
    Bytes text = {0};
    if (end->phase == PHASE_BUSY) {
        const Instruction *next = end->depth ? scripts_instruction_at(facts->game->scripts, end->at) : NULL;
        return str_format(cx, "The script%s%s never ends.", next && next->at.source ? " at " : "",
                          next && next->at.source ? word_line(cx, next->at) : "");
    }
    bytes_format(cx, &text, "That leaves the hero in %s", facts->game->world->maps.items[end->hero.map].name);
    for (size_t i = 0, listed = 0; i < facts->first[FACT_SHARE] && listed < MOST_CHANGES; i++) {
        const Fact *fact = &facts->all.items[i];
        if (fact->followed && trail->values[i] != before[i]) {
            bytes_format(cx, &text, "%s%s",
                         listed++ ? ", " : ", with: ", word_fact(cx, facts, fact, trail->values[i]));
        }
    }
    bytes_format(cx, &text, ".");
    return (const char *)text.items;
}
