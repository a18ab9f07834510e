/* Tables that number things in order of arrival: names, and byte strings such as tiles. */
#pragma once

#include "base/diag.h"
#include "base/vec.h"

#define NOT_FOUND (-1)

/* A zeroed table is empty. */
typedef struct {
    Strings list;
    void *index;
} Names;

int32_t names_find(const Names *names, const char *name);
/* Returns the name's number, adding it if it is new. The table keeps the pointer. */
uint32_t names_add(Context *cx, Names *names, const char *name);
/* The names in strcmp's order. */
Strings names_sorted(Context *cx, const Names *names);
/* As names_find, but a miss is an error that offers the nearest name. `what` is a noun, such as "map". */
int32_t names_require(Context *cx, const Names *names, const char *name, const char *what, Location at);
/* "Did you mean 'x'?" or a short list of what there is, for the advice of a diagnostic. May be "". */
const char *names_suggest(Context *cx, const char *const *known, size_t count, const char *name);

/* A set of byte strings of one size, stored one after another. Set `size` and zero the rest to begin. */
typedef struct {
    size_t size;
    uint32_t count;
    Bytes data;
    uint32_t *slots;
    uint32_t slot_count;
} Records;

int32_t records_find(const Records *records, const void *record);
/* Returns the record's number, adding a copy if it is new. */
uint32_t records_add(Context *cx, Records *records, const void *record);
/* Empties it, and gives its memory back. */
void records_clear(Context *cx, Records *records);
static inline const void *records_get(const Records *records, uint32_t number)
{
    return records->data.items + number * records->size;
}
