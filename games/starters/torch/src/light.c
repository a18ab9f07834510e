#include "light.h"

#include "gb/lib/all.h"
#include "gb/lib/shades.h"
#include "gb/lib/torch.h"

enum { RING_WIDTH = 16 };

Light light = {METHOD_SCANLINE, 31, true, 0};

static const char *const method_names[METHODS] = {"Scanline method", "Sprite priority",
                                                  "Sprite priority, dimmed"};

static const struct {
    const char *name;
    uint8_t leaves_out;
} layers[] = {
    {"The whole mask", 0},
    {"Dark tiles alone", TORCH_NO_WINDOW | TORCH_NO_SPRITES},
    {"The window alone", TORCH_NO_TILES | TORCH_NO_SPRITES},
    {"Sprites alone", TORCH_NO_TILES | TORCH_NO_WINDOW},
};

static uint8_t largest_radius(void)
{
    return light.method == METHOD_SCANLINE ? TORCH_LARGEST : GLOW_LARGEST;
}

static void change_radius(void)
{
    static const uint8_t radii[] = {TORCH_SMALLEST, 24, 31, 40, TORCH_LARGEST};
    uint8_t i = 0;
    while (i < COUNT_OF(radii) && radii[i] <= light.radius) {
        i++;
    }
    light.radius = i < COUNT_OF(radii) && radii[i] <= largest_radius() ? radii[i] : radii[0];
    text_add_string("Radius ");
    text_add_number(light.radius);
}

bool light_take_keys(void)
{
    if (!(joypad_pressed & (KEY_A | KEY_B | KEY_SELECT | KEY_START))) {
        return false;
    }
    text_clear();
    if (joypad_pressed & KEY_A) {
        change_radius();
    } else if (joypad_pressed & KEY_START) {
        light.method = (uint8_t)(light.method + 1) % METHODS;
        light.radius = light.radius > largest_radius() ? 31 : light.radius;
        text_add_string(method_names[light.method]);
    } else if (light.method != METHOD_SCANLINE) {
        text_add_string("Only with scanlines");
    } else if (joypad_pressed & KEY_B) {
        light.ring = !light.ring;
        text_add_string(light.ring ? "Ring on" : "Ring off");
    } else {
        light.layer = (uint8_t)(light.layer + 1) % COUNT_OF(layers);
        text_add_string(layers[light.layer].name);
    }
    return true;
}

void light_start(int16_t view_x, int16_t view_y)
{
    palette_shades.bgp = SHADES_BGP;
    palette_shades.obp1 = SHADES_OBP1;
    if (light.method == METHOD_SCANLINE) {
        torch_leaves_out = layers[light.layer].leaves_out;
        torch_on(light.radius,
                 light.ring && light.radius > RING_WIDTH ? light.radius - RING_WIDTH : light.radius);
        torch_move(torch_x, torch_y);
        map_show(view_x, view_y);
    } else {
        torch_off();
        map_show(view_x, view_y);
        glow_on(light.radius, light.method == METHOD_DIM_GLOW);
    }
}
