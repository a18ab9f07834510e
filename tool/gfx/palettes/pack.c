/* Exact packing is bin packing in which the items overlap (the pagination problem). Eight palettes hold 32
 * colours, so a set of colours is one word, and a search with good bounds can try every packing. */
#include "gfx/palettes/steps.h"

#include <string.h>

enum {
    MOST_COLORS = MOST_PALETTES * 4,
    MOST_SETS = MOST_PALETTES * 6, /* four colours have at most six subsets of which none contains another */
    /* Where a search gives up. Being exact is worth more effort than saving a palette. */
    TRIES_TO_FIT = 50,
    TRIES_TO_SHRINK = 12,
    STEPS_IN_A_TRY = 2000,
};

typedef uint32_t ColorSet;

typedef struct {
    ColorSet sets[MOST_SETS];
    int set_count;
    ColorSet palettes[MOST_PALETTES];
    int budget, room;
    int steps_left;
} Search;

static int size_of(ColorSet set)
{
    set -= set >> 1 & 0x55555555;
    set = (set & 0x33333333) + (set >> 2 & 0x33333333);
    return (int)(((set + (set >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

/* Keeps only the sets that no other contains. Returns how many there are. */
static size_t add_set(ColorSet *sets, size_t count, ColorSet set)
{
    for (size_t i = 0; i < count; i++) {
        if (!(set & ~sets[i])) {
            return count;
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (sets[i] & ~set) {
            sets[kept++] = sets[i];
        }
    }
    sets[kept] = set;
    return kept + 1;
}

static bool gather_sets(const Demand *demand, Search *search)
{
    ColorSet sets[MOST_SETS + 1] = {0};
    size_t count = 0;
    for (const Unit *unit = demand->units; unit < demand->units + demand->unit_count; unit++) {
        ColorSet set = 0;
        for (uint32_t i = 0; i < unit->count; i++) {
            set |= 1U << unit->needs[i].color;
        }
        count = add_set(sets, count, set);
        if (unit->count > demand->room || count > MOST_SETS) {
            return false;
        }
    }
    memcpy(search->sets, sets, count * sizeof *sets);
    search->set_count = (int)count;
    return true;
}

/* Each colour has yet to meet its `partners`. Where its palettes have too little room for them it needs
 * further copies, and all those copies need room as well. */
static bool room_is_left(const Search *search, int used, const ColorSet partners[MOST_COLORS],
                         ColorSet waiting)
{
    int sizes[MOST_PALETTES];
    int spare = search->budget * search->room;
    for (int i = 0; i < used; i++) {
        sizes[i] = size_of(search->palettes[i]);
        spare -= sizes[i];
    }
    for (; waiting; waiting &= waiting - 1) {
        int color = __builtin_ctz(waiting);
        ColorSet unmet = partners[color] & ~(1U << color);
        int seats = 0;
        bool placed = false;
        for (int i = 0; i < used; i++) {
            if (search->palettes[i] >> color & 1) {
                placed = true;
                unmet &= ~search->palettes[i];
                seats += search->room - sizes[i];
            }
        }
        int copies = (size_of(unmet) - seats + search->room - 2) / (search->room - 1);
        spare -= MAX(copies, placed ? 0 : 1);
    }
    return spare >= 0;
}

/* The set with the fewest palettes open to it, or 0 if all are placed. False at a dead end. */
static bool pick_set(const Search *search, int used, ColorSet *picked)
{
    ColorSet partners[MOST_COLORS] = {0}, waiting = 0;
    int least = INT32_MAX;
    *picked = 0;
    for (const ColorSet *set = search->sets; set < search->sets + search->set_count; set++) {
        int ways = used < search->budget, overlap = 0;
        bool placed = !*set;
        for (int i = 0; i < used && !placed; i++) {
            placed = !(*set & ~search->palettes[i]);
            ways += size_of(*set | search->palettes[i]) <= search->room;
            overlap += (*set & search->palettes[i]) != 0;
        }
        if (placed) {
            continue;
        }
        if (!ways) {
            return false;
        }
        for (ColorSet rest = *set; rest; rest &= rest - 1) {
            partners[__builtin_ctz(rest)] |= *set;
        }
        waiting |= *set;
        int score = (ways * 4 - size_of(*set)) * (MOST_PALETTES + 1) - overlap;
        if (score < least) {
            least = score;
            *picked = *set;
        }
    }
    return room_is_left(search, used, partners, waiting);
}

/* Returns the palettes in use once all is placed, or -1. */
static int place_rest(Search *search, int used)
{
    ColorSet set;
    if (search->steps_left-- <= 0 || !pick_set(search, used, &set)) {
        return -1;
    }
    if (!set) {
        return used;
    }
    /* Palettes that already have most of the set come first, and an empty one last. */
    for (int added = 1; added <= size_of(set); added++) {
        for (int i = 0; i < MIN(used + 1, search->budget); i++) {
            ColorSet before = search->palettes[i];
            if (size_of(set & ~before) != added || size_of(set | before) > search->room) {
                continue;
            }
            search->palettes[i] |= set;
            int total = place_rest(search, MAX(used, i + 1));
            if (total >= 0) {
                return total;
            }
            search->palettes[i] = before;
        }
    }
    return -1;
}

/* A search that goes wrong near its start can take long to find out, so short ones are run with the sets in
 * different orders, which breaks ties differently. One that ends by itself has tried everything. */
static int place_all(Search *search, int tries)
{
    uint32_t dice = 1;
    for (; tries > 0; tries--) {
        memset(search->palettes, 0, sizeof search->palettes);
        search->steps_left = STEPS_IN_A_TRY;
        int used = place_rest(search, 0);
        if (used >= 0 || search->steps_left >= 0) {
            return used;
        }
        for (int i = 1; i < search->set_count; i++) {
            dice = dice * 1664525 + 1013904223;
            ColorSet *other = &search->sets[(dice >> 16) % (uint32_t)(i + 1)], set = *other;
            *other = search->sets[i];
            search->sets[i] = set;
        }
    }
    return -1;
}

bool palettes_pack(const Demand *demand, uint8_t budget, Choice *choice)
{
    Search search = {.budget = budget, .room = demand->room};
    if (demand->color_count > (uint32_t)budget * demand->room || !gather_sets(demand, &search)) {
        return false;
    }
    bool packed = false;
    for (; search.budget > 0; packed = true) {
        int used = place_all(&search, packed ? TRIES_TO_SHRINK : TRIES_TO_FIT);
        if (used < 0) {
            break;
        }
        *choice = (Choice){.count = (uint8_t)MAX(used, 1)};
        for (int i = 0; i < used; i++) {
            for (ColorSet rest = search.palettes[i]; rest; rest &= rest - 1) {
                choice->colors[i][choice->sizes[i]++] = demand->colors[__builtin_ctz(rest)];
            }
        }
        search.budget = used - 1;
    }
    return packed;
}
