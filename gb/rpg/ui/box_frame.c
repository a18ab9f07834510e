/* In bank 0, as a Hook must be. */
#include "gb/rpg/ui/box.h"
#include "gb/rpg/world/world.h"

/* In lines of the LCD. The margin covers a busier frame of the world's, and drawing that runs on. */
enum { MARGIN = 56, LEAST = 16 };

void box_frame(void)
{
    uint8_t line = LY;
    world_frame();
    uint8_t spare = (uint8_t)((line < SCREEN_HEIGHT ? line : 0) + idle_lines);
    window.busy_until = spare > MARGIN + LEAST ? (uint8_t)(spare - MARGIN) : LEAST;
}
