#include "base/symbols.h"

#include "base/files.h"

#include <stdlib.h>
#include <string.h>

const Symbol *symbols_find(const Symbols *symbols, const char *name)
{
    VEC_EACH (symbol, symbols) {
        if (str_equal(symbol->name, name)) {
            return symbol;
        }
    }
    return NULL;
}

Bytes symbols_format(Context *cx, const Symbols *symbols)
{
    Bytes text = {0};
    VEC_EACH (symbol, symbols) {
        bytes_format(cx, &text, "%02x:%04x %s\n", symbol->bank, symbol->address, symbol->name);
    }
    return text;
}

bool symbols_read(Context *cx, const char *path, Symbols *symbols)
{
    const Source *source = source_read(cx, path, NOWHERE);
    if (!source) {
        return false;
    }
    char *rest = str_copy(cx, source->text, source->size);
    for (char *line; (line = strsep(&rest, "\n"));) {
        char *end;
        uint16_t bank = (uint16_t)strtoul(line, &end, 16);
        if (*end == ':') {
            uint16_t address = (uint16_t)strtoul(end + 1, &end, 16);
            VEC_PUSH(cx, symbols, (Symbol){end + strspn(end, " "), bank, address});
        }
    }
    return true;
}
