#include "engines/fmv/assets.h"
#include "snes/audio/rules/sound_layout.h"
#include "snes/brr.h"
#include "snes/song.h"

#include <math.h>

/* Returns the sound RAM that is left for a song. */
static size_t pack_effects(const AssetList *sounds, Rom *rom)
{
    Context *cx = rom->cx;
    size_t room = SPC_END - SPC_SONG;
    if (sounds->count > SPC_MOST_EFFECTS) {
        diag_error(cx, NOWHERE, "the game has %zu sounds, and the most is %d", sounds->count,
                   SPC_MOST_EFFECTS);
        return room;
    }
    struct {
        uint16_t addresses[SPC_MOST_EFFECTS][2], pitches[SPC_MOST_EFFECTS];
    } directory = {0};
    _Static_assert(sizeof directory.addresses == SPC_EFFECT_PITCHES - SPC_DIRECTORY, "the pitches follow");
    Bytes samples = {0};
    for (size_t i = 0; i < sounds->count; i++) {
        Wave wave;
        if (!brr_load_wave(cx, sounds->items[i].path, &wave)) {
            continue;
        }
        double stretch = MIN(1, BRR_NATIVE_RATE / wave.rate);
        size_t size = (size_t)((double)wave.count * stretch) / BRR_BLOCK_SAMPLES * BRR_BLOCK_BYTES;
        if (samples.count + size > room - (SPC_SONG_HEADER - SPC_SONG)) {
            diag_error(cx, location_of_file(cx, sounds->items[i].path),
                       "this sound needs %zu bytes of sound RAM, and %zu are free\nShorten it, or save it at "
                       "a lower rate.",
                       size, room - MIN(room, samples.count + (SPC_SONG_HEADER - SPC_SONG)));
            continue;
        }
        Brr brr = brr_encode(cx, &wave, stretch);
        size_t offset = bytes_append(cx, &samples, brr.blocks.items, brr.blocks.count);
        directory.addresses[i][0] = (uint16_t)offset;
        directory.addresses[i][1] = (uint16_t)(offset + brr.loop_offset);
        directory.pitches[i] = (uint16_t)lround(wave.rate * brr.stretch * BRR_NATIVE_PITCH / BRR_NATIVE_RATE);
    }
    uint16_t first = (uint16_t)(SPC_END - samples.count);
    for (size_t i = 0; i < 2 * sounds->count; i++) {
        directory.addresses[i / 2][i % 2] += first;
    }
    rom->catalogue.effect_directory =
        (SoundBlock){rom_add(rom, &directory, sizeof directory), sizeof directory, SPC_DIRECTORY};
    rom->catalogue.effect_samples =
        (SoundBlock){rom_add(rom, samples.items, samples.count), (uint16_t)samples.count, first};
    return room - MIN(room, samples.count);
}

void assets_pack_sound(const Assets *assets, Rom *rom, Bytes *report)
{
    Context *cx = rom->cx;
    size_t room = pack_effects(&assets->sounds, rom);
    bytes_format(cx, report, "Sound RAM  %u bytes of effects; %zu are left for a song\n",
                 rom->catalogue.effect_samples.size, room);
    if (assets->songs.count > UINT8_MAX) {
        diag_error(cx, NOWHERE, "the game has %zu songs, and the most is %d", assets->songs.count, UINT8_MAX);
        return;
    }
    SoundBlock *blocks = NEW_ARRAY(cx, SoundBlock, assets->songs.count);
    for (size_t i = 0; i < assets->songs.count; i++) {
        const Asset *asset = &assets->songs.items[i];
        Bytes song;
        if (!asset->path) {
            blocks[i] = blocks[SONG_TITLE];
        } else if (song_convert(cx, asset->path, room, &song)) {
            blocks[i] = (SoundBlock){rom_add(rom, song.items, song.count), (uint16_t)song.count, SPC_SONG};
            bytes_format(cx, report, "           %zu for the song '%s'\n", song.count, asset->name);
        }
    }
    rom->catalogue.songs = rom_add(rom, blocks, assets->songs.count * sizeof(SoundBlock));
}
