/* A project's chapters: read from their XML files, and checked against each other and the video. */
#pragma once

#include "base/names.h"
#include "engines/fmv/footage.h"
#include "project/project.h"

enum { STORY_MOST_CHAPTERS = 1000, STORY_MOST_EVENTS = 2000, STORY_MOST_LEVELS = 99 };

/* Where a result leads. A name is resolved once all chapters are known. */
typedef struct {
    const char *name;
    Location at;
    FmvOutcome outcome;
} StoryLink;

typedef struct {
    int64_t start_ms, end_ms; /* the end is -1 if there is none */
    Location start_at, end_at;
} StorySpan;

typedef enum { EVENT_PROMPT, EVENT_CHECKPOINT, EVENT_SPAN, EVENT_MOMENT, EVENT_OWN } StoryEventKind;

typedef struct {
    StoryEventKind kind;
    const char *class_name; /* less `_class` */
    Location at;
    StorySpan span;
    StoryLink missed, answered;
    EventRecord record; /* with the fields that the file gives directly */
    bool has_area;
    double area_x, area_y; /* its middle, in pixels of the video */
} StoryEvent;

typedef struct {
    const char *name;
    Location at;
    StorySpan span;
    Clip clip;
    uint8_t flags;
    StoryLink result;
    VEC(StoryEvent) events;
} StoryChapter;

typedef struct {
    Names names;
    VEC(StoryChapter) chapters;
    FmvOutcome start, new_game, game_over;
    Names ignored;              /* the kinds of event that have had their warning */
    const Symbols *own_symbols; /* of a runtime with the project's own classes, or NULL */
    bool own_code_failed;       /* so any kind of event might be one of its classes */
} Story;

/* The last two members are set beforehand. `footage` is NULL if the video could not be read. */
void story_load(Context *cx, const Project *project, const Footage *footage, Story *story);
/* The files that story_load reads, in the order of the chapters. */
Strings story_files(Context *cx, const Project *project);
const char *story_name_of(Context *cx, const char *path);

/* The names of the outcomes from OUTCOME_TITLE on. The last takes a number after it. */
extern const char *const story_screens[];
/* What a result that names a chapter or a screen leads to. Reports a name that is neither. */
FmvOutcome story_resolve(Context *cx, const Story *story, const char *name, Location at);

/* Fills in a chapter whose name is set. */
void story_read_chapter(Context *cx, Story *story, const char *path, StoryChapter *chapter);
