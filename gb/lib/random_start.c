#include "gb/lib/frame.h"
#include "gb/lib/random.h"

const uint16_t random_fixed_seed = 0;

void random_start(void)
{
    /* The compiler must not take the constant at its word. */
    const uint16_t *volatile fixed = &random_fixed_seed;
    random_seed(*fixed ? *fixed : (uint16_t)(frame_count ^ DIV << 8));
}
