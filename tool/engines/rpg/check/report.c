#include "engines/rpg/check/check.h"

#include <glib.h>
#include <string.h>

#define THROUGH "go through "
enum { LONG_WAY = 30, DOORS_TO_A_LINE = 5, FEWEST_SHARED = 8 };

static void add_list(Context *cx, Bytes *text, const char *heading, const Strings *lines)
{
    if (lines->count) {
        bytes_format(cx, text, "\n%s\n", heading);
    }
    VEC_EACH (line, lines) {
        bytes_format(cx, text, "    %s\n", *line);
    }
}

static bool is_plain_door(const char *step)
{
    return g_str_has_prefix(step, THROUGH) && !strchr(step, ',');
}

/* A step that is taken again and again is told once, and on a long way doors that follow one another share a
 * line. Returns the first step that is left to tell. */
static size_t add_step_line(Context *cx, Bytes *text, const Strings *steps, size_t first)
{
    const char *step = steps->items[first];
    size_t end = first + 1;
    while (end < steps->count && str_equal(steps->items[end], step)) {
        end++;
    }
    bytes_format(cx, text, "  %3zu. %s", first + 1, step);
    if (end - first > 1) {
        bytes_format(cx, text, " (%zu times)\n", end - first);
        return end;
    }
    /* The last step, which does the harm, stands alone. */
    while (steps->count > LONG_WAY && end + 1 < steps->count && end - first < DOORS_TO_A_LINE &&
           is_plain_door(step) && is_plain_door(steps->items[end])) {
        bytes_format(cx, text, ", %s", steps->items[end++] + strlen(THROUGH));
    }
    bytes_format(cx, text, "\n");
    return end;
}

static void add_steps(Context *cx, Bytes *text, const Strings *steps, const Strings *above)
{
    size_t first = 0;
    while (first + 1 < steps->count && first < above->count &&
           str_equal(steps->items[first], above->items[first])) {
        first++;
    }
    first = first < FEWEST_SHARED ? 0 : first;
    if (first) {
        bytes_format(cx, text, "       (the first %zu steps of the way above)\n", first);
    }
    while (first < steps->count) {
        first = add_step_line(cx, text, steps, first);
    }
}

static void add_softlock(Context *cx, Bytes *text, const Softlock *softlock, const Strings *above)
{
    const char *trouble = softlock->endless ? "the game hangs" : "the game can no longer be won";
    if (softlock->certain) {
        bytes_format(cx, text, "\nSoftlock: %s after %s.\n", trouble, softlock->cause);
    } else {
        bytes_format(cx, text, "\nPossible softlock: it may be that %s after %s.\n", trouble,
                     softlock->cause);
    }
    if (softlock->steps.count) {
        bytes_format(cx, text, "  %s:\n",
                     softlock->shortest ? "The shortest way there"
                                        : "One way there, perhaps not the shortest");
        add_steps(cx, text, &softlock->steps, above);
        bytes_format(cx, text, "  %s\n", softlock->outcome);
    }
    if (softlock->may_be_late) {
        bytes_format(cx, text, "  An earlier step may already have lost the game.\n");
    }
    if (softlock->advice) {
        bytes_format(cx, text, "  %s\n", softlock->advice);
    }
}

static int certain_and_short_first(const void *a, const void *b)
{
    const Softlock *first = a;
    const Softlock *second = b;
    if (first->certain != second->certain) {
        return second->certain - first->certain;
    }
    /* No steps at all wraps round to the most. */
    return (first->steps.count - 1 > second->steps.count - 1) -
           (first->steps.count - 1 < second->steps.count - 1);
}

static void add_verdict(Context *cx, Bytes *text, const char *title, const Findings *findings)
{
    size_t certain = 0;
    VEC_EACH (softlock, &findings->softlocks) {
        certain += softlock->certain;
    }
    if (findings->winnable == ANSWER_NO) {
        bytes_format(cx, text, "%s cannot be won: %s.\n", title,
                     findings->wins.count ? "no player can reach 'win'" : "no script says 'win'");
        VEC_EACH (line, &findings->wins) {
            bytes_format(cx, text, "    %s\n", *line);
        }
        return;
    }
    bytes_format(cx, text,
                 findings->winnable == ANSWER_YES ? "%s can be won.\n"
                                                  : "It is not known whether %s has a way to win.\n",
                 title);
    if (findings->can_get_stuck == ANSWER_YES) {
        bytes_format(cx, text, "The player can get stuck in %zu way%s.\n", certain, certain == 1 ? "" : "s");
    } else {
        bytes_format(cx, text, "%s\n",
                     findings->can_get_stuck == ANSWER_NO
                         ? "It has no softlock."
                         : "It is not known whether the player can get stuck.");
    }
}

const char *check_report(Context *cx, const RpgGame *game, const Findings *findings)
{
    Bytes text = {0};
    add_verdict(cx, &text, game->project->title, findings);
    Findings sorted = *findings;
    VEC_SORT(&sorted.softlocks, certain_and_short_first);
    Strings above = {0};
    VEC_EACH (softlock, &sorted.softlocks) {
        add_softlock(cx, &text, softlock, &above);
        above = softlock->steps;
    }
    if (findings->winnable != ANSWER_NO && !findings->is_whole) {
        add_list(cx, &text,
                 findings->can_get_stuck == ANSWER_YES ? "There may be other softlocks, because:"
                                                       : "This is no proof, because:",
                 &findings->doubts);
    }
    if (findings->winnable == ANSWER_NO) {
        add_list(cx, &text, "The player sets off these scripts, but never gets as far as:", &findings->unrun);
    }
    add_list(cx, &text, "Maps that no player can reach:", &findings->unreached_maps);
    add_list(cx, &text, "Places that no player can reach:", &findings->unreached_places);
    add_list(cx, &text, "Dialogue that no player can reach:", &findings->unreached_dialogue);
    add_list(cx, &text, "Items that no player can get:", &findings->unreached_items);
    VEC_EACH (note, &findings->notes) {
        bytes_format(cx, &text, "\n%s\n", *note);
    }
    return (const char *)text.items;
}
