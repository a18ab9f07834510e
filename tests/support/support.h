/* What every unit test includes. */
#pragma once

#include "base/files.h"
#include "tests/support/random.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Lists a test whose `*state` is a fresh Context. */
#define TEST(function) cmocka_unit_test_setup_teardown(function, support_set_up, support_tear_down)
int support_set_up(void **state);
int support_tear_down(void **state);

/* The diagnostics since the last call, as they would be printed. */
const char *support_diagnostics(Context *cx);
#define assert_contains(text, part) support_assert_contains(text, part, __FILE__, __LINE__)
void support_assert_contains(const char *text, const char *part, const char *file, int line);

/* A path in the test's own empty folder. */
const char *support_path(Context *cx, const char *name);
/* Writes a text file there, and returns its path. */
const char *support_file(Context *cx, const char *name, const char *text);
