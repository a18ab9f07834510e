#include "assets.h"
#include "gb/lib/all.h"

int16_t x = MEADOW_START_X, y = MEADOW_START_Y; /* the hero's top left, in the map's pixels */
uint8_t facing = FACING_DOWN;

int main(void)
{
    sprite_load(&hero_sprite);
    map_open(&meadow_map, NULL);
    map_show(x - 72, y - 64);
    for (;;) {
        int8_t dx = joypad_held & KEY_LEFT ? -1 : joypad_held & KEY_RIGHT ? 1 : 0;
        int8_t dy = joypad_held & KEY_UP ? -1 : joypad_held & KEY_DOWN ? 1 : 0;
        if (dx || dy) {
            facing = dx < 0 ? FACING_LEFT : dx > 0 ? FACING_RIGHT : dy < 0 ? FACING_UP : FACING_DOWN;
            /* The cell of 16 pixels that the feet would be in. */
            if (map_cell((uint16_t)(x + dx + 8) / 16, (uint16_t)(y + dy + 12) / 16) != CELL_SOLID) {
                x += dx;
                y += dy;
            }
        }
        map_scroll(x - 72, y - 64);

        sprites_begin();
        sprite_show(&hero_sprite, WALK_FRAME(facing, dx || dy ? frame_count / 8 : 0), x - map_x, y - map_y);
        sprites_end();
        frame_wait();
    }
}
