#include "sound/preview.h"

#include "base/files.h"

#include <math.h>

enum { TAC_ADDRESS = 0xFF07, TAC_ON = 0x04, LONGEST_BOOT_FRAMES = 60, CHANNELS = 2, PAIR_BYTES = 4 };

bool preview_cartridge(Context *cx, Sounds *sounds, Jukebox choice, Cartridge *cartridge)
{
    Program *program = NEW(cx, Program);
    Pack *pack = pack_new(cx, HARDWARE_BOTH);
    sounds_pack(sounds, pack);
    pack_root(pack, "jukebox", &choice, sizeof choice, NULL);
    *cartridge = (Cartridge){0};
    return program_load(cx, "jukebox", program) && pack_finish(pack, program, "Jukebox", NOWHERE, cartridge);
}

static void put_long(Context *cx, Bytes *out, size_t value)
{
    bytes_u16(cx, out, (uint16_t)value);
    bytes_u16(cx, out, (uint16_t)(value >> 16));
}

static Bytes wav_header(Context *cx, size_t rate, size_t size)
{
    enum { FORMAT_SIZE = 16, REST_OF_HEADER = 36, PCM = 1, BITS = 16 };
    Bytes out = {0};
    bytes_format(cx, &out, "RIFF");
    put_long(cx, &out, REST_OF_HEADER + size);
    bytes_format(cx, &out, "WAVEfmt ");
    put_long(cx, &out, FORMAT_SIZE);
    bytes_u16(cx, &out, PCM);
    bytes_u16(cx, &out, CHANNELS);
    put_long(cx, &out, rate);
    put_long(cx, &out, rate * PAIR_BYTES);
    bytes_u16(cx, &out, PAIR_BYTES);
    bytes_u16(cx, &out, BITS);
    bytes_format(cx, &out, "data");
    put_long(cx, &out, size);
    return out;
}

/* The core's output rests far from zero. The console's capacitor takes that away, and Pan Docs gives how
 * fast. */
static void put_sound(Context *cx, Bytes *wav, EmulatorSound sound, double charges[CHANNELS], size_t end)
{
    double kept = pow(0.999958, 4194304 / sound.rate);
    for (size_t i = 0; i < sound.count * CHANNELS && wav->count < end; i++) {
        double level = sound.samples[i] - charges[i % CHANNELS];
        charges[i % CHANNELS] = sound.samples[i] - level * kept;
        bytes_u16(cx, wav, (uint16_t)(int16_t)MAX(INT16_MIN, MIN(level, INT16_MAX)));
    }
}

bool preview_record(Context *cx, const Cartridge *cartridge, Model model, double seconds, const char *path)
{
    Emulator *emulator = emulator_open(
        cx, &(EmulatorSetup){.model = model, .rom = cartridge->rom.items, .rom_size = cartridge->rom.count});
    if (!emulator) {
        return false;
    }
    for (int frame = 0; frame < LONGEST_BOOT_FRAMES && !(emulator_peek(emulator, TAC_ADDRESS) & TAC_ON);
         frame++) {
        emulator_step(emulator, 0);
    }
    double rate = emulator_sound(emulator).rate;
    size_t size = (size_t)lround(seconds * rate) * PAIR_BYTES;
    Bytes wav = wav_header(cx, (size_t)lround(rate), size);
    size_t end = wav.count + size;
    VEC_RESERVE(cx, &wav, end);
    double charges[CHANNELS] = {0};
    for (; wav.count < end; emulator_step(emulator, 0)) {
        put_sound(cx, &wav, emulator_sound(emulator), charges, end);
    }
    return file_write(cx, path, wav.items, wav.count);
}
