/* Growable arrays in a context's memory. A zeroed one is empty. Growing moves the items. */
#pragma once

#include "base/context.h"

#define VEC(Type)               \
    struct {                    \
        Type *items;            \
        size_t count, capacity; \
    }

/* Makes room for `total` items. */
#define VEC_RESERVE(cx, vec, total) \
    ((vec)->items = vec_reserve(cx, (vec)->items, &(vec)->capacity, total, sizeof(__typeof__(*(vec)->items))))
/* The value must not read the same array. */
#define VEC_PUSH(cx, vec, ...) \
    (VEC_RESERVE(cx, vec, (vec)->count + 1), (vec)->items[(vec)->count] = (__VA_ARGS__), (void)(vec)->count++)
#define VEC_LAST(vec) (&(vec)->items[(vec)->count - 1])
/* `item` is a pointer to each element in turn. */
#define VEC_EACH(item, vec)                                                                                 \
    for (__typeof__((vec)->items + 0)(item) = (vec)->items; (item) && (item) < (vec)->items + (vec)->count; \
         (item)++)
#define VEC_SORT(vec, compare) \
    vec_sort((vec)->items, (vec)->count, sizeof(__typeof__(*(vec)->items)), compare)
/* A statement. `size` is an expression in `item`, which points at an element. Equal ones keep their order. */
#define VEC_SORT_LARGEST_FIRST(cx, vec, item, size)                                                   \
    do {                                                                                              \
        size_t *sizes_ = NEW_ARRAY(cx, size_t, (vec)->count);                                         \
        VEC_EACH (item, vec) {                                                                        \
            sizes_[(item) - (vec)->items] = (size);                                                   \
        }                                                                                             \
        vec_sort_by_sizes(cx, (vec)->items, (vec)->count, sizeof(__typeof__(*(vec)->items)), sizes_); \
    } while (0)

typedef VEC(uint8_t) Bytes;
typedef VEC(const char *) Strings;

/* In strcmp's order. */
void strings_sort(Strings *strings);

void *vec_reserve(Context *cx, void *items, size_t *capacity, size_t total, size_t item_size);
/* Stable, so that the same input gives the same bytes with any C library. */
void vec_sort(void *items, size_t count, size_t item_size, int (*compare)(const void *, const void *));
void vec_sort_by_sizes(Context *cx, void *items, size_t count, size_t item_size, const size_t *sizes);

/* Appends `size` bytes, or zeros if `data` is NULL. Returns their offset. */
size_t bytes_append(Context *cx, Bytes *bytes, const void *data, size_t size);
void bytes_u8(Context *cx, Bytes *bytes, uint8_t value);
/* Little-endian, as both consoles are. */
void bytes_u16(Context *cx, Bytes *bytes, uint16_t value);
/* Appends text. A NUL follows it, and is not counted. */
void bytes_format(Context *cx, Bytes *bytes, const char *format, ...) PRINTF_LIKE(3);
