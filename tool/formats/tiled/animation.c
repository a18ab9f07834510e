/* The frames of each look that an animated tile touches. */
#include "formats/tiled/looks.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { MOST_FRAME_PIXELS = 16 << 20, STILL = -1 };

typedef struct {
    Context *cx, *scratch;
    TiledMap *map;
    Records digests; /* of each animation's frames */
    uint64_t pixels; /* drawn so far */
} Animator;

/* A frame that takes no time holds Tiled's animation there for good, so such a tile does not loop. */
uint64_t animation_period(const Stamp *stamp)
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

/* The frame that shows at `time`. Lowers `*left` to how much longer it does. */
static size_t frame_at(const Stamp *stamp, uint64_t time, uint64_t *left)
{
    uint64_t period = animation_period(stamp);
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

static bool has_come_round(const Look *look, uint64_t time)
{
    VEC_EACH (stamp, &look->stamps) {
        uint64_t period = animation_period(stamp);
        if (period && time % period != 0) {
            return false;
        }
    }
    return true;
}

/* False past a limit. */
static bool play(Animator *animator, const Look *look, TiledAnimation *animation)
{
    const TiledDocument *document = animator->map->document;
    size_t area = (size_t)document->cell * document->cell;
    uint64_t time = 0;
    do {
        Canvas canvas = canvas_new(animator->cx, document, (TiledPoint){0, 0});
        uint64_t left = UINT32_MAX;
        VEC_EACH (stamp, &look->stamps) {
            canvas_draw(&canvas, stamp, frame_at(stamp, time, &left));
        }
        TiledFrame *last = animation->frames.count ? VEC_LAST(&animation->frames) : NULL;
        if (last && memcmp(last->picture.pixels, canvas.image.pixels, area * sizeof(Rgba)) == 0) {
            last->milliseconds += (uint32_t)left;
            mem_release(animator->cx, canvas.image.pixels);
        } else {
            VEC_PUSH(animator->cx, &animation->frames, (TiledFrame){canvas.image, (uint32_t)left});
        }
        time += left;
        animator->pixels += area * MAX(look->stamps.count / 4, 1);
        if (animation->frames.count > TILED_MOST_FRAMES || animator->pixels > MOST_FRAME_PIXELS) {
            return false;
        }
    } while (!has_come_round(look, time));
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
    uint32_t number = records_add(animator->scratch, &animator->digests, &digest);
    if (number == animator->map->animations.count) {
        VEC_PUSH(animator->cx, &animator->map->animations, *animation);
    }
    return (int32_t)number;
}

void animations_report_excess(Context *cx, const TiledMap *map)
{
    diag_error(cx, map->at,
               "this map's animated tiles make too many different frames\nAnimate fewer tiles, or draw less "
               "over them.");
}

static bool animate(Animator *animator, const Look *look, TiledPoint cell, int32_t *number)
{
    TiledAnimation animation = {0};
    bool played = play(animator, look, &animation);
    if (played) {
        *number = file_animation(animator, &animation);
    } else if (animation.frames.count > TILED_MOST_FRAMES) {
        diag_error(animator->cx, animator->map->at,
                   "the animated tiles in cell %u,%u take more than %d frames to come round together\n"
                   "Give animations that lie over each other the same length.",
                   cell.x, cell.y, TILED_MOST_FRAMES);
    } else {
        animations_report_excess(animator->cx, animator->map);
    }
    return played;
}

bool animations_find(Context *cx, TiledMap *map, const Looks *looks)
{
    Animator animator = {cx, context_scratch(cx), map, {.size = sizeof(XXH128_hash_t)}, 0};
    int32_t *numbers = NEW_ARRAY(animator.scratch, int32_t, looks->all.count);
    bool found = true;
    for (uint32_t i = 0; found && i < map->columns * map->rows; i++) {
        const Look *look = &looks->all.items[looks->grid.numbers[i]];
        if (look->moves) {
            TiledPoint cell = {(uint16_t)(i % map->columns), (uint16_t)(i / map->columns)};
            int32_t *number = &numbers[looks->grid.numbers[i]];
            found = look->first_cell != i || animate(&animator, look, cell, number);
            if (found && *number != STILL) {
                VEC_PUSH(cx, &map->animations.items[*number].cells, cell);
            }
        }
    }
    context_free(animator.scratch);
    return found;
}
