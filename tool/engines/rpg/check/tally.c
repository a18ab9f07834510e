#include "engines/rpg/check/tally.h"

#include <glib.h>

enum { FEWEST_GAINS = 6, MOST_SHARES = 400 };

typedef struct {
    Context *cx;
    const Facts *facts;
    uint32_t *uses; /* by fact: the instructions that touch it */
    VEC(Share) found;
    const Routine *handler;
    const Instruction *statement; /* of the handler itself */
} Finder;

/* The nearest fact that only a few statements touch most likely belongs to the same quest. */
static int32_t find_neighbour(const Finder *f, uint32_t count)
{
    const Instruction *code = f->facts->game->scripts->code.items;
    int64_t first = f->handler->first;
    int64_t end = f->handler->end;
    for (int64_t n = 1; n < 2 * (end - first); n++) {
        int64_t at = f->statement - code + (n % 2 ? -(n + 1) / 2 : n / 2);
        int32_t number = at >= first && at < end ? facts_touched(f->facts, &code[at]) : NOT_FOUND;
        if (number != NOT_FOUND && (uint32_t)number != count && f->uses[number] <= HUB_GROUPS &&
            f->facts->all.items[number].read && !fact_is_shared(&f->facts->all.items[number])) {
            return number;
        }
    }
    return NOT_FOUND;
}

static void add_share(Finder *f, FactKind kind, uint32_t id, int32_t amount)
{
    uint32_t count = fact_number(f->facts, kind, id);
    if (amount) {
        /* The machine has passed a request or a call by the time that it takes effect. */
        const Instruction *site = f->statement + (f->statement->op != OP_LET);
        VEC_PUSH(f->cx, &f->found, (Share){count, amount, site, f->handler, find_neighbour(f, count)});
    }
}

static void add_xp(Finder *f, int32_t amount)
{
    for (uint32_t hero = 0; hero < database_count(f->facts->game->database, SECTION_HEROES); hero++) {
        add_share(f, FACT_XP, hero, amount);
    }
}

static void add_spoils(Finder *f, const EncounterData *encounter)
{
    add_xp(f, spoils_xp(f->facts->game->database, &encounter->record));
    VEC_EACH (loot, &encounter->loot) {
        bool is_gold = loot->item == NO_ID;
        add_share(f, is_gold ? FACT_GOLD : FACT_ITEM, is_gold ? 0 : loot->item, loot->count);
    }
}

static void add_wares(Finder *f, const Bytes *stock)
{
    VEC_EACH (item, stock) {
        if (fact_at(f->facts, FACT_ITEM, *item)->read) {
            add_share(f, FACT_GOLD, 0, -f->facts->game->database->items[*item].price);
        }
    }
}

static void find_shares(void *data, const Instruction *now)
{
    Finder *f = data;
    const Database *database = f->facts->game->database;
    uint8_t op = now->op;
    if (op == OP_VARIABLE && instruction_adds_to_itself(now) && now[1].op == OP_NUMBER) {
        const Instruction *statement = f->statement;
        f->statement = statement == now ? now + 3 : statement;
        add_share(f, FACT_VARIABLE, (uint32_t)now->operand,
                  now[2].op == OP_ADD ? now[1].operand : -now[1].operand);
        f->statement = statement;
    }
    if (!OP_IS_REQUEST(op) || now->operand == 0) {
        return;
    }
    int32_t amount = now[-1].op == OP_NUMBER ? now[-1].operand : 0;
    int32_t id = operand_start(now, 0)->operand;
    if (op == OP_give || op == OP_take) {
        add_share(f, FACT_ITEM, (uint32_t)id, op == OP_give ? amount : -amount);
    } else if (op == OP_give_gold || op == OP_take_gold) {
        add_share(f, FACT_GOLD, 0, op == OP_give_gold ? amount : -amount);
    } else if (op == OP_give_xp) {
        add_xp(f, amount);
    } else if (op == OP_battle) {
        add_spoils(f, &database->encounters[id]);
    } else if (op == OP_shop) {
        add_wares(f, &database->shops[id]);
    }
}

/* What random fights give can be had again and again. */
static void rule_out_random_spoils(Finder *f)
{
    const RpgGame *game = f->facts->game;
    f->handler = &(Routine){0};
    f->statement = game->scripts->code.items;
    for (size_t map = 0; map < game->world->maps.count; map++) {
        VEC_EACH (wilds, &game->database->random[map]) {
            VEC_EACH (encounter, &wilds->encounters) {
                add_spoils(f, &game->database->encounters[*encounter]);
            }
        }
    }
    VEC_EACH (share, &f->found) {
        f->facts->all.items[share->count].can_tally = false;
    }
    f->found.count = 0;
    f->handler = NULL;
}

