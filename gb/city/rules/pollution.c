/* Pollution. Each block's smoke is kept up to date as the map changes. Traffic adds to it, and four sweeps
 * over the blocks spread it in every direction, halving with each two cells. */
#include "gb/lib/banked.h"

#include "systems.h"

enum { ACROSS = 2, DOWN = 2 * CITY_SIDE, LAST = BLOCKS_A_SIDE - 1 };

void pollution_survey(void) BANKED
{
    for (Cell row = 0; row != CITY_CELLS; row += DOWN) {
        kernel_gather_smog(row);
        kernel_drift(row + BLOCK_SMOG, ACROSS);
        kernel_drift(row + BLOCK_SMOG + LAST * ACROSS, -ACROSS);
        CITY_BREATHE();
    }
    for (Cell column = 0; column != CITY_SIDE; column += ACROSS) {
        kernel_drift(column + BLOCK_SMOG, DOWN);
        kernel_drift(column + BLOCK_SMOG + LAST * DOWN, -DOWN);
        CITY_BREATHE();
    }
}
