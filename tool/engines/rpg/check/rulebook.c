#include "engines/rpg/check/rulebook.h"

#include <glib.h>
#include <string.h>

uint32_t rulebook_value(const Rulebook *book, uint32_t fact, int32_t value)
{
    const Fact *range = &book->facts->all.items[fact];
    return book->first_values[fact] + (uint32_t)(CLAMP(value, range->least, range->most) - range->least);
}

static uint32_t atom_of_situation(Rulebook *book, const Situation *situation)
{
    uint32_t atom = book->first_situation + records_add(book->cx, &book->situations, situation);
    while (atom >= book->needed_by.count) {
        VEC_PUSH(book->cx, &book->needed_by, (Numbers){0});
    }
    return atom;
}

static void need(Rulebook *book, Rule *rule, uint32_t atom)
{
    VEC_PUSH(book->cx, &book->needed_by.items[atom], (uint32_t)book->rules.count);
    rule->needs++;
}

static bool achieves_nothing(const Turn *path)
{
    bool changes = turn_has_mark_kind(path, MARK_WILD);
    if (path->now.phase > PHASE_WON) {
        return !changes;
    }
    VEC_EACH (touch, &path->touches) {
        changes |= touch_changes(touch);
    }
    VEC_EACH (span, &path->spans) {
        changes |= span->gained || span->falls;
    }
    return !changes && memcmp(&path->now, &path->from, sizeof(Situation)) == 0;
}

static void add_rule(Rulebook *book, const Turn *path)
{
    Rule rule = {0};
    need(book, &rule, atom_of_situation(book, &path->from));
    /* After a wild turn anything may be. */
    VEC_PUSH(book->cx, &rule.gives,
             turn_has_mark_kind(path, MARK_WILD) ? book->win : atom_of_situation(book, &path->now));
    VEC_EACH (touch, &path->touches) {
        bool changes = touch_changes(touch);
        if (touch->read) {
            need(book, &rule, rulebook_value(book, touch->fact, touch->before));
        }
        if (changes) {
            VEC_PUSH(book->cx, &rule.gives, rulebook_value(book, touch->fact, touch->after));
        }
        if (changes && touch->read) {
            VEC_PUSH(book->cx, &rule.spends, rulebook_value(book, touch->fact, touch->before));
        }
    }
    VEC_EACH (span, &path->spans) {
        VEC_PUSH(book->cx, &rule.spans, *span);
        rule.gains += span->gained > 0;
    }
    VEC_PUSH(book->cx, &book->rules, rule);
}

Rulebook *rulebook_new(Context *cx, Terrain *terrain, uint64_t *work, uint64_t limit)
{
    const Facts *facts = terrain->facts;
    Rulebook *book = NEW(cx, Rulebook);
    *book = (Rulebook){.cx = cx,
                       .facts = facts,
                       .first_values = NEW_ARRAY(cx, uint32_t, facts->all.count),
                       .situations.size = sizeof(Situation)};
    for (uint32_t i = 0; i < facts->all.count; i++) {
        const Fact *fact = &facts->all.items[i];
        book->first_values[i] = book->first_situation;
        book->first_situation += fact_has_atoms(fact) ? (uint32_t)(fact->most - fact->least + 1) : 0;
    }
    book->win = atom_of_situation(book, &(Situation){.phase = PHASE_WON});
    atom_of_situation(book, &(Situation){.phase = PHASE_NEW_GAME});
    Turn *path = turn_new(cx, terrain);
    path->is_long = true;
    for (uint32_t i = 0; i < book->situations.count; i++) {
        for (bool more = turn_first(path, records_get(&book->situations, i), NULL); more;
             more = turn_next(path)) {
            *work += WORK_OF_TURN;
            if (*work > limit) {
                return NULL;
            }
            if (!path->impossible && !achieves_nothing(path)) {
                add_rule(book, path);
            }
        }
    }
    return book;
}

int32_t rulebook_situation(const Rulebook *book, const Situation *situation)
{
    int32_t number = records_find(&book->situations, situation);
    return number == NOT_FOUND ? NOT_FOUND : (int32_t)book->first_situation + number;
}

bool rulebook_has_free_way(const Rulebook *book, const Situation *from, const Situation *to)
{
    int32_t source = rulebook_situation(book, from);
    int32_t target = rulebook_situation(book, to);
    if (source == NOT_FOUND) {
        return false;
    }
    VEC_EACH (number, &book->needed_by.items[source]) {
        const Rule *rule = &book->rules.items[*number];
        if (rule->needs == 1 && !rule->spans.count && rule->gives.count == 1 &&
            (int32_t)rule->gives.items[0] == target) {
            return true;
        }
    }
    return false;
}
