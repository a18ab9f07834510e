#include "engines/fmv/game.h"
#include "snes/core/rules/keys.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum {
    /* Frames that a prompt's tiles get to arrive in, beside the video. */
    PROMPT_LEAD = 4,
    PROMPT_MARGIN = 28,
    MOST_AT_ONCE = 16,
    ANSWERING_KEYS = KEY_LEFT | KEY_RIGHT | KEY_UP | KEY_DOWN | KEY_A | KEY_B,
    MOST_RECORDS = ROM_BANK_SIZE / sizeof(ChapterRecord),
};

static int16_t within(double value, uint32_t size)
{
    return (int16_t)lround(fmin(fmax(value, PROMPT_MARGIN), size - PROMPT_MARGIN));
}

static void place_prompt(const Footage *footage, const StoryEvent *event, EventRecord *record)
{
    /* Where each goes unless it has an area, in eighths of the picture. */
    static const uint8_t places[][2] = {{1, 4}, {7, 4}, {4, 2}, {4, 5}, {4, 4}, {4, 4}, {4, 4}};
    _Static_assert(COUNT_OF(places) == SPRITE_TARGET + 1, "a place for each prompt");
    uint32_t lines = picture_lines(footage->format);
    Framing framing = footage_framing(footage);
    record->x = within(event->has_area ? framing.x + event->area_x * framing.width / footage->media.width
                                       : places[record->art][0] * PICTURE_WIDTH / 8.0,
                       PICTURE_WIDTH);
    record->y = within(event->has_area ? framing.y + event->area_y * framing.height / footage->media.height
                                       : places[record->art][1] * lines / 8.0,
                       lines);
}

static uint16_t spawn_of(const StoryEvent *event)
{
    return (uint16_t)MAX(event->record.start - (event->kind == EVENT_PROMPT ? PROMPT_LEAD : 0), 0);
}

static int by_spawn(const void *a, const void *b)
{
    return spawn_of(a) - spawn_of(b);
}

/* Finds what would end in the error screen. */
static void check_crowding(Context *cx, const FmvGame *game, const StoryChapter *chapter)
{
    static const uint8_t others[] = {SPRITE_DIGITS,   SPRITE_LIFE,  SPRITE_WHEEL,
                                     BACKGROUND_DASH, SPRITE_PAUSE, SPRITE_HIT};
    const Assets *assets = &game->assets;
    VEC_EACH (event, &chapter->events) {
        uint32_t bytes = 0, count = 0, shown = 0;
        for (const StoryEvent *other = chapter->events.items; other <= event; other++) {
            if ((other->kind == EVENT_PROMPT || other->kind == EVENT_SPAN) &&
                other->record.end >= spawn_of(event)) {
                count++;
                shown |= other->record.art == NO_ART ? 0 : 1U << other->record.art;
            }
        }
        for (size_t i = 0; i < COUNT_OF(others); i++) {
            shown |= 1U << others[i];
        }
        for (uint32_t art = 0; art < KIT_ART_COUNT; art++) {
            bytes += shown >> art & 1 ? assets->art_bytes[art] : 0;
        }
        if (count > MOST_AT_ONCE) {
            diag_error(cx, event->at, "this makes %u events at once, and the most is %d", count,
                       MOST_AT_ONCE);
            return;
        }
        if (bytes > assets->free_bytes) {
            diag_error(cx, event->at,
                       "the sprites at this event need %u bytes of VRAM, and the video leaves %u\n"
                       "Give them fewer frames or make them smaller. 'build --report' has their sizes.",
                       bytes, assets->free_bytes);
            return;
        }
    }
}

/* Returns the record that plays a chapter from one of its frames. */
static uint16_t entrance_at(Context *cx, FmvGame *game, uint16_t number, uint16_t frame)
{
    for (size_t i = number; i < game->records.count; i++) {
        if (game->records.items[i].number == number && game->records.items[i].first_frame == frame) {
            return (uint16_t)i;
        }
    }
    ChapterRecord record = game->records.items[number];
    record.first_frame = frame;
    record.offset += frame * picture_frame_bytes(game->footage.format);
    VEC_PUSH(cx, &game->records, record);
    return (uint16_t)(game->records.count - 1);
}

static void pack_events(FmvGame *game, size_t index, Rom *rom)
{
    Context *cx = rom->cx;
    uint16_t number = game->records.items[index].number, first = game->records.items[index].first_frame;
    VEC(EventRecord) records = {0};
    VEC_EACH (event, &game->story.chapters.items[number].events) {
        EventRecord record = event->record;
        if (record.start < first && (event->kind != EVENT_SPAN || record.end <= first)) {
            continue;
        }
        record.spawn = spawn_of(event);
        record.class_address = runtime_class(cx, &game->runtime, event->class_name);
        record.missed = event->missed.outcome;
        record.answered = event->answered.outcome;
        if (event->kind == EVENT_CHECKPOINT) {
            record.answered = (FmvOutcome){entrance_at(cx, game, number, record.start), OUTCOME_CHAPTER, 0};
        } else if (record.art != NO_ART) {
            place_prompt(&game->footage, event, &record);
        }
        VEC_PUSH(cx, &records, record);
    }
    game->records.items[index].event_count = (uint16_t)records.count;
    game->records.items[index].events = rom_add(rom, records.items, records.count * sizeof(EventRecord));
    mem_release(cx, records.items);
}

