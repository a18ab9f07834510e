#include "sound/encode.h"

#include "gb/link.h"

#include <string.h>

enum { COPY_SIZE = 4, JUMP_SIZE = 4, LONGEST_COPY = 254, HASH_BITS = 12, MOST_TRIES = 64 };

/* One step or change of wave. */
typedef struct {
    uint8_t size, bytes[7];
} Token;

typedef VEC(Token) Tokens;

/* A command that has been put out in this bank, and so can be copied. */
typedef struct {
    const Token *tokens; /* what it plays */
    uint32_t token_count;
    uint32_t offset, size;
    uint32_t depth;   /* of the copies in it */
    uint32_t earlier; /* 1 more than the last one that began with like tokens, or 0 */
} Command;

typedef struct {
    Context *cx;
    Bytes *out;
    VEC(Command) commands;
    uint32_t latest[1 << HASH_BITS];
} Encoder;

/* How a score's ticks become the driver's. */
typedef struct {
    Context *cx;
    uint32_t stretch;
    Tokens tokens;
} Lister;

static void add_step(Lister *lister, const Step *step, uint32_t ticks)
{
    uint32_t written = step->written;
    if (written >> WAVE_NUMBER) {
        VEC_PUSH(lister->cx, &lister->tokens, (Token){2, {COMMAND_WAVE, step->values[WAVE_NUMBER]}});
        written &= (1U << WAVE_NUMBER) - 1;
    }
    for (ticks *= lister->stretch; ticks > 0; written = 0) {
        uint32_t wait = MIN(ticks, UINT8_MAX);
        bool is_short = written && wait <= STEP_LONGEST_SHORT_WAIT;
        Token token = {1, {(uint8_t)(written | (is_short ? wait << STEP_WAIT_SHIFT : 0))}};
        for (size_t reg = 0; reg < TRACK_REGISTERS; reg++) {
            if (written >> reg & 1) {
                token.bytes[token.size++] = step->values[reg];
            }
        }
        if (!is_short) {
            token.bytes[token.size++] = (uint8_t)wait;
        }
        VEC_PUSH(lister->cx, &lister->tokens, token);
        ticks -= wait;
    }
}

static uint8_t differences(const Step *a, const Step *b)
{
    uint32_t different = 0;
    for (size_t reg = 0; reg < SCORE_REGISTERS; reg++) {
        if ((a->values[reg] ^ b->values[reg]) & (reg == NRX4 ? ~NRX4_TRIGGER : UINT8_MAX)) {
            different |= 1U << reg;
        }
    }
    return (uint8_t)different;
}

/* Lists the ticks from `from` up to `to`. `before` holds the registers as they are at `from`, apart from
 * those in `unknown`. Returns the last step in the range, or else `before`. */
static const Step *list_ticks(Lister *lister, const Steps *steps, uint32_t from, uint32_t to,
                              const Step *before, uint8_t unknown)
{
    Step pending = {.tick = from};
    VEC_EACH (step, steps) {
        if (step->tick < from || step->tick >= to) {
            continue;
        }
        uint8_t kept = step->written & (step->needed | unknown | differences(step, before));
        unknown &= (uint8_t)~kept;
        before = step;
        if (kept) {
            add_step(lister, &pending, step->tick - pending.tick);
            pending = *step;
            pending.written = kept;
        }
    }
    add_step(lister, &pending, to - pending.tick);
    return before;
}

/* A channel is as the last song or effect left it, until its first step sets every register. */
static const Step *list_opening(Lister *lister, const Score *score, uint32_t track, uint32_t to)
{
    static const uint8_t all[TRACK_COUNT] = {0x1F, 0x1E, 0x1E, 0x1E, 0x03};
    const Steps *steps = &score->tracks[track];
    if (steps->count > 0) {
        steps->items[0].written |= all[track];
        steps->items[0].needed |= all[track];
    }
    static const Step nothing = {.values[WAVE_NUMBER] = NO_WAVE};
    return list_ticks(lister, steps, 0, to, &nothing, track == TRACK_WAVE ? 1 << WAVE_NUMBER : 0);
}

static uint32_t hash_of(const Token *tokens, size_t count)
{
    uint64_t pair[2] = {0};
    memcpy(pair, tokens, MIN(count, 2) * sizeof *tokens);
    return (uint32_t)((pair[0] * 0x9E3779B97F4A7C15U + pair[1] * 0xC2B2AE3D27D4EB4FU) >> (64 - HASH_BITS));
}

/* The run of earlier commands that plays the most of these tokens. Its `size` is that of the run. */
static Command best_copy(const Encoder *encoder, const Token *tokens, size_t count, uint8_t *command_count)
{
    Command best = {0};
    uint32_t first = encoder->latest[hash_of(tokens, count)];
    for (size_t tries = 0; first && tries < MOST_TRIES; tries++) {
        const Command *start = &encoder->commands.items[first - 1];
        const Command *end = start + MIN(encoder->commands.count - (first - 1), LONGEST_COPY);
        const Command *next = start;
        Command run = {.offset = start->offset};
        for (; next < end && next->depth < DEEPEST_COPY && next->offset == run.offset + run.size &&
               next->token_count <= count - run.token_count &&
               memcmp(next->tokens, tokens + run.token_count, next->token_count * sizeof *tokens) == 0;
             next++) {
            run.token_count += next->token_count;
            run.size += next->size;
            run.depth = MAX(run.depth, next->depth + 1);
        }
        if (run.token_count > best.token_count ||
            (run.token_count == best.token_count && run.depth < best.depth)) {
            best = run;
            *command_count = (uint8_t)(next - start);
        }
        first = start->earlier;
    }
    return best;
}

