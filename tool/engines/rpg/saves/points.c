/* The places that a script may have to go on from when it reaches `save`: after that statement, after each
 * `call` and `go` on the way to it, and after their handlers. Each is named by its handler or proc and its
 * turn among its like there, such as "talk inn.keeper#0 save#1", so that other edits leave the name alone. */
#include "engines/rpg/database/database.h"
#include "engines/rpg/saves/internal.h"
#include "engines/rpg/script/scripts.h"
#include "engines/rpg/world/world.h"
#include "gb/saves.h"

enum { MOST_POINTS = UINT16_MAX / sizeof(SavesPoint) };

typedef struct {
    SavesPoint record;
    const Blob *chunk;
    size_t offset;
} Point;

typedef struct {
    RpgGame *game;
    const Scripts *scripts;
    bool *saves; /* for the first instruction of each routine: it can come to a `save` */
    bool entering_saves[MOST_MAPS];
    VEC(Point) points;
} Tracer;

static bool leads_to_save(const Tracer *tracer, const Instruction *now)
{
    return now->op == OP_save || (now->op == OP_CALL && tracer->saves[now->operand]) ||
           (now->op == OP_go && tracer->entering_saves[PLACE_MAP((PlaceId)now[-1].operand)]);
}

static const Trigger *trigger_of(const Tracer *tracer, const Routine *routine)
{
    return routine->trigger == NOT_FOUND ? NULL : &tracer->scripts->triggers.items[routine->trigger];
}

/* Returns whether it found any more. */
static bool mark_routines(Tracer *tracer)
{
    bool found = false;
    VEC_EACH (routine, &tracer->scripts->routines) {
        const Trigger *trigger = trigger_of(tracer, routine);
        for (uint32_t i = routine->first; i < routine->end && !tracer->saves[routine->first]; i++) {
            if (leads_to_save(tracer, &tracer->scripts->code.items[i])) {
                found = tracer->saves[routine->first] = true;
                if (trigger && trigger->kind == TRIGGER_ENTER) {
                    tracer->entering_saves[PLACE_MAP(trigger->id)] = true;
                }
            }
        }
    }
    return found;
}

static Strings subjects_of(RpgGame *game, const Trigger *trigger)
{
    if (trigger->kind == TRIGGER_USE) {
        const Section *items = &game->database->sections[SECTION_ITEMS];
        return renames_of(game, items->entries.items[trigger->id].key, &items->names);
    }
    return trigger->kind < TRIGGER_USE ? renames_of(game, "", NULL) : renames_of_place(game, trigger->id);
}

/* `where` is the instruction, and `past` how many bytes beyond its start the point is. */
static void add_point(Tracer *tracer, const Strings *names, const char *suffix, SavesPoint record,
                      const Instruction *where, size_t past)
{
    VEC_EACH (name, names) {
        saves_key(str_format(tracer->game->cx, "%s %s", *name, suffix), record.key);
        VEC_PUSH(tracer->game->cx, &tracer->points,
                 (Point){record, tracer->scripts->chunks.items[where->chunk].blob, where->offset + past});
    }
}

static void add_routine(Tracer *tracer, const Routine *routine, const Strings *names)
{
    const Trigger *trigger = trigger_of(tracer, routine);
    const Instruction *code = tracer->scripts->code.items;
    SavesPoint record = {.begins_game = trigger && trigger->kind == TRIGGER_START};
    unsigned saves = 0;
    unsigned calls = 0;
    for (const Instruction *now = code + routine->first; now < code + routine->end; now++) {
        record.op = now->op == OP_go ? OP_CALL : now->op;
        if (now->op == OP_HANDLER) {
            add_point(tracer, names, "end", (SavesPoint){.op = OP_HANDLER}, &code[now->operand], 0);
        } else if (leads_to_save(tracer, now)) {
            const char *suffix = now->op == OP_save ? str_format(tracer->game->cx, "save#%u", saves++)
                                                    : str_format(tracer->game->cx, "call#%u", calls++);
            add_point(tracer, names, suffix, record, now, OP_SIZE(now->op));
        }
    }
}

static void add_routines(Tracer *tracer)
{
    static const char *const kinds[] = {"start", "step", "use", "enter", "step", "talk", "there"};
    _Static_assert(COUNT_OF(kinds) == TRIGGER_THERE + 1, "a word for each kind of trigger");
    RpgGame *game = tracer->game;
    const Names *procs = &tracer->scripts->procs.names;
    const char *const *next_proc = procs->list.items; /* they are in the order of their routines */
    unsigned *turns = NEW_ARRAY(game->cx, unsigned, tracer->scripts->triggers.count);
    VEC_EACH (routine, &tracer->scripts->routines) {
        const Trigger *trigger = trigger_of(tracer, routine);
        Strings names = {0};
        if (!trigger) {
            names = renames_of(game, *next_proc++, procs);
        }
        if (!tracer->saves[routine->first]) {
            continue;
        }
        if (trigger) {
            names = subjects_of(game, trigger);
            VEC_EACH (name, &names) {
                *name =
                    str_format(game->cx, "%s %s#%u", kinds[trigger->kind], *name, turns[routine->trigger]);
            }
            turns[routine->trigger]++;
        }
        add_routine(tracer, routine, &names);
    }
}

void saves_pack_points(RpgGame *game, Blob *tables)
{
    Tracer tracer = {.game = game, .scripts = game->scripts};
    tracer.saves = NEW_ARRAY(game->cx, bool, game->scripts->code.count);
    while (mark_routines(&tracer)) {
    }
    add_routines(&tracer);
    size_t count = tracer.points.count;
    if (count > MOST_POINTS) {
        diag_error(game->cx, (Location){.source = game->settings->at.source},
                   "the scripts have %zu places on the way to a 'save', and may have %d", count, MOST_POINTS);
    }
    if (count == 0) {
        return;
    }
    Blob *blob = pack_add(game->pack, "saves", "scripts", NULL, count * sizeof(SavesPoint));
    for (size_t i = 0; i < count; i++) {
        const Point *point = &tracer.points.items[i];
        ((SavesPoint *)pack_data(blob))[i] = point->record;
        pack_link(blob, i * sizeof(SavesPoint) + offsetof(SavesPoint, at), point->chunk, point->offset);
    }
    ((SavesTables *)pack_data(tables))->point_count = (uint16_t)count;
    pack_link(tables, offsetof(SavesTables, points), blob, 0);
}
