/* assets.h, through which the author's C finds what game.yaml names. */
#include "engines/gb/game.h"
#include "project/project.h"

void assets_begin(CGame *game)
{
    bytes_format(game->cx, &game->header,
                 "/* Made by the build from game.yaml. Edit that, and not this. */\n#pragma once\n\n"
                 "#include \"gb/lib/save.h\"\n#include \"gb/lib/sprite_sheet.h\"\n");
}

void assets_section(CGame *game, const char *section, const char *comment)
{
    if (!section || yaml_count(yaml_get(game->project->settings, section))) {
        bytes_format(game->cx, &game->header, "\n/* %s */\n", comment);
    }
}

static const char *c_name(CGame *game, const char *name, Location at, const char *suffix, bool capitals)
{
    Context *cx = game->cx;
    const char *whole = str_identifier(cx, str_format(cx, "%s%s", name, suffix));
    whole = capitals ? str_capitals(cx, whole) : whole;
    if (names_find(&game->c_names, whole) != NOT_FOUND) {
        diag_error(cx, at, "in C this would be '%s', and so would another name\nRename one of them.", whole);
    }
    names_add(cx, &game->c_names, whole);
    return whole;
}

const char *assets_global(CGame *game, const YamlEntry *entry, const char *suffix, const char *type,
                          size_t size)
{
    const char *name = c_name(game, entry->key, entry->key_at, suffix, false);
    bytes_format(game->cx, &game->header, "extern %s %s;\n", type, name);
    VEC_PUSH(game->cx, &game->link.globals, (LinkGlobal){name, size});
    return name;
}

void assets_far(CGame *game, const YamlEntry *entry, const char *suffix, const Blob *blob)
{
    const char *name = assets_global(game, entry, suffix, "const Far", sizeof(Far));
    pack_link(pack_root(game->pack, name, NULL, sizeof(Far), NULL), 0, blob, 0);
}

/* A macro, so that a file is compiled again only when a number that it uses changes. */
void assets_number(CGame *game, const char *name, Location at, const char *suffix, uint32_t value)
{
    bytes_format(game->cx, &game->header, "#define %s %u\n", c_name(game, name, at, suffix, true), value);
}
