/* The cells that objects cover. A shape covers a cell when it holds the cell's centre, so an object that sits
 * a few pixels off the grid does not spill into its neighbours. */
#include "formats/tiled/document.h"

/* Cells looked at, times corners: 64 objects that each cover the largest map. */
enum { MOST_WORK = 16 << 20 };

/* An object on the map, measured in cells. */
typedef struct {
    Context *cx;
    const TiledMap *map;
    const MapObject *object;
    Vector pivot, turn;
    Vector middle, half; /* of a rectangle or an ellipse, from the pivot and before the turn */
    VEC(Vector) corners;
    uint64_t work;
} Outline;

static Box grid_of(const TiledMap *map)
{
    return (Box){0, 0, (int32_t)map->columns, (int32_t)map->rows};
}

static Vector on_map(const Outline *outline, Vector from_pivot)
{
    return vector_add(outline->pivot, vector_turn(from_pivot, outline->turn));
}

static void trace(Outline *outline, const Layer *layer, const MapObject *object)
{
    double cell = outline->map->cell;
    Vector pivot = vector_add(layer->offset, object->position), corner = map_object_corner(object);
    Vector size = object->shape <= SHAPE_ELLIPSE ? object->size : (Vector){0, 0};
    outline->object = object;
    outline->pivot = (Vector){pivot.x / cell, pivot.y / cell};
    outline->turn = vector_of_turn(object->degrees);
    outline->middle = (Vector){(corner.x + size.x / 2) / cell, (corner.y + size.y / 2) / cell};
    /* A thin wall still covers the row of cells that it lies in. */
    outline->half = (Vector){MAX(size.x / cell, 1) / 2, MAX(size.y / cell, 1) / 2};
    outline->corners.count = 0;
    for (size_t i = 0; object->shape >= SHAPE_POLYGON && i < object->corners.count; i++) {
        Vector point = object->corners.items[i];
        VEC_PUSH(outline->cx, &outline->corners, on_map(outline, (Vector){point.x / cell, point.y / cell}));
    }
    if (object->shape == SHAPE_POLYGON) {
        Vector first = outline->corners.items[0];
        VEC_PUSH(outline->cx, &outline->corners, first);
    }
}

static bool holds(const Outline *outline, Vector point)
{
    if (outline->object->shape == SHAPE_POLYGON) {
        bool inside = false;
        for (size_t i = 1; i < outline->corners.count; i++) {
            Vector a = outline->corners.items[i - 1], b = outline->corners.items[i];
            inside ^= (a.y >= point.y) != (b.y >= point.y) &&
                      point.x <= a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
        }
        return inside;
    }
    Vector local =
        vector_turn_back((Vector){point.x - outline->pivot.x, point.y - outline->pivot.y}, outline->turn);
    double x = (local.x - outline->middle.x) / outline->half.x,
           y = (local.y - outline->middle.y) / outline->half.y;
    return outline->object->shape == SHAPE_ELLIPSE ? x * x + y * y <= 1
                                                   : x > -1 && x <= 1 && y > -1 && y <= 1;
}

static TiledPoint nearest_cell(const TiledMap *map, Vector point)
{
    return (TiledPoint){(uint16_t)MAX(0, MIN(point.x, map->columns - 1)),
                        (uint16_t)MAX(0, MIN(point.y, map->rows - 1))};
}

static void add_cell(const Outline *outline, Vector point, TiledPoints *cells)
{
    if (box_area(box_overlap(box_include((Box){0}, point), grid_of(outline->map)))) {
        VEC_PUSH(outline->cx, cells, nearest_cell(outline->map, point));
    }
}

