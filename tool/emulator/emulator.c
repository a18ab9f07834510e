#include "base/process.h"
#include "emulator/backend.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

const char *const core_names[] = {"gambatte", "mgba", "bsnes", "stepper", NULL};
const char *const model_names[] = {"dmg", "cgb", NULL};
const char *const button_names[] = {"b",     "y", "select", "start", "up", "down", "left",
                                    "right", "a", "x",      "l",     "r",  NULL};
_Static_assert(COUNT_OF(core_names) == CORE_STEPPER + 2, "a name for each core");
_Static_assert(COUNT_OF(model_names) == MODEL_CGB + 2, "a name for each model");
_Static_assert(COUNT_OF(button_names) == BUTTON_COUNT + 1, "a name for each button");

enum { SMALLEST_ROM = 0x8000, CGB_FLAG = 0x143, WIDEST_SCREEN = 512, TALLEST_SCREEN = 480 };

static void scramble(Emulator *emulator, GRand *random, Area area, size_t offset, size_t size)
{
    uint8_t *noise = NEW_ARRAY(emulator->cx, uint8_t, size);
    for (size_t i = 0; i < size; i++) {
        noise[i] = (uint8_t)g_rand_int(random);
    }
    emulator_write_area(emulator, area, offset, noise, size);
    mem_release(emulator->cx, noise);
}

/* VRAM is left alone on the Game Boy, whose boot ROM clears it. */
static void scramble_ram(Emulator *emulator)
{
    GRand *random = g_rand_new_with_seed(emulator->setup.ram_seed + emulator->power_ons);
    scramble(emulator, random, AREA_WRAM, 0, emulator_area_size(emulator, AREA_WRAM));
    if (emulator->setup.core == CORE_BSNES) {
        scramble(emulator, random, AREA_VRAM, 0, emulator_area_size(emulator, AREA_VRAM));
    } else {
        scramble(emulator, random, AREA_HIGH, 0, 0xA0);
        scramble(emulator, random, AREA_HIGH, HIGH_HRAM, HIGH_IE - HIGH_HRAM);
    }
    if (emulator->power_ons == 0) {
        scramble(emulator, random, AREA_BATTERY, 0, emulator_area_size(emulator, AREA_BATTERY));
    }
    g_rand_free(random);
}

static void power_off(void *data)
{
    context_free(((Emulator *)data)->machine.cx);
}

static bool power_on(Emulator *emulator)
{
    emulator->machine = (Machine){
        .cx = context_scratch(emulator->cx), .setup = &emulator->setup, .inspector = &emulator->inspector};
    emulator->screen_is_fresh = emulator->high_is_fresh = false;
    if (!emulator->backend->open(&emulator->machine)) {
        return false;
    }
    if (emulator->setup.ram_seed) {
        scramble_ram(emulator);
    }
    emulator->power_ons++;
    INSPECTOR_TELL(&emulator->inspector, power_on, watcher)
    return true;
}

Emulator *emulator_open(Context *cx, const EmulatorSetup *setup)
{
    if (setup->rom_size < SMALLEST_ROM) {
        diag_error(cx, NOWHERE, "this is no cartridge: it has %zu bytes, and the smallest has %d",
                   setup->rom_size, SMALLEST_ROM);
        return NULL;
    }
    Emulator *emulator = NEW(cx, Emulator);
    emulator->cx = cx;
    emulator->setup = *setup;
    emulator->setup.rom = emulator->rom = mem_copy(cx, setup->rom, setup->rom_size);
    if (setup->core != CORE_BSNES && !(setup->rom[CGB_FLAG] & 0x80)) {
        emulator->setup.model = MODEL_DMG;
    }
    emulator->backend = setup->core == CORE_STEPPER
                            ? module_symbol(cx, "stepper", "stepper_backend", "libmgba0.10")
                            : &libretro_backend;
    if (!emulator->backend) {
        return NULL;
    }
    emulator->screen = image_new(cx, WIDEST_SCREEN, TALLEST_SCREEN);
    bool on = power_on(emulator);
    mem_own(cx, emulator, power_off);
    return on ? emulator : NULL;
}

const EmulatorSetup *emulator_setup(const Emulator *emulator)
{
    return &emulator->setup;
}

