/* The nearest free cell might be walled in, or past a locked gate. A way into the map is not walled in. */
#include "gb/lib/banked.h"
#include "gb/lib/map.h"
#include "gb/rpg/saves/internal.h"

static bool is_free(uint16_t x, uint16_t y)
{
    if (x >= map_header.columns || y >= map_header.rows) {
        return false;
    }
    uint8_t kind = map_cell(x, y);
    return !CELL_IS_SOLID(kind);
}

static uint16_t apart(uint16_t a, uint16_t b)
{
    return a > b ? a - b : b - a;
}

static bool is_walled_in(const SavesTables *tables, const Spot *hero)
{
    Enclosure enclosure;
    Cell turn;
    bool inside = false;
    far_copy(&enclosure, &tables->enclosures, (uint16_t)(hero->map * sizeof enclosure), sizeof enclosure);
    for (uint16_t i = 0; i < enclosure.count; i++) {
        far_copy(&turn, &enclosure.turns, (uint16_t)(i * sizeof turn), sizeof turn);
        if (turn.y > hero->y || (turn.y == hero->y && turn.x > hero->x)) {
            break;
        }
        inside = !inside;
    }
    return inside;
}

static bool find_haven(const SavesTables *tables, Spot *hero)
{
    uint16_t range[2];
    uint16_t nearest = UINT16_MAX;
    Cell haven;
    Cell from = {hero->x, hero->y};
    far_copy(range, &tables->first_havens, (uint16_t)(hero->map * sizeof *range), sizeof range);
    for (uint16_t i = range[0]; i < range[1]; i++) {
        far_copy(&haven, &tables->havens, (uint16_t)(i * sizeof haven), sizeof haven);
        uint16_t distance = apart(haven.x, from.x) + apart(haven.y, from.y);
        if (distance < nearest && is_free(haven.x, haven.y)) {
            nearest = distance;
            hero->x = haven.x;
            hero->y = haven.y;
        }
    }
    return nearest != UINT16_MAX;
}

void saves_land(bool needs_way_out) BANKED
{
    Spot *hero = &game_state.hero;
    if (hero->map != NO_ID) {
        MapRecord record;
        SavesTables tables;
        far_copy(&tables, &saves_root, 0, offsetof(SavesTables, name_mask));
        far_copy(&record, &world_root.maps, (uint16_t)(hero->map * sizeof record), sizeof record);
        map_open(&record.map, &game_state.looks[record.first_site]);
        bool may_stay = is_free(hero->x, hero->y) && !(needs_way_out && is_walled_in(&tables, hero));
        if (may_stay || find_haven(&tables, hero)) {
            return;
        }
    }
    *hero = world_root.start;
    game_state.torch = TORCH_AS_ON_MAP;
}
