#include "emulator/profile.h"

#include "base/names.h"

#include <inttypes.h>

enum { DEEPEST_CALLS = 256 };

typedef struct {
    BusAddress address;
    uint32_t open; /* calls that have not returned */
    uint64_t calls, self, total;
    uint32_t this_frame, busiest_frame;
} Function;

typedef struct {
    uint32_t function;
    uint16_t sp; /* with the return address on top */
    bool interrupt;
    uint8_t level;  /* interrupts that it runs under */
    uint64_t began; /* on its level's clock */
} Call;

struct Profile {
    Watcher watcher;
    Context *cx;
    const Symbols *symbols;
    Records entries; /* numbers `functions` by address */
    VEC(Function) functions;
    Call calls[DEEPEST_CALLS];
    uint32_t depth;
    /* An interrupt's time does not count for the function that it broke into. */
    uint64_t clocks[DEEPEST_CALLS];
    uint64_t frames, busy, halted;
    uint32_t frame_busy, frame_halted;
    double peak;
    uint16_t stack_top;
    uint32_t deepest_stack, deepest_function;
};

static BusAddress code_address(const Symbol *symbol)
{
    bool banked = symbol->address >= 0x4000 && symbol->address < 0x8000;
    return BUS_ADDRESS(banked ? MAX(symbol->bank, 1) : 0, symbol->address);
}

const char *profile_name(Context *cx, const Symbols *symbols, BusAddress address)
{
    const Symbol *best = NULL;
    VEC_EACH (symbol, symbols) {
        BusAddress at = code_address(symbol);
        if (at <= address && at >> 14 == address >> 14 && (!best || at >= code_address(best))) {
            best = symbol;
        }
    }
    if (!best) {
        return str_format(cx, "%02x:%04x", address >> 16, address & 0xFFFF);
    }
    BusAddress offset = address - code_address(best);
    return offset ? str_format(cx, "%s+0x%x", best->name, offset) : best->name;
}

static uint32_t function_at(Profile *profile, BusAddress address)
{
    uint32_t number = records_add(profile->cx, &profile->entries, &address);
    if (number == profile->functions.count) {
        VEC_PUSH(profile->cx, &profile->functions, (Function){.address = address});
    }
    return number;
}

static void enter(Profile *profile, uint32_t function, uint16_t sp, bool interrupt)
{
    if (profile->depth < DEEPEST_CALLS) {
        uint8_t level = (uint8_t)(profile->depth ? profile->calls[profile->depth - 1].level + interrupt : 0);
        profile->calls[profile->depth++] = (Call){function, sp, interrupt, level, profile->clocks[level]};
        profile->functions.items[function].calls++;
        profile->functions.items[function].open++;
    }
}

static void leave(Profile *profile)
{
    const Call *call = &profile->calls[--profile->depth];
    Function *function = &profile->functions.items[call->function];
    if (--function->open == 0) {
        function->total += profile->clocks[call->level] - call->began;
    }
}

/* A jump to a function is a tail call, or the second half of a banked one. One back to a function that is
 * already running on this stack frame is a loop. */
static void follow_jump(Profile *profile, const Instruction *done)
{
    int32_t function = records_find(&profile->entries, &done->next);
    if (function == NOT_FOUND) {
        return;
    }
    uint16_t sp = profile->calls[profile->depth - 1].sp;
    for (uint32_t i = profile->depth; i > 0 && profile->calls[i - 1].sp == sp; i--) {
        if (profile->calls[i - 1].function == (uint32_t)function) {
            while (profile->depth > i) {
                leave(profile);
            }
            return;
        }
    }
    enter(profile, (uint32_t)function, sp, false);
}

static void on_instruction(Watcher *watcher, const Instruction *done)
{
    Profile *profile = (Profile *)watcher;
    const Call *call = &profile->calls[profile->depth - 1];
    Function *function = &profile->functions.items[call->function];
    function->this_frame += done->cycles;
    profile->clocks[call->level] += done->cycles;
    profile->frame_busy += done->cycles;
    profile->frame_halted += done->halted_cycles;

    uint16_t op = done->opcode;
    if (op == LD_SP_NN && !profile->stack_top) {
        profile->stack_top = done->sp;
    }
    bool calls = op == OPCODE_INTERRUPT || op == 0xCD || (op & 0xE7) == 0xC4 || (op & 0xC7) == 0xC7;
    bool jumps = op == 0xC3 || op == 0xE9 || (op & 0xE7) == 0xC2;
    bool returns = (op & 0xEF) == 0xC9 || ((op & 0xE7) == 0xC0 && done->sp != done->sp_before);
    if (calls && done->sp != done->sp_before) {
        /* Measured at calls alone, since fast copies borrow SP. */
        if (profile->stack_top > done->sp &&
            (uint32_t)(profile->stack_top - done->sp) > profile->deepest_stack) {
            profile->deepest_stack = (uint32_t)(profile->stack_top - done->sp);
            profile->deepest_function = call->function;
        }
        enter(profile, function_at(profile, done->next), done->sp, op == OPCODE_INTERRUPT);
        return;
    }
    /* SDCC returns by `jp (hl)` from a function that pops its own arguments. */
    uint32_t depth = profile->depth;
    while ((returns || op == 0xE9) && profile->depth > 1 &&
           profile->calls[profile->depth - 1].sp < done->sp) {
        leave(profile);
    }
    if ((jumps || returns) && depth == profile->depth) {
        follow_jump(profile, done);
    }
}

