/* The top level of a script: handlers and procs. A trigger's handlers are chained, each running on into the
 * next, and the last into an OP_RETURN. */
#include "engines/rpg/script/compiler.h"

#include "engines/rpg/database/database.h"
#include "engines/rpg/world/world.h"

static const char *const trigger_words[] = {"start", "enter", "step", "talk", "use"};

/* What is emitted next follows the trigger's last handler so far. */
static void go_on_with_chain(Compiler *c, size_t number)
{
    const Trigger *trigger = &c->scripts->triggers.items[number];
    label_bind(c, c->next_handlers.items[number]);
    if (trigger->kind == TRIGGER_ENTER || trigger->kind == TRIGGER_START) {
        emit(c, OP_ENTERING, PLACE_MAP(trigger->kind == TRIGGER_ENTER ? trigger->id : c->game->world->start));
    }
}

/* Adds a handler to the trigger's chain, and returns the trigger's number. */
static int32_t join_chain(Compiler *c, TriggerKind kind, uint16_t id)
{
    uint32_t key = (uint32_t)kind << 16 | id;
    uint32_t number = records_add(c->cx, &c->trigger_keys, &key);
    if (number == c->next_handlers.count) {
        VEC_PUSH(c->cx, &c->scripts->triggers, (Trigger){kind, id, (uint32_t)c->code.count});
        VEC_PUSH(c->cx, &c->next_handlers, 0);
    } else {
        go_on_with_chain(c, number);
    }
    c->next_handlers.items[number] = label_new(c);
    return (int32_t)number;
}

static void parse_place_trigger(Compiler *c, Trigger *trigger)
{
    Location at;
    const char *name = parse_word(c, "a place", &at);
    if (!name || !world_find_place(c->game, name, at, &trigger->id)) {
        trigger->kind = TRIGGER_START;
    } else if (trigger->kind == TRIGGER_TALK && PLACE_INDEX(trigger->id) == WHOLE_MAP &&
               !c->game->world->maps.items[PLACE_MAP(trigger->id)].broken) {
        diag_error(c->cx, at, "the hero cannot talk to a whole map\nName a place on it, as in %s.sign.",
                   name);
    }
}

/* A trigger with a mistake in it comes back as some other, so that its handler is still looked through. */
static Trigger parse_trigger(Compiler *c)
{
    Trigger trigger = {.kind = TRIGGER_START};
    Location at;
    const char *word = parse_word(c, "start, enter, step, talk or use", &at);
    if (!word || str_equal(word, "start")) {
        return trigger;
    }
    if (str_equal(word, "step") && (token_is(TOKEN(c), "if") || token_is(TOKEN(c), "{"))) {
        trigger.kind = TRIGGER_ANY_STEP;
    } else if (str_equal(word, "step") || str_equal(word, "talk")) {
        trigger.kind = *word == 's' ? TRIGGER_STEP : TRIGGER_TALK;
        parse_place_trigger(c, &trigger);
    } else if (str_equal(word, "enter")) {
        const char *name = parse_word(c, "a map", &at);
        uint8_t map;
        if (name && world_find_map(c->game, name, at, &map)) {
            trigger = (Trigger){.kind = TRIGGER_ENTER, .id = PLACE_ID(map, WHOLE_MAP)};
        }
    } else if (str_equal(word, "use")) {
        const char *name = parse_word(c, "an item", &at);
        int32_t item = name ? database_find(c->game, SECTION_ITEMS, name, at) : NOT_FOUND;
        if (item != NOT_FOUND) {
            trigger = (Trigger){.kind = TRIGGER_USE, .id = (uint16_t)item};
        }
    } else {
        diag_error(c->cx, at, "there is no trigger called '%s'\n%s", word,
                   names_suggest(c->cx, trigger_words, COUNT_OF(trigger_words), word));
        c->lost = true;
    }
    return trigger;
}

/* After a mistake in a definition's first line, its block may still be looked through. */
static void compile_body(Compiler *c)
{
    if (!token_is(TOKEN(c), "{")) {
        parse_fail(c, "'{'", NULL);
    }
    while (!token_is(TOKEN(c), "{") && !TOKEN(c)->starts_line && TOKEN(c)->kind != TOKEN_END) {
        parse_advance(c);
    }
    c->lost = !token_is(TOKEN(c), "{");
    compile_block(c);
}

static void compile_handler(Compiler *c, Routine *routine)
{
    Trigger trigger = parse_trigger(c);
    bool whole_map = trigger.kind == TRIGGER_STEP && PLACE_INDEX(trigger.id) == WHOLE_MAP;
    routine->trigger =
        whole_map ? join_chain(c, TRIGGER_ANY_STEP, 0) : join_chain(c, trigger.kind, trigger.id);
    Label next = c->next_handlers.items[routine->trigger];
    if (whole_map) {
        emit(c, OP_NUMBER, trigger.id);
        emit(c, OP_at, 1);
        emit_jump(c, OP_UNLESS, next);
    }
    if (parse_accept(c, "if")) {
        compile_condition(c);
        emit_jump(c, OP_UNLESS, next);
    }
    routine->body = (uint32_t)c->code.count;
    emit_jump(c, OP_HANDLER, next);
    compile_body(c);
    emit(c, OP_STOP, 0);
}

