/* `cartwright simulate` for an RPG. */
#include "cli/command.h"
#include "engines/rpg/database/database.h"
#include "engines/rpg/database/natives.h"
#include "engines/rpg/database/trial.h"
#include "gb/lib/random.h"
#include "gb/rpg/rules/party/bags.h"
#include "gb/rpg/rules/party/hero.h"

#include <glib.h>
#include <inttypes.h>
#include <math.h>

enum { DEFAULT_RUNS = 10000, BAR_WIDTH = 40 };

static double share(double part, uint64_t whole)
{
    return whole ? part / (double)whole : 0;
}

static double rate(const Tally *tally, BattleOutcome outcome)
{
    return share((double)tally->outcomes[outcome], tally->runs);
}

static double mean_rounds(const Tally *tally)
{
    return share((double)tally->rounds, tally->runs);
}

static double mean_hp(const Tally *tally)
{
    return share(tally->hp_left, tally->outcomes[BATTLE_WON]);
}

static void print_json(const char *name, const Tally *tally)
{
    Interval interval = trial_confidence(tally);
    printf("{\"encounter\": \"%s\", \"runs\": %" PRIu64 ", \"win_rate\": %.6f, \"win_rate_low\": %.6f, "
           "\"win_rate_high\": %.6f, \"loss_rate\": %.6f, \"undecided_rate\": %.6f, \"mean_rounds\": %.4f, "
           "\"fewest_rounds\": %d, \"most_rounds\": %d, \"mean_hp_left\": %.4f, \"hp_left\": [",
           name, tally->runs, rate(tally, BATTLE_WON), interval.low, interval.high, rate(tally, BATTLE_LOST),
           rate(tally, BATTLE_UNDECIDED), mean_rounds(tally), tally->fewest_rounds, tally->most_rounds,
           mean_hp(tally));
    for (size_t bin = 0; bin < TRIAL_BINS; bin++) {
        printf("%s%" PRIu64, bin ? ", " : "", tally->bins[bin]);
    }
    printf("]}");
}

static void print_details(const Tally *tally)
{
    Interval interval = trial_confidence(tally);
    printf("Won      %.1f%% (%.1f%% to %.1f%%, with 95%% confidence)\n", 100 * rate(tally, BATTLE_WON),
           100 * interval.low, 100 * interval.high);
    printf("Lost     %.1f%%\n", 100 * rate(tally, BATTLE_LOST));
    if (tally->outcomes[BATTLE_UNDECIDED]) {
        printf("Gave up  %.1f%%, after %d rounds\n", 100 * rate(tally, BATTLE_UNDECIDED), MOST_AUTO_ROUNDS);
    }
    printf("Rounds   %.1f (%d to %d)\n", mean_rounds(tally), tally->fewest_rounds, tally->most_rounds);
    if (!tally->outcomes[BATTLE_WON]) {
        return;
    }
    printf("HP left  %.0f%% after a win\n", 100 * mean_hp(tally));
    for (size_t bin = TRIAL_BINS; bin--;) {
        double part = share((double)tally->bins[bin], tally->outcomes[BATTLE_WON]);
        printf("  up to %3zu%% %5.1f%% ", (bin + 1) * 100 / TRIAL_BINS, 100 * part);
        for (long left = lround(part * BAR_WIDTH); left > 0; left--) {
            putchar('#');
        }
        putchar('\n');
    }
}

static void print_row(const char *name, int width, const Tally *tally)
{
    Interval interval = trial_confidence(tally);
    printf("%s%*s %5.1f%%  %5.1f to %5.1f%%  %6.1f  %6.0f%%%s\n", name, width - (int)g_utf8_strlen(name, -1),
           "", 100 * rate(tally, BATTLE_WON), 100 * interval.low, 100 * interval.high, mean_rounds(tally),
           100 * mean_hp(tally), tally->outcomes[BATTLE_UNDECIDED] ? "  some never ended" : "");
}

/* Returns the width of the first column. */
static int print_heading(const Database *database, uint64_t runs, bool table)
{
    printf("%" PRIu64 " fight%s%s by", runs, runs == 1 ? "" : "s", table ? " each" : "");
    for (size_t i = 0; i < party.count; i++) {
        printf("%s %s (level %d)", i ? "," : "",
               database_entry(database, SECTION_HEROES, party.members[i])->key,
               party.heroes[party.members[i]].level);
    }
    int width = (int)strlen("Encounter");
    VEC_EACH (entry, &database->sections[SECTION_ENCOUNTERS].entries) {
        width = MAX(width, (int)g_utf8_strlen(entry->key, -1));
    }
    printf(table ? "\n%-*s    Won   95%% confidence  Rounds  HP left\n" : "\n", width, "Encounter");
    return width;
}

static char **split_list(Context *cx, const char *list)
{
    return mem_own(cx, g_strsplit(list, ",", 0), (void (*)(void *))g_strfreev);
}