Inspector *emulator_inspector(Emulator *emulator)
{
    return emulator->setup.core == CORE_STEPPER ? &emulator->inspector : NULL;
}

/* A fresh core, since a core's own reset keeps some of its state. */
void emulator_power_cycle(Emulator *emulator)
{
    Machine old = emulator->machine;
    Span battery = old.areas[AREA_BATTERY];
    battery.data = mem_copy(emulator->cx, battery.data, battery.size);
    power_off(emulator);
    if (!power_on(emulator)) {
        diag_print(emulator->cx, stderr);
        exit(EXIT_FAILURE);
    }
    emulator_write_area(emulator, AREA_BATTERY, 0, battery.data, battery.size);
    mem_release(emulator->cx, battery.data);
}

void emulator_set_ram_seed(Emulator *emulator, uint32_t seed)
{
    emulator->setup.ram_seed = seed;
}

void emulator_step(Emulator *emulator, Buttons buttons)
{
    emulator->machine.samples.count = 0;
    emulator->screen_is_fresh = emulator->high_is_fresh = false;
    emulator->backend->step(&emulator->machine, buttons);
    INSPECTOR_TELL(&emulator->inspector, frame, watcher)
}

double emulator_frames_a_second(const Emulator *emulator)
{
    return emulator->machine.frames_a_second;
}

static Rgba pixel_at(const Frame *frame, uint32_t x, uint32_t y)
{
    const void *row = (const uint8_t *)frame->pixels + y * frame->pitch;
    if (frame->format == PIXELS_RGB565) {
        uint32_t bits = ((const uint16_t *)row)[x];
        return RGBA(channel_from_5_bits(bits >> 11), channel_from_5_bits(bits >> 6),
                    channel_from_5_bits(bits), 255);
    }
    uint32_t bits = ((const uint32_t *)row)[x];
    uint8_t high = channel_from_5_bits(bits >> 19);
    uint8_t low = channel_from_5_bits(bits >> 3);
    return frame->format == PIXELS_XRGB8888 ? RGBA(high, channel_from_5_bits(bits >> 11), low, 255)
                                            : RGBA(low, channel_from_5_bits(bits >> 11), high, 255);
}

const Image *emulator_screen(Emulator *emulator)
{
    Image *screen = &emulator->screen;
    const Frame *frame = &emulator->machine.frame;
    if (emulator->screen_is_fresh) {
        return screen;
    }
    emulator->screen_is_fresh = true;
    screen->width = MIN(frame->width, (uint32_t)WIDEST_SCREEN);
    screen->height = MIN(frame->height, (uint32_t)TALLEST_SCREEN);
    bool grey = emulator->setup.core != CORE_BSNES && emulator->setup.model == MODEL_DMG;
    for (uint32_t y = 0; y < screen->height; y++) {
        for (uint32_t x = 0; x < screen->width; x++) {
            Rgba colour = frame->pixels ? pixel_at(frame, x, y) : RGBA_WHITE;
            uint8_t shade = (uint8_t)((colour.g + 42) / 85 * 85);
            *image_at(screen, x, y) = grey ? RGBA(shade, shade, shade, 255) : colour;
        }
    }
    return screen;
}

EmulatorSound emulator_sound(const Emulator *emulator)
{
    const Machine *machine = &emulator->machine;
    return (EmulatorSound){machine->samples.items, machine->samples.count / 2, machine->sample_rate};
}

/* Battery RAM comes first, since mGBA leaves it out of what it loads. */
Bytes emulator_save_state(Context *cx, Emulator *emulator)
{
    Bytes state = {0};
    Span battery = emulator->machine.areas[AREA_BATTERY];
    bytes_append(cx, &state, battery.data, battery.size);
    emulator->backend->save(&emulator->machine, cx, &state);
    return state;
}

bool emulator_load_state(Emulator *emulator, const Bytes *state)
{
    size_t battery = emulator_area_size(emulator, AREA_BATTERY);
    if (state->count <= battery ||
        !emulator->backend->load(&emulator->machine, state->items + battery, state->count - battery)) {
        return false;
    }
    emulator->high_is_fresh = false;
    emulator_write_area(emulator, AREA_BATTERY, 0, state->items, battery);
    return true;
}
