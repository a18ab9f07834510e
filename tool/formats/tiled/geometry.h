/* Points and rectangles on a map, where y runs downward. */
#pragma once

#include "base/context.h"

#include <math.h>

typedef struct {
    double x, y;
} Vector;

/* The right and bottom edges are outside it. */
typedef struct {
    int32_t left, top, right, bottom;
} Box;

/* The cosine and sine of a clockwise turn, exact for quarter turns. */
static inline Vector vector_of_turn(double degrees)
{
    Vector turn = {cos(degrees * M_PI / 180), sin(degrees * M_PI / 180)};
    return fmod(degrees, 90) == 0 ? (Vector){round(turn.x), round(turn.y)} : turn;
}

static inline Vector vector_turn(Vector v, Vector turn)
{
    return (Vector){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

static inline Vector vector_turn_back(Vector v, Vector turn)
{
    return vector_turn(v, (Vector){turn.x, -turn.y});
}

static inline Vector vector_add(Vector a, Vector b)
{
    return (Vector){a.x + b.x, a.y + b.y};
}

/* Rounds down. What is far off any map stays far off it. */
static inline int32_t coordinate_floor(double value)
{
    value = MAX(-1e9, MIN(value, 1e9));
    int32_t whole = (int32_t)value;
    return whole - (whole > value);
}

static inline uint64_t box_area(Box box)
{
    return box.right > box.left && box.bottom > box.top
               ? (uint64_t)(box.right - box.left) * (uint64_t)(box.bottom - box.top)
               : 0;
}

static inline Box box_moved(Box box, int32_t x, int32_t y)
{
    return (Box){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

/* All zeros if they do not meet. */
static inline Box box_overlap(Box a, Box b)
{
    Box both = {MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right), MIN(a.bottom, b.bottom)};
    return box_area(both) ? both : (Box){0};
}

static inline Box box_union(Box a, Box b)
{
    return box_area(a)
               ? (Box){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right), MAX(a.bottom, b.bottom)}
               : b;
}

/* Grows the box to hold the unit square that a point is in. */
static inline Box box_include(Box box, Vector point)
{
    int32_t x = coordinate_floor(point.x), y = coordinate_floor(point.y);
    return box_union(box, (Box){x, y, x + 1, y + 1});
}

/* Counts row by row. */
static inline size_t box_index(Box box, int32_t x, int32_t y)
{
    return (size_t)(y - box.top) * (size_t)(box.right - box.left) + (size_t)(x - box.left);
}
