/* All the text that has been shown, and `expect text`. */
#include "engines/rpg/play/play.h"
#include "engines/rpg/text/texts.h"

#include <glib.h>
#include <string.h>

enum { RING_SIZE = 256, LONGEST_QUOTE = 300 };

extern const PlayDriver rpg_transcript_driver;

/* A snapshot copies this, and not the text, so the length is kept here. */
typedef struct {
    Bytes *text;
    size_t length;
    size_t matched; /* where the last `expect text` ended */
    uint8_t ring_at;
} Transcript;

static Transcript *transcript_of(Playtest *test)
{
    Transcript *transcript = playtest_state(test, &rpg_transcript_driver);
    if (!transcript->text) {
        transcript->text = NEW(playtest_context(test), Bytes);
    }
    return transcript;
}

static void on_power_on(Playtest *test)
{
    transcript_of(test)->ring_at = 0;
}

static void on_frame(Playtest *test)
{
    Transcript *transcript = transcript_of(test);
    uint8_t fresh = (uint8_t)(playtest_global(test, "text_end", 1) - transcript->ring_at);
    if (!fresh || !rpg_has_booted(test)) {
        return;
    }
    uint8_t ring[2 * RING_SIZE];
    playtest_read(test, "text_ring", ring, RING_SIZE);
    memcpy(ring + RING_SIZE, ring, RING_SIZE);
    transcript->text->count = transcript->length;
    transcript->ring_at += (uint8_t)glyphs_decode(playtest_context(test), texts_glyphs(rpg_game(test)),
                                                  ring + transcript->ring_at, fresh, transcript->text);
    if (transcript->text->count > transcript->length) {
        rpg_note_text(test, transcript->text->items + transcript->length,
                      transcript->text->count - transcript->length);
    }
    transcript->length = transcript->text->count;
}

/* Returns where the match ends, or 0. White space does not count, since the build breaks the lines. */
static size_t find(const Transcript *transcript, const char *wanted)
{
    const char *text = (const char *)transcript->text->items;
    for (size_t start = transcript->matched; start < transcript->length; start++) {
        const char *next = wanted + strspn(wanted, " ");
        for (size_t at = start;
             at < transcript->length && (text[at] == *next || (at > start && g_ascii_isspace(text[at])));
             at++) {
            next += text[at] == *next;
            next += strspn(next, " ");
            if (!*next) {
                return at + 1;
            }
        }
    }
    return 0;
}

/* The end of what has been shown since the last match, on one line. */
static const char *shown(Context *cx, const Transcript *transcript)
{
    size_t from = MAX(transcript->matched + LONGEST_QUOTE, transcript->length) - LONGEST_QUOTE;
    Bytes line = {0};
    for (size_t at = from; at < transcript->length; at++) {
        uint8_t byte = transcript->text->items[at] == '\n' ? ' ' : transcript->text->items[at];
        bool follows_text = line.count && *VEC_LAST(&line) != ' ';
        if (byte == ' ' ? follows_text : line.count || (byte & 0xC0) != 0x80) {
            bytes_u8(cx, &line, byte);
        }
    }
    return line.count ? str_format(cx, "\"%s%s\"", from > transcript->matched ? "..." : "",
                                   g_strchomp(str_copy(cx, (const char *)line.items, line.count)))
                      : "none";
}

static bool expect_text(Playtest *test, const PlayStep *step)
{
    Transcript *transcript = transcript_of(test);
    const char *wanted = step->values[0].text;
    if (!find(transcript, wanted) && !rpg_finish_page(test)) {
        return false;
    }
    size_t end = find(transcript, wanted);
    if (!end) {
        return playtest_fail(test, "expected the text \"%s\", but found %s%s", wanted,
                             shown(playtest_context(test), transcript),
                             rpg_doing(test) == DOING_PAGE ? "\nIf it is on a later page, put 'read' first."
                                                           : "");
    }
    transcript->matched = end;
    return true;
}

static bool expect_no_text(Playtest *test, const PlayStep *step)
{
    return rpg_finish_page(test) &&
           (!find(transcript_of(test), step->values[0].text) ||
            playtest_fail(test, "expected no text \"%s\", but it was shown", step->values[0].text));
}

static void check_text(Context *cx, const Cartridge *cartridge, const PlayStep *step)
{
    (void)cartridge;
    const char *text = step->values[0].text;
    if (!text[strspn(text, " ")]) {
        diag_error(cx, step->values[0].at, "there is no text to look for");
    }
}

static const PlayCommand rows[] = {
    {"expect text", "\"TEXT\"", "The text has been shown since the last 'expect text'.", expect_text,
     check_text},
    {"expect no text", "\"TEXT\"", "It has not.", expect_no_text, check_text},
    {0},
};

const PlayDriver rpg_transcript_driver = {
    .commands = rows, .state_size = sizeof(Transcript), .power_on = on_power_on, .frame = on_frame};
