/* bench-tiled MAP COUNT: the CPU time to read and flatten a map many times over, with its tilesets shared. */
#include "formats/tiled/tiled.h"

#include <time.h>

int main(int argc, char **argv)
{
    int64_t count;
    if (argc != 3 || !str_to_integer(argv[2], 1, INT32_MAX, &count)) {
        fputs("usage: bench-tiled MAP COUNT\n", stderr);
        return 2;
    }
    Context *cx = context_new();
    TiledCache *cache = tiled_cache_new(cx);
    TiledMap map = {0};
    bool loaded = true;
    clock_t start = clock();
    for (int64_t i = 0; loaded && i < count; i++) {
        Context *scratch = context_scratch(cx);
        loaded = tiled_load(scratch, cache, argv[1], NOWHERE, &map);
        diag_print(scratch, stderr);
        context_free(scratch);
    }
    if (loaded) {
        printf("%ld maps of %ux%u cells: %.0f ms of CPU\n", (long)count, map.columns, map.rows,
               (double)(clock() - start) * 1000 / CLOCKS_PER_SEC);
    }
    context_free(cx);
    return loaded ? 0 : 1;
}
