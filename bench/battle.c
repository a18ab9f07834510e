/* bench-battle FOLDER dmg|cgb BATTLES LAPS: plays that many varied battles on the screen, over and over,
 * beside the host's rules. */
#include "gb/rpg/rules/party/party.h"
#include "tests/support/duel.h"

int main(int argc, char **argv)
{
    Context *cx = context_new();
    int64_t battles, laps;
    if (argc != 5 || !str_to_integer(argv[3], 1, 10000, &battles) ||
        !str_to_integer(argv[4], 1, 100, &laps)) {
        return 2;
    }
    Duel *duel = duel_new(cx, argv[1], 3, str_equal(argv[2], "cgb") ? MODEL_CGB : MODEL_DMG);
    bool alike = duel && duel_play_laps(duel, (uint32_t)battles, (uint32_t)laps);
    if (alike) {
        printf("%s: %u won, %u lost and %u fled in %u actions and %u frames, all as on the host\n"
               "%s: at most %u frames to the first menu, %u dropped, at most %u sprites on a line\n",
               argv[2], duel->outcomes[BATTLE_WON], duel->outcomes[BATTLE_LOST], duel->outcomes[BATTLE_FLED],
               duel->actions, playtest_frames(duel->test), argv[2], duel->slowest_opening, duel->dropped,
               duel->most_sprites);
    } else {
        if (duel) {
            playtest_report(duel->test, str_format(cx, "%s/failed.png", argv[1]));
        }
        diag_print(cx, stderr);
    }
    context_free(cx);
    return !alike;
}
