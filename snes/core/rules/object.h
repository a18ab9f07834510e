/* Objects. Each is an instance of a class, has a little private state, and plays once a frame until it is
 * killed.
 *
 *     typedef struct { uint8_t left; } Fuse;
 *     OBJECT_STATE(Fuse);
 *     static void init(const void *frames) { THIS(Fuse)->left = *(const uint8_t *)frames; }
 *     static void play(void) { if (--THIS(Fuse)->left == 0) object_kill_self(); }
 *     const Class fuse_class = {"fuse", PROPERTY_SCENE, init, play};
 *
 * Others know an object only by its handle, and reach it only through its public methods. */
#ifndef SNES_OBJECT_H
#define SNES_OBJECT_H

#include "portable.h"

#define OBJECT_MOST 48
#define OBJECT_STATE_SIZE 32
#define OBJECT_SLOT_MASK 63

/* A slot, and how often it has been used, so that a handle to an object that is gone is known as such. */
typedef uint16_t Handle;
#define NO_OBJECT 0

enum {
    PROPERTY_POSITION = 0x01, /* its state begins with a Position */
    PROPERTY_SPRITE = 0x02,   /* its state begins with a Sprite, and it is drawn */
    PROPERTY_SAVED = 0x04,    /* see archive.h */
    PROPERTY_SCENE = 0x08,    /* it is killed when video gives way to a screen, or a screen to anything */
    PROPERTY_EVENT = 0x10,    /* it is killed when the chapter ends */
    PROPERTY_DASH = 0x20,     /* it moves with the dashboard */
    PROPERTY_HDMA = 0x40,
    PROPERTY_PROJECT = 0x80 /* for a project's own use */
};

/* An object with a Position has the first five by default. Any other that a class lacks gives 0. */
enum {
    METHOD_X = 1,
    METHOD_Y,
    METHOD_MOVE_X,
    METHOD_MOVE_Y,
    METHOD_SET_DEPTH,
    METHOD_DRAW,     /* a sprite that draws itself, and returns 1 */
    METHOD_FINISH,   /* the chapter has run out */
    METHOD_SHOW,     /* the argument is a frame */
    METHOD_FIRST_OWN /* a class numbers its own from here */
};

typedef struct {
    int16_t x, y;  /* from the top left of the picture */
    uint8_t depth; /* the lowest is in front */
} Position;

/* A row of zeros ends a table. */
typedef struct {
    uint8_t number;
    int16_t (*run)(int16_t argument);
} Method;

/* Any member but the name may be zero. */
typedef struct {
    const char *name;
    uint8_t properties;
    void (*init)(const void *argument); /* the state is all zeros at first */
    void (*play)(void);
    void (*kill)(void);
    const Method *methods;
    uint8_t saved_size;
} Class;

typedef struct {
    uint8_t state[OBJECT_STATE_SIZE];
    const Class *type; /* NULL in a free slot */
    Handle handle;
    bool dead, owns_memory;
} Object;

/* The object whose code is running. */
extern Object *object_self;
#define THIS(Type) ((Type *)object_self)
#ifdef __CC65__
#pragma zpsym("object_self")
#define OBJECT_STATE(Type) SIZE_AT_MOST(Type, OBJECT_STATE_SIZE)
#else
/* Pointers are wider on the host. */
#define OBJECT_STATE(Type) SIZE_AT_MOST(Type, 2 * OBJECT_STATE_SIZE)
#endif

/* Set whenever a default method moves an object. */
extern bool objects_moved;
/* Set whenever an object with a Position is made or killed, or changes its depth. */
extern bool objects_reordered;
/* Frees what the object in a slot has allocated, as it is removed, if `owns_memory` is set. */
extern void (*objects_release)(uint8_t slot);

/* Forgets all objects, and runs none of their code. */
void objects_reset(void);
/* Plays each object, the oldest first, and those made meanwhile too. Then removes the dead. */
void objects_play(void);

/* `argument` is for `init`, and need not outlive the call. */
Handle object_new(const Class *type, const void *argument);
bool object_exists(Handle handle);
/* Its `kill` runs now, and it is gone for all that ask. Its memory stays until the end of the frame. */
void object_kill(Handle handle);
void object_kill_self(void);
/* Gives 0 if the object is gone. */
int16_t object_call(Handle handle, uint8_t method, int16_t argument);
/* For abstract helpers and the like, which share a layout with their classes. NULL if it is gone. */
Object *object_of(Handle handle);

/* Visits the objects of a class, or of any if that is NULL, that have all of some properties:
 *
 *     for (objects_select(&each, NULL, PROPERTY_DASH); objects_next(&each);) { ...each.object... }
 *
 * It is valid within one frame. Objects may be made and killed meanwhile. */
typedef struct {
    const Class *type;
    uint8_t properties, index;
    Object *object;
} Iterator;

void objects_select(Iterator *each, const Class *type, uint8_t properties);
bool objects_next(Iterator *each);
void objects_call(uint8_t properties, uint8_t method, int16_t argument);
void objects_kill(uint8_t properties);

/* An unsigned number in the state of objects, with its lowest byte first. */
typedef struct {
    uint8_t offset, size;
    bool descending;
} SortKey;

/* Lists what is left of a selection in order, the oldest first among equals. Returns the count. */
uint8_t objects_sort(Iterator *each, const SortKey *key, Object *sorted[OBJECT_MOST]);

#endif
