/* Page breaking: where a reader would pause, if a page more or a shorter one allows it. */
#pragma once

#include "text/wrap.h"

/* Marks the ends of lines. The console turns the page after every `lines`, so one that ends early is filled
 * with empty ones. */
void pages_mark(const Wrapping *text, uint32_t lines, TextBox box);
