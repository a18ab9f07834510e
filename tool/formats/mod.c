#include "formats/mod.h"

#include <glib.h>
#include <string.h>

enum {
    SAMPLES = 31,
    SAMPLE_HEADER_SIZE = 30,
    FIRST_SAMPLE_LENGTH_AT = 42,
    ORDER_COUNT_AT = 950,
    ORDERS_AT = 952,
    ORDER_SLOTS = 128,
    TAG_AT = 1080,
    PATTERNS_AT = 1084,
    CELL_SIZE = 4,
    PATTERN_SIZE = PATTERN_ROWS * TRACKER_CHANNELS * CELL_SIZE,
};

/* 0 for a tag that is not a module's. */
static int channels_of(const char *tag)
{
    static const struct {
        const char *tag;
        int channels;
    } fixed[] = {{"M.K.", 4}, {"M!K!", 4}, {"FLT4", 4}, {"FLT8", 8}, {"OCTA", 8}, {"OKTA", 8}, {"CD81", 8}};
    for (size_t i = 0; i < COUNT_OF(fixed); i++) {
        if (memcmp(tag, fixed[i].tag, 4) == 0) {
            return fixed[i].channels;
        }
    }
    if (g_ascii_isdigit(tag[0]) && memcmp(tag + 1, "CHN", 3) == 0) {
        return tag[0] - '0';
    }
    if (g_ascii_isdigit(tag[0]) && g_ascii_isdigit(tag[1]) && tag[2] == 'C' &&
        (tag[3] == 'H' || tag[3] == 'N')) {
        return (tag[0] - '0') * 10 + tag[1] - '0';
    }
    return 0;
}

static size_t whole_size(const uint8_t *header)
{
    size_t patterns = 0;
    for (size_t i = 0; i < ORDER_SLOTS; i++) {
        patterns = MAX(patterns, header[ORDERS_AT + i] + 1U);
    }
    size_t size = PATTERNS_AT + patterns * PATTERN_SIZE;
    for (size_t i = 0; i < SAMPLES; i++) {
        const uint8_t *length = header + FIRST_SAMPLE_LENGTH_AT + i * SAMPLE_HEADER_SIZE;
        size_t words = (size_t)length[0] << 8 | length[1];
        /* Some trackers give an empty sample a length of 1, and store nothing. */
        size += words > 1 ? words * 2 : 0;
    }
    return size;
}

bool mod_parse(Context *cx, Location at, const Bytes *file, Mod *mod)
{
    if (file->count < PATTERNS_AT) {
        return tracker_cut_short(cx, at, file, PATTERNS_AT + PATTERN_SIZE);
    }
    int channels = channels_of((const char *)file->items + TAG_AT);
    if (channels == 0) {
        return tracker_damaged(cx, at, file,
                               "this is not a ProTracker module: it has no 'M.K.' at byte 1080");
    }
    if (channels != TRACKER_CHANNELS) {
        diag_error(
            cx, at,
            "the module has %d channels, and the Game Boy has four\nSave it with four: two pulses, the "
            "wave and the noise, in that order.",
            channels);
        return false;
    }
    *mod = (Mod){file->items[ORDER_COUNT_AT], file->items + ORDERS_AT, file->items + PATTERNS_AT};
    if (mod->order_count == 0 || mod->order_count > ORDER_SLOTS) {
        return tracker_damaged(cx, at, file,
                               str_format(cx, "the module's order list has %u entries", mod->order_count));
    }
    size_t size = whole_size(file->items);
    if (file->count < size) {
        return tracker_cut_short(cx, at, file, size);
    }
    return file->count == size || tracker_allow_spare_bytes(cx, at, file);
}

ModCell mod_cell(const Mod *mod, uint32_t order, uint32_t row, uint32_t channel)
{
    const uint8_t *cell = mod->patterns + (size_t)mod->orders[order] * PATTERN_SIZE +
                          ((size_t)row * TRACKER_CHANNELS + channel) * CELL_SIZE;
    return (ModCell){
        .period = (uint16_t)((cell[0] & 0x0F) << 8 | cell[1]),
        .sample = (uint8_t)((cell[0] & 0xF0) | cell[2] >> 4),
        .effect = cell[2] & 0x0F,
        .value = cell[3],
    };
}
