#include "base/context.h"

#include "base/diag.h"

#include <glib.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each allocation is its own malloc, so that ASan sees its edges. */
typedef struct Block {
    struct Block *previous, *next;
    _Alignas(max_align_t) unsigned char data[];
} Block;

typedef struct Owned {
    struct Owned *next;
    void *object;
    void (*destroy)(void *);
} Owned;

struct Context {
    GMutex lock;
    Block *blocks;
    Owned *owned;
    Diagnostics *diagnostics;
};

static void *or_give_up(void *memory)
{
    if (!memory) {
        fputs("cartwright: error: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

static void *attach(Context *cx, Block *block)
{
    g_mutex_lock(&cx->lock);
    block->previous = NULL;
    block->next = cx->blocks;
    if (block->next) {
        block->next->previous = block;
    }
    cx->blocks = block;
    g_mutex_unlock(&cx->lock);
    return block->data;
}

static Block *detach(Context *cx, void *data)
{
    if (!data) {
        return NULL;
    }
    Block *block = (Block *)((unsigned char *)data - offsetof(Block, data));
    g_mutex_lock(&cx->lock);
    *(block->previous ? &block->previous->next : &cx->blocks) = block->next;
    if (block->next) {
        block->next->previous = block->previous;
    }
    g_mutex_unlock(&cx->lock);
    return block;
}

Context *context_new(void)
{
    Context *cx = g_new0(Context, 1);
    cx->diagnostics = diagnostics_new(cx);
    return cx;
}

Context *context_scratch(Context *parent)
{
    Context *cx = g_new0(Context, 1);
    cx->diagnostics = parent->diagnostics;
    return cx;
}

void context_free(Context *cx)
{
    for (const Owned *owned = cx->owned; owned; owned = owned->next) {
        owned->destroy(owned->object);
    }
    while (cx->blocks) {
        Block *next = cx->blocks->next;
        free(cx->blocks);
        cx->blocks = next;
    }
    g_free(cx);
}

Diagnostics *context_diagnostics(Context *cx)
{
    return cx->diagnostics;
}

void *mem_alloc(Context *cx, size_t count, size_t size)
{
    bool fits = size == 0 || count < SIZE_MAX / 2 / size;
    return attach(cx, or_give_up(fits ? calloc(1, sizeof(Block) + count * size) : NULL));
}

void *mem_resize(Context *cx, void *block, size_t size)
{
    return attach(cx, or_give_up(realloc(detach(cx, block), sizeof(Block) + size)));
}

void mem_release(Context *cx, void *block)
{
    free(detach(cx, block));
}

void *mem_copy(Context *cx, const void *data, size_t size)
{
    void *copy = mem_resize(cx, NULL, size);
    return size ? memcpy(copy, data, size) : copy;
}

void *mem_own(Context *cx, void *object, void (*destroy)(void *))
{
    if (object) {
        Owned *owned = NEW(cx, Owned);
        g_mutex_lock(&cx->lock);
        *owned = (Owned){cx->owned, object, destroy};
        cx->owned = owned;
        g_mutex_unlock(&cx->lock);
    }
    return object;
}

char *str_copy(Context *cx, const char *text, size_t length)
{
    char *copy = NEW_ARRAY(cx, char, length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *str_format(Context *cx, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return mem_own(cx, text, g_free);
}

char *str_identifier(Context *cx, const char *text)
{
    const char *valid = mem_own(cx, g_utf8_make_valid(text, -1), g_free);
    const char *ascii = mem_own(cx, g_str_to_ascii(valid, "C"), g_free);
    return g_strcanon(str_format(cx, "%s%s", g_ascii_isdigit(*ascii) ? "_" : "", ascii),
                      G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
}

char *str_capitals(Context *cx, const char *text)
{
    return mem_own(cx, g_ascii_strup(text, -1), g_free);
}

bool str_equal(const char *a, const char *b)
{
    return g_strcmp0(a, b) == 0;
}

bool str_to_integer(const char *text, int64_t min, int64_t max, int64_t *value)
{
    gint64 number;
    if (!g_ascii_string_to_signed(text, 10, min, max, &number, NULL)) {
        return false;
    }
    *value = number;
    return true;
}