static void choose_members(const RpgGame *game, const char *list)
{
    char **names = split_list(game->cx, list);
    party.count = 0;
    memset(party.members, NO_ID, sizeof party.members);
    for (char **name = names; *name; name++) {
        int32_t hero = database_find(game, SECTION_HEROES, g_strstrip(*name), NOWHERE);
        if (hero != NOT_FOUND && party_join((uint8_t)hero) != PARTY_DONE) {
            party.count = 0;
            break;
        }
    }
    if (party.count == 0 && !diag_error_count(game->cx)) {
        diag_error(game->cx, NOWHERE, "--party takes one to three different heroes, with commas between");
    }
}

/* Equipment goes to the first hero whom it suits and who has not been given its like. The rest is dealt
 * round. */
static void hand_out(const RpgGame *game, const char *list)
{
    bool given[SIDE_SIZE][2] = {0};
    size_t next = 0;
    for (char **name = split_list(game->cx, list); *name && party.count; name++) {
        int32_t number = database_find(game, SECTION_ITEMS, g_strstrip(*name), NOWHERE);
        if (number == NOT_FOUND) {
            continue;
        }
        const Item *item = &game->database->items[number];
        bool is_worn = ITEM_IS_EQUIPMENT(item->type), is_armor = item->type == ITEM_ARMOR;
        size_t place = is_worn ? 0 : next++ % party.count;
        while (is_worn && place < party.count &&
               (given[place][is_armor] || !ITEM_SUITS(*item, party.members[place]))) {
            place++;
        }
        if (place == party.count || bag_give(party.members[place], (uint8_t)number, 1)) {
            diag_error(game->cx, NOWHERE, "--items has '%s', and no hero is left who can take it", *name);
        } else if (is_worn) {
            given[place][is_armor] = bag_equip(party.members[place], (uint8_t)number);
        }
    }
}

static Tactics tactics_of(const Arguments *arguments)
{
    return arguments_flag(arguments, "skills") ? TACTICS_SKILLS : TACTICS_ATTACK;
}

static void prepare_party(const RpgGame *game, const Arguments *arguments)
{
    int64_t level = 0;
    party_begin();
    if (arguments_text(arguments, "party")) {
        choose_members(game, arguments_text(arguments, "party"));
    }
    arguments_integer(game->cx, arguments, "level", 1, game->database->root.top_level, &level);
    for (size_t i = 0; level && i < party.count; i++) {
        hero_begin(party.members[i], (uint8_t)level);
    }
    if (arguments_text(arguments, "items")) {
        hand_out(game, arguments_text(arguments, "items"));
    }
}

/* Each encounter starts from the seed, so its row in the table is what it gives alone. */
static Tally tally_of(Context *cx, const Arguments *arguments, size_t encounter)
{
    int64_t runs = DEFAULT_RUNS, seed = 1;
    arguments_integer(cx, arguments, "runs", 1, INT32_MAX, &runs);
    arguments_integer(cx, arguments, "seed", 0, UINT32_MAX, &seed);
    random_seed((uint16_t)(seed ^ seed >> 16));
    return trial_tally((uint8_t)encounter, tactics_of(arguments), (uint64_t)runs);
}

static void report_all(const RpgGame *game, const Arguments *arguments)
{
    size_t count = database_count(game->database, SECTION_ENCOUNTERS);
    bool json = arguments_flag(arguments, "json");
    int width = 0;
    for (size_t i = 0; i < count; i++) {
        const char *name = database_entry(game->database, SECTION_ENCOUNTERS, i)->key;
        Tally tally = tally_of(game->cx, arguments, i);
        if (json) {
            fputs(i ? ",\n " : "[", stdout);
            print_json(name, &tally);
            fputs(i + 1 == count ? "]\n" : "", stdout);
        } else {
            width = i ? width : print_heading(game->database, tally.runs, true);
            print_row(name, width, &tally);
        }
    }
}

bool rpg_simulate(Context *cx, const Project *project, const char *subject, const Arguments *arguments)
{
    BuildOptions options = {.rom_path = project_rom_path(cx, project)};
    Cartridge cartridge;
    if (!project_build(cx, project, &options, &cartridge)) {
        return false;
    }
    const RpgGame *game = cartridge.game;
    int32_t encounter = subject ? database_find(game, SECTION_ENCOUNTERS, subject, NOWHERE) : NOT_FOUND;
    if (!subject && database_count(game->database, SECTION_ENCOUNTERS) == 0) {
        diag_error(cx, NOWHERE, "this game has no encounters\nAdd some to game.yaml, under `encounters`.");
    }
    if (arguments_text(arguments, "months") || arguments_text(arguments, "picture")) {
        diag_error(cx, NOWHERE, "--months and --picture are for a city, and this game is an RPG");
    }
    prepare_party(game, arguments);
    if (diag_error_count(cx) || !natives_load(game)) {
        return false;
    }
    if (!subject) {
        report_all(game, arguments);
        return true;
    }
    Tally tally = tally_of(cx, arguments, (size_t)encounter);
    if (arguments_flag(arguments, "json")) {
        print_json(subject, &tally);
        putchar('\n');
    } else {
        printf("%s: ", subject);
        print_heading(game->database, tally.runs, false);
        print_details(&tally);
    }
    return true;
}
