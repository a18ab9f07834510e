/* Scenario maps, from letters or from Tiled. Each gives the bytes of LAYER_MAP, or NULL after errors. */
#pragma once

#include "base/diag.h"

const uint8_t *scenario_map_load(Context *cx, const char *path, Location named_at);
const uint8_t *scenario_map_parse(Context *cx, const Source *source);
