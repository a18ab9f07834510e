#include "engines/fmv/story.h"

#include "base/files.h"

#include <glib.h>
#include <string.h>

const char *const story_screens[] = {"title_screen", "hall_of_fame", "score_entry", "game_over",
                                     "level_complete"};
enum { PLAIN_SCREENS = OUTCOME_LEVEL_COMPLETE - OUTCOME_TITLE };
_Static_assert(COUNT_OF(story_screens) == PLAIN_SCREENS + 1, "a name for each screen");

static const char *chapters_folder(Context *cx, const Project *project)
{
    const char *named = yaml_path(cx, yaml_get(project->settings, "chapters"));
    return named ? named : path_resolve(cx, path_join(cx, project->folder, "game.yaml"), "chapters");
}

Strings story_files(Context *cx, const Project *project)
{
    return folder_files(cx, chapters_folder(cx, project), ".xml");
}

const char *story_name_of(Context *cx, const char *path)
{
    return path_with_extension(cx, path_name(path), "");
}

/* Letter case does not count, as it does not in file names on the author's own system. */
static uint16_t find_chapter(const Story *story, const char *name)
{
    int32_t found = names_find(&story->names, name);
    for (size_t i = 0; found == NOT_FOUND && i < story->names.list.count; i++) {
        found = g_ascii_strcasecmp(story->names.list.items[i], name) == 0 ? (int32_t)i : NOT_FOUND;
    }
    return found == NOT_FOUND ? NO_CHAPTER : (uint16_t)found;
}

FmvOutcome story_resolve(Context *cx, const Story *story, const char *name, Location at)
{
    const char *level_complete = story_screens[PLAIN_SCREENS];
    int64_t level;
    uint16_t chapter = find_chapter(story, name);
    for (size_t i = 0; i < PLAIN_SCREENS; i++) {
        bool is_replaced = chapter != NO_CHAPTER && OUTCOME_TITLE + i == OUTCOME_GAME_OVER;
        if (!is_replaced && g_ascii_strcasecmp(name, story_screens[i]) == 0) {
            return (FmvOutcome){NO_CHAPTER, (uint8_t)(OUTCOME_TITLE + i), 0};
        }
    }
    if (g_ascii_strncasecmp(name, level_complete, strlen(level_complete)) == 0 &&
        str_to_integer(name + strlen(level_complete), 0, STORY_MOST_LEVELS, &level)) {
        return (FmvOutcome){find_chapter(story, str_format(cx, "level%d", (int)level + 1)),
                            OUTCOME_LEVEL_COMPLETE, (uint8_t)level};
    }
    if (chapter == NO_CHAPTER) {
        Strings known = {0};
        VEC_EACH (other, &story->names.list) {
            VEC_PUSH(cx, &known, *other);
        }
        for (size_t i = 0; i < PLAIN_SCREENS; i++) {
            VEC_PUSH(cx, &known, story_screens[i]);
        }
        diag_error(cx, at, "there is no chapter '%s'\n%s", name,
                   names_suggest(cx, known.items, known.count, name));
    }
    return (FmvOutcome){chapter, OUTCOME_CHAPTER, 0};
}

static void resolve_link(Context *cx, const Story *story, StoryLink *link)
{
    if (link->name) {
        link->outcome = story_resolve(cx, story, link->name, link->at);
    } else {
        link->outcome.chapter = NO_CHAPTER;
    }
}

static const char *clock_text(Context *cx, int64_t ms)
{
    return str_format(cx, "%d:%02d.%03d", (int)(ms / 60000), (int)(ms / 1000 % 60), (int)(ms % 1000));
}

static bool check_time(Context *cx, const Footage *footage, int64_t ms, Location at)
{
    /* Players round a video's length, so an author's last time may be a little past it. */
    int64_t length_ms = footage->media.length_us / 1000;
    if (ms > length_ms + 1000 / footage->format->rate) {
        diag_error(cx, at, "%s is past the end of the video, which lasts %s", clock_text(cx, ms),
                   clock_text(cx, length_ms));
        return false;
    }
    return true;
}

/* Returns false for an event that can never happen. */
static bool time_event(Context *cx, const Footage *footage, const StoryChapter *chapter, StoryEvent *event)
{
    const StorySpan *span = &event->span;
    if (!check_time(cx, footage, span->start_ms, span->start_at) ||
        !check_time(cx, footage, span->end_ms, span->end_at)) {
        return false;
    }
    int64_t first = chapter->clip.first, count = chapter->clip.count;
    int64_t start = footage_frame_at(footage, span->start_ms) - first;
    int64_t end = span->end_ms < 0 ? count : footage_frame_at(footage, span->end_ms) - first;
    if (span->start_ms > chapter->span.end_ms || end < 0) {
        diag_warning(cx, span->start_at,
                     "this event never happens: its chapter runs from %s to %s\nTimes count from the start "
                     "of the video.",
                     clock_text(cx, chapter->span.start_ms), clock_text(cx, chapter->span.end_ms));
        return false;
    }
    event->record.start = (uint16_t)MIN(MAX(start, 0), count - 1);
    event->record.end = (uint16_t)MIN(MAX(end, event->record.start + 1), count);
    return true;
}

