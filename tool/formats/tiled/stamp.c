#include "formats/tiled/stamp.h"

/* A rectangle that is turned about a pivot. */
typedef struct {
    Vector pivot, turn;
    Vector corner, size; /* from the pivot, before the turn */
} Placement;

typedef struct {
    const TiledDocument *document;
    Box area;
    StampVisitor *visit;
    void *data;
} Walk;

static const Vector no_turn = {1, 0};

/* `origin` is 1 for a point, and 0 for a step between points. */
static Vector in_picture(const Placement *placement, uint32_t flips, Vector v, double origin)
{
    v = vector_turn_back(v, placement->turn);
    double x = (v.x - origin * placement->corner.x) / placement->size.x;
    double y = (v.y - origin * placement->corner.y) / placement->size.y;
    x = flips & GID_FLIP_X ? origin - x : x;
    y = flips & GID_FLIP_Y ? origin - y : y;
    return flips & GID_FLIP_DIAGONAL ? (Vector){y, x} : (Vector){x, y};
}

static Stamp place(const Layer *layer, TileRef tile, Placement placement)
{
    Stamp stamp = {.layer = layer, .tile = tile};
    if (placement.turn.x == 1) {
        Vector start = vector_add(placement.pivot, placement.corner);
        Box box = {coordinate_floor(start.x + 0.5), coordinate_floor(start.y + 0.5),
                   coordinate_floor(start.x + placement.size.x + 0.5),
                   coordinate_floor(start.y + placement.size.y + 0.5)};
        placement =
            (Placement){{box.left, box.top}, no_turn, {0, 0}, {box.right - box.left, box.bottom - box.top}};
        stamp.box = box;
    } else {
        for (int i = 0; i < 4; i++) {
            Vector corner = vector_add(placement.corner,
                                       (Vector){i & 1 ? placement.size.x : 0, i & 2 ? placement.size.y : 0});
            stamp.box =
                box_include(stamp.box, vector_add(placement.pivot, vector_turn(corner, placement.turn)));
        }
    }
    if (placement.size.x < 1 || placement.size.y < 1) {
        stamp.box = (Box){0};
        return stamp;
    }
    Vector first = {stamp.box.left + 0.5 - placement.pivot.x, stamp.box.top + 0.5 - placement.pivot.y};
    stamp.first = in_picture(&placement, tile.flips, first, 1);
    stamp.rightward = in_picture(&placement, tile.flips, (Vector){1, 0}, 0);
    stamp.downward = in_picture(&placement, tile.flips, (Vector){0, 1}, 0);
    return stamp;
}

static Stamp place_tile(const Layer *layer, TileRef tile, Placement placement)
{
    const Tileset *tileset = tile.tileset;
    Patch patch = tileset_patch(tileset, tile.id);
    Vector scale = {placement.size.x / patch.width, placement.size.y / patch.height};
    if (tileset->keeps_aspect) {
        scale.x = scale.y = MIN(scale.x, scale.y);
    }
    Vector size = {patch.width * scale.x, patch.height * scale.y};
    placement.corner.x += tileset->offset.x * scale.x + (placement.size.x - size.x) / 2;
    placement.corner.y += tileset->offset.y * scale.y + (placement.size.y - size.y) / 2;
    placement.size = size;
    if (tile.flips & GID_FLIP_DIAGONAL) {
        /* The bottom left corner stays where it is. */
        placement.corner.y += size.y - size.x;
        placement.size = (Vector){size.y, size.x};
    }
    return place(layer, tile, placement);
}

Stamp stamp_of_cell(const TiledDocument *document, const Layer *layer, TileRef tile, int32_t column,
                    int32_t row)
{
    double cell = document->cell;
    Patch patch = tileset_patch(tile.tileset, tile.id);
    Vector size = tile.tileset->fits_grid ? (Vector){cell, cell} : (Vector){patch.width, patch.height};
    Vector foot = vector_add(layer->offset, (Vector){column * cell, (row + 1) * cell});
    return place_tile(layer, tile, (Placement){foot, no_turn, {0, -size.y}, size});
}

