/* Where the sets would grow too large, one game that is played can still settle a question. A thrifty player
 * shows that the game can be won. A careless one comes to deeds after which the outlook is lost, and each is
 * the point of no return if a thrifty player can win from just before it. */
#include "engines/rpg/check/internal.h"
#include "engines/rpg/check/player.h"

enum { MOST_FOUND = 3, MOST_TRIED = 6 };

static bool can_win_from(Table *table, const Trail *from)
{
    Player *player = player_new(table, PLAYER_THRIFTY, from);
    while (player_move(player)) {
    }
    bool wins = player_has_won(player);
    player_free(player);
    return wins;
}

/* Names the counts of which the deed leaves less to be had. */
static const char *word_ceilings(Context *cx, Table *table, const Blunder *blunder)
{
    const Facts *facts = table->turn->facts;
    const char *text = "";
    for (uint32_t i = 0; i < facts->all.count; i++) {
        const Fact *fact = &facts->all.items[i];
        if (fact->focus != FOCUS_BOUNDED || !table->matters[i] || fact->kind == FACT_XP || fact->gained < 2) {
            continue;
        }
        outlook_may_win(table->outlook, &blunder->before.situation, blunder->before.values);
        int32_t before = outlook_ceiling(table->outlook, i);
        outlook_may_win(table->outlook, &blunder->after.situation, blunder->after.values);
        int32_t after = outlook_ceiling(table->outlook, i);
        if (after < before) {
            text = str_format(cx, "%s\n  From there, %s can never be more than %d.", text,
                              fact_name(cx, facts, fact), after);
        }
    }
    return text;
}

static Softlock word_blunder(Context *cx, Table *table, const Blunder *blunder, bool is_late)
{
    const Facts *facts = table->turn->facts;
    return (Softlock){.cause = word_cause(cx, facts->game, blunder->cause),
                      .advice = word_advice(cx, facts, blunder->cause),
                      .certain = true,
                      .may_be_late = is_late,
                      .steps = word_steps(cx, facts->game, &blunder->after.deeds),
                      .outcome = str_format(cx, "%s%s",
                                            word_outcome(cx, facts, blunder->before.values, &blunder->after),
                                            word_ceilings(cx, table, blunder))};
}

static void find_blunders(Context *cx, Table *table, Temper temper, const Trail *start, Findings *findings)
{
    Player *player = player_new(table, temper, start);
    const Blunder *first = NULL;
    size_t tried = 0;
    for (bool goes_on = true; goes_on;) {
        goes_on = player_move(player);
        const Blunder *blunder;
        while (tried < MOST_TRIED && findings->softlocks.count < MOST_FOUND &&
               (blunder = player_take_blunder(player))) {
            first = tried++ ? first : blunder;
            if (can_win_from(table, &blunder->before)) {
                findings->winnable = ANSWER_YES;
                VEC_PUSH(cx, &findings->softlocks, word_blunder(cx, table, blunder, false));
            }
        }
        goes_on &= tried < MOST_TRIED && findings->softlocks.count < MOST_FOUND;
    }
    if (first && !findings->softlocks.count && findings->winnable == ANSWER_YES) {
        VEC_PUSH(cx, &findings->softlocks, word_blunder(cx, table, first, true));
    }
    player_free(player);
}

Findings check_by_playing(Context *cx, const RpgGame *game, const uint8_t *focus)
{
    Findings findings = {0};
    Table table = {.cx = context_scratch(cx), .matters = focus, .limit = WORK_OF_PLAYING};
    Facts *facts = facts_survey(table.cx, game);
    facts_focus_on_all(facts, focus);
    Terrain *terrain = terrain_new(table.cx, facts);
    table.turn = turn_new(table.cx, terrain);
    table.book = terrain->blurred ? NULL : rulebook_new(table.cx, terrain, &table.work, WORK_OF_RULEBOOK);
    if (table.book) {
        table.outlook = outlook_new(table.book, &table.work);
        Trail start = trail_begin(table.cx, facts);
        findings.winnable = can_win_from(&table, &start) ? ANSWER_YES : ANSWER_UNKNOWN;
        find_blunders(cx, &table, PLAYER_WASTEFUL, &start, &findings);
        if (!findings.softlocks.count) {
            find_blunders(cx, &table, PLAYER_RASH, &start, &findings);
        }
        findings.can_get_stuck = findings.softlocks.count ? ANSWER_YES : ANSWER_UNKNOWN;
    }
    context_free(table.cx);
    return findings;
}
