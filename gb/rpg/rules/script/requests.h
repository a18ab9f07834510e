/* The function of each row of statements/all.def. It gets the row's operands in order, optional ones too. */
#pragma once

#include "gb/rpg/rules/script/machine.h"

#define STATEMENT(name, usage, help) void script_do_##name(const ScriptValue *operands) BANKED;
#define QUESTION(name, usage, help) int16_t script_ask_##name(const ScriptValue *operands) BANKED;
#define FORM(name, usage, help)
#include "gb/rpg/rules/script/statements/all.def"

/* Begin their definitions. */
#ifdef __SDCC
#define SCRIPT_OPERANDS const ScriptValue *operands
#else
#define SCRIPT_OPERANDS const ScriptValue *operands __attribute__((unused))
#endif
#define SCRIPT_DO(name) void script_do_##name(SCRIPT_OPERANDS) BANKED
#define SCRIPT_ASK(name) int16_t script_ask_##name(SCRIPT_OPERANDS) BANKED
#ifdef __SDCC
/* An argument that is not used. */
#pragma disable_warning 85
#endif

/* An amount below zero counts as none. */
#define SCRIPT_AMOUNT(value) ((uint16_t)((value).number < 0 ? 0 : (value).number))
