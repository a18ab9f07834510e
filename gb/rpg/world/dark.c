/* Dark maps, where the hero carries the torch. */
#include "gb/lib/sprites.h"
#include "gb/lib/torch.h"
#include "gb/lib/window.h"
#include "gb/rpg/ui/dialogue.h"
#include "gb/rpg/world/internal.h"

uint8_t dark_radius;

static uint8_t wanted_radius(void)
{
    uint8_t radius = game_state.torch == TORCH_AS_ON_MAP ? map_record.torch : game_state.torch;
    return radius == TORCH_IS_OFF ? 0 : radius;
}

void dark_begin(void)
{
    dark_radius = wanted_radius();
    puppet_limit = PUPPETS;
    if (dark_radius) {
        dialogue_drop();
        torch_sprites = actor_count < 7 ? (uint8_t)(OAM_ENTRIES - 2 * actor_count) : TORCH_FEWEST_SPRITES;
        torch_on_plain(dark_radius);
        window_begin(TORCH_TEXT_MAP, VRAM_FIRST_WINDOW_TILE, 0);
        cast_limit(TORCH_FIRST_TILE / SHEET_FRAME_TILES);
    }
}

void dark_end(void)
{
    if (dark_radius) {
        dialogue_drop();
        dark_radius = 0;
        torch_off();
    }
}

/* While the camera is elsewhere, the light waits at the edge of the screen. */
static uint8_t bring_on_screen(int16_t position, int16_t period, uint8_t size)
{
    position = (int16_t)(position < 0 ? position + period : position - period);
    return position < 0 ? 0 : position < size ? (uint8_t)position : size - 1;
}

void dark_follow(int16_t view_x, int16_t view_y)
{
    static uint16_t x, y;
    x = (uint16_t)(puppets[0].x + 8 - view_x);
    y = (uint16_t)(puppets[0].y + 8 - view_y);
    if (x >= SCREEN_WIDTH) {
        x = bring_on_screen((int16_t)x, puppet_view.period_x, SCREEN_WIDTH);
    }
    if (y >= SCREEN_HEIGHT) {
        y = bring_on_screen((int16_t)y, puppet_view.period_y, SCREEN_HEIGHT);
    }
    torch_move((uint8_t)x, (uint8_t)y);
}

uint8_t *world_text_map(void) BANKED
{
    return dark_radius ? TORCH_TEXT_MAP : TILE_MAP_1;
}

void world_set_torch(uint8_t radius) BANKED
{
    game_state.torch = radius;
    if (world_is_shown && wanted_radius() != dark_radius) {
        world_leave(true);
        world_return();
    }
}
