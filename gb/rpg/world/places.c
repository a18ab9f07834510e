/* What is at a cell. */
#include "gb/rpg/world/internal.h"

void read_place(PlaceId place, PlaceRecord *record)
{
    static MapRecord other;
    const MapRecord *map = &map_record;
    if (PLACE_MAP(place) != game_state.hero.map) {
        far_copy(&other, &world_root.maps, (uint16_t)(PLACE_MAP(place) * sizeof other), sizeof other);
        map = &other;
    }
    uint8_t index = MIN(PLACE_INDEX(place), map->place_count);
    far_copy(record, &map->places, (uint16_t)(index * sizeof *record), sizeof *record);
}

static void add_span(const PlaceSpan *span, uint16_t within, PlacesHere *here)
{
    if (span->flags & SPAN_ACTOR) {
        here->actor_bits |= (uint16_t)(1u << here->count);
    }
    here->places[here->count++] = span->place;
    if (span->zone < here->zone) {
        here->zone = span->zone;
    }
    if (span->flags & SPAN_DOOR && !here->has_door) {
        here->has_door = true;
        here->door.map = span->to_map;
        here->door.x = (uint16_t)(span->to.x + (span->flags & SPAN_SLIDES ? within : 0));
        here->door.y = span->to.y;
    }
}

/* spans.s */
void spans_pass(SpanRow *row, uint16_t x);
_Static_assert(sizeof(PlaceSpan) == 12 && offsetof(SpanRow, count) == 4, "spans.s knows these");

void places_at(const Cell *cell, PlacesHere *here)
{
    static SpanRow row;
    static PlaceSpan span;
    static uint16_t x;
    here->count = 0;
    here->actor_bits = 0;
    here->has_door = false;
    here->zone = map_record.zone;
    far_copy(&row, &map_record.span_rows, (uint16_t)(cell->y * sizeof row), sizeof row);
    x = cell->x;
    while (row.count) {
        spans_pass(&row, x);
        if (!row.count) {
            return;
        }
        far_copy(&span, &row.spans, 0, sizeof span);
        far_seek(&row.spans, sizeof span);
        row.count--;
        if ((uint16_t)(x - span.x) < span.length) {
            add_span(&span, x - span.x, here);
        }
    }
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
