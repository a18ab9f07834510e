/* A sound effect as game.yaml describes it. */
#pragma once

#include "project/schema.h"

extern const Schema effect_schema;

/* The driver's bytes. They are empty for `off`, and after an error. */
Bytes effect_build(Context *cx, const YamlNode *node, uint32_t *frames);