/* Returns its place in the list, where equal clips are one. */
static size_t add_clip(Context *cx, Clips *clips, Clip clip)
{
    size_t i = 0;
    while (i < clips->count && (clips->items[i].first != clip.first || clips->items[i].count != clip.count)) {
        i++;
    }
    if (i == clips->count) {
        VEC_PUSH(cx, clips, clip);
    }
    return i;
}

static void pack_chapters(FmvGame *game, Rom *rom)
{
    Context *cx = rom->cx;
    VEC_EACH (chapter, &game->story.chapters) {
        uint32_t offset = MSU_HEADER_SIZE;
        for (size_t i = 0, place = add_clip(cx, &game->clips, chapter->clip); i < place; i++) {
            offset += game->clips.items[i].count * picture_frame_bytes(game->footage.format);
        }
        ChapterRecord record = {.offset = offset,
                                .result = chapter->result.outcome,
                                .number = (uint16_t)game->records.count,
                                .frames = (uint16_t)chapter->clip.count,
                                .flags = chapter->flags};
        VEC_PUSH(cx, &game->records, record);
        VEC_SORT(&chapter->events, by_spawn);
        check_crowding(cx, game, chapter);
    }
    for (size_t i = 0; i < game->records.count && game->records.count <= MOST_RECORDS; i++) {
        pack_events(game, i, rom);
        ChapterRecord *record = &game->records.items[i];
        Clip clip = game->story.chapters.items[record->number].clip;
        if (game->footage.media.sound_stream >= 0) {
            record->track = (uint16_t)(1 + add_clip(cx, &game->tracks,
                                                    (Clip){clip.first + record->first_frame,
                                                           clip.count - record->first_frame}));
        }
    }
    if (game->records.count > MOST_RECORDS) {
        diag_error(cx, NOWHERE, "the game has more than %d chapters and checkpoints", MOST_RECORDS);
    }
}

const char *fmv_title(Context *cx, const Project *project)
{
    char *plain = mem_own(cx, g_str_to_ascii(project->title, "C"), g_free);
    return g_strdelimit(str_capitals(cx, plain), "\t\n", ' ');
}

static void wrap_title(Context *cx, const Project *project, GameRecord *record)
{
    const char *rest = fmv_title(cx, project);
    for (int line = 0; line < TITLE_LINES; line++) {
        rest += strspn(rest, " ");
        size_t length = MIN(strlen(rest), TITLE_COLUMNS), space = length;
        while (space && rest[space] && rest[space] != ' ') {
            space--;
        }
        memcpy(record->title[line], rest, space ? space : length);
        rest += space ? space : length;
    }
    if (rest[strspn(rest, " ")]) {
        diag_warning(cx, yaml_get(project->settings, "title")->at,
                     "the title screen has no room for '%s'\nIt shows %d lines of %d letters.",
                     rest + strspn(rest, " "), TITLE_LINES, TITLE_COLUMNS);
    }
}

void fmv_pack(const Project *project, FmvGame *game, Rom *rom)
{
    Context *cx = rom->cx;
    const Story *story = &game->story;
    MsuHeader header;
    pack_chapters(game, rom);
    if (diag_error_count(cx) || !footage_header(cx, &game->footage, &game->clips, &header)) {
        return;
    }
    bool has_intro = story->start.kind == OUTCOME_CHAPTER && story->start.chapter != story->new_game.chapter;
    GameRecord record = {
        .format = *game->footage.format,
        .chapters = rom_add(rom, game->records.items, game->records.count * sizeof(ChapterRecord)),
        .edition = header.edition,
        .start = story->start,
        .new_game = story->new_game,
        .game_over = story->game_over,
        .attract = has_intro ? story->start : (FmvOutcome){NO_CHAPTER, OUTCOME_HALL_OF_FAME, 0},
        .project_class = runtime_class(cx, &game->runtime, "project"),
        .wrong_keys =
            yaml_boolean(yaml_get(project->settings, "wrong_key_misses"), true) ? ANSWERING_KEYS : 0,
        .lives = (uint8_t)yaml_integer(yaml_get(project->settings, "lives"), 3),
    };
    Bytes map = picture_map(cx, &record.format);
    record.format.map = rom_add(rom, map.items, map.count);
    if (yaml_boolean(yaml_get(project->settings, "show_title"), true)) {
        wrap_title(cx, project, &record);
    }
    rom->catalogue.game = rom_add(rom, &record, sizeof record);
}