static void on_frame(Watcher *watcher)
{
    Profile *profile = (Profile *)watcher;
    double share = (double)profile->frame_busy / MAX(profile->frame_busy + profile->frame_halted, 1U);
    VEC_EACH (function, &profile->functions) {
        function->self += function->this_frame;
        function->busiest_frame = share > profile->peak ? function->this_frame : function->busiest_frame;
        function->this_frame = 0;
    }
    profile->peak = MAX(profile->peak, share);
    profile->frames++;
    profile->busy += profile->frame_busy;
    profile->halted += profile->frame_halted;
    profile->frame_busy = profile->frame_halted = 0;
}

static void on_power_on(Watcher *watcher)
{
    Profile *profile = (Profile *)watcher;
    while (profile->depth) {
        leave(profile);
    }
    enter(profile, function_at(profile, 0x100), 0xFFFF, false);
}

Profile *profile_attach(Context *cx, Inspector *inspector, const Symbols *symbols)
{
    Profile *profile = NEW(cx, Profile);
    profile->watcher = (Watcher){.instruction = on_instruction, .frame = on_frame, .power_on = on_power_on};
    profile->cx = cx;
    profile->symbols = symbols;
    profile->entries.size = sizeof(BusAddress);
    VEC_EACH (symbol, symbols) {
        function_at(profile, code_address(symbol));
    }
    on_power_on(&profile->watcher);
    inspector_add(inspector, &profile->watcher);
    return profile;
}

/* Counts the calls that are still running up to now. */
static void settle(Profile *profile)
{
    uint32_t depth = profile->depth;
    while (profile->depth) {
        leave(profile);
    }
    for (; profile->depth < depth; profile->depth++) {
        Call *call = &profile->calls[profile->depth];
        call->began = profile->clocks[call->level];
        profile->functions.items[call->function].open++;
    }
}

void profile_clear(Profile *profile)
{
    settle(profile);
    VEC_EACH (function, &profile->functions) {
        *function = (Function){.address = function->address, .open = function->open};
    }
    profile->frames = profile->busy = profile->halted = profile->deepest_stack = 0;
    profile->peak = 0;
}

static int by_cost(const void *a, const void *b)
{
    const Function *left = a;
    const Function *right = b;
    return (left->self < right->self) - (left->self > right->self);
}

const char *profile_report(Profile *profile, size_t rows)
{
    Context *cx = profile->cx;
    settle(profile);
    double frames = (double)MAX(profile->frames, 1U);
    double percent = (double)MAX(profile->busy + profile->halted, 1U) / 100;
    Bytes text = {0};
    bytes_format(
        cx, &text, "cpu %.1f%% mean, %.1f%% peak over %" PRIu64 " frames; deepest stack %u bytes, in %s\n",
        (double)profile->busy / percent, profile->peak * 100, profile->frames, profile->deepest_stack,
        profile_name(cx, profile->symbols, profile->functions.items[profile->deepest_function].address));
    bytes_format(cx, &text, "%7s %7s %12s %11s %9s %12s  function", "self", "total", "cycles/frame",
                 "peak frame", "calls", "cycles/call");
    size_t count = profile->functions.count;
    Function *sorted = mem_copy(cx, profile->functions.items, count * sizeof *sorted);
    vec_sort(sorted, count, sizeof *sorted, by_cost);
    for (const Function *row = sorted; row < sorted + MIN(rows, count) && row->self; row++) {
        bytes_format(cx, &text, "\n%6.1f%% %6.1f%% %12.0f %11u %9" PRIu64 " %12" PRIu64 "  %s",
                     (double)row->self / percent, (double)row->total / percent, (double)row->self / frames,
                     row->busiest_frame, row->calls, row->total / MAX(row->calls, 1U),
                     profile_name(cx, profile->symbols, row->address));
    }
    return (const char *)text.items;
}