static bool offer(const Walk *walk, const Stamp *stamp)
{
    return !box_area(box_overlap(stamp->box, walk->area)) || walk->visit(walk->data, stamp);
}

static bool visit_cells(const Walk *walk, const Layer *layer)
{
    /* A tile is placed alike in every cell, and most layers use few. */
    enum { REMEMBERED = 128 };
    Stamp stamps[REMEMBERED];
    uint32_t gids[REMEMBERED] = {0};

    const TiledDocument *document = walk->document;
    for (uint32_t j = 0; j < document->rows; j++) {
        uint32_t row = document->draws_upward ? document->rows - 1 - j : j;
        for (uint32_t i = 0; i < document->columns; i++) {
            uint32_t column = document->draws_leftward ? document->columns - 1 - i : i;
            uint32_t gid = layer->gids[row * document->columns + column];
            if (!(gid & GID_TILE)) {
                continue;
            }
            if (gids[gid % REMEMBERED] != gid) {
                gids[gid % REMEMBERED] = gid;
                stamps[gid % REMEMBERED] =
                    stamp_of_cell(document, layer, tilesets_find(&document->tilesets, gid), 0, 0);
            }
            Stamp stamp = stamps[gid % REMEMBERED];
            stamp.box =
                box_moved(stamp.box, (int32_t)(column * document->cell), (int32_t)(row * document->cell));
            if (!offer(walk, &stamp)) {
                return false;
            }
        }
    }
    return true;
}

static int by_y(const void *a, const void *b)
{
    double above = (*(const MapObject *const *)a)->position.y,
           below = (*(const MapObject *const *)b)->position.y;
    return (above > below) - (above < below);
}

static bool visit_objects(Context *cx, const Walk *walk, const Layer *layer)
{
    VEC(const MapObject *) drawn = {0};
    VEC_EACH (object, &layer->objects) {
        const TiledProperty *sprite = tiled_property(&object->properties, "sprite");
        if (object->tile.tileset && object->visible && !(sprite && *sprite->value)) {
            VEC_PUSH(cx, &drawn, object);
        }
    }
    if (layer->sorts_objects) {
        VEC_SORT(&drawn, by_y);
    }
    bool goes_on = true;
    for (size_t i = 0; goes_on && i < drawn.count; i++) {
        const MapObject *object = drawn.items[i];
        Placement placement = {vector_add(layer->offset, object->position), vector_of_turn(object->degrees),
                               map_object_corner(object), object->size};
        Stamp stamp = place_tile(layer, object->tile, placement);
        goes_on = offer(walk, &stamp);
    }
    mem_release(cx, drawn.items);
    return goes_on;
}

static bool visit_image(const Walk *walk, const Layer *layer)
{
    Vector size = {layer->image->width, layer->image->height};
    Stamp stamp = place(layer, (TileRef){0}, (Placement){layer->offset, no_turn, {0, 0}, size});
    Box first = stamp.box;
    Box copies = {0, 0, 1, 1};
    if (layer->repeats_x) {
        copies.left = coordinate_floor((walk->area.left - first.left) / size.x);
        copies.right = coordinate_floor((walk->area.right - first.left) / size.x) + 1;
    }
    if (layer->repeats_y) {
        copies.top = coordinate_floor((walk->area.top - first.top) / size.y);
        copies.bottom = coordinate_floor((walk->area.bottom - first.top) / size.y) + 1;
    }
    for (int32_t y = copies.top; y < copies.bottom; y++) {
        for (int32_t x = copies.left; x < copies.right; x++) {
            stamp.box = box_moved(first, x * (int32_t)size.x, y * (int32_t)size.y);
            if (!offer(walk, &stamp)) {
                return false;
            }
        }
    }
    return true;
}

bool stamps_visit(Context *cx, const TiledDocument *document, Box area, StampVisitor *visit, void *data)
{
    Walk walk = {document, area, visit, data};
    VEC_EACH (layer, &document->layers) {
        if (layer_is_drawn(layer) &&
            ((layer->gids && !visit_cells(&walk, layer)) || !visit_objects(cx, &walk, layer) ||
             (layer->image && !visit_image(&walk, layer)))) {
            return false;
        }
    }
    return true;
}
