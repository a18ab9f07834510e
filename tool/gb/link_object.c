#include "gb/link_object.h"

#include "base/files.h"
#include "base/names.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#define BANKED_AREA "_CODE_"

enum { MOST_WORDS = 4 };

/* Cuts the next line off `rest`, and its first words off that. Returns how many there are, or -1 at the end.
 */
static int32_t next_words(char **rest, char *words[MOST_WORDS])
{
    char *line = strsep(rest, "\n");
    if (!line) {
        return -1;
    }
    int32_t count = 0;
    char *state = NULL;
    for (char *word = strtok_r(line, " \t", &state); word && count < MOST_WORDS;
         word = strtok_r(NULL, " \t", &state)) {
        words[count++] = word;
    }
    return count;
}

static uint32_t hexadecimal(const char *text)
{
    return (uint32_t)strtoul(text, NULL, 16);
}

bool object_read(Context *cx, const char *path, LinkObject *object)
{
    Bytes text;
    if (!file_read(cx, path, NOWHERE, TEXT_FILE_LIMIT, &text)) {
        return false;
    }
    *object = (LinkObject){.path = path, .text = (const char *)text.items};
    object->name = path_with_extension(cx, path_name(path), "");
    /* The symbols and areas come before the first line of code. */
    const char *code = strstr(object->text, "\nT ");
    char *rest = str_copy(cx, object->text, code ? (size_t)(code - object->text) : text.count);
    char *words[MOST_WORDS];
    for (int32_t count; (count = next_words(&rest, words)) >= 0;) {
        if (count == 3 && str_equal(words[0], "S")) {
            VEC_PUSH(cx, words[2][0] == 'D' ? &object->defined : &object->needed, words[1]);
            const char *area = object->areas.count ? VEC_LAST(&object->areas)->name : "";
            if (str_equal(area, ROAMING_AREA) || g_str_has_prefix(area, BANKED_AREA)) {
                VEC_PUSH(cx, &object->banked, words[1]);
            }
        } else if (count == 4 && str_equal(words[0], "A")) {
            ObjectArea area = {.name = words[1], .size = hexadecimal(words[3])};
            VEC_PUSH(cx, &object->areas, area);
            if (strncmp(area.name, BANKED_AREA, strlen(BANKED_AREA)) == 0) {
                object->bank = (uint16_t)strtoul(area.name + strlen(BANKED_AREA), NULL, 10);
                object->banked_size = area.size;
            } else if (str_equal(area.name, ROAMING_AREA)) {
                object->bank = ANY_BANK;
                object->banked_size = area.size;
                object->is_plain = true;
            }
        }
    }
    return true;
}

uint32_t object_size_in(const LinkObject *object, const char *const *areas)
{
    uint32_t size = 0;
    for (; *areas; areas++) {
        VEC_EACH (own, &object->areas) {
            size += str_equal(own->name, *areas) ? own->size : 0;
        }
    }
    return size;
}

void object_place(Context *cx, LinkObject *object, uint16_t bank)
{
    object->bank = bank;
    VEC_EACH (area, &object->areas) {
        if (str_equal(area->name, BANKED_AREA "255") || str_equal(area->name, ROAMING_AREA)) {
            area->name = bank ? str_format(cx, BANKED_AREA "%u", bank) : "_HOME";
        }
    }
}

static bool is_behind_door(const LinkObject *object, const char *name, size_t length)
{
    VEC_EACH (own, &object->behind_doors) {
        if (strlen(*own) == length && strncmp(*own, name, length) == 0) {
            return true;
        }
    }
    return false;
}

/* BANKED functions in bank 0 keep ANY_BANK for their number, with which a call leaves the bank as it is. */
Bytes object_rewrite(Context *cx, const LinkObject *object)
{
    static const char number[] = " Def0000FF";
    Bytes text = {0};
    size_t area = 0;
    for (const char *line = object->text; *line;) {
        const char *end = strchrnul(line, '\n');
        size_t length = (size_t)(end - line), name = length > 2 ? strcspn(line + 2, " \n") : 0, done = 0;
        if (*line == 'A' && name && area < object->areas.count) {
            bytes_format(cx, &text, "A %s", object->areas.items[area++].name);
            done = 2 + name;
        } else if (*line == 'S' && is_behind_door(object, line + 2, name)) {
            bytes_format(cx, &text, "S %.*s" FAR_SUFFIX, (int)name, line + 2);
            done = 2 + name;
        } else if (object->bank && strncmp(line, "S b_", 4) == 0 &&
                   memmem(line, length, number, strlen(number))) {
            bytes_format(cx, &text, "S %.*s Def%06X", (int)name, line + 2, object->bank);
            done = length;
        }
        bytes_append(cx, &text, line + done, length - done);
        bytes_u8(cx, &text, '\n');
        line = *end ? end + 1 : end;
    }
    return text;
}

void object_each_static(Context *cx, const LinkObject *object,
                        void (*found)(void *data, const char *name, uint32_t address), void *data)
{
    const char *path = path_with_extension(cx, object->path, ".sym");
    Bytes text;
    if (!path_exists(path) || !file_read(cx, path, NOWHERE, TEXT_FILE_LIMIT, &text)) {
        return;
    }
    char *rest = (char *)text.items;
    char *words[MOST_WORDS];
    for (int32_t count; (count = next_words(&rest, words)) >= 0;) {
        if (count == 4 && str_equal(words[3], "R") && hexadecimal(words[0]) < object->areas.count) {
            found(data, words[1], object->areas.items[hexadecimal(words[0])].address + hexadecimal(words[2]));
        }
    }
}
