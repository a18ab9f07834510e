/* The frames of each cell that an animated tile touches. Cells with the same stamps are drawn once. */
#include "base/names.h"
#include "formats/tiled/stamp.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { MOST_PILES = 1 << 19, MOST_FRAME_PIXELS = 16 << 20, STILL = -1 };

/* A stamp, placed from its cell's top left, on top of a pile of others. Piles count from 1, and 0 is none. */
typedef struct {
    uint64_t beneath;
    Stamp stamp;
} Pile;

typedef struct {
    Context *cx, *scratch;
    TiledMap *map;
    bool *moves;    /* for each cell */
    uint32_t *tops; /* for each cell, its pile */
    Records piles;
    Records looks;   /* a digest of each animation's frames */
    uint64_t pixels; /* drawn so far */
} Animator;

typedef VEC(Stamp) Stamps;

/* A frame that takes no time holds Tiled's animation there for good, so such a tile does not loop. */
static uint64_t period_of(const Stamp *stamp)
{
    const TileDetails *details = tile_details(stamp->tile);
    uint64_t period = 0;
    VEC_EACH (frame, &details->frames) {
        if (frame->milliseconds == 0) {
            return 0;
        }
        period += frame->milliseconds;
    }
    return details->frames.count > 1 ? period : 0;
}

static Box cells_under(const Animator *animator, const Stamp *stamp)
{
    Box box = box_overlap(stamp->box, map_area(animator->map->document));
    int32_t cell = (int32_t)animator->map->cell;
    return (Box){box.left / cell, box.top / cell, (box.right + cell - 1) / cell,
                 (box.bottom + cell - 1) / cell};
}

static bool mark(void *data, const Stamp *stamp)
{
    const Animator *animator = data;
    Box cells = period_of(stamp) ? cells_under(animator, stamp) : (Box){0};
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        memset(animator->moves + (uint32_t)y * animator->map->columns + cells.left, true,
               (size_t)(cells.right - cells.left));
    }
    return true;
}

static bool pile_up(void *data, const Stamp *stamp)
{
    Animator *animator = data;
    Box cells = cells_under(animator, stamp);
    int32_t size = (int32_t)animator->map->cell;
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        for (int32_t x = cells.left; x < cells.right; x++) {
            size_t cell = (uint32_t)y * animator->map->columns + (uint32_t)x;
            if (animator->moves[cell]) {
                Pile pile = {animator->tops[cell], *stamp};
                pile.stamp.box = box_moved(stamp->box, -x * size, -y * size);
                animator->tops[cell] = records_add(animator->scratch, &animator->piles, &pile) + 1;
            }
        }
    }
    return animator->piles.count <= MOST_PILES;
}

/* The frame that shows at `time`. Lowers `*left` to how much longer it does. */
static size_t frame_at(const Stamp *stamp, uint64_t time, uint64_t *left)
{
    uint64_t period = period_of(stamp);
    if (period == 0) {
        return 0;
    }
    const TileFrame *frames = tile_details(stamp->tile)->frames.items;
    size_t frame = 0;
    for (time %= period; time >= frames[frame].milliseconds; frame++) {
        time -= frames[frame].milliseconds;
    }
    *left = MIN(*left, frames[frame].milliseconds - time);
    return frame;
}

static bool has_come_round(const Stamps *stamps, uint64_t time)
{
    VEC_EACH (stamp, stamps) {
        uint64_t period = period_of(stamp);
        if (period && time % period != 0) {
            return false;
        }
    }
    return true;
}

/* `stamps` run from the top down. False past a limit. */
static bool play(Animator *animator, const Stamps *stamps, TiledAnimation *animation)
{
    const TiledDocument *document = animator->map->document;
    Box area = cell_area(document, (TiledPoint){0, 0});
    uint64_t time = 0;
    do {
        Canvas canvas = canvas_new(animator->cx, document, area);
        uint64_t left = UINT32_MAX;
        for (size_t i = stamps->count; i-- > 0;) {
            canvas_draw(&canvas, &stamps->items[i], frame_at(&stamps->items[i], time, &left));
        }
        TiledFrame *last = animation->frames.count ? VEC_LAST(&animation->frames) : NULL;
        if (last && memcmp(last->picture.pixels, canvas.image.pixels, box_area(area) * sizeof(Rgba)) == 0) {
            last->milliseconds += (uint32_t)left;
            mem_release(animator->cx, canvas.image.pixels);
        } else {
            VEC_PUSH(animator->cx, &animation->frames, (TiledFrame){canvas.image, (uint32_t)left});
        }
        time += left;
        animator->pixels += box_area(area) * MAX(stamps->count / 4, 1);
        if (animation->frames.count > TILED_MOST_FRAMES || animator->pixels > MOST_FRAME_PIXELS) {
            return false;
        }
    } while (!has_come_round(stamps, time));
    return true;
}

