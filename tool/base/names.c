#include "base/names.h"

#include <glib.h>
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { LONGEST_COMPARED = 64, MOST_LISTED = 12 };

int32_t names_find(const Names *names, const char *name)
{
    return names->index ? GPOINTER_TO_INT(g_hash_table_lookup(names->index, name)) - 1 : NOT_FOUND;
}

static void destroy_index(void *index)
{
    g_hash_table_destroy(index);
}

uint32_t names_add(Context *cx, Names *names, const char *name)
{
    int32_t found = names_find(names, name);
    if (found != NOT_FOUND) {
        return (uint32_t)found;
    }
    if (!names->index) {
        names->index = mem_own(cx, g_hash_table_new(g_str_hash, g_str_equal), destroy_index);
    }
    VEC_PUSH(cx, &names->list, name);
    g_hash_table_insert(names->index, (gpointer)name, GSIZE_TO_POINTER(names->list.count));
    return (uint32_t)names->list.count - 1;
}

Strings names_sorted(Context *cx, const Names *names)
{
    Strings sorted = {0};
    VEC_EACH (name, &names->list) {
        VEC_PUSH(cx, &sorted, *name);
    }
    strings_sort(&sorted);
    return sorted;
}

int32_t names_require(Context *cx, const Names *names, const char *name, const char *what, Location at)
{
    int32_t found = names_find(names, name);
    if (found == NOT_FOUND) {
        diag_error(cx, at, "there is no %s called '%s'\n%s", what, name,
                   names_suggest(cx, names->list.items, names->list.count, name));
    }
    return found;
}

/* Edits from one word to the other. Swapping two neighbours is one edit, and letter case is free. It
 * stops counting at `enough`. */
static size_t distance(const char *a, const char *b, size_t enough)
{
    size_t rows = strnlen(a, LONGEST_COMPARED);
    size_t columns = strnlen(b, LONGEST_COMPARED);
    uint8_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (size_t i = 0; i <= rows; i++) {
        size_t least = enough;
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i && j) {
                best = cost[i - 1][j - 1] + (size_t)(g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]));
                best = MIN(best, MIN(cost[i - 1][j], cost[i][j - 1]) + 1U);
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = MIN(best, cost[i - 2][j - 2] + 1U);
            }
            cost[i][j] = (uint8_t)best;
            least = MIN(least, best + (size_t)labs((long)(rows - i) - (long)(columns - j)));
        }
        if (least == enough) {
            return enough;
        }
    }
    return cost[rows][columns];
}

const char *names_suggest(Context *cx, const char *const *known, size_t count, const char *name)
{
    const char *nearest = NULL;
    size_t least = strlen(name) / 3 + 2;
    for (size_t i = 0; i < count; i++) {
        size_t edits = distance(name, known[i], least);
        if (edits < least) {
            least = edits;
            nearest = known[i];
        }
    }
    if (nearest) {
        return str_format(cx, "Did you mean '%s'?", nearest);
    }
    Bytes list = {0};
    for (size_t i = 0; i < MIN(count, (size_t)MOST_LISTED); i++) {
        bytes_format(cx, &list, "%s%s", i ? ", " : "Choose from: ", known[i]);
    }
    return count ? str_format(cx, "%s%s", (const char *)list.items, count > MOST_LISTED ? ", ..." : ".") : "";
}

/* The slot that holds the record's number plus one, or the empty slot where that would go. */
static uint32_t *slot_of(const Records *records, const void *record)
{
    uint32_t mask = records->slot_count - 1;
    for (uint32_t i = (uint32_t)XXH3_64bits(record, records->size);; i++) {
        uint32_t *slot = &records->slots[i & mask];
        if (!*slot || memcmp(records_get(records, *slot - 1), record, records->size) == 0) {
            return slot;
        }
    }
}

int32_t records_find(const Records *records, const void *record)
{
    return records->count ? (int32_t)*slot_of(records, record) - 1 : NOT_FOUND;
}

void records_clear(Context *cx, Records *records)
{
    mem_release(cx, records->data.items);
    mem_release(cx, records->slots);
    *records = (Records){.size = records->size};
}

uint32_t records_add(Context *cx, Records *records, const void *record)
{
    if (records->count * 2 >= records->slot_count) {
        mem_release(cx, records->slots);
        records->slot_count = MAX(records->slot_count * 4, 64U);
        records->slots = NEW_ARRAY(cx, uint32_t, records->slot_count);
        for (uint32_t i = 0; i < records->count; i++) {
            *slot_of(records, records_get(records, i)) = i + 1;
        }
    }
    uint32_t *slot = slot_of(records, record);
    if (!*slot) {
        bytes_append(cx, &records->data, record, records->size);
        *slot = ++records->count;
    }
    return *slot - 1;
}
