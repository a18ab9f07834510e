/* Debian's libretro cores. A core keeps its state in globals, so each machine loads a private copy. */
#include "base/files.h"
#include "emulator/backend.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <libretro-common/libretro.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <unistd.h>

/* clang-format off */
#define EACH_ENTRY(X)                                                                                     \
    X(init) X(deinit) X(set_environment) X(set_video_refresh) X(set_audio_sample_batch) X(set_input_poll) \
    X(set_input_state) X(load_game) X(unload_game) X(get_system_av_info) X(run) X(get_memory_data)        \
    X(get_memory_size) X(serialize_size) X(serialize) X(unserialize)
/* clang-format on */

typedef struct {
    int file;
    void *library;
    bool started, loaded;
    Buttons buttons;
    bool drew;
    uint8_t *high_parts[4];                           /* mGBA's */
#define DECLARE(name) __typeof__(retro_##name) *name; /* NOLINT(bugprone-macro-parentheses) */
    EACH_ENTRY(DECLARE)
} Libretro;

static const struct {
    const char *file, *package;
} cores[] = {
    [CORE_GAMBATTE] = {"gambatte_libretro.so", "libretro-gambatte"},
    [CORE_MGBA] = {"mgba_libretro.so", "libretro-mgba"},
    [CORE_BSNES] = {"bsnes_mercury_balanced_libretro.so", "libretro-bsnes-mercury-balanced"},
};
_Static_assert(COUNT_OF(cores) == CORE_STEPPER, "a file for each libretro core");

/* libretro's callbacks take no pointer of ours. */
static _Thread_local Machine *current;

static Libretro *enter(Machine *machine)
{
    current = machine;
    return machine->core;
}

static const char *option_value(const char *key)
{
    bool cgb = current->setup->model == MODEL_CGB;
    const char *const options[][2] = {
        {"gambatte_gb_hwmode", cgb ? "Auto" : "GB"},
        {"gambatte_gbc_color_correction", "disabled"},
        {"gambatte_gb_colorization", "disabled"},
        {"mgba_gb_model", cgb ? "Game Boy Color" : "Game Boy"},
        {"mgba_gb_colors", "Grayscale"},
        {"mgba_sgb_borders", "OFF"},
        {"mgba_use_bios", "OFF"},
        {"bsnes_region", current->setup->pal ? "pal" : "ntsc"},
        {"bsnes_gamma_ramp", "disabled"},
        {"bsnes_crop_overscan", "disabled"},
        {"bsnes_violate_accuracy", "disabled"},
    };
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (str_equal(key, options[i][0])) {
            return options[i][1];
        }
    }
    return NULL;
}

/* Both Game Boy cores keep an area's banks one after another. */
static void take_game_boy_map(const struct retro_memory_map *map)
{
    Libretro *core = current->core;
    bool cgb = current->setup->model == MODEL_CGB;
    static const size_t high_starts[] = {0xFE00, 0xFF00, 0xFF80, 0xFFFF};
    for (unsigned i = 0; i < map->num_descriptors; i++) {
        uint8_t *data = map->descriptors[i].ptr;
        size_t start = map->descriptors[i].start;
        if (start == 0) {
            current->areas[AREA_ROM] = (Span){data, current->setup->rom_size};
        } else if (start == 0x8000) {
            current->areas[AREA_VRAM] = (Span){data, cgb ? 0x4000 : 0x2000};
        } else if (start == 0xC000) {
            current->areas[AREA_WRAM] = (Span){data, cgb ? 0x8000 : 0x2000};
        }
        for (size_t part = 0; part < COUNT_OF(high_starts); part++) {
            if (start == high_starts[part]) {
                core->high_parts[part] = data;
            }
        }
    }
    current->areas[AREA_HIGH].size = HIGH_SIZE;
}

static void on_log(enum retro_log_level level, const char *format, ...)
{
    (void)level, (void)format;
}

