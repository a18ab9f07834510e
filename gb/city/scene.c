#include "gb/lib/banked.h"

#include "clock.h"
#include "game.h"
#include "gb/lib/hardware.h"
#include "scene.h"

#include <string.h>

enum { PERSON_X = 56, DEMAND_X = 144, DEMAND_PITCH = 5, SOME_DEMAND = 24, MUCH_DEMAND = 120 };

void scene_hide(void) BANKED
{
    memset(shadow_oam, 0, sizeof shadow_oam);
    vehicles_clear();
}

void scene_dress(OamEntry *entry, uint8_t sprite, uint8_t flips) BANKED
{
    entry->tile = sprite;
    entry->attributes = city_layout.sprite_palettes[sprite] | SPRITES_IN_BANK_1 | flips;
}

static void show_icon(uint8_t number, uint8_t x, uint8_t y, uint8_t sprite)
{
    OamEntry *entry = &shadow_oam[OAM_STATUS + number];
    entry->x = x + OAM_LEFT;
    entry->y = y + VIEW_HEIGHT + OAM_TOP;
    scene_dress(entry, sprite, 0);
}

void scene_show_status(void) BANKED
{
    show_icon(0, 0, 4, clock_paused ? SPRITE_SPEED : SPRITE_SPEED + 1 + clock_speed);
    show_icon(1, PERSON_X, 4, SPRITE_PERSON);
    for (uint8_t zone = 0; zone < ZONE_COUNT; zone++) {
        int16_t demand = city_totals.demand[zone];
        uint8_t height = demand <= 0 ? 0 : demand < SOME_DEMAND ? 1 : demand < MUCH_DEMAND ? 2 : 3;
        show_icon(2 + zone, (uint8_t)(DEMAND_X + DEMAND_PITCH * zone), 16,
                  (uint8_t)(SPRITE_DEMAND + 4 * zone + height));
    }
}
