/* What a game's own C may do to the facts. */
#include "engines/rpg/check/facts.h"

#include <glib.h>

static bool hooks_name(const Scripts *scripts, const char *const *prefixes)
{
    for (; *prefixes; prefixes++) {
        VEC_EACH (word, &scripts->hook_words.list) {
            if (g_str_has_prefix(*word, *prefixes)) {
                return true;
            }
        }
    }
    return false;
}

#define HOOKS_NAME(...) hooks_name(scripts, (const char *const[]){__VA_ARGS__, NULL})

/* C is not run. It is taken to change only the things that it names. */
void facts_survey_hooks(Context *cx, Facts *facts)
{
    const Scripts *scripts = facts->game->scripts;
    facts->wild_hooks =
        HOOKS_NAME("game_state", "world_go", "world_change", "world_show", "world_move", "world_outcome",
                   "actors", "script_", "fight_", "menu_", "party_join", "party_leave");
    bool sets_flags = HOOKS_NAME("FLAG_SET", "FLAG_CLEAR");
    bool names_party = names_find(&scripts->hook_words, "party") != NOT_FOUND;
    bool changes_gold = names_party || HOOKS_NAME("party_give_gold", "party_take_gold", "shop_");
    bool changes_items = HOOKS_NAME("bags_give", "bags_take", "bag_", "pouch", "shop_");
    bool changes_xp = HOOKS_NAME("party_give_xp", "hero_give_xp", "hero_level_up");
    VEC_EACH (fact, &facts->all) {
        const char *name = fact_name(cx, facts, fact);
        fact->unsure |=
            (fact->kind == FACT_FLAG && sets_flags && scripts_hooks_mention(cx, scripts, "FLAG_", name)) ||
            (fact->kind == FACT_VARIABLE && scripts_hooks_mention(cx, scripts, "VARIABLE_", name)) ||
            (fact->kind == FACT_GOLD && changes_gold) || (fact->kind == FACT_ITEM && changes_items) ||
            (fact->kind == FACT_XP && changes_xp);
    }
}