static bool on_environment(unsigned command, void *data)
{
    switch (command) {
    case RETRO_ENVIRONMENT_GET_CAN_DUPE:
        *(bool *)data = true;
        return true;
    case RETRO_ENVIRONMENT_GET_LOG_INTERFACE:
        ((struct retro_log_callback *)data)->log = on_log;
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE: {
        struct retro_variable *variable = data;
        const char *value = option_value(variable->key);
        variable->value = value ? value : variable->value;
        return value != NULL;
    }
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT: {
        enum retro_pixel_format format = *(enum retro_pixel_format *)data;
        current->frame.format = format == RETRO_PIXEL_FORMAT_RGB565 ? PIXELS_RGB565 : PIXELS_XRGB8888;
        return format != RETRO_PIXEL_FORMAT_0RGB1555;
    }
    case RETRO_ENVIRONMENT_SET_MEMORY_MAPS:
        if (current->setup->core != CORE_BSNES) {
            take_game_boy_map(data);
        }
        return true;
    default:
        return false;
    }
}

static void on_video(const void *pixels, unsigned width, unsigned height, size_t pitch)
{
    if (pixels) {
        current->frame = (Frame){pixels, width, height, pitch, current->frame.format};
        ((Libretro *)current->core)->drew = true;
    }
}

static size_t on_sound(const int16_t *samples, size_t pairs)
{
    if (pairs) {
        VEC_RESERVE(current->cx, &current->samples, current->samples.count + pairs * 2);
        memcpy(current->samples.items + current->samples.count, samples, pairs * 2 * sizeof *samples);
        current->samples.count += pairs * 2;
    }
    return pairs;
}

static void on_poll(void)
{
}

static int16_t on_input(unsigned port, unsigned device, unsigned index, unsigned id)
{
    const Libretro *core = current->core;
    bool ours = port == 0 && device == RETRO_DEVICE_JOYPAD && index == 0 && id < BUTTON_COUNT;
    return (int16_t)(ours && (core->buttons >> id & 1));
}

static void unload(void *machine)
{
    Libretro *core = enter(machine);
    if (core->loaded) {
        core->unload_game();
    }
    if (core->started) {
        core->deinit();
    }
    if (core->library) {
        dlclose(core->library);
    }
    close(core->file);
}

static bool load_library(Machine *machine, Libretro *core)
{
    Context *cx = machine->cx;
    const char *folder = getenv("CARTWRIGHT_CORES");
    const char *path = path_join(cx, folder ? folder : CORE_FOLDER, cores[machine->setup->core].file);
    int original = open(path, O_RDONLY | O_CLOEXEC);
    if (original < 0) {
        diag_error(cx, NOWHERE, "cannot open the %s core, %s: %s\nDebian has it in the package '%s'.",
                   core_names[machine->setup->core], path, strerror(errno),
                   cores[machine->setup->core].package);
        return false;
    }
    core->file = memfd_create("core", MFD_CLOEXEC);
    mem_own(cx, machine, unload);
    while (sendfile(core->file, original, NULL, 1 << 30) > 0) {
    }
    close(original);
    core->library = dlopen(str_format(cx, "/proc/self/fd/%d", core->file), RTLD_LAZY);
    bool whole = core->library != NULL;
#define FIND(name) whole = whole && (*(void **)&core->name = dlsym(core->library, "retro_" #name));
    EACH_ENTRY(FIND)
    if (!whole) {
        diag_error(cx, NOWHERE, "cannot load %s: %s", path, dlerror());
    }
    return whole;
}

static const char *manifest_text(Context *cx, const EmulatorSetup *setup)
{
    if (setup->core != CORE_BSNES || !setup->rom_path) {
        return NULL;
    }
    const char *path = path_with_extension(cx, setup->rom_path, ".bml");
    path = path_exists(path) ? path : path_join(cx, path_folder(cx, setup->rom_path), "manifest.bml");
    const Source *source = path_exists(path) ? source_read(cx, path, NOWHERE) : NULL;
    return source ? source->text : NULL;
}

