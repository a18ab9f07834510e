#include "engines/rpg/database/trial.h"

#include "gb/rpg/rules/battle/actions.h"
#include "gb/rpg/rules/party/bags.h"

#include <math.h>

uint8_t trial_fight(uint8_t encounter, Tactics tactics)
{
    battle_begin(encounter);
    while (battle_next_turn() && battle.round <= MOST_AUTO_ROUNDS) {
        if (battle.side == SIDE_PARTY) {
            tactics_carry_out(tactics_choose(tactics));
        } else {
            action_enemy();
        }
    }
    return MIN(battle.round, MOST_AUTO_ROUNDS);
}

void trial_finish(void)
{
    battle_end();
    for (Loot loot; battle.outcome == BATTLE_WON && battle_next_loot(&loot);) {
        if (loot.item == NO_ID) {
            party_give_gold(loot.count);
        } else {
            bags_give(loot.item, loot.count);
        }
    }
    party_settle_levels();
}

static void count_win(Tally *tally)
{
    uint32_t hp = 0, most = 0;
    for (size_t i = 0; i < party.count; i++) {
        hp += battle.fighters[i].hp;
        most += battle.fighters[i].stats[STAT_VITALITY];
    }
    if (hp) {
        tally->hp_left += (double)hp / most;
    }
    tally->bins[hp ? (hp * TRIAL_BINS - 1) / most : 0]++;
}

Tally trial_tally(uint8_t encounter, Tactics tactics, uint64_t runs)
{
    const Party before = party;
    Tally tally = {.runs = runs, .fewest_rounds = UINT8_MAX};
    for (uint64_t run = 0; run < runs; run++) {
        uint8_t rounds = trial_fight(encounter, tactics);
        tally.rounds += rounds;
        tally.fewest_rounds = MIN(tally.fewest_rounds, rounds);
        tally.most_rounds = MAX(tally.most_rounds, rounds);
        tally.outcomes[battle.outcome]++;
        if (battle.outcome == BATTLE_WON) {
            count_win(&tally);
        }
        party = before;
    }
    return tally;
}

Interval trial_confidence(const Tally *tally)
{
    const double z = 1.959964, runs = (double)tally->runs, wins = (double)tally->outcomes[BATTLE_WON];
    double centre = (wins + z * z / 2) / (runs + z * z);
    double reach = z * sqrt(wins * (runs - wins) / runs + z * z / 4) / (runs + z * z);
    return (Interval){fmax(centre - reach, 0), fmin(centre + reach, 1)};
}
