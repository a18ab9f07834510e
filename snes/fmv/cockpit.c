#include "cockpit.h"

#include "../core/art.h"
#include "../core/display.h"
#include "../core/layer.h"
#include "../core/memory.h"
#include "../core/sprite.h"
#include "chapter.h"
#include "game.h"
#include "span.h"
#include "video.h"

#include <string.h>

#define DASH_PROPERTIES (PROPERTY_POSITION | PROPERTY_SCENE | PROPERTY_DASH)
/* Far enough down that the wheel is out of sight too. */
#define STOWED 64
#define SLIDE_STEP 8
/* An HDMA table begins on the third line of the picture. */
#define HDMA_FIRST_LINE 2

#define SHAKE_BEATS 8

static uint8_t hiders, shakers, dash_frame;
/* Sideways at even beats, and down at odd ones. */
static int8_t shake[SHAKE_BEATS];
static int16_t dash_top;
/* The layer's first row in the map that it shares with the video, in pixels. */
static uint16_t dash_row;

static void layer_init(const void *argument)
{
    PoolZone zone;
    (void)argument;
    zone.start = MAP_BASE(&game.format);
    zone.end = zone.start + 32 * 64;
    zone.alignment = 32;
    layer_load(BACKGROUND_DASH, &zone);
    dash_row = (uint16_t)((THIS(Layer)->map_address - zone.start) / 32 * 8);
    THIS(Position)->y = dash_top;
}

static void layer_play(void)
{
    if (THIS(Layer)->frame != dash_frame) {
        layer_show(dash_frame);
        dash_frame = THIS(Layer)->frame;
    }
}

static const Class dash_class = {"dash", DASH_PROPERTIES, layer_init, layer_play, NULL, NULL, 0};

static void wheel_init(const void *argument)
{
    (void)argument;
    sprite_load(SPRITE_WHEEL);
    sprite_place(SCREEN_WIDTH / 2, dash_top + 4);
    THIS(Position)->depth = 3;
}

static void wheel_play(void)
{
    if (!game_paused) {
        sprite_show_frame(pad_held & KEY_LEFT ? 1 : pad_held & KEY_RIGHT ? 2 : 0);
    }
}

static const Class wheel_class = {
    "wheel", DASH_PROPERTIES | PROPERTY_SPRITE, wheel_init, wheel_play, sprite_unload, NULL, 0};

typedef struct {
    Position position;
    int16_t shown_x, shown_y;
    uint8_t scroll_channel, layers_channel, page;
} Split;

/* An entry of a table lasts at most 127 lines, so the video takes two. Then comes the dashboard's, and the
 * end. */
typedef struct {
    uint8_t scroll_table[10], layers_table[10];
    Scroll scroll;
    uint8_t layers;
} SplitPage;

/* Two, since HDMA reads one all through the picture. */
static SplitPage pages[2];

static void point_table(uint8_t *table, const volatile void *video, const void *dash)
{
    uint16_t above = (uint16_t)(uintptr_t)video, below = (uint16_t)(uintptr_t)dash;
    memcpy(table + 1, &above, sizeof above);
    memcpy(table + 4, &above, sizeof above);
    table[6] = 1;
    memcpy(table + 7, &below, sizeof below);
}

static void split_init(const void *argument)
{
    SplitPage *page;
    (void)argument;
    for (page = pages; page != pages + 2; ++page) {
        page->layers = ppu.layers | TM_BG1;
        point_table(page->scroll_table, &ppu.bg1, &page->scroll);
        point_table(page->layers_table, &ppu.layers, &page->layers);
    }
    THIS(Position)->y = THIS(Split)->shown_y = dash_top;
    THIS(Split)->scroll_channel = memory_dma_channel();
    THIS(Split)->layers_channel = memory_dma_channel();
    display_hdma_start(THIS(Split)->scroll_channel, 3, BG1HOFS);
    display_hdma_start(THIS(Split)->layers_channel, 0, TM);
}

static void split_play(void)
{
    register SplitPage *page;
    static uint8_t lines, half;
    if (THIS(Split)->shown_x == THIS(Position)->x && THIS(Split)->shown_y == THIS(Position)->y) {
        return;
    }
    THIS(Split)->shown_x = THIS(Position)->x;
    THIS(Split)->shown_y = THIS(Position)->y;
    THIS(Split)->page ^= 1;
    page = THIS(Split)->page ? pages + 1 : pages;
    page->scroll.x = (uint16_t)-THIS(Position)->x;
    page->scroll.y = (uint16_t)(dash_row - THIS(Position)->y - display_top);
    lines = (uint8_t)(THIS(Position)->y - HDMA_FIRST_LINE);
    half = THIS(Position)->y < display_lines ? lines >> 1 : 0;
    page->scroll_table[0] = page->layers_table[0] = half;
    page->scroll_table[3] = page->layers_table[3] = lines - half;
    display_hdma_table(THIS(Split)->scroll_channel, page->scroll_table);
    display_hdma_table(THIS(Split)->layers_channel, page->layers_table);
}

