/* Whether a tally spills: see tally.h. */
#include "engines/rpg/check/internal.h"

/* In a loose space, `take gold 5` seems to spill even just after `if gold >= 5`. */
bool spills_may_happen(Space *space)
{
    if (!space->is_loose || !space_has_seen_kind(space, MARK_SPILL)) {
        return space_has_seen_kind(space, MARK_SPILL);
    }
    BDD *goal = space_new_sets(space);
    BDD *within = space_new_sets(space);
    space_add_marked(space, MARK_SPILL, NOT_FOUND, goal);
    for (size_t i = 0; i < space->nodes.count; i++) {
        bool roams = space_situation(space, i)->phase == PHASE_ROAM;
        set_put(&within[i], roams ? SET_EMPTY : space->nodes.items[i].reach);
    }
    Guide *guide = guide_search(space, &(Quest){.goal = goal, .within = within});
    bool may = !guide || guide->sets[NODE_NEW_GAME] != SET_EMPTY;
    BDD into = SET_EMPTY;
    for (size_t i = 0; i < space->nodes.count && !may; i++) {
        const Node *node = &space->nodes.items[i];
        bool roams = space_situation(space, i)->phase == PHASE_ROAM;
        may = roams && goal[i] != SET_EMPTY;
        for (uint32_t j = 0; roams && j < node->move_count && !may; j++) {
            set_put(&into,
                    move_leads_into(space, &space->moves.items[node->first_move + j], guide->sets, false));
            may = set_meets(into, node->reach);
        }
    }
    set_put(&into, SET_EMPTY);
    guide_free(guide);
    space_drop_sets(space, goal);
    space_drop_sets(space, within);
    return may || sets_exhausted(space->sets);
}
