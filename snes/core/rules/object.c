#include "object.h"

#include <string.h>

/* On the console, start-up code puts it in the zero page. */
#ifndef __CC65__
Object *object_self;
#endif
bool objects_moved;
void (*objects_release)(uint8_t slot);

static Object slots[OBJECT_MOST];
static Object *by_slot[OBJECT_SLOT_MASK + 1]; /* spares a multiplication */
static Object *by_age[OBJECT_MOST];
static uint8_t count;
static bool any_dead;

void objects_reset(void)
{
    uint8_t slot;
    for (slot = 0; slot < OBJECT_MOST; ++slot) {
        slots[slot].type = NULL;
        slots[slot].dead = true;
        slots[slot].handle = (Handle)((slots[slot].handle & ~OBJECT_SLOT_MASK) | slot);
        by_slot[slot] = &slots[slot];
    }
    count = 0;
    object_self = NULL;
}

static void remove_dead(void)
{
    register Object *object;
    uint8_t from, kept = 0;
    for (from = 0; from < count; ++from) {
        object = by_age[from];
        if (!object->dead) {
            by_age[kept] = object;
            ++kept;
            continue;
        }
        object->type = NULL;
        if (objects_release) {
            objects_release((uint8_t)(object->handle & OBJECT_SLOT_MASK));
        }
    }
    count = kept;
    any_dead = false;
}

void objects_play(void)
{
    static uint8_t index;
    static void (*play)(void);
    for (index = 0; index < count; ++index) {
        object_self = by_age[index];
        play = object_self->type->play;
        if (play && !object_self->dead) {
            play();
        }
    }
    object_self = NULL;
    if (any_dead) {
        remove_dead();
    }
}

Handle object_new(const Class *type, const void *argument)
{
    register Object *object = slots;
    Object *caller = object_self;
    if (count == OBJECT_MOST) {
        fault_handler("Too many objects");
        return NO_OBJECT;
    }
    while (object->type) {
        ++object;
    }
    do {
        object->handle += OBJECT_SLOT_MASK + 1;
    } while (object->handle == NO_OBJECT);
    memset(object->state, 0, OBJECT_STATE_SIZE);
    object->type = type;
    object->properties = type->properties;
    object->dead = false;
    by_age[count] = object;
    ++count;
    if (type->init) {
        object_self = object;
        type->init(argument);
        object_self = caller;
    }
    return object->handle;
}

Object *object_of(Handle handle)
{
    register Object *object = by_slot[(uint8_t)handle & OBJECT_SLOT_MASK];
    return object && object->handle == handle && !object->dead ? object : NULL;
}

bool object_exists(Handle handle)
{
    return object_of(handle) != NULL;
}

void object_kill(Handle handle)
{
    Object *caller = object_self;
    object_self = object_of(handle);
    if (object_self) {
        object_self->dead = any_dead = true;
        if (object_self->type->kill) {
            object_self->type->kill();
        }
    }
    object_self = caller;
}

void object_kill_self(void)
{
    object_kill(object_self->handle);
}

static int16_t run_position_method(uint8_t number, int16_t argument)
{
    switch (number) {
    case METHOD_X:
        return THIS(Position)->x;
    case METHOD_Y:
        return THIS(Position)->y;
    case METHOD_MOVE_X:
        THIS(Position)->x = (int16_t)(THIS(Position)->x + argument);
        break;
    case METHOD_MOVE_Y:
        THIS(Position)->y = (int16_t)(THIS(Position)->y + argument);
        break;
    case METHOD_SET_DEPTH:
        THIS(Position)->depth = (uint8_t)argument;
        break;
    default:
        return 0;
    }
    objects_moved = true;
    return 0;
}

int16_t object_call(Handle handle, uint8_t method, int16_t argument)
{
    register const Method *row;
    Object *caller = object_self;
    int16_t result = 0;
    object_self = object_of(handle);
    if (object_self) {
        for (row = object_self->type->methods; row && row->number && row->number != method; ++row) {
        }
        if (row && row->number) {
            result = row->run(argument);
        } else if (object_self->properties & PROPERTY_POSITION) {
            result = run_position_method(method, argument);
        }
    }
    object_self = caller;
    return result;
}

void objects_select(Iterator *each, const Class *type, uint8_t properties)
{
    each->type = type;
    each->properties = properties;
    each->index = 0;
}

bool objects_next(register Iterator *each)
{
    register Object *object;
    static uint8_t index, wanted;
    wanted = each->properties;
    for (index = each->index; index < count;) {
        object = by_age[index];
        ++index;
        if ((uint8_t)(object->properties & wanted) == wanted && !object->dead &&
            (!each->type || each->type == object->type)) {
            each->index = index;
            each->object = object;
            return true;
        }
    }
    return false;
}

void objects_call(uint8_t properties, uint8_t method, int16_t argument)
{
    Iterator each;
    for (objects_select(&each, NULL, properties); objects_next(&each);) {
        object_call(each.object->handle, method, argument);
    }
}

void objects_kill(uint8_t properties)
{
    Iterator each;
    for (objects_select(&each, NULL, properties); objects_next(&each);) {
        object_kill(each.object->handle);
    }
}

static bool goes_before(register const Object *a, register const Object *b, register const SortKey *key)
{
    static uint8_t at;
    for (at = (uint8_t)(key->offset + key->size); at != key->offset;) {
        --at;
        if (a->state[at] != b->state[at]) {
            return (a->state[at] > b->state[at]) == key->descending;
        }
    }
    return false;
}

uint8_t objects_sort(Iterator *each, const SortKey *key, Object *sorted[OBJECT_MOST])
{
    register Object **place;
    uint8_t total = 0;
    for (; objects_next(each); ++total) {
        for (place = sorted + total; place != sorted && goes_before(each->object, place[-1], key); --place) {
            *place = place[-1];
        }
        *place = each->object;
    }
    return total;
}
