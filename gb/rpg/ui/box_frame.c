/* In bank 0, as a Hook must be. */
#include "gb/rpg/ui/box.h"
#include "gb/rpg/world/world.h"

/* In lines of the LCD. The margin covers a busier frame of the world's, and drawing that runs on. */
enum { MARGIN = 56, LEAST = 16 };
/* The torch keeps VRAM shut for up to 33 lines at a time. */
enum { MARGIN_OF_TORCH = 33 };

void box_frame(void)
{
    uint8_t line = LY;
    world_frame();
    uint8_t spare = (uint8_t)((line < SCREEN_HEIGHT ? line : 0) + idle_lines);
    uint8_t margin = window.map == TILE_MAP_1 ? MARGIN : MARGIN + MARGIN_OF_TORCH;
    window.busy_until = spare > (uint8_t)(margin + LEAST) ? (uint8_t)(spare - margin) : LEAST;
}
