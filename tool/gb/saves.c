#include "gb/saves.h"

#include "gb/battery.h"

#include <glib.h>
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

static const Field fields[] = {
    {"save_id", &schema_text,
     "What the game's saves know it by. The default is the title, so give the old title here if you change "
     "that.",
     false},
    {0},
};
const Schema save_id_schema = {.kind = SCHEMA_RECORD, .fields = fields};

static void put_low_first(uint8_t to[4], uint32_t value)
{
    value = GUINT32_TO_LE(value);
    memcpy(to, &value, sizeof value);
}

void saves_key(const char *name, uint8_t key[SAVE_KEY])
{
    uint32_t hash = XXH32(name, strlen(name), 0);
    put_low_first(key, __builtin_parity(hash) ? hash : hash ^ 1U << 31);
}

void saves_digest(const void *bytes, size_t size, uint8_t digest[SAVE_KEY])
{
    put_low_first(digest, XXH32(bytes, size, 0));
}

SaveShelf saves_shelf(Context *cx, const Project *project, uint8_t areas, uint8_t kib)
{
    const char *id = yaml_text(yaml_get(project->settings, "save_id"), project->title);
    SaveShelf shelf = {.areas = areas, .kib = kib};
    saves_key(mem_own(cx, g_utf8_casefold(id, -1), g_free), shelf.game);
    return shelf;
}

SaveLegend saves_legend(Context *cx, Bytes *bytes, size_t checked)
{
    bytes_append(cx, bytes, NULL, -bytes->count % SAVE_ROW);
    SaveLegend legend = {
        .size = (uint16_t)bytes->count, .checked = (uint16_t)checked, .sum.bytes = SAVE_SUM_START};
    saves_digest(bytes->items, bytes->count, legend.id);
    battery_sum_bytes(bytes->items, checked, &legend.sum);
    return legend;
}