static void compile_proc(Compiler *c)
{
    Location at;
    const char *name = parse_word(c, "the name of the proc", &at);
    int32_t number = name ? names_find(&c->scripts->procs.names, name) : NOT_FOUND;
    if (number != NOT_FOUND && c->procs[number].defined) {
        Location first = c->scripts->procs.entries.items[number].at;
        diag_error(c->cx, at, "there is a proc called '%s' already, at %s:%u\nRename one of the two.", name,
                   first.source->path, first.line);
    } else if (number != NOT_FOUND) {
        c->proc = &c->procs[number];
        c->proc->defined = true;
        label_bind(c, c->proc->label);
    }
    compile_body(c);
    emit(c, OP_RETURN, 0);
    c->proc = NULL;
}

static void report_stray(Compiler *c)
{
    if (token_is(TOKEN(c), "}")) {
        diag_error(c->cx, TOKEN(c)->at,
                   "this '}' closes nothing\nRemove it, or add the '{' that it belongs to.");
        return;
    }
    parse_fail(c, "'on' or 'proc'", "Statements go inside a handler, as in: on start { say \"Hello.\" }");
}

static void compile_source(Compiler *c, const Source *source)
{
    c->lexer = lexer_begin(source->text, (Location){source, 1, 1});
    while (TOKEN(c)->kind != TOKEN_END && diag_error_count(c->cx) < MOST_SCRIPT_ERRORS) {
        uint32_t first = (uint32_t)c->code.count;
        Routine routine = {.first = first, .body = first, .trigger = NOT_FOUND, .at = TOKEN(c)->at};
        c->statement_at = routine.at;
        c->height = 0;
        c->lost = c->unclosed = false;
        c->suspect = NOWHERE;
        if (parse_accept(c, "on")) {
            compile_handler(c, &routine);
        } else if (parse_accept(c, "proc")) {
            compile_proc(c);
        } else {
            report_stray(c);
            c->lost = true;
        }
        while (c->lost && !parse_at_definition(c)) {
            parse_advance(c);
        }
        routine.end = (uint32_t)c->code.count;
        VEC_PUSH(c->cx, &c->scripts->routines, routine);
    }
}

void compile_whole_condition(Compiler *c, const char *text, Location at)
{
    c->lexer = lexer_begin(text, at);
    c->statement_at = at;
    c->height = 0;
    c->lost = false;
    compile_condition(c);
    if (TOKEN(c)->kind != TOKEN_END) {
        parse_fail(c, "'and', 'or' or the end of the condition", NULL);
    }
    emit(c, OP_RETURN, 0);
}

static void compile_actor_conditions(Compiler *c)
{
    const World *world = c->game->world;
    VEC_EACH (map, &world->maps) {
        VEC_EACH (place, &map->places) {
            if (!place->condition) {
                continue;
            }
            PlaceId id = PLACE_ID(map - world->maps.items, (uint8_t)(place - map->places.items));
            uint32_t first = (uint32_t)c->code.count;
            int32_t trigger = join_chain(c, TRIGGER_THERE, id);
            compile_whole_condition(c, place->condition, place->condition_at);
            VEC_PUSH(c->cx, &c->scripts->routines,
                     (Routine){first, (uint32_t)c->code.count, first, trigger, place->condition_at});
        }
    }
}

/* The machine has room for a fixed depth of calls, so the build proves that none goes deeper. */
static uint8_t measure_calls(Compiler *c, Proc *proc, uint8_t above)
{
    if (proc->depth) {
        return proc->depth;
    }
    uint8_t deepest = 0;
    proc->open = true;
    VEC_EACH (call, &proc->calls) {
        Proc *callee = &c->procs[call->callee];
        const char *name = c->scripts->procs.names.list.items[call->callee];
        uint8_t depth = 0;
        if (callee->open) {
            diag_error(c->cx, call->at, "'%s' ends up calling itself\nTo repeat something, use 'while'.",
                       name);
        } else if (above == MOST_NESTING ||
                   (depth = measure_calls(c, callee, above + 1)) == SCRIPT_MOST_CALLS) {
            diag_error(c->cx, call->at, "this call goes more than %d procs deep\nJoin some of them into one.",
                       SCRIPT_MOST_CALLS);
            depth = 0;
        }
        deepest = MAX(deepest, depth);
    }
    proc->open = false;
    proc->depth = deepest + 1;
    return proc->depth;
}

void compile_scripts(RpgGame *game, Scripts *scripts)
{
    Compiler compiler = {
        .cx = game->cx, .game = game, .scripts = scripts, .trigger_keys.size = sizeof(uint32_t)};
    Compiler *c = &compiler;
    size_t errors = diag_error_count(c->cx);
    size_t proc_count = scripts->procs.entries.count;
    c->procs = NEW_ARRAY(c->cx, Proc, proc_count);
    for (size_t i = 0; i < proc_count; i++) {
        c->procs[i].label = label_new(c);
    }
    VEC_EACH (source, &scripts->sources) {
        compile_source(c, *source);
    }
    compile_actor_conditions(c);
    c->statement_at = NOWHERE;
    for (size_t i = 0; i < scripts->triggers.count; i++) {
        go_on_with_chain(c, i);
        emit(c, OP_RETURN, 0);
    }
    emit(c, OP_RETURN, 0); /* so that there is code even without scripts */
    labels_resolve(c);
    scripts->code = c->code;

    for (size_t i = 0; i < proc_count; i++) {
        measure_calls(c, &c->procs[i], 0);
    }
    /* What was skipped after a mistake may have been the very reader. */
    if (diag_error_count(c->cx) == errors) {
        names_report_unread(c);
    }
}
