/* A second, smaller circle for every other frame. */
#include "gb/lib/banked.h"
#include "gb/lib/torch/internal.h"

static Circle inner_circle;
extern uint8_t ring_pages[2][256];

void torch_on(uint8_t outer, uint8_t inner) BANKED
{
    torch_on_plain(outer);
    if (inner < torch_circle.radius && torch_circle.radius > TORCH_SMALLEST) {
        const Band *last = &torch_circle.bands[torch_circle.band_count - 1];
        circle_plan(&inner_circle, inner, (uint8_t)(last->tile + 2 * last->arc_count));
        torch_turns[1].circle = &inner_circle;
        torch_turns[0].page = (uint8_t)((uintptr_t)ring_pages[0] >> 8);
        torch_turns[1].page = (uint8_t)((uintptr_t)ring_pages[1] >> 8);
    }
}
