#include "gb/lib/palette.h"

#include "gb/lib/banked.h"
#include "gb/lib/frame.h"
#include "gb/lib/shades.h"
#include "gb/lib/vram.h"

#include <string.h>

uint16_t palette_colors[PALETTE_COUNT][PALETTE_COLORS];
Shades palette_shades;
uint8_t palette_fade;
bool palette_shares_window, palette_has_spare;
static uint16_t eighth[PALETTE_COLORS];

/* As palette_commit.s reads it. */
struct {
    Shades shades;
    uint8_t window_bgp;
    bool colors_changed;
    uint16_t colors[PALETTE_COUNT + 1][PALETTE_COLORS]; /* and the eighth */
} palette_shown;

static uint8_t fade_shades(uint8_t shades)
{
    /* Fading to black is fading the negative to white. */
    uint8_t negative = palette_fade & FADE_WHITE ? 0 : 0xFF;
    shades ^= negative;
    for (uint8_t level = palette_fade & FADE_LEVEL; level; level--) {
        shades -= (shades | shades >> 1) & 0x55;
    }
    return shades ^ negative;
}

/* Each level takes a quarter off each channel. */
static void fade_colors(void)
{
    uint16_t negative = palette_fade & FADE_WHITE ? RGB(31, 31, 31) : 0;
    uint8_t quarters = FADE_FULL - (palette_fade & FADE_LEVEL);
    uint16_t half_mask = quarters & 2 ? RGB(15, 15, 15) : 0;
    uint16_t quarter_mask = quarters & 1 ? RGB(7, 7, 7) : 0;
    uint16_t *color = (uint16_t *)palette_shown.colors;
    for (uint8_t left = (PALETTE_COUNT + 1) * PALETTE_COLORS; left; left--) {
        uint16_t half = (uint16_t)(*color ^ negative) >> 1;
        *color++ = (uint16_t)((half & half_mask) + (half >> 1 & quarter_mask)) ^ negative;
    }
}

void palette_update(void) BANKED
{
    palette_shown.shades.bgp = fade_shades(palette_shades.bgp);
    palette_shown.shades.obp0 = fade_shades(palette_shades.obp0);
    palette_shown.shades.obp1 = fade_shades(palette_shades.obp1);
    bool spared = palette_fade & FADE_SPARES_WINDOW;
    palette_shown.window_bgp = spared ? palette_shades.bgp : palette_shown.shades.bgp;
    if (!is_cgb) {
        return;
    }
    if (palette_fade & FADE_FULL) {
        memset(palette_shown.colors, palette_fade & FADE_WHITE ? 0xFF : 0, sizeof palette_shown.colors);
    } else {
        memcpy(palette_shown.colors, palette_colors, sizeof palette_colors);
        memcpy(palette_shown.colors[PALETTE_COUNT], eighth, sizeof eighth);
        if (palette_fade & FADE_LEVEL) {
            fade_colors();
        }
    }
    if (spared) {
        uint8_t first = palette_has_spare ? (uint8_t)SPARE_PALETTE : (uint8_t)WINDOW_PALETTE;
        memcpy(palette_shown.colors[first], palette_colors[first],
               (uint8_t)(WINDOW_PALETTE + 1 - first) * sizeof palette_colors[0]);
    }
    palette_shown.colors_changed = true;
}

/* Called by boot.s. */
void palette_start(void) BANKED;
void palette_start(void) BANKED
{
    static const uint16_t greys[PALETTE_COLORS] = {RGB(31, 31, 31), RGB(21, 21, 21), RGB(10, 10, 10), 0};
    for (uint8_t i = 0; i < PALETTE_COUNT; i++) {
        memcpy(palette_colors[i], greys, sizeof greys);
    }
    palette_shades.bgp = SHADES_BGP;
    palette_shades.obp0 = SHADES_OBP0;
    palette_shades.obp1 = SHADES_OBP1;
    palette_update();
}

void palette_load(uint8_t first, const Far *from, uint8_t count) BANKED
{
    far_copy(palette_colors[first], from, 0, (uint16_t)(count * sizeof palette_colors[0]));
    palette_update();
}

void palette_load_under_window(const Far *from, uint8_t count) BANKED
{
    palette_shares_window = count > WINDOW_PALETTE;
    palette_has_spare = count <= SPARE_PALETTE;
    if (palette_shares_window) {
        far_copy(eighth, from, WINDOW_PALETTE * sizeof eighth, sizeof eighth);
    }
    palette_load(0, from, MIN(count, WINDOW_PALETTE));
}

void palette_blacken_under_window(void) BANKED
{
    palette_shares_window = is_cgb;
    memset(eighth, 0, sizeof eighth);
    palette_update();
}

void fade_set(uint8_t fade) BANKED
{
    palette_fade = fade;
    palette_update();
}

void fade_out(uint8_t options) BANKED
{
    for (uint8_t level = palette_fade & FADE_LEVEL; level < FADE_FULL;) {
        fade_set(options | ++level);
        frames_wait(2);
    }
}

void fade_in(void) BANKED
{
    while (palette_fade & FADE_LEVEL) {
        frames_wait(2);
        fade_set(palette_fade - 1);
    }
    palette_fade = 0;
}
