/* Cars, trains, boats and planes. They live only while in sight, and have no part in the model: cars appear
 * where the survey has found traffic. */
#include "gb/lib/banked.h"

#include "game.h"
#include "gb/lib/hardware.h"
#include "gb/lib/random.h"
#include "scene.h"

#include <string.h>

enum { STRAY = 24, PLANE_PARTS = 4, HIDDEN = 0, PLANE_CHANCE = 4, PLANE_FRAMES = 176 };

/* A vehicle's place on the screen is kept in its entry of OAM alone. */
typedef struct {
    Cell cell;      /* that it is heading for */
    uint8_t sprite; /* or 0 for none */
    uint8_t towards;
    uint8_t pixels_left;
} Vehicle;

static Vehicle vehicles[VEHICLES];
static uint8_t beat, next_to_start, seen_x, seen_y, plane_frames;
static Vehicle *vehicle;
static OamEntry *entry;

static const uint8_t steps_x[] = {0, UINT8_MAX, 1, 0}, steps_y[] = {UINT8_MAX, 0, 0, 1};

void vehicles_clear(void) BANKED
{
    memset(vehicles, 0, sizeof vehicles);
    plane_frames = 0;
}

static bool can_enter(Cell cell)
{
    if (cell == NO_CELL) {
        return false;
    }
    Kind kind = LAYER[cell];
    if (vehicle->sprite == SPRITE_BOAT) {
        return kind == KIND_WATER;
    }
    return vehicle->sprite == SPRITE_TRAIN ? KIND_BETWEEN(kind, KIND_CROSSING, KIND_RAIL_BRIDGE)
                                           : KIND_BETWEEN(kind, KIND_ROAD, KIND_CROSSING);
}

static void retire(void)
{
    vehicle->sprite = 0;
    entry->y = HIDDEN;
}

/* Puts it in the middle of its cell, or in its lane, facing the way that it goes. False if that is out of
 * sight. */
static bool place(void)
{
    static const uint8_t flips[] = {ATTRIBUTE_FLIP_Y, ATTRIBUTE_FLIP_X, 0, 0};
    static const uint8_t lane_x[] = {1, 0, 0, UINT8_MAX}, lane_y[] = {0, UINT8_MAX, 1, 0};
    uint8_t towards = vehicle->towards, sprite = vehicle->sprite;
    uint8_t x = CELL_X(vehicle->cell), y = CELL_Y(vehicle->cell);
    if ((uint8_t)(x - view_left) >= VIEW_COLUMNS || (uint8_t)(y - view_top) >= VIEW_ROWS) {
        return false;
    }
    x = (uint8_t)(x * 8 - seen_x + OAM_LEFT);
    y = (uint8_t)(y * 8 - seen_y + OAM_TOP);
    if (sprite < SPRITE_TRAIN) {
        x += lane_x[towards];
        y += lane_y[towards];
    }
    entry->x = x;
    entry->y = y;
    scene_dress(entry, steps_y[towards] ? sprite + 1 : sprite, flips[towards]);
    return true;
}

/* Straight on as a rule, and back only at a dead end. */
static void steer(void)
{
    uint8_t roll = random_byte(), back = TOWARDS_DOWN - vehicle->towards;
    uint8_t towards = roll < 64 ? roll & 3 : vehicle->towards;
    LAYER_USE(LAYER_MAP);
    for (uint8_t tries = 5; tries; tries--, towards = tries == 1 ? back : (towards + 1) & 3) {
        Cell next = cell_beside(vehicle->cell, towards);
        if ((towards != back || tries == 1) && can_enter(next)) {
            vehicle->towards = towards;
            if (place()) {
                vehicle->cell = next;
                vehicle->pixels_left = 8;
                return;
            }
            break;
        }
    }
    retire();
}