static bool is_worth_tallying(const Finder *f, uint32_t count)
{
    const Fact *fact = &f->facts->all.items[count];
    uint32_t gains = 0;
    uint32_t shares = 0;
    int64_t span = abs(fact->start);
    VEC_EACH (share, &f->found) {
        gains += share->count == count && share->amount > 0;
        shares += share->count == count;
        span += share->count == count ? abs(share->amount) : 0;
    }
    return gains >= FEWEST_GAINS && shares <= MOST_SHARES && span <= WIDEST && fact->can_tally &&
           !fact->unsure && !fact->stepped;
}

void tally_survey(Context *cx, Facts *facts)
{
    const Scripts *scripts = facts->game->scripts;
    uint32_t counts = (uint32_t)facts->all.count;
    Finder f = {.cx = cx, .facts = facts, .uses = NEW_ARRAY(cx, uint32_t, counts)};
    VEC_EACH (now, &scripts->code) {
        int32_t number = facts_touched(facts, now);
        if (number != NOT_FOUND) {
            f.uses[number]++;
        }
    }
    VEC_EACH (fact, &facts->all) {
        fact->can_tally = fact->counts;
    }
    if (scripts->code.count) {
        rule_out_random_spoils(&f);
    }
    VEC_EACH (routine, &scripts->routines) {
        for (uint32_t i = routine->first; routine->trigger != NOT_FOUND && i < routine->end; i++) {
            f.handler = routine;
            f.statement = &scripts->code.items[i];
            routine_visit(scripts, &(Routine){.first = i, .end = i + 1}, find_shares, &f);
        }
    }
    for (uint32_t count = 0; count < counts; count++) {
        bool tallies = is_worth_tallying(&f, count);
        facts->all.items[count].can_tally = tallies;
        for (size_t i = 0; tallies && i < f.found.count; i++) {
            if (f.found.items[i].count == count) {
                VEC_PUSH(cx, &facts->all,
                         (Fact){.kind = FACT_SHARE, .id = (uint16_t)facts->shares.count, .highest = 1});
                VEC_PUSH(cx, &facts->shares, f.found.items[i]);
            }
        }
    }
}

static void begin(Facts *facts, uint32_t count)
{
    facts->all.items[count].focus = FOCUS_TALLIED;
    facts_follow_kin(facts, count);
    VEC_EACH (share, &facts->shares) {
        if (share->count == count && share->neighbour != NOT_FOUND) {
            fact_follow_if_small(&facts->all.items[share->neighbour]);
            facts_follow_kin(facts, (uint32_t)share->neighbour);
        }
    }
}

bool tally_begin(Facts *facts, const Numbers *blamed)
{
    bool can = false;
    VEC_EACH (number, blamed) {
        const Fact *fact = &facts->all.items[*number];
        if (!fact->can_tally && !fact->followed && !fact->unsure) {
            return false;
        }
        can |= fact->can_tally && !fact_is_tallied(fact);
    }
    VEC_EACH (number, blamed) {
        if (facts->all.items[*number].can_tally && !fact_is_tallied(&facts->all.items[*number])) {
            begin(facts, *number);
        }
    }
    facts_set_focus(facts, NULL);
    return can;
}

void tally_recover(Facts *facts, const Records *seen, const uint8_t *before)
{
    bool may_pass = true;
    bool followed_more = false;
    for (uint32_t i = 0; i < facts->first[FACT_SHARE]; i++) {
        may_pass &= records_find(seen, &(uint32_t){MARK(MARK_SPILL, i)}) == NOT_FOUND;
    }
    VEC_EACH (fact, &facts->all) {
        followed_more |= may_pass && fact_follow_if_small(fact);
    }
    for (uint32_t i = 0; !followed_more && i < seen->count; i++) {
        uint32_t mark = *(const uint32_t *)records_get(seen, i);
        if (MARK_KIND(mark) == MARK_SPILL) {
            Fact *fact = &facts->all.items[MARK_ID(mark)];
            (fact->kind == FACT_SHARE ? &facts->all.items[facts->shares.items[fact->id].count] : fact)
                ->can_tally = false;
        }
    }
    facts_set_focus(facts, followed_more ? NULL : before);
    VEC_EACH (fact, &facts->all) {
        fact->focus = fact_is_tallied(fact) && !fact->can_tally ? FOCUS_NONE : fact->focus;
    }
    facts_set_focus(facts, NULL);
}

int32_t tally_find_share(const Facts *facts, uint32_t count, int32_t amount)
{
    for (uint8_t frame = 0; frame < script.depth; frame++) {
        const Instruction *site =
            scripts_instruction_at(facts->game->scripts, frame ? script.frames[frame].back : script.at);
        VEC_EACH (share, &facts->shares) {
            if (share->site == site && share->count == count && share->amount == amount) {
                return (int32_t)fact_number(facts, FACT_SHARE, (uint32_t)(share - facts->shares.items));
            }
        }
    }
    return NOT_FOUND;
}
