#include "snes/sound_libraries.h"

#include <sndfile.h>

/* Far more than sound RAM holds at any useful rate. */
enum { MOST_SAMPLES = 1 << 23 };

static bool read_wave(Context *cx, const char *path, Wave *wave)
{
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    if (!file) {
        diag_error(cx, location_of_file(cx, path), "cannot read the sound: %s\nSave it as a WAV file.",
                   sf_strerror(NULL));
        return false;
    }
    if (info.frames <= 0 || info.frames > MOST_SAMPLES / info.channels) {
        diag_error(cx, location_of_file(cx, path), "the sound is %s\nSound RAM holds a few seconds.",
                   info.frames <= 0 ? "empty" : "far too long");
        sf_close(file);
        return false;
    }
    size_t channels = (size_t)info.channels;
    float *samples = NEW_ARRAY(cx, float, (size_t)info.frames *channels);
    *wave = (Wave){samples, (size_t)sf_readf_float(file, samples, info.frames), .rate = info.samplerate};
    for (size_t i = 0; i < wave->count; i++) {
        float sum = 0;
        for (size_t channel = 0; channel < channels; channel++) {
            sum += samples[i * channels + channel];
        }
        samples[i] = sum / (float)channels;
    }
    SF_INSTRUMENT instrument = {0};
    if (sf_command(file, SFC_GET_INSTRUMENT, &instrument, sizeof instrument) && instrument.loop_count > 0 &&
        instrument.loops[0].start < MIN(instrument.loops[0].end, wave->count)) {
        wave->loops = true;
        wave->loop_start = instrument.loops[0].start;
        wave->count = MIN(instrument.loops[0].end, wave->count);
    }
    sf_close(file);
    return true;
}

#define SOUND_ADDRESS(name) name,
const SoundLibraries sound_functions = {read_wave, EACH_SOUND_FUNCTION(SOUND_ADDRESS)};
