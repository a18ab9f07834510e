/* The files that maps share. */
#include "base/files.h"
#include "formats/png.h"
#include "formats/tiled/document.h"

#include <glib.h>

struct TiledCache {
    Context *cx;
    GRecMutex lock;      /* held while a file loads, which may load others */
    GHashTable *entries; /* a file that failed is NULL, so that its faults are reported once */
};

static void destroy(void *data)
{
    TiledCache *cache = data;
    g_hash_table_destroy(cache->entries);
    g_rec_mutex_clear(&cache->lock);
}

TiledCache *tiled_cache_new(Context *cx)
{
    TiledCache *cache = NEW(cx, TiledCache);
    cache->cx = cx;
    cache->entries = g_hash_table_new(g_str_hash, g_str_equal);
    g_rec_mutex_init(&cache->lock);
    return mem_own(cx, cache, destroy);
}

static bool recall(TiledCache *cache, const char *key, const void **entry)
{
    void *found = NULL;
    bool known = g_hash_table_lookup_extended(cache->entries, key, NULL, &found);
    *entry = found;
    return known;
}

/* A missing file is a fault of each file that names it, whichever thread comes first. */
static void remember(TiledCache *cache, char *key, const char *path, const void *entry)
{
    if (entry || path_exists(path)) {
        g_hash_table_insert(cache->entries, key, (void *)entry);
    }
}

const void *cache_file(TiledCache *cache, const TreeNode *node, const char *attribute, const char *kind,
                       CacheBuilder *build)
{
    const char *path = path_resolve(cache->cx, node->at.source->path, tree_text(node, attribute, ""));
    char *key = str_format(cache->cx, "%s %s", kind, path);
    const void *entry;
    g_rec_mutex_lock(&cache->lock);
    if (!recall(cache, key, &entry)) {
        Context *scratch = context_scratch(cache->cx);
        const TreeNode *root = tree_read(cache->cx, scratch, path, node->at, kind);
        entry = root ? build(cache->cx, cache, root) : NULL;
        context_free(scratch);
        remember(cache, key, path, entry);
    }
    g_rec_mutex_unlock(&cache->lock);
    return entry;
}

static const Image *load_image(Context *cx, const char *path, Location at, Rgba transparent)
{
    Image *image = NEW(cx, Image);
    if (!png_load(cx, path, at, image)) {
        return NULL;
    }
    for (size_t i = 0; transparent.a && i < (size_t)image->width * image->height; i++) {
        if (image->pixels[i].bits == transparent.bits) {
            image->pixels[i].bits = 0;
        }
    }
    return image;
}

const Image *cache_image(TiledCache *cache, const TreeNode *image)
{
    TreeReader reader = {cache->cx, false};
    Rgba transparent = tree_colour(&reader, image, "trans", RGBA(0, 0, 0, 0));
    const char *source = tree_text(image, "source", NULL);
    if (!source) {
        TREE_FAIL(&reader, image->at,
                  "this picture is not in a file of its own\nSave it as a PNG, and use that.");
    }
    if (reader.failed) {
        return NULL;
    }
    const char *path = path_resolve(cache->cx, image->at.source->path, source);
    char *key = str_format(cache->cx, "%08x %s", transparent.bits, path);
    const void *entry;
    g_rec_mutex_lock(&cache->lock);
    if (!recall(cache, key, &entry)) {
        entry = load_image(cache->cx, path, image->at, transparent);
        remember(cache, key, path, entry);
    }
    g_rec_mutex_unlock(&cache->lock);
    return entry;
}