static void split_kill(void)
{
    display_hdma_stop(THIS(Split)->scroll_channel);
    display_hdma_stop(THIS(Split)->layers_channel);
}

static const Class split_class = {
    "split", DASH_PROPERTIES | PROPERTY_HDMA, split_init, split_play, split_kill, NULL, 0};

typedef struct {
    uint8_t lowered;
    int8_t x, y; /* where the dashboard is, from its place */
    uint16_t frame;
} Cockpit;

static void init(const void *argument)
{
    const ArtRecord *dash = art_find(BACKGROUND_DASH);
    (void)argument;
    THIS(Cockpit)->lowered = STOWED;
    THIS(Cockpit)->y = STOWED;
    if (dash->frames) {
        dash_top = (int16_t)(display_lines - dash->rows * 8 + DASH_HIDDEN_LINES + STOWED);
        object_new(&dash_class, NULL);
        object_new(&split_class, NULL);
        object_new(&wheel_class, NULL);
    }
}

/* It keeps time with the video, so it stops for a pause and leaves every other field free. */
static void play(void)
{
    static int8_t x, y;
    static uint8_t beat;
    if (video_frame == THIS(Cockpit)->frame || !video_started || video_frame == game_chapter.first_frame) {
        return;
    }
    THIS(Cockpit)->frame = video_frame;
    if (game_chapter.flags & CHAPTER_COCKPIT && !hiders) {
        THIS(Cockpit)->lowered = (uint8_t)(THIS(Cockpit)->lowered ? THIS(Cockpit)->lowered - SLIDE_STEP : 0);
    } else if (THIS(Cockpit)->lowered < STOWED) {
        THIS(Cockpit)->lowered += SLIDE_STEP;
    }
    x = y = 0;
    if (shakers) {
        beat = (uint8_t)video_frame;
        x = shake[(uint8_t)(beat & (SHAKE_BEATS - 2))];
        y = shake[(uint8_t)(((beat - 1) & (SHAKE_BEATS - 1)) | 1)];
    }
    if (THIS(Cockpit)->lowered == STOWED) {
        video_shift(x);
        x = y = 0;
    } else if (ppu.bg1.x) {
        video_shift(0);
    }
    y = (int8_t)(y + THIS(Cockpit)->lowered);
    if (x != THIS(Cockpit)->x) {
        objects_call(PROPERTY_DASH, METHOD_MOVE_X, (int16_t)(x - THIS(Cockpit)->x));
        THIS(Cockpit)->x = x;
    }
    if (y != THIS(Cockpit)->y) {
        objects_call(PROPERTY_DASH, METHOD_MOVE_Y, (int16_t)(y - THIS(Cockpit)->y));
        THIS(Cockpit)->y = y;
    }
}

static const Class cockpit_class = {"cockpit", PROPERTY_SCENE, init, play, NULL, NULL, 0};

void cockpit_open(void)
{
    dash_frame = 0;
    object_new(&cockpit_class, NULL);
}

static void hide_init(const void *event)
{
    span_begin(event, &hiders);
}

static void shake_init(const void *argument)
{
    static const int8_t quarters[SHAKE_BEATS] = {4, -3, -3, 4, 2, -4, -4, 2};
    const EventRecord *event = argument;
    uint8_t beat;
    for (beat = 0; beat < SHAKE_BEATS; ++beat) {
        shake[beat] = (int8_t)(((beat & 1 ? event->y : event->x) * quarters[beat] + 2) >> 2);
    }
    span_begin(event, &shakers);
}

static void change_init(const void *event)
{
    dash_frame = (uint8_t)((const EventRecord *)event)->value;
    object_kill_self();
}

const Class hide_dash_class = {"hide-dash", PROPERTY_EVENT, hide_init, span_play, span_kill, NULL, 0};
const Class shake_class = {"shake", PROPERTY_EVENT, shake_init, span_play, span_kill, NULL, 0};
const Class change_dash_class = {"change-dash", 0, change_init, NULL, NULL, NULL, 0};