static void put_jump(Encoder *encoder, size_t to)
{
    size_t from = encoder->out->count;
    bytes_u8(encoder->cx, encoder->out, COMMAND_JUMP);
    bytes_u8(encoder->cx, encoder->out, (uint8_t)(to / BANK_SIZE - from / BANK_SIZE));
    bytes_u16(encoder->cx, encoder->out, (uint16_t)(to % BANK_SIZE - from % BANK_SIZE - JUMP_SIZE));
}

/* Leaves room in the bank for any command and a jump. */
static void make_room(Encoder *encoder)
{
    size_t room = BANK_SIZE - encoder->out->count % BANK_SIZE;
    if (room < sizeof(Token) + (size_t)2 * JUMP_SIZE) {
        put_jump(encoder, encoder->out->count + room);
        bytes_append(encoder->cx, encoder->out, NULL, room - JUMP_SIZE);
        encoder->commands.count = 0;
        memset(encoder->latest, 0, sizeof encoder->latest);
    }
}

static void put_tokens(Encoder *encoder, const Token *tokens, size_t count)
{
    while (count > 0) {
        make_room(encoder);
        uint8_t command_count = 0;
        Command copy = best_copy(encoder, tokens, count, &command_count);
        uint32_t *latest = &encoder->latest[hash_of(tokens, count)];
        Command command = {tokens, 1, (uint32_t)encoder->out->count, tokens->size, 0, *latest};
        /* A copy that saves little would use up a level that a longer one could have had. */
        if (copy.size > COPY_SIZE * (copy.depth + 1) || (copy.depth > 1 && copy.size > COPY_SIZE)) {
            command.token_count = copy.token_count;
            command.size = COPY_SIZE;
            command.depth = copy.depth;
            bytes_u8(encoder->cx, encoder->out, COMMAND_COPY);
            bytes_u8(encoder->cx, encoder->out, command_count);
            bytes_u16(encoder->cx, encoder->out, (uint16_t)(copy.offset - command.offset - COPY_SIZE));
        } else {
            bytes_append(encoder->cx, encoder->out, tokens->bytes, tokens->size);
        }
        VEC_PUSH(encoder->cx, &encoder->commands, command);
        *latest = (uint32_t)encoder->commands.count;
        tokens += command.token_count;
        count -= command.token_count;
    }
}

static void put_track(Encoder *encoder, const Score *score, uint32_t track, uint32_t stretch)
{
    const Steps *steps = &score->tracks[track];
    Lister lister = {.cx = encoder->cx, .stretch = stretch};
    const Step *at_loop = list_opening(&lister, score, track, score->loop_tick);
    size_t loop = lister.tokens.count;
    list_ticks(&lister, steps, score->loop_tick, score->ticks, at_loop,
               steps->count ? differences(at_loop, VEC_LAST(steps)) : 0);
    /* As far as both times round end alike, the loop can go back into the first. */
    const Token *tokens = lister.tokens.items;
    size_t end = lister.tokens.count;
    while (loop > 0 && memcmp(&tokens[loop - 1], &tokens[end - 1], sizeof *tokens) == 0) {
        loop--;
        end--;
    }
    put_tokens(encoder, tokens, loop);
    size_t loop_offset = encoder->out->count;
    put_tokens(encoder, tokens + loop, end - loop);
    put_jump(encoder, loop_offset);
}

static bool has_notes(const Steps *steps)
{
    VEC_EACH (step, steps) {
        if ((step->values[NRX4] & NRX4_TRIGGER) && step->values[NRX2]) {
            return true;
        }
    }
    return false;
}

Bytes encode_song(Context *cx, const Score *score)
{
    /* The timer cannot count out a long tick at double speed, so that becomes several. */
    uint32_t stretch = 1;
    while (score->tick_length / stretch > LONGEST_TICK) {
        stretch *= 2;
    }
    SongHeader header = {.tick = (uint16_t)(score->tick_length / stretch)};
    Bytes out = {0};
    bytes_append(cx, &out, NULL, sizeof header);
    bytes_append(cx, &out, score->waves.data.items, score->waves.data.count);
    Encoder *encoder = NEW(cx, Encoder);
    encoder->cx = cx;
    encoder->out = &out;
    for (uint32_t track = 0; track < TRACK_COUNT; track++) {
        header.starts[track] =
            (TrackStart){(uint16_t)(out.count % BANK_SIZE), (uint8_t)(out.count / BANK_SIZE)};
        header.channels |= (uint8_t)(has_notes(&score->tracks[track]) << track);
        put_track(encoder, score, track, stretch);
    }
    memcpy(out.items, &header, sizeof header);
    return out;
}

Bytes encode_effect(Context *cx, const Score *score, uint32_t track)
{
    Lister lister = {.cx = cx, .stretch = 1};
    list_opening(&lister, score, track, score->ticks);
    Bytes out = {0};
    VEC_EACH (token, &lister.tokens) {
        bytes_append(cx, &out, token->bytes, token->size);
    }
    bytes_u8(cx, &out, COMMAND_END);
    return out;
}
