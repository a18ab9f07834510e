#include "gfx/memo.h"

#include <glib.h>
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct {
    MemoKey key;
    bool wanted; /* since the last sweep */
    uint8_t outputs[];
} Entry;

static GMutex lock;
static GHashTable *entries;

static guint hash_key(gconstpointer key)
{
    return (guint)((const MemoKey *)key)->halves[0];
}

static gboolean keys_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(MemoKey)) == 0;
}

static void stop(void *table)
{
    g_hash_table_destroy(table);
    entries = NULL;
}

void memo_start(Context *cx)
{
    entries = mem_own(cx, g_hash_table_new_full(hash_key, keys_equal, NULL, g_free), stop);
}

static gboolean sweep_entry(gpointer key, gpointer value, gpointer data)
{
    (void)key, (void)data;
    Entry *entry = value;
    bool unwanted = !entry->wanted;
    entry->wanted = false;
    return unwanted;
}

void memo_sweep(void)
{
    if (entries) {
        g_hash_table_foreach_remove(entries, sweep_entry, NULL);
    }
}

MemoKey memo_key(const MemoInput *inputs, size_t count)
{
    XXH128_hash_t chain[2] = {0};
    for (const MemoInput *input = inputs; entries && input < inputs + count; input++) {
        chain[1] = input->data ? XXH3_128bits(input->data, input->size) : (XXH128_hash_t){0};
        chain[0] = XXH3_128bits(chain, sizeof chain);
    }
    return (MemoKey){{chain[0].low64, chain[0].high64}};
}

bool memo_recall(MemoKey key, const MemoOutput *outputs, size_t count)
{
    g_mutex_lock(&lock);
    Entry *entry = entries ? g_hash_table_lookup(entries, &key) : NULL;
    if (entry) {
        entry->wanted = true;
        for (size_t i = 0, offset = 0; i < count; offset += outputs[i++].size) {
            memcpy(outputs[i].data, entry->outputs + offset, outputs[i].size);
        }
    }
    g_mutex_unlock(&lock);
    return entry != NULL;
}

void memo_keep(MemoKey key, const MemoOutput *outputs, size_t count)
{
    if (!entries) {
        return;
    }
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        size += outputs[i].size;
    }
    Entry *entry = g_malloc(sizeof *entry + size);
    *entry = (Entry){key, true};
    for (size_t i = 0, offset = 0; i < count; offset += outputs[i++].size) {
        memcpy(entry->outputs + offset, outputs[i].data, outputs[i].size);
    }
    g_mutex_lock(&lock);
    g_hash_table_replace(entries, &entry->key, entry);
    g_mutex_unlock(&lock);
}
