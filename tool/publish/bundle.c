#include "publish/bundle.h"

#include "base/files.h"

#include <string.h>

void bundle_add_text(Context *cx, Bundle *bundle, const char *name, const char *text)
{
    BundleFile file = {.name = name};
    bytes_append(cx, &file.contents, text, strlen(text));
    VEC_PUSH(cx, bundle, file);
}

static const Blank *blank_at(const char *text, const Blank *blanks)
{
    for (const Blank *blank = blanks; *text == '@' && blank && blank->name; blank++) {
        size_t length = strlen(blank->name);
        if (strncmp(text + 1, blank->name, length) == 0 && text[length + 1] == '@') {
            return blank;
        }
    }
    return NULL;
}

bool bundle_add_template(Context *cx, Bundle *bundle, const char *name, const char *kit_file,
                         const Blank *blanks)
{
    const Source *source = source_read(cx, kit_path(cx, kit_file), NOWHERE);
    if (!source) {
        return false;
    }
    BundleFile file = {.name = name};
    for (const char *at = source->text; *at; at++) {
        const Blank *blank = blank_at(at, blanks);
        if (blank) {
            bytes_append(cx, &file.contents, blank->text, strlen(blank->text));
            at += strlen(blank->name) + 1;
        } else {
            bytes_u8(cx, &file.contents, (uint8_t)*at);
        }
    }
    VEC_PUSH(cx, bundle, file);
    return true;
}

bool bundle_write(Context *cx, const Bundle *bundle, const char *folder)
{
    VEC(FileContents) files = {0};
    VEC_EACH (file, bundle) {
        VEC_PUSH(
            cx, &files,
            (FileContents){path_join(cx, folder, file->name), file->contents.items, file->contents.count});
    }
    return products_write(cx, files.items, files.count);
}
