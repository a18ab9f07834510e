/* What a search could not know, in words. */
#include "engines/rpg/check/internal.h"

enum { MOST_DOUBTS = 12 };

static const char *word_fact_doubt(Context *cx, const Facts *facts, const Fact *fact)
{
    const char *name = fact_name(cx, facts, fact);
    if (fact->followed) {
        return str_format(cx, "%s is followed only from %d to %d", name, fact->least, fact->most);
    }
    return fact->unsure ? str_format(cx, "%s may be changed by native code, or by a hero's leaving", name)
                        : NULL;
}

static const char *word_doubt(Context *cx, const Facts *facts, uint32_t mark)
{
    if (MARK_KIND(mark) != MARK_INSTRUCTION && MARK_KIND(mark) != MARK_WILD) {
        return NULL;
    }
    const Instruction *at = &facts->game->scripts->code.items[MARK_ID(mark)];
    if (at->op == OP_native || at->op == OP_native_holds) {
        return str_format(cx, "native %s (%s) is C, which is not run", at[-1].text, word_line(cx, at->at));
    }
    return MARK_KIND(mark) == MARK_WILD
               ? str_format(cx, "where the move at %s ends is not followed", word_line(cx, at->at))
               : NULL;
}

void doubts_list(Context *cx, const Space *space, const Numbers *blamed, Findings *findings)
{
    Names doubts = {0};
    bool calls_c = false;
    for (uint32_t i = 0; i < space->seen.count; i++) {
        uint32_t mark = *(const uint32_t *)records_get(&space->seen, i);
        const char *doubt = word_doubt(cx, space->facts, mark);
        calls_c |= doubt && MARK_KIND(mark) == MARK_INSTRUCTION;
        if (doubt && doubts.list.count < MOST_DOUBTS) {
            names_add(cx, &doubts, doubt);
        }
    }
    VEC_EACH (fact, blamed) {
        const char *doubt = word_fact_doubt(cx, space->facts, &space->facts->all.items[*fact]);
        if (doubt && doubts.list.count < MOST_DOUBTS) {
            names_add(cx, &doubts, doubt);
        }
    }
    findings->doubts = doubts.list;
    if (space->terrain->blurred) {
        VEC_PUSH(cx, &findings->doubts,
                 "the maps are too large to follow an 'on step' without a place from cell to cell");
    }
    if (calls_c) {
        VEC_PUSH(
            cx, &findings->notes,
            space->facts->wild_hooks
                ? "The game's native code is not run, and may change anything: what is listed as out of "
                  "reach may not be."
                : "The game's native code is not run. It is taken to change only what its source names.");
    }
}
