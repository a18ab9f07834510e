/* What is at a cell. */
#include "gb/rpg/world/internal.h"

void read_place(PlaceId place, PlaceRecord *record)
{
    MapRecord other;
    const MapRecord *map = &map_record;
    if (PLACE_MAP(place) != game_state.hero.map) {
        far_copy(&other, &world_root.maps, (uint16_t)(PLACE_MAP(place) * sizeof other), sizeof other);
        map = &other;
    }
    uint8_t index = MIN(PLACE_INDEX(place), map->place_count);
    far_copy(record, &map->places, (uint16_t)(index * sizeof *record), sizeof *record);
}

/* spans.s */
extern PlaceSpan span_found;
void spans_find(Far *spans, uint16_t x);
_Static_assert(sizeof(PlaceSpan) == 12, "spans.s steps by it");

static void add_door(const Cell *cell, PlacesHere *here)
{
    here->has_door = true;
    here->door.map = span_found.to_map;
    here->door.x =
        (uint16_t)(span_found.to.x + (span_found.flags & SPAN_SLIDES ? cell->x - span_found.x : 0));
    here->door.y = span_found.to.y;
}

void places_at(const Cell *cell, PlacesHere *here)
{
    static Far spans;
    static uint8_t count, zone;
    count = 0;
    zone = NO_ZONE;
    here->actor_bits = 0;
    here->has_door = false;
    far_copy(&spans, &map_record.span_rows, (uint16_t)(cell->y * sizeof spans), sizeof spans);
    for (;;) {
        spans_find(&spans, cell->x);
        if (span_found.zone < zone) {
            zone = span_found.zone;
        }
        if (span_found.place == WHOLE_MAP) {
            break;
        }
        if (span_found.flags & SPAN_ACTOR) {
            here->actor_bits |= (uint16_t)(1u << count);
        }
        if (span_found.flags & SPAN_DOOR && !here->has_door) {
            add_door(cell, here);
        }
        here->places[count++] = span_found.place;
    }
    here->count = count;
    here->zone = zone;
}

bool world_is_at(PlaceId place) BANKED
{
    if (PLACE_MAP(place) != game_state.hero.map) {
        return false;
    }
    if (PLACE_INDEX(place) == WHOLE_MAP) {
        return true;
    }
    PlacesHere here;
    places_at(CELL_OF(HERO), &here);
    while (here.count) {
        if (here.places[--here.count] == PLACE_INDEX(place)) {
            return true;
        }
    }
    return false;
}