/* The number of the map's animation that looks like this one, which is added if it is new. */
static int32_t file_animation(Animator *animator, const TiledAnimation *animation)
{
    if (animation->frames.count < 2) {
        return STILL;
    }
    XXH128_hash_t digest = {0};
    VEC_EACH (frame, &animation->frames) {
        size_t size = (size_t)frame->picture.width * frame->picture.height * sizeof(Rgba);
        XXH128_hash_t both[2] = {digest,
                                 XXH3_128bits_withSeed(frame->picture.pixels, size, frame->milliseconds)};
        digest = XXH3_128bits(both, sizeof both);
    }
    uint32_t number = records_add(animator->scratch, &animator->looks, &digest);
    if (number == animator->map->animations.count) {
        VEC_PUSH(animator->cx, &animator->map->animations, *animation);
    }
    return (int32_t)number;
}

static void report_excess(const Animator *animator)
{
    diag_error(animator->cx, animator->map->at,
               "this map's animated tiles make too many different frames\nAnimate fewer tiles, or draw less "
               "over them.");
}

static bool animate_pile(Animator *animator, uint32_t top, TiledPoint cell, int32_t *number)
{
    Stamps stamps = {0};
    while (top) {
        const Pile *pile = records_get(&animator->piles, top - 1);
        VEC_PUSH(animator->scratch, &stamps, pile->stamp);
        top = (uint32_t)pile->beneath;
    }
    TiledAnimation animation = {0};
    bool played = play(animator, &stamps, &animation);
    mem_release(animator->scratch, stamps.items);
    if (played) {
        *number = file_animation(animator, &animation);
    } else if (animation.frames.count > TILED_MOST_FRAMES) {
        diag_error(animator->cx, animator->map->at,
                   "the animated tiles in cell %u,%u take more than %d frames to come round together\n"
                   "Give animations that lie over each other the same length.",
                   cell.x, cell.y, TILED_MOST_FRAMES);
    } else {
        report_excess(animator);
    }
    return played;
}

static bool animate(Animator *animator)
{
    TiledMap *map = animator->map;
    stamps_visit(animator->scratch, map->document, map_area(map->document), mark, animator);
    if (!stamps_visit(animator->scratch, map->document, map_area(map->document), pile_up, animator)) {
        report_excess(animator);
        return false;
    }
    bool *is_known = NEW_ARRAY(animator->scratch, bool, animator->piles.count + 1);
    int32_t *numbers = NEW_ARRAY(animator->scratch, int32_t, animator->piles.count + 1);
    for (uint32_t i = 0; i < map->columns * map->rows; i++) {
        TiledPoint cell = {(uint16_t)(i % map->columns), (uint16_t)(i / map->columns)};
        uint32_t top = animator->tops[i];
        if (top && !is_known[top] && !animate_pile(animator, top, cell, &numbers[top])) {
            return false;
        }
        is_known[top] = true;
        if (top && numbers[top] != STILL) {
            VEC_PUSH(animator->cx, &map->animations.items[numbers[top]].cells, cell);
        }
    }
    return true;
}

bool animations_find(Context *cx, TiledMap *map)
{
    Animator animator = {.cx = cx, .scratch = context_scratch(cx), .map = map};
    animator.piles.size = sizeof(Pile);
    animator.looks.size = sizeof(XXH128_hash_t);
    animator.moves = NEW_ARRAY(animator.scratch, bool, map->columns * map->rows);
    animator.tops = NEW_ARRAY(animator.scratch, uint32_t, map->columns * map->rows);
    bool found = animate(&animator);
    context_free(animator.scratch);
    return found;
}
