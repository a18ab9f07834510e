#include "formats/uge.h"

enum { OLDEST_VERSION = 4, FIRST_WITH_KEYS = 5, NEWEST_VERSION = 6, LIKELY_VERSIONS = 32 };
enum { SHORT_STRING = 256, WRITTEN_NO_NOTE = 90, NOISE_MACRO_STEPS = 6, ROUTINES = 16, MOST_PATTERNS = 4096 };

/* Past the end it reads zeros. Only the first fault counts, since all that follows one is out of step. */
typedef struct {
    const Bytes *file;
    size_t at;
    uint32_t version;
    const char *fault;
    size_t fault_at;
} Reader;

typedef VEC(UgePattern) Patterns;

static uint8_t read_byte(Reader *in)
{
    size_t at = in->at++;
    return at < in->file->count ? in->file->items[at] : 0;
}

static uint32_t read_long(Reader *in)
{
    uint32_t value = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        value |= (uint32_t)read_byte(in) << shift;
    }
    return value;
}

static uint32_t read_up_to(Reader *in, uint32_t most, const char *what)
{
    uint32_t value = read_long(in);
    if (value > most && !in->fault) {
        in->fault = what;
        in->fault_at = in->at - sizeof value;
    }
    return value > most ? 0 : value;
}

static UgeCell read_cell(Reader *in)
{
    uint32_t note = read_long(in);
    uint32_t instrument = read_long(in);
    uint32_t jump = in->version == NEWEST_VERSION ? read_long(in) : 0;
    UgeCell cell = {
        .note = note == WRITTEN_NO_NOTE ? NO_NOTE : (uint8_t)MIN(note, NO_NOTE - 1U),
        .instrument = instrument <= UGE_INSTRUMENTS ? (uint8_t)instrument : 0,
        .jump = jump < UGE_TABLE_ROWS ? (uint8_t)jump : 0,
        .effect = (uint8_t)read_up_to(in, 0x0F, "an effect"),
    };
    cell.value = read_byte(in);
    return cell;
}

/* Before there were tables, a noise instrument had a pitch for each of six ticks. */
static void read_noise_macro(Reader *in, UgeInstrument *instrument, bool is_noise)
{
    for (size_t row = 0; row < UGE_TABLE_ROWS; row++) {
        instrument->table[row].note = NO_NOTE;
    }
    for (size_t step = 0; step < NOISE_MACRO_STEPS; step++) {
        uint8_t offset = read_byte(in);
        instrument->table[step + 1].note = (uint8_t)(offset + UGE_TABLE_SAME_NOTE);
        instrument->has_table |= is_noise && offset;
    }
}

static void read_instrument(Reader *in, uint32_t kind, UgeInstrument *instrument)
{
    read_up_to(in, UGE_NOISE, "an instrument's type");
    in->at += SHORT_STRING;
    uint32_t length = read_long(in);
    instrument->has_length = read_byte(in);
    uint32_t envelope = (read_byte(in) & 0x0FU) << 4;
    uint32_t rises = read_long(in) == 0 ? 0x08U : 0;
    uint32_t pace = read_byte(in) & 7U;
    /* GB Studio saves a steady volume as one that rises at no pace, and plays it without that bit. */
    envelope |= pace ? rises | pace : 0;
    uint32_t sweep = (read_long(in) & 7) << 4;
    sweep |= read_long(in) == 1 ? 0x08U : 0;
    sweep |= read_long(in) & 7;
    uint32_t duty = read_byte(in) & (kind == UGE_PULSE ? 3U : 0);
    uint32_t level = read_long(in) & 3;
    instrument->wave = (uint8_t)(read_long(in) % UGE_WAVES);
    instrument->sweep = (uint8_t)sweep;
    instrument->length = (uint8_t)(kind == UGE_WAVE ? length : duty << 6 | (length & 0x3F));
    instrument->volume = (uint8_t)(kind == UGE_WAVE ? level << 5 : envelope);
    if (in->version < NEWEST_VERSION) {
        read_long(in);
        instrument->is_seven_bit = read_long(in) == 1;
        read_long(in);
        read_noise_macro(in, instrument, kind == UGE_NOISE);
        return;
    }
    instrument->is_seven_bit = read_long(in) == 1;
    instrument->has_table = read_byte(in);
    for (size_t row = 0; row < PATTERN_ROWS; row++) {
        UgeCell cell = read_cell(in);
        if (row < UGE_TABLE_ROWS) {
            instrument->table[row] = cell;
        }
    }
}

