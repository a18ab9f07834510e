/* Results that one build leaves for the next, in a program that builds again and again.
 *
 * A result goes by a digest of all that it was worked out from, and not by any file's name or age. So it is
 * right so long as the work reads nothing but its inputs, and does nothing but fill its outputs:
 *
 *     MemoKey key = MEMO_KEY("shades", {tiles, count * sizeof *tiles});
 *     MemoOutput outputs[] = {{shaded, count * sizeof *shaded}};
 *     if (!memo_recall(key, outputs, COUNT_OF(outputs))) {
 *         ...
 *         memo_keep(key, outputs, COUNT_OF(outputs));
 *     }
 *
 * Threads may do that together. */
#pragma once

#include "base/context.h"

/* Until this is called nothing is kept, and it all goes with the context. */
void memo_start(Context *cx);
/* Between builds: forgets what has not been asked for since the last sweep. */
void memo_sweep(void);

/* NULL data stands for an array that is left out. */
typedef struct {
    const void *data;
    size_t size;
} MemoInput;

/* Its size must follow from the inputs. */
typedef struct {
    void *data;
    size_t size;
} MemoOutput;

typedef struct {
    uint64_t halves[2];
} MemoKey;

MemoKey memo_key(const MemoInput *inputs, size_t count);
/* `work` is a string that names the kind of result, and the rest are MemoInputs. */
#define MEMO_KEY(work, ...)                                    \
    memo_key((MemoInput[]){{work, sizeof(work)}, __VA_ARGS__}, \
             1 + sizeof((MemoInput[]){__VA_ARGS__}) / sizeof(MemoInput))

/* Fills the outputs, if their key is known. */
bool memo_recall(MemoKey key, const MemoOutput *outputs, size_t count);
void memo_keep(MemoKey key, const MemoOutput *outputs, size_t count);
