#include "gb/link_object.h"

#include "base/files.h"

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
        } else if (count == 4 && str_equal(words[0], "A")) {
            ObjectArea area = {.name = words[1], .size = hexadecimal(words[3])};
            VEC_PUSH(cx, &object->areas, area);
            if (strncmp(area.name, BANKED_AREA, strlen(BANKED_AREA)) == 0) {
                object->bank = (uint16_t)strtoul(area.name + strlen(BANKED_AREA), NULL, 10);
                object->banked_size = area.size;
            }
        }
    }
    return true;
}

uint32_t object_area_size(const LinkObject *object, const char *area)
{
    VEC_EACH (own, &object->areas) {
        if (str_equal(own->name, area)) {
            return own->size;
        }
    }
    return 0;
}

Bytes object_rewrite(Context *cx, const LinkObject *object)
{
    static const char area[] = "A " BANKED_AREA "255 ", number[] = " Def0000FF";
    Bytes text = {0};
    for (const char *line = object->text; *line;) {
        const char *end = strchrnul(line, '\n');
        size_t length = (size_t)(end - line);
        if (strncmp(line, area, strlen(area)) == 0) {
            bytes_format(cx, &text, "A " BANKED_AREA "%u ", object->bank);
            bytes_append(cx, &text, line + strlen(area), length - strlen(area));
        } else if (strncmp(line, "S b_", 4) == 0 && memmem(line, length, number, strlen(number))) {
            bytes_format(cx, &text, "%.*s Def%06X", (int)(length - strlen(number)), line, object->bank);
        } else {
            bytes_append(cx, &text, line, length);
        }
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