static void time_chapter(Context *cx, const Footage *footage, StoryChapter *chapter)
{
    const StorySpan *span = &chapter->span;
    if (span->end_ms < 0 || !check_time(cx, footage, span->start_ms, span->start_at) ||
        !check_time(cx, footage, span->end_ms, span->end_at)) {
        return;
    }
    uint32_t first = footage_frame_at(footage, span->start_ms);
    chapter->clip = (Clip){first, footage_frame_at(footage, span->end_ms) - first};
    if (chapter->clip.count == 0) {
        diag_error(cx, span->end_at, "this chapter is shorter than a frame");
        return;
    }
    if (chapter->clip.count > UINT16_MAX) {
        diag_error(cx, span->end_at, "a chapter can last at most %d minutes\nSplit this one.",
                   UINT16_MAX / footage->format->rate / 60);
        return;
    }
    size_t kept = 0;
    VEC_EACH (event, &chapter->events) {
        if (time_event(cx, footage, chapter, event)) {
            chapter->events.items[kept++] = *event;
        }
    }
    chapter->events.count = kept;
}

static void reach(const Story *story, FmvOutcome outcome, bool *reached)
{
    if (outcome.chapter == NO_CHAPTER || reached[outcome.chapter]) {
        return;
    }
    reached[outcome.chapter] = true;
    const StoryChapter *chapter = &story->chapters.items[outcome.chapter];
    reach(story, chapter->result.outcome, reached);
    if (chapter->flags & CHAPTER_CRASH) {
        reach(story, story->game_over, reached);
    }
    VEC_EACH (event, &chapter->events) {
        reach(story, event->missed.outcome, reached);
        reach(story, event->answered.outcome, reached);
    }
}

static void warn_of_unreached(Context *cx, const Story *story)
{
    bool *reached = NEW_ARRAY(cx, bool, story->chapters.count);
    reach(story, story->start, reached);
    reach(story, story->new_game, reached);
    for (size_t i = 0; i < story->chapters.count; i++) {
        if (!reached[i]) {
            diag_warning(cx, story->chapters.items[i].at, "nothing leads to the chapter '%s'",
                         story->chapters.items[i].name);
        }
    }
}

static void find_entrances(Context *cx, const Project *project, Story *story)
{
    const YamlNode *start = yaml_get(project->settings, "start"),
                   *new_game = yaml_get(project->settings, "new_game");
    story->start = story_resolve(cx, story, yaml_text(start, story_screens[0]), start ? start->at : NOWHERE);
    story->new_game = (FmvOutcome){find_chapter(story, "level1"), OUTCOME_CHAPTER, 0};
    if (new_game) {
        story->new_game = story_resolve(cx, story, yaml_text(new_game, ""), new_game->at);
    } else if (story->new_game.chapter == NO_CHAPTER) {
        story->new_game = story->chapters.count == 1 ? (FmvOutcome){0, OUTCOME_CHAPTER, 0} : story->start;
    }
    if (story->new_game.kind != OUTCOME_CHAPTER) {
        diag_error(cx, (new_game ? new_game : project->settings)->at,
                   "no chapter begins a new game\nName one with 'new_game:', or call one level1.");
    }
    story->game_over = story_resolve(cx, story, story_screens[OUTCOME_GAME_OVER - OUTCOME_TITLE], NOWHERE);
}

void story_load(Context *cx, const Project *project, const Footage *footage, Story *story)
{
    size_t errors = diag_error_count(cx);
    Strings files = story_files(cx, project);
    if (!files.count || files.count > STORY_MOST_CHAPTERS) {
        const YamlNode *named = yaml_get(project->settings, "chapters");
        diag_error(cx, (named ? named : project->settings)->at,
                   "'%s' holds %zu chapters\nIt needs from 1 to %d files called NAME.xml.",
                   chapters_folder(cx, project), files.count, STORY_MOST_CHAPTERS);
        return;
    }
    VEC_EACH (file, &files) {
        StoryChapter chapter = {.name = story_name_of(cx, *file)};
        if (names_add(cx, &story->names, chapter.name) < story->chapters.count) {
            diag_error(cx, location_of_file(cx, *file), "there is another chapter called '%s'\nRename one.",
                       chapter.name);
            continue;
        }
        story_read_chapter(cx, story, *file, &chapter);
        VEC_PUSH(cx, &story->chapters, chapter);
    }
    bool all_read = diag_error_count(cx) == errors;
    find_entrances(cx, project, story);
    VEC_EACH (chapter, &story->chapters) {
        resolve_link(cx, story, &chapter->result);
        VEC_EACH (event, &chapter->events) {
            resolve_link(cx, story, &event->missed);
            resolve_link(cx, story, &event->answered);
        }
        if (footage) {
            time_chapter(cx, footage, chapter);
        }
    }
    /* A file that could not be read may be what leads to the others. */
    if (all_read) {
        warn_of_unreached(cx, story);
    }
}
