/* What stands between emulator.c and each kind of core. */
#pragma once

#include "emulator/inspect.h"

enum { HIGH_START = 0xFE00, HIGH_SIZE = 0x200, HIGH_IO = 0x100, HIGH_HRAM = 0x180, HIGH_IE = 0x1FF };

typedef struct {
    uint8_t *data;
    size_t size;
} Span;

typedef enum { PIXELS_RGB565, PIXELS_XRGB8888, PIXELS_XBGR8888 } PixelFormat;

/* A frame as the core drew it. */
typedef struct {
    const void *pixels;
    uint32_t width, height;
    size_t pitch;
    PixelFormat format;
} Frame;

/* One run of a core, from power on to power off. It is freed with its context. */
typedef struct {
    Context *cx;
    const EmulatorSetup *setup;
    Inspector *inspector;
    void *core; /* the backend's own */

    /* Set by `open`. AREA_HIGH has a size alone. */
    Span areas[AREA_COUNT];
    double frames_a_second, sample_rate;

    /* Set by `step`. */
    Frame frame;
    VEC(int16_t) samples;
} Machine;

typedef struct {
    bool (*open)(Machine *machine);
    void (*step)(Machine *machine, Buttons buttons);
    /* Copies all of AREA_HIGH out, or in. */
    void (*copy_high)(Machine *machine, uint8_t *high, bool in);
    /* Appends to `state`. */
    void (*save)(Machine *machine, Context *cx, Bytes *state);
    bool (*load)(Machine *machine, const uint8_t *state, size_t size);
} Backend;

extern const Backend libretro_backend;
/* In the module "stepper". */
extern const Backend stepper_backend;

/* `copy_high` for a core that shows its OAM, I/O, HRAM and IE, in that order. */
static inline void backend_copy_high(uint8_t *const parts[4], uint8_t *high, bool in)
{
    static const uint16_t places[4][2] = {{0, 0xA0}, {HIGH_IO, 0x80}, {HIGH_HRAM, 0x7F}, {HIGH_IE, 1}};
    for (size_t i = 0; i < 4; i++) {
        uint8_t *ours = high + places[i][0];
        __builtin_memcpy(in ? parts[i] : ours, in ? ours : parts[i], places[i][1]);
    }
}

struct Emulator {
    Context *cx;
    EmulatorSetup setup;
    uint8_t *rom; /* what `setup.rom` points at */
    const Backend *backend;
    Inspector inspector;
    Machine machine;
    uint32_t power_ons;
    Image screen;
    bool screen_is_fresh;
    uint8_t high[HIGH_SIZE];
    bool high_is_fresh;
};
