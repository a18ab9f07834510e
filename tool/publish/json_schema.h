/* An engine's schema tables as a JSON Schema (draft 7), for editors. */
#pragma once

#include "project/engine.h"

const char *json_schema_text(Context *cx, const Engine *engine);
