#include "base/vec.h"

#include <glib.h>
#include <stdarg.h>
#include <string.h>

void *vec_reserve(Context *cx, void *items, size_t *capacity, size_t total, size_t item_size)
{
    if (items && total <= *capacity) {
        return items;
    }
    *capacity = MAX(total, *capacity * 2 + 4);
    return mem_resize(cx, items, *capacity * item_size);
}

typedef struct {
    int (*compare)(const void *, const void *);
} Order;

static gint in_order(gconstpointer a, gconstpointer b, gpointer order)
{
    return ((const Order *)order)->compare(a, b);
}

void vec_sort(void *items, size_t count, size_t item_size, int (*compare)(const void *, const void *))
{
    if (count > 1) {
        g_qsort_with_data(items, (gint)count, item_size, in_order, &(Order){compare});
    }
}

static int largest_first(const void *a, const void *b)
{
    size_t left = **(const size_t *const *)a, right = **(const size_t *const *)b;
    return (left < right) - (left > right);
}

void vec_sort_by_sizes(Context *cx, void *items, size_t count, size_t item_size, const size_t *sizes)
{
    const size_t **order = NEW_ARRAY(cx, const size_t *, count);
    for (size_t i = 0; i < count; i++) {
        order[i] = &sizes[i];
    }
    vec_sort(order, count, sizeof *order, largest_first);
    const uint8_t *before = mem_copy(cx, items, count * item_size);
    for (size_t i = 0; i < count; i++) {
        memcpy((uint8_t *)items + i * item_size, before + (size_t)(order[i] - sizes) * item_size, item_size);
    }
}

size_t bytes_append(Context *cx, Bytes *bytes, const void *data, size_t size)
{
    size_t offset = bytes->count;
    VEC_RESERVE(cx, bytes, offset + size);
    if (data) {
        memcpy(bytes->items + offset, data, size);
    } else {
        memset(bytes->items + offset, 0, size);
    }
    bytes->count += size;
    return offset;
}

void bytes_u8(Context *cx, Bytes *bytes, uint8_t value)
{
    VEC_PUSH(cx, bytes, value);
}

void bytes_u16(Context *cx, Bytes *bytes, uint16_t value)
{
    bytes_u8(cx, bytes, (uint8_t)value);
    bytes_u8(cx, bytes, (uint8_t)(value >> 8));
}

void bytes_format(Context *cx, Bytes *bytes, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    bytes_append(cx, bytes, text, strlen(text) + 1);
    bytes->count--;
    g_free(text);
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(Strings *strings)
{
    VEC_SORT(strings, by_text);
}
