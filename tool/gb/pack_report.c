#include "gb/pack_report.h"

#include "base/names.h"

enum { NAMED = 5 };

static Contents totals(Context *cx, const Contents *contents, bool by_name)
{
    Names keys = {0};
    Contents sums = {0};
    VEC_EACH (content, contents) {
        const char *key = by_name ? str_format(cx, "%s %s", content->kind, content->name) : content->kind;
        uint32_t number = names_add(cx, &keys, key);
        if (number == sums.count) {
            VEC_PUSH(cx, &sums, (Content){content->kind, content->name, 0});
        }
        sums.items[number].size += content->size;
    }
    VEC_SORT_LARGEST_FIRST(cx, &sums, sum, sum->size);
    return sums;
}

const char *contents_largest(Context *cx, const Contents *contents)
{
    Contents sums = totals(cx, contents, true);
    const char *text = "";
    for (size_t i = 0; i < MIN(sums.count, NAMED); i++) {
        const Content *sum = &sums.items[i];
        text =
            str_format(cx, "%s%s%s '%s' (%zu bytes)", text, i ? ", " : "", sum->kind, sum->name, sum->size);
    }
    return text;
}

void contents_report(Context *cx, const Contents *contents, const Program *program, size_t rom_size,
                     size_t battery, Bytes *report)
{
    size_t code = 0, data = 0;
    for (size_t bank = 0; bank < MOST_BANKS; bank++) {
        code += program->bank_used[bank];
    }
    VEC_EACH (content, contents) {
        data += content->size;
    }
    bytes_format(cx, report, "ROM: %zu KiB, of which %zu bytes are free\n", rom_size >> 10,
                 rom_size - code - data);
    bytes_format(cx, report, "  %9zu  program, with %u bytes free in bank 0\n", code,
                 BANK_SIZE - program->bank_used[0]);
    Contents kinds = totals(cx, contents, false), names = totals(cx, contents, true);
    VEC_EACH (kind, &kinds) {
        bytes_format(cx, report, "  %9zu  %s", kind->size, kind->kind);
        size_t listed = 0;
        VEC_EACH (name, &names) {
            if (str_equal(name->kind, kind->kind) && listed++ < NAMED) {
                bytes_format(cx, report, "%s %s %zu", listed == 1 ? ":" : ",", name->name, name->size);
            }
        }
        bytes_format(cx, report, "%s\n", listed > NAMED ? ", ..." : "");
    }
    bytes_format(cx, report, "RAM: %u bytes of %u, which leaves %u for the stack\n", program->ram_used,
                 program->ram_size, program->ram_size - program->ram_used);
    if (battery) {
        bytes_format(cx, report, "Battery RAM: %zu bytes\n", battery);
    }
}
