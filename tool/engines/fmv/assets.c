#include "engines/fmv/assets.h"

#include "base/files.h"
#include "snes/ffmpeg.h"

#include <glib.h>
#include <string.h>

static const char *const sprite_names[] = {"left",   "right", "up",    "down", "accelerate", "brake",
                                           "target", "hit",   "wheel", "life", "pause",      NULL};
static const char *const background_names[] = {"dash",        "menu",      "title",          "hall_of_fame",
                                               "score_entry", "game_over", "level_complete", NULL};
static const char *const sound_names[] = {"prompt", "hit", "miss", "select", NULL};
static const char *const song_names[] = {"title", "hall_of_fame", "score_entry", "level_complete", NULL};
_Static_assert(COUNT_OF(sprite_names) - 1 == BACKGROUND_DASH &&
                   COUNT_OF(background_names) - 1 == SPRITE_DIGITS - BACKGROUND_DASH,
               "a name for each picture");
_Static_assert(COUNT_OF(sound_names) - 1 == KIT_SOUND_COUNT && COUNT_OF(song_names) - 1 == KIT_SONG_COUNT,
               "a name for each sound");

static void add_names(Context *cx, AssetList *list, AssetKind kind, const char *const *names)
{
    for (; *names; names++) {
        VEC_PUSH(cx, list, (Asset){kind, *names, NULL});
    }
}

/* Each file or folder directly in `root`/`folder` is one asset. */
static void add_folder(Context *cx, AssetList *list, AssetKind kind, const char *root, const char *folder,
                       const char *extension)
{
    const char *path = path_resolve(cx, path_join(cx, root, "game.yaml"), folder);
    Strings files = extension ? folder_files(cx, path, extension) : ffmpeg_pictures_in(cx, path);
    VEC_EACH (file, &files) {
        const char *below = *file + strlen(path) + 1;
        const char *entry = extension ? below : str_copy(cx, below, strcspn(below, "/"));
        Asset asset = {kind, path_with_extension(cx, path_name(entry), ""), path_join(cx, path, entry)};
        size_t i = 0;
        while (i < list->count &&
               (list->items[i].kind != kind || g_ascii_strcasecmp(list->items[i].name, asset.name) != 0)) {
            i++;
        }
        if (i < list->count) {
            list->items[i].path = asset.path;
        } else {
            VEC_PUSH(cx, list, asset);
        }
    }
}

static const char *find_font(Context *cx, const Project *project)
{
    const char *named = yaml_path(cx, yaml_get(project->settings, "font"));
    const char *beside = path_join(cx, project->folder, "game.yaml"),
               *file = path_resolve(cx, beside, "font.png");
    Strings in_folder = ffmpeg_pictures_in(cx, path_resolve(cx, beside, "font"));
    return named               ? named
           : path_exists(file) ? file
           : in_folder.count   ? in_folder.items[0]
                               : kit_path(cx, "assets/fmv/font.png");
}

Assets assets_find(Context *cx, const Project *project)
{
    Assets assets = {0};
    add_names(cx, &assets.art, ASSET_SPRITE, sprite_names);
    add_names(cx, &assets.art, ASSET_BACKGROUND, background_names);
    add_names(cx, &assets.art, ASSET_FONT, (const char *const[]){"digits", "small", "large", NULL});
    add_names(cx, &assets.sounds, ASSET_SOUND, sound_names);
    add_names(cx, &assets.songs, ASSET_SONG, song_names);
    assets.art.items[FONT_SMALL].path = find_font(cx, project);
    const char *roots[] = {kit_path(cx, "assets/fmv"), project->folder};
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        add_folder(cx, &assets.art, ASSET_SPRITE, roots[i], "sprites", NULL);
        add_folder(cx, &assets.art, ASSET_BACKGROUND, roots[i], "backgrounds", NULL);
        add_folder(cx, &assets.sounds, ASSET_SOUND, roots[i], "sounds", ".wav");
        add_folder(cx, &assets.songs, ASSET_SONG, roots[i], "songs", ".mod");
    }
    return assets;
}
