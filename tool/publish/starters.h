/* The small working projects of the kit. */
#pragma once

#include "base/vec.h"

Strings starter_names(Context *cx);
/* Copies one into `folder`, and wires it to the editors. */
bool starter_copy(Context *cx, const char *name, const char *folder);
