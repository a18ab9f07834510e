/* A sound effect as game.yaml describes it. */
#pragma once

#include "project/schema.h"

extern const Schema effect_schema;

typedef struct {
    Bytes commands; /* none for `off`, or after an error */
    uint8_t track, priority;
    uint32_t frames;
} Effect;

Effect effect_build(Context *cx, const YamlNode *node);