/* Gambatte describes each cartridge on stdout. */
static bool load_quietly(const Libretro *core, const struct retro_game_info *game)
{
    flockfile(stdout);
    fflush(stdout);
    int kept = dup(STDOUT_FILENO);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDOUT_FILENO);
    bool loaded = core->load_game(game);
    fflush(stdout);
    dup2(kept, STDOUT_FILENO);
    close(nowhere);
    close(kept);
    funlockfile(stdout);
    return loaded;
}

static Span memory_of(const Libretro *core, unsigned id)
{
    uint8_t *data = core->get_memory_data(id);
    return (Span){data, data ? core->get_memory_size(id) : 0};
}

static bool open_core(Machine *machine)
{
    const EmulatorSetup *setup = machine->setup;
    machine->core = NEW(machine->cx, Libretro);
    Libretro *core = enter(machine);
    if (!load_library(machine, core)) {
        return false;
    }
    core->set_environment(on_environment);
    core->set_video_refresh(on_video);
    core->set_audio_sample_batch(on_sound);
    core->set_input_poll(on_poll);
    core->set_input_state(on_input);
    core->init();
    core->started = true;
    core->loaded =
        load_quietly(core, &(struct retro_game_info){setup->rom_path ? setup->rom_path : "game", setup->rom,
                                                     setup->rom_size, manifest_text(machine->cx, setup)});
    if (!core->loaded) {
        diag_error(machine->cx, NOWHERE, "the %s core refuses this ROM", core_names[setup->core]);
        return false;
    }
    struct retro_system_av_info info = {0};
    core->get_system_av_info(&info);
    machine->frames_a_second = info.timing.fps;
    machine->sample_rate = info.timing.sample_rate;
    machine->frame.width = setup->core == CORE_BSNES ? 256 : 160;
    machine->frame.height = setup->core == CORE_BSNES ? 224 : 144;
    machine->areas[AREA_BATTERY] = memory_of(core, RETRO_MEMORY_SAVE_RAM);
    if (setup->core == CORE_BSNES) {
        machine->areas[AREA_WRAM] = memory_of(core, RETRO_MEMORY_SYSTEM_RAM);
        machine->areas[AREA_VRAM] = memory_of(core, RETRO_MEMORY_VIDEO_RAM);
    }
    return true;
}

static void step(Machine *machine, Buttons buttons)
{
    Libretro *core = enter(machine);
    core->buttons = buttons;
    core->drew = false;
    /* After a frame that the LCD's restart made long, gambatte sits out a call, and would miss its keys. */
    do {
        core->run();
    } while (!core->drew && machine->setup->core == CORE_GAMBATTE);
}

static void save(Machine *machine, Context *cx, Bytes *state)
{
    const Libretro *core = enter(machine);
    size_t size = core->serialize_size();
    size_t offset = bytes_append(cx, state, NULL, size);
    core->serialize(state->items + offset, size);
}

static bool load(Machine *machine, const uint8_t *state, size_t size)
{
    return enter(machine)->unserialize(state, size);
}

/* Gambatte shows this memory only in its saved state: after a 5-byte header, each field is a name, a NUL, a
 * 24-bit length and the data. */
static uint8_t *gambatte_high(const Bytes *state)
{
    for (uint8_t *field = state->items + 5;;) {
        uint8_t *length = field + strlen((char *)field) + 1;
        if (str_equal((char *)field, "hram")) {
            return length + 3;
        }
        field = length + 3 + (length[0] << 16 | length[1] << 8 | length[2]);
    }
}

static void copy_high(Machine *machine, uint8_t *high, bool in)
{
    if (machine->setup->core == CORE_MGBA) {
        backend_copy_high(enter(machine)->high_parts, high, in);
        return;
    }
    Bytes state = {0};
    save(machine, machine->cx, &state);
    memcpy(in ? gambatte_high(&state) : high, in ? high : gambatte_high(&state), HIGH_SIZE);
    if (in) {
        load(machine, state.items, state.count);
    }
    mem_release(machine->cx, state.items);
}

const Backend libretro_backend = {open_core, step, copy_high, save, load};
