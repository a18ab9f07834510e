/* All that a project's own classes may use. */
#ifndef SNES_FMV_H
#define SNES_FMV_H

#include "audio/sound.h"
#include "core/battery.h"
#include "core/display.h"
#include "core/far.h"
#include "core/layer.h"
#include "core/memory.h"
#include "core/rules/coroutine.h"
#include "core/sprite.h"
#include "core/text.h"
#include "fmv/game.h"
#include "fmv/span.h"
#include "fmv/video.h"

#endif
