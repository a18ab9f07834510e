/* A hero who carries a light round a dungeon. */
#include "assets.h"
#include "gb/lib/all.h"
#include "gb/lib/shades.h"
#include "gb/lib/torch.h"
#include "light.h"

enum { HALF = 8, CAPTION_ROWS = 3, CAPTION_FRAMES = 120 };
#define VIEW_X ((int16_t)(x - SCREEN_WIDTH / 2))
#define VIEW_Y ((int16_t)(y - SCREEN_HEIGHT / 2))

/* The hero's centre, in the map's pixels. */
uint16_t x = CRYPT_START_X + HALF, y = CRYPT_START_Y + HALF;
static uint8_t stride_left, first_pose, pose;
static int16_t dx, dy;
static uint8_t caption_left;

static const int16_t across[FACINGS] = {0, -1, 1, 0}, down[FACINGS] = {1, 0, 0, -1};

/* A stride goes from one cell of the map to the next, so the map is asked only once for each. */
static void begin_stride(void)
{
    uint8_t facing = joypad_held & KEY_LEFT    ? FACING_LEFT
                     : joypad_held & KEY_RIGHT ? FACING_RIGHT
                     : joypad_held & KEY_UP    ? FACING_UP
                                               : FACING_DOWN;
    pose = first_pose = WALK_FRAME(facing, 0);
    dx = across[facing];
    dy = down[facing];
    uint16_t column = (uint16_t)(x / CRYPT_MAP_CELL + dx);
    uint16_t row = (uint16_t)(y / CRYPT_MAP_CELL + dy);
    if (column < CRYPT_MAP_WIDTH / CRYPT_MAP_CELL && row < CRYPT_MAP_HEIGHT / CRYPT_MAP_CELL &&
        map_cell(column, row) != CELL_SOLID) {
        stride_left = CRYPT_MAP_CELL;
    }
}

/* The view stops at the map's edges, and from there on the light moves across the screen. */
enum {
    LEFT = SCREEN_WIDTH / 2,
    RIGHT = CRYPT_MAP_WIDTH - LEFT,
    TOP = SCREEN_HEIGHT / 2,
    BOTTOM = CRYPT_MAP_HEIGHT - TOP
};

static uint8_t screen_x(void)
{
    return x < LEFT ? (uint8_t)x : x > RIGHT ? (uint8_t)(x - RIGHT + LEFT) : LEFT;
}

static uint8_t screen_y(void)
{
    return y < TOP ? (uint8_t)y : y > BOTTOM ? (uint8_t)(y - BOTTOM + TOP) : TOP;
}

static void walk(void)
{
    pose = first_pose + ((uint8_t)(--stride_left >> 3) & (WALK_STEPS - 1));
    if (dx) {
        x = (uint16_t)(x + dx);
        torch_move(screen_x(), torch_y);
    } else {
        y = (uint16_t)(y + dy);
        torch_move(torch_x, screen_y());
    }
    map_scroll(VIEW_X, VIEW_Y);
}

static void draw(void)
{
    sprites_begin();
    if (light.method == METHOD_SCANLINE) {
        torch_draw();
    }
    sprite_show(&hero_sprite, pose, torch_x - HALF, torch_y - HALF);
    if (light.method != METHOD_SCANLINE) {
        glow_draw(torch_x, torch_y);
    }
    sprites_end();
}

/* Shows the text that has been composed, under the new light. */
static void relight(void)
{
    fade_set(FADE_BLACK | FADE_FULL);
    window_show(0);
    frame_wait();
    light_start(VIEW_X, VIEW_Y);
    bool under_torch = light.method == METHOD_SCANLINE;
    window_begin(under_torch ? TORCH_TEXT_MAP : TILE_MAP_1, VRAM_FIRST_WINDOW_TILE, 0);
    window.busy_until = WINDOW_NEVER_WAITS;
    window_frame(0, 0, SCREEN_WIDTH / 8, CAPTION_ROWS);
    window_print(1, 1, SCREEN_WIDTH / 8 - 2, WINDOW_CENTRE);
    window_show(CAPTION_ROWS * 8);
    caption_left = CAPTION_FRAMES;
    /* On the DMG the glow darkens text along with the map, so there the caption goes before it. */
    if (!under_torch && !is_cgb) {
        uint8_t dark = palette_shades.bgp;
        palette_shades.bgp = SHADES_BGP;
        fade_set(FADE_BLACK | FADE_FULL | FADE_SPARES_WINDOW);
        frames_wait(CAPTION_FRAMES / 3);
        palette_shades.bgp = dark;
        window_show(0);
    }
    fade_set(0);
}

int main(void)
{
    sprite_load(&hero_sprite);
    map_open(&crypt_map, NULL);
    torch_move(screen_x(), screen_y());
    light_start(VIEW_X, VIEW_Y);
    for (;;) {
        /* Sprites stay as they are, so a steady glow needs no drawing. */
        static bool changes;
        changes = light.method == METHOD_SCANLINE || joypad_held || stride_left;
        if (joypad_pressed && light_take_keys()) {
            relight();
            changes = true;
        }
        if (caption_left && --caption_left == 0) {
            window_show(0);
        }
        if (!stride_left && joypad_held & KEYS_PAD) {
            begin_stride();
        }
        if (stride_left) {
            walk();
        }
        if (changes) {
            draw();
        }
        frame_wait();
    }
}
