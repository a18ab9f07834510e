/* A frame of the overworld, and its coming and going. */
#include "gb/lib/frame.h"

#include "gb/lib/joypad.h"
#include "gb/lib/palette.h"
#include "gb/lib/shades.h"
#include "gb/lib/sprites.h"
#include "gb/lib/torch.h"
#include "gb/rpg/world/internal.h"

enum { FRAMES_A_FADE_LEVEL = 2 };

/* In lines of the LCD on a DMG. */
enum {
    LINES_OF_MUSIC = 8,
    LINES_OF_FADE = 6,
    LINES_OF_MOVING_TORCH = 28,
    LINES_OF_STILL_FRAME = 18, /* before it comes to anything that can wait */
};

bool world_is_shown, fade_is_held;
uint8_t frame_presses, frame_last_direction;

bool frame_has_time(uint8_t lines)
{
    /* The sprites are still to be drawn, and the torch's interrupts slow all down. */
    lines += (uint8_t)(LINES_OF_MUSIC + puppet_count + (uint8_t)(puppet_count >> 2));
    if (palette_fade) {
        lines += LINES_OF_FADE;
    }
    if (dark_radius) {
        lines += (uint8_t)((uint8_t)(dark_radius >> 1) + (torch_is_stale() ? LINES_OF_MOVING_TORCH : 0));
    }
    uint8_t line = LY;
    return line >= SCREEN_HEIGHT || (uint8_t)(SCREEN_HEIGHT - line) > lines;
}

static void draw_sprites(void)
{
    shadow_oam_used = 0;
    if (dark_radius) {
        torch_draw();
    }
    puppets_draw();
}

void world_frame(void) BANKED
{
    static uint8_t fade_timer;
    if (world_is_shown) {
        bool is_busy = walk_hero();
        puppets_advance();
        camera_update();
        is_busy |= map_has_drawn;
        walk_others(is_busy);
        cast_update(is_busy);
        draw_sprites();
        if (palette_fade && !fade_is_held && ++fade_timer == FRAMES_A_FADE_LEVEL) {
            fade_timer = 0;
            fade_set((palette_fade & FADE_LEVEL) > 1 ? palette_fade - 1 : 0);
        }
    }
    frame_wait();
    if (map_behind) {
        map_catch_up();
    }
    frame_presses |= joypad_pressed;
    if (joypad_pressed & KEYS_PAD) {
        frame_last_direction = joypad_pressed & KEYS_PAD;
    }
}

bool world_pace(uint8_t lines) BANKED
{
    uint8_t frames = 0;
    lines += LINES_OF_STILL_FRAME;
    /* The next frame may have an edge to draw or to catch up on too. The one after that must do. */
    for (; frames < 2 && !palette_fade && (!frame_has_time(lines) || camera_nears_edge()); frames++) {
        world_frame();
    }
    return frames;
}

void world_leave(bool fade) BANKED
{
    if (fade) {
        fade_set(palette_fade & FADE_LEVEL);
        fade_out(FADE_BLACK);
    }
    world_is_shown = false;
    dark_end();
    map_hide();
    sprites_begin();
    sprites_end();
}

void world_return(void) BANKED
{
    if (world_is_shown) {
        return;
    }
    screen.lcdc = (screen.lcdc & LCDC_WINDOW_ON) | LCDC_WINDOW_MAP_1 | LCDC_OBJ_8X16 | LCDC_OBJ_ON;
    palette_shades.bgp = SHADES_BGP;
    palette_shades.obp0 = SHADES_OBP0;
    palette_shades.obp1 = SHADES_OBP1;
    map_may_lag = true;
    dark_begin();
    camera_show();
    cast_show();
    draw_sprites();
    fade_set(fade_is_held ? FADE_FULL | FADE_SPARES_WINDOW : palette_fade);
    world_is_shown = true;
}

void arrive(const Spot *spot)
{
    world_leave(true);
    game_state.torch = TORCH_AS_ON_MAP;
    game_state.hero.map = spot->map;
    game_state.hero.x = spot->x;
    game_state.hero.y = spot->y;
    enter_map();
    world_return();
}

void world_go(PlaceId place) BANKED
{
    PlaceRecord record;
    read_place(place, &record);
    Spot spot = {PLACE_MAP(place), record.foot.x, record.foot.y, 0};
    if (spot.map != game_state.hero.map) {
        arrive(&spot);
        return;
    }
    /* Within a map, the actors stay as they are. */
    world_leave(true);
    *CELL_OF(HERO) = record.foot;
    game_state.hero.x = spot.x;
    game_state.hero.y = spot.y;
    cast_place(HERO);
    camera_reset();
    world_return();
}

void world_fade(bool out) BANKED
{
    fade_is_held = out;
    for (uint8_t level = palette_fade & FADE_LEVEL; out && level < FADE_FULL;) {
        fade_set(FADE_SPARES_WINDOW | ++level);
        for (uint8_t frames = 0; frames < 2 * FRAMES_A_FADE_LEVEL; frames++) {
            world_frame();
        }
    }
    if (out) {
        fade_set(FADE_SPARES_WINDOW | FADE_FULL);
    }
    while (!out && palette_fade && world_is_shown) {
        world_frame();
    }
}
