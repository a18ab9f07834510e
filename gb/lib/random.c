#include "gb/lib/random.h"

PER_THREAD uint8_t random_state[4] = {0x2F, 0x91, 0xC4, 0x6B};

/* The shifts give a period of 2^32 - 1. The sum hides that they are linear. */
uint8_t random_byte(void)
{
    uint8_t mixed = random_state[0];
    mixed ^= (uint8_t)(mixed << 4);
    mixed ^= (uint8_t)(mixed << 1);
    random_state[0] = random_state[1];
    random_state[1] = random_state[2];
    uint8_t last = random_state[2] = random_state[3];
    last ^= last >> 1 ^ mixed;
    random_state[3] = last;
    return (uint8_t)(last + random_state[0]);
}

void random_seed(uint16_t seed)
{
    random_state[0] = (uint8_t)seed;
    random_state[1] = (uint8_t)(seed >> 8);
    random_state[2] = 0xC4;
    random_state[3] = 0x6B;
    /* Neighbouring seeds must not begin alike. */
    for (uint8_t i = 0; i < 16; i++) {
        random_byte();
    }
}

uint16_t random_word(void)
{
    uint8_t high = random_byte();
    return (uint16_t)(high << 8 | random_byte());
}

uint8_t random_below(uint8_t limit)
{
    uint8_t mask = (uint8_t)(limit - 1);
    mask |= mask >> 1;
    mask |= mask >> 2;
    mask |= mask >> 4;
    uint8_t value;
    do {
        /* The low bits of neighbouring bytes are related enough to skew the sum of small dice. */
        value = random_byte();
        value = (value ^ value >> 4) & mask;
    } while (value >= limit);
    return value;
}

uint16_t random_word_below(uint16_t limit)
{
    uint16_t mask = 0, value;
    while (mask < (uint16_t)(limit - 1)) {
        mask = (uint16_t)(mask << 1 | 1);
    }
    do {
        value = random_word() & mask;
    } while (value >= limit);
    return value;
}