static void read_tempo(Reader *in, Uge *uge)
{
    uge->ticks_a_row = (uint8_t)read_up_to(in, UINT8_MAX, "the ticks in a row");
    if (in->version == NEWEST_VERSION) {
        bool uses_timer = read_byte(in);
        uint32_t modulo = read_long(in) & UINT8_MAX;
        uge->timer_counts = uses_timer ? UINT8_MAX + 1 - modulo : 0;
        return;
    }
    /* A noise macro holds the pitch that it has at the end of a row. */
    uint8_t last = (uint8_t)MAX(1, MIN(uge->ticks_a_row, NOISE_MACRO_STEPS + 1));
    for (size_t i = 0; i < UGE_INSTRUMENTS; i++) {
        uge->instruments[UGE_NOISE][i].table[last - 1].jump = last;
    }
}

static Patterns read_patterns(Context *cx, Reader *in)
{
    Patterns patterns = {0};
    uint32_t count = read_up_to(in, MOST_PATTERNS, "the number of patterns");
    for (uint32_t i = 0; i < count; i++) {
        UgePattern pattern = {.number = in->version >= FIRST_WITH_KEYS ? read_long(in) : i};
        /* Early versions of GB Studio give several patterns one number, and mean their positions. */
        if (i > 0 && pattern.number == VEC_LAST(&patterns)->number) {
            pattern.number = i;
        }
        for (size_t row = 0; row < PATTERN_ROWS; row++) {
            pattern.rows[row] = read_cell(in);
        }
        VEC_PUSH(cx, &patterns, pattern);
    }
    return patterns;
}

/* The tracker stores no pattern that was never opened. */
static const UgePattern *find_pattern(Context *cx, const Patterns *patterns, uint32_t number)
{
    VEC_EACH (pattern, patterns) {
        if (pattern->number == number) {
            return pattern;
        }
    }
    UgePattern *blank = NEW(cx, UgePattern);
    for (size_t row = 0; row < PATTERN_ROWS; row++) {
        blank->rows[row].note = NO_NOTE;
    }
    return blank;
}

/* Each list has a spare entry at its end. */
static void read_orders(Context *cx, Reader *in, const Patterns *patterns, Uge *uge)
{
    uge->order_count = MOST_ORDERS;
    for (size_t channel = 0; channel < TRACKER_CHANNELS; channel++) {
        uint32_t count = read_up_to(in, MOST_ORDERS + 1, "the number of orders");
        count -= count > 0;
        for (uint32_t order = 0; order < count; order++) {
            uge->orders[channel][order] = find_pattern(cx, patterns, read_long(in));
        }
        read_long(in);
        uge->order_count = MIN(uge->order_count, count);
    }
}

static bool check_version(Context *cx, Location at, const Reader *in)
{
    if (in->version > LIKELY_VERSIONS) {
        diag_error(cx, at,
                   "this is not a song of hUGETracker's\nSave it as .uge from hUGETracker or GB Studio.");
    } else if (in->version < OLDEST_VERSION || in->version > NEWEST_VERSION) {
        diag_error(cx, at, "the song's format is version %u, and only %d to %d are read\n%s", in->version,
                   OLDEST_VERSION, NEWEST_VERSION, "Open it in hUGETracker 1.0, and save it again.");
    } else {
        return true;
    }
    return false;
}

bool uge_parse(Context *cx, Location at, const Bytes *file, Uge *uge)
{
    Reader in = {.file = file};
    in.version = read_long(&in);
    if (in.at > file->count) {
        return tracker_cut_short(cx, at, file, in.at);
    }
    if (!check_version(cx, at, &in)) {
        return false;
    }
    *uge = (Uge){0};
    in.at += (size_t)3 * SHORT_STRING; /* name, artist and comment */
    for (uint32_t i = 0; i < UGE_KINDS * UGE_INSTRUMENTS; i++) {
        read_instrument(&in, i / UGE_INSTRUMENTS,
                        &uge->instruments[i / UGE_INSTRUMENTS][i % UGE_INSTRUMENTS]);
    }
    for (size_t i = 0; i < (size_t)UGE_WAVES * UGE_WAVE_BYTES; i++) {
        uint8_t high = read_byte(&in);
        uge->waves[i / UGE_WAVE_BYTES][i % UGE_WAVE_BYTES] = (uint8_t)(high << 4 | (read_byte(&in) & 0x0F));
    }
    read_tempo(&in, uge);
    Patterns patterns = read_patterns(cx, &in);
    read_orders(cx, &in, &patterns, uge);
    for (size_t i = 0; i < ROUTINES; i++) {
        uint32_t length = read_up_to(&in, UINT16_MAX, "the length of a routine");
        in.at += length;
    }
    if (in.fault) {
        return tracker_damaged(
            cx, at, file,
            str_format(cx, "the song is damaged: %s at byte %zu is out of range", in.fault, in.fault_at));
    }
    if (in.at > file->count) {
        return tracker_cut_short(cx, at, file, in.at);
    }
    if (uge->order_count == 0) {
        return tracker_damaged(cx, at, file, "the song's order list is empty");
    }
    return in.at == file->count || tracker_allow_spare_bytes(cx, at, file);
}