/* The first vehicle is the boat and the second the train. */
static void try_to_start(uint8_t number)
{
    uint8_t roll = random_byte(), x = roll % 32, y = random_byte() % 16;
    if (x >= VIEW_COLUMNS) {
        return;
    }
    Cell cell = CELL_AT((uint8_t)(view_left + x), (uint8_t)(view_top + y + 1));
    LAYER_USE(LAYER_LOAD);
    if (number > 1 && LAYER[cell] < number) {
        return;
    }
    vehicle->sprite = number == 0   ? SPRITE_BOAT
                      : number == 1 ? SPRITE_TRAIN
                      : number & 1  ? SPRITE_CAR
                                    : SPRITE_TAXI;
    vehicle->cell = cell;
    vehicle->towards = roll >> 6;
    LAYER_USE(LAYER_MAP);
    if (can_enter(cell)) {
        steer();
    } else {
        vehicle->sprite = 0;
    }
}

static void drive(void)
{
    uint8_t towards = vehicle->towards;
    entry->x += steps_x[towards];
    entry->y += steps_y[towards];
    if (!--vehicle->pixels_left) {
        steer();
    }
}

static void fly(void)
{
    OamEntry *part = &shadow_oam[OAM_VEHICLES + VEHICLES];
    if (!plane_frames) {
        if (!city_totals.count[KIND_AIRPORT] || random_byte() >= PLANE_CHANCE) {
            return;
        }
        plane_frames = PLANE_FRAMES;
        uint8_t y = OAM_TOP + 16 + random_byte() % 64;
        for (uint8_t i = 0; i < PLANE_PARTS; i++) {
            part[i].x = i & 1 ? 0 : (uint8_t)-8;
            part[i].y = i & 2 ? y + 8 : y;
            scene_dress(&part[i], SPRITE_PLANE + (i & 1), i & 2 ? ATTRIBUTE_FLIP_Y : 0);
        }
    }
    plane_frames--;
    for (uint8_t left = PLANE_PARTS; left; left--, part++) {
        part->x++;
        if (!plane_frames) {
            part->y = HIDDEN;
        }
    }
}

/* Whether it is on the status lines, or so far to a side that it would soon come round from the other. */
static bool has_strayed(void)
{
    return entry->y > VIEW_HEIGHT + OAM_TOP - 6 ||
           (uint8_t)(entry->x + STRAY) > SCREEN_WIDTH + OAM_LEFT + 2 * STRAY;
}

/* Keeps them over their cells as the view scrolls. */
static void follow_view(void)
{
    uint8_t left = (uint8_t)view_x - seen_x, up = (uint8_t)view_y - seen_y;
    seen_x = (uint8_t)view_x;
    seen_y = (uint8_t)view_y;
    entry = &shadow_oam[OAM_VEHICLES];
    for (vehicle = vehicles; vehicle != vehicles + VEHICLES; vehicle++, entry++) {
        if (vehicle->sprite) {
            entry->x -= left;
            entry->y -= up;
            if (has_strayed()) {
                retire();
            }
        }
    }
}

void vehicles_update(bool moving) BANKED
{
    if ((uint8_t)view_x != seen_x || (uint8_t)view_y != seen_y) {
        follow_view();
    }
    if (!moving) {
        return;
    }
    /* Half of them move in each frame, and the boat in every fourth. */
    uint8_t number = ++beat & 1 ? 1 : beat & 2 ? 2 : 0;
    vehicle = &vehicles[number];
    entry = &shadow_oam[OAM_VEHICLES + number];
    for (; number < VEHICLES; number += 2, vehicle += 2, entry += 2) {
        if (!vehicle->sprite) {
            if (number == next_to_start) {
                try_to_start(number);
            }
        } else if (has_strayed()) {
            retire();
        } else {
            drive();
        }
    }
    if (beat % 2 == 0) {
        next_to_start = next_to_start < VEHICLES ? next_to_start + 1 : 0;
    }
    if (plane_frames || beat % 8 == 0) {
        fly();
    }
}
