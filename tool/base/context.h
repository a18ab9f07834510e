/* One job's memory and diagnostics. Whatever is allocated from a context lives until the context is freed,
 * so host code has no clean-up paths. Every function here is safe to call from several threads. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#ifndef MIN
#define MIN(a, b) (((a) < (b)) ? (a) : (b))
#define MAX(a, b) (((a) > (b)) ? (a) : (b))
#endif

typedef struct Context Context;
typedef struct Diagnostics Diagnostics;

Context *context_new(void);
/* A context for working memory that is freed early. Its diagnostics go to the parent. */
Context *context_scratch(Context *parent);
void context_free(Context *cx);
Diagnostics *context_diagnostics(Context *cx);

/* Zeroed memory. Running out ends the program with a message. */
void *mem_alloc(Context *cx, size_t count, size_t size) __attribute__((returns_nonnull));
#define NEW(cx, Type) ((Type *)mem_alloc(cx, 1, sizeof(Type)))
#define NEW_ARRAY(cx, Type, count) ((Type *)mem_alloc(cx, count, sizeof(Type)))
/* Moves a block, or NULL, to a new size. What is added is not zeroed. */
void *mem_resize(Context *cx, void *block, size_t size) __attribute__((returns_nonnull));
/* Frees a block, or NULL, ahead of its context. */
void mem_release(Context *cx, void *block);
void *mem_copy(Context *cx, const void *data, size_t size);
/* Hands a library's object, or NULL, to the context, which destroys the newest first. Returns the object. */
void *mem_own(Context *cx, void *object, void (*destroy)(void *));

char *str_copy(Context *cx, const char *text, size_t length);
char *str_format(Context *cx, const char *format, ...) PRINTF_LIKE(2);
/* The text as C and assemblers can write a name: accents are dropped, anything else that is no letter or
 * digit becomes '_', and a leading digit gets a '_' before it. */
char *str_identifier(Context *cx, const char *text);
char *str_capitals(Context *cx, const char *text);
bool str_equal(const char *a, const char *b);
/* Reads a whole decimal number. Leading zeros do not make it octal. */
bool str_to_integer(const char *text, int64_t min, int64_t max, int64_t *value);
