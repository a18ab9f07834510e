/* libsndfile, libsamplerate and libxmp, which a module keeps out of the program's start-up. */
#pragma once

#include "base/process.h"
#include "snes/brr.h"

#include <samplerate.h>
#include <xmp.h>

/* clang-format off */
#define EACH_SOUND_FUNCTION(X)                                                                         \
    X(src_simple) X(xmp_create_context) X(xmp_load_module_from_memory) X(xmp_start_player)             \
    X(xmp_get_player) X(xmp_get_module_info) X(xmp_play_frame) X(xmp_get_frame_info) X(xmp_free_context)
/* clang-format on */

typedef struct {
    bool (*read_wave)(Context *cx, const char *path, Wave *wave);
#define SOUND_MEMBER(name) __typeof__(name) *name; /* NOLINT(bugprone-macro-parentheses) */
    EACH_SOUND_FUNCTION(SOUND_MEMBER)
} SoundLibraries;

/* NULL on failure. */
static inline const SoundLibraries *sound_libraries(Context *cx)
{
    return module_symbol(cx, "sound_libraries", "sound_functions", "libsndfile1 libsamplerate0 libxmp4");
}