static void cover_area(Outline *outline, TiledPoints *cells)
{
    Box box = {0};
    for (int i = 0; outline->corners.count == 0 && i < 4; i++) {
        Vector reach = {i & 1 ? outline->half.x : -outline->half.x,
                        i & 2 ? outline->half.y : -outline->half.y};
        box = box_include(box, on_map(outline, vector_add(outline->middle, reach)));
    }
    VEC_EACH (corner, &outline->corners) {
        box = box_include(box, *corner);
    }
    box = box_overlap(box, grid_of(outline->map));
    outline->work += box_area(box) * MAX(outline->corners.count / 4, 1);
    for (int32_t y = box.top; outline->work <= MOST_WORK && y < box.bottom; y++) {
        for (int32_t x = box.left; x < box.right; x++) {
            if (holds(outline, (Vector){x + 0.5, y + 0.5})) {
                VEC_PUSH(outline->cx, cells, (TiledPoint){(uint16_t)x, (uint16_t)y});
            }
        }
    }
}

int tiled_point_order(const void *a, const void *b)
{
    const TiledPoint *p = a, *q = b;
    return p->y != q->y ? p->y - q->y : p->x - q->x;
}

static void cover_line(Outline *outline, TiledPoints *cells)
{
    for (size_t i = 0; i < outline->corners.count; i++) {
        Vector a = outline->corners.items[i ? i - 1 : 0], b = outline->corners.items[i];
        uint32_t steps = (uint32_t)ceil(fabs(b.x - a.x) + fabs(b.y - a.y)) + 1;
        outline->work += 16 * (uint64_t)steps;
        for (uint32_t step = 1; outline->work <= MOST_WORK && step <= steps; step++) {
            add_cell(outline, (Vector){a.x + (b.x - a.x) * step / steps, a.y + (b.y - a.y) * step / steps},
                     cells);
        }
    }
    VEC_SORT(cells, tiled_point_order);
    size_t kept = 0;
    VEC_EACH (cell, cells) {
        if (kept == 0 || tiled_point_order(cell, &cells->items[kept - 1]) != 0) {
            cells->items[kept++] = *cell;
        }
    }
    cells->count = kept;
}

static TiledPoint bottom_middle(const TiledPoints *cells)
{
    size_t first = cells->count - 1;
    while (first > 0 && cells->items[first - 1].y == VEC_LAST(cells)->y) {
        first--;
    }
    return cells->items[(first + cells->count - 1) / 2];
}

static TiledObject locate(Outline *outline)
{
    const MapObject *object = outline->object;
    TiledObject place = {.name = object->name, .type = object->type, .at = object->at};
    place.properties = properties_with_values(outline->cx, &object->properties);
    if (object->shape != SHAPE_POINT && object->shape != SHAPE_POLYLINE) {
        cover_area(outline, &place.cells);
    }
    if (place.cells.count == 0 && outline->corners.count > 0) {
        cover_line(outline, &place.cells);
    } else if (place.cells.count == 0) {
        add_cell(outline, on_map(outline, outline->middle), &place.cells);
    }
    VEC_EACH (corner, &outline->corners) {
        VEC_PUSH(outline->cx, &place.path, nearest_cell(outline->map, *corner));
    }
    if (place.cells.count > 0) {
        place.foot = place.path.count ? place.path.items[0] : bottom_middle(&place.cells);
    }
    return place;
}

bool places_find(Context *cx, TiledMap *map)
{
    Outline outline = {.cx = cx, .map = map};
    VEC_EACH (layer, &map->document->layers) {
        VEC_EACH (object, &layer->objects) {
            trace(&outline, layer, object);
            TiledObject place = locate(&outline);
            if (outline.work > MOST_WORK) {
                diag_error(cx, object->at,
                           "this map's objects cover more than %d cells in all\nUse fewer or smaller shapes.",
                           MOST_WORK);
                return false;
            }
            /* An actor blocks the cell that it is in, not the one that it came from. */
            bool stays = layer->visible && !tiled_property(&place.properties, "sprite");
            uint8_t flags =
                (layer->is_solid ? TILED_SOLID : 0) | (stays ? properties_flags(&object->properties) : 0);
            VEC_EACH (cell, &place.cells) {
                map->flags[cell->y * map->columns + cell->x] |= flags;
            }
            if (*place.name || place.properties.count > 0) {
                VEC_PUSH(cx, &map->objects, place);
            }
        }
    }
    return true;
}
