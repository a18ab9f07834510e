/* The host's kernels for moods, and the standard for the console's. */
#include "host.h"

#ifndef __SDCC

_Static_assert(KIND_HOMES == 16 && KIND_FIRST_BUILDING == 28, "layers.inc has these");
_Static_assert(LOT_LIT << 7 == GRIEF_POWER && LOT_ROUTED << 7 == GRIEF_ROUTE && LOT_FAR << 7 == GRIEF_FAR &&
                   LOT_JAMMED << 7 == GRIEF_JAM && (int)JAM_PENALTY == LOT_JAMMED &&
                   (int)FAR_PENALTY == LOT_FAR,
               "the console shifts flags into griefs and penalties");

static uint8_t judge(Cell cell, Kind kind, uint8_t *troubles)
{
    uint8_t flags = city_layers[LAYER_FLAGS][cell];
    *troubles =
        (uint8_t)(((flags & LOT_LIT ? 0 : GRIEF_POWER) | (flags & LOT_ROUTED ? 0 : GRIEF_ROUTE)) >> 8);
    if (*troubles) {
        return 0;
    }
    const uint8_t *block = &city_layers[LAYER_BLOCKS][LOT_BLOCK(cell, kind)];
    uint8_t zone = KIND_ZONE_NUMBER(kind);
    bool choked = zone == ZONE_HOMES && block[BLOCK_SMOG] >= SMOG_FOUL;
    *troubles = (uint8_t)(((flags & LOT_FAR ? GRIEF_FAR : 0) | (flags & LOT_JAMMED ? GRIEF_JAM : 0) |
                           (choked ? GRIEF_SMOG : 0)) >>
                          8);
    int excess = MIN(MAX(block[BLOCK_SMOG] - SMOG_CLEAN, 0), MOST_SMOG_FELT);
    int mood = mood_worth[zone][block[BLOCK_COVER]] + city_judgement.goodwill - MOOD_BIAS;
    mood -= (flags & LOT_JAMMED ? JAM_PENALTY : 0) + (flags & LOT_FAR ? FAR_PENALTY : 0);
    mood -= zone == ZONE_HOMES ? excess + excess / 2 : zone == ZONE_SHOPS ? excess / 2 : 0;
    return (uint8_t)MIN(MAX(mood, 0), MOOD_MOST);
}

void kernel_judge(void)
{
    city_judgement.mood = judge(city_lot.cell, city_lot.kind, &city_judgement.troubles);
}

bool kernel_next_restless(void)
{
    while (kernel_next_lot()) {
        if (!city_layers[LAYER_FLAGS][city_lot.cell]) {
            continue; /* new since the survey */
        }
        uint8_t troubles, level = KIND_LEVEL(city_lot.kind), at = city_lot.kind - KIND_HOMES;
        uint8_t mood = city_judgement.mood = judge(city_lot.cell, city_lot.kind, &troubles);
        city_judgement.troubles_of_all &= troubles;
        /* The middle of a block has no road until a large building takes it in. */
        city_judgement.troubles |= (uint8_t)(level > 1 ? troubles : troubles & ~(GRIEF_ROUTE >> 8));
        if ((level && !--city_judgement.until_unlucky) || mood < city_judgement.calm_from[at] ||
            mood >= city_judgement.calm_below[at]) {
            return true;
        }
    }
    return false;
}

#endif
