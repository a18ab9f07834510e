/* cc65 keeps parameters and locals on a slow software stack. So what runs many times a frame works on
 * statics, wherever no call can come back to it meanwhile, and on `object_self`, which is in the zero page.
 */
#include "object.h"

#include <string.h>

/* On the console, start-up code puts it in the zero page. */
#ifndef __CC65__
Object *object_self;
#endif
bool objects_moved, objects_reordered;
void (*objects_release)(uint8_t slot);

static Object slots[OBJECT_MOST];
static Object *by_slot[OBJECT_SLOT_MASK + 1]; /* spares a multiplication */
static Object *by_age[OBJECT_MOST];
static uint8_t properties_by_age[OBJECT_MOST];
static bool plays_by_age[OBJECT_MOST];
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
    objects_reordered = true;
    object_self = NULL;
}

static void remove_dead(void)
{
    static uint8_t from, kept;
    for (from = kept = 0; from < count; ++from) {
        object_self = by_age[from];
        if (object_self->dead) {
            object_self->type = NULL;
            if (object_self->owns_memory) {
                objects_release((uint8_t)(object_self->handle & OBJECT_SLOT_MASK));
            }
            continue;
        }
        if (kept != from) {
            by_age[kept] = object_self;
            properties_by_age[kept] = properties_by_age[from];
            plays_by_age[kept] = plays_by_age[from];
        }
        ++kept;
    }
    count = kept;
    any_dead = false;
}

void objects_play(void)
{
    static uint8_t index;
    for (index = 0; index < count; ++index) {
        if (plays_by_age[index]) {
            object_self = by_age[index];
            if (!object_self->dead) {
                object_self->type->play();
            }
        }
    }
    if (any_dead) {
        remove_dead();
    }
    object_self = NULL;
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
    properties_by_age[count] = type->properties;
    plays_by_age[count] = type->play != NULL;
    objects_reordered |= type->properties & PROPERTY_POSITION;
    object->dead = object->owns_memory = false;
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
    static Object *object;
    object = by_slot[(uint8_t)((uint8_t)handle & OBJECT_SLOT_MASK)];
    if (!object || object->handle ^ handle || object->dead) {
        return NULL;
    }
    return object;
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
        objects_reordered |= object_self->type->properties & PROPERTY_POSITION;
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

static uint8_t method_called;
static int16_t method_argument;

static int16_t run_position_method(void)
{
    switch (method_called) {
    case METHOD_X:
        return THIS(Position)->x;
    case METHOD_Y:
        return THIS(Position)->y;
    case METHOD_MOVE_X:
        THIS(Position)->x = (int16_t)(THIS(Position)->x + method_argument);
        break;
    case METHOD_MOVE_Y:
        THIS(Position)->y = (int16_t)(THIS(Position)->y + method_argument);
        break;
    case METHOD_SET_DEPTH:
        THIS(Position)->depth = (uint8_t)method_argument;
        objects_reordered = true;
        break;
    default:
        return 0;
    }
    objects_moved = true;
    return 0;
}

static int16_t run_method(void)
{
    static const Method *row;
    for (row = object_self->type->methods; row && row->number; ++row) {
        if (row->number == method_called) {
            return row->run(method_argument);
        }
    }
    if (object_self->type->properties & PROPERTY_POSITION) {
        return run_position_method();
    }
    return 0;
}

int16_t object_call(Handle handle, uint8_t method, int16_t argument)
{
    static int16_t result;
    Object *caller = object_self;
    method_called = method;
    method_argument = argument;
    object_self = object_of(handle);
    result = 0;
    if (object_self) {
        result = run_method();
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

bool objects_next(Iterator *each)
{
    static Iterator *walk;
    static Object *object;
    static uint8_t index, wanted;
    walk = each;
    wanted = walk->properties;
    for (index = walk->index; index < count; ++index) {
        if ((uint8_t)(properties_by_age[index] & wanted) == wanted) {
            object = by_age[index];
            if (!object->dead && (!walk->type || walk->type == object->type)) {
                walk->index = ++index;
                walk->object = object;
                return true;
            }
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

uint8_t objects_sort(Iterator *each, const SortKey *key, Object *sorted[OBJECT_MOST])
{
    register Object **place;
    register const uint8_t *own, *other;
    static uint8_t total, ahead, at, lowest, highest, flip;
    lowest = key->offset;
    highest = (uint8_t)(lowest + key->size - 1);
    flip = key->descending ? 0xFF : 0;
    for (total = 0; objects_next(each); ++total) {
        own = each->object->state;
        for (place = sorted + total, ahead = total; ahead; --ahead) {
            --place;
            other = (*place)->state;
            for (at = highest; at != lowest && own[at] == other[at]; --at) {
            }
            if ((uint8_t)(own[at] ^ flip) >= (uint8_t)(other[at] ^ flip)) {
                ++place;
                break;
            }
            place[1] = *place;
        }
        *place = each->object;
    }
    return total;
}
