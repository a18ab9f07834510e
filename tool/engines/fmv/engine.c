#include "base/files.h"
#include "engines/fmv/game.h"
#include "engines/fmv/outputs.h"

#include <string.h>

enum { USUAL_SMOOTHING = 4 };

static const Field fields[] = {
    {"video", &schema_path, "The video that the chapters are cut from: anything that FFmpeg reads.", true},
    {"picture", ONE_OF(picture_names),
     "tall is 256×192, 24 frames a second. rich is 256×144, 30 a second, in 240 colours.", false},
    {"fit", ONE_OF(footage_fits), "Whether a video of another shape gets black bars, or is cropped.", false},
    {"dither", &schema_boolean,
     "Blends colours that are close, which hides bands in skies. It is on unless this is false.", false},
    {"smooth", &schema_text, "Removes noise before encoding: true, or a strength from 0 to 10.", false},
    {"chapters", &schema_path, "The folder of the chapters' XML files.", false},
    {"start", &schema_text, "The chapter that plays at power-on. The default is title_screen.", false},
    {"new_game", &schema_text,
     "The chapter that the title screen leads to. The default is level1, or else the start.", false},
    {"lives", INTEGER_IN(1, 9), "How many crashes end a game. The default is 3.", false},
    {"wrong_key_misses", &schema_boolean,
     "Set it to false to let a player try other keys while a prompt is open.", false},
    {"font", &schema_path, "A picture of 16×6 characters of 8×8, from the space on.", false},
    {"show_title", &schema_boolean, "Set it to false if the title screen's background has the title in it.",
     false},
    {0},
};

static uint32_t read_smoothing(Context *cx, const YamlNode *node)
{
    int64_t strength = 0;
    if (!node || str_to_integer(yaml_text(node, ""), 0, FOOTAGE_MOST_SMOOTHING, &strength)) {
        return (uint32_t)strength;
    }
    if (yaml_boolean(node, true) != yaml_boolean(node, false)) {
        diag_error(cx, node->at, "'smooth' must be true, false or a strength from 0 to %d",
                   FOOTAGE_MOST_SMOOTHING);
    }
    return yaml_boolean(node, false) ? USUAL_SMOOTHING : 0;
}

static bool open_footage(Context *cx, const Project *project, Footage *footage)
{
    const YamlNode *settings = project->settings, *video = yaml_get(settings, "video");
    *footage = (Footage){
        .format = &picture_formats[yaml_choice(yaml_get(settings, "picture"), picture_names, 0)],
        .crop = yaml_choice(yaml_get(settings, "fit"), footage_fits, 0),
        .dither = yaml_boolean(yaml_get(settings, "dither"), true),
        .smoothing = read_smoothing(cx, yaml_get(settings, "smooth")),
        .cache = path_join(cx, path_folder(cx, project_rom_path(cx, project)), "cache"),
    };
    if (!video || !footage_open(cx, footage, yaml_path(cx, video), video->at)) {
        return false;
    }
    if (footage->media.length_us <= 0) {
        diag_error(cx, video->at,
                   "FFmpeg cannot tell how long '%s' is\nCopy it into a file that says so: ffmpeg -i IN -c "
                   "copy OUT.mkv",
                   footage->media.path);
        return false;
    }
    return true;
}

static bool has_cockpit(const Story *story)
{
    VEC_EACH (chapter, &story->chapters) {
        if (chapter->flags & CHAPTER_COCKPIT) {
            return true;
        }
    }
    return false;
}

/* The ROM is among them, so that a full disk cannot leave new video beside an old ROM. */
static void write_files(Context *cx, const FmvGame *game, const Rom *rom)
{
    Recipe *recipes = NEW_ARRAY(cx, Recipe, 1 + game->tracks.count);
    if (!outputs_lock(cx, game->footage.cache) ||
        !pieces_encode(cx, &game->footage, &game->clips, &game->tracks, recipes)) {
        return;
    }
    Outputs outputs = {0};
    VEC_PUSH(cx, &outputs, (Output){game->rom_path, {.head = rom->bytes}});
    VEC_PUSH(cx, &outputs, (Output){path_with_extension(cx, game->rom_path, ".msu"), recipes[0]});
    VEC_PUSH(cx, &outputs,
             (Output){path_with_extension(cx, game->rom_path, ".bml"),
                      {.head = rom_manifest(rom, game->rom_path, game->tracks.count)}});
    for (size_t track = 1; track <= game->tracks.count; track++) {
        VEC_PUSH(cx, &outputs, (Output){rom_track_path(cx, game->rom_path, track), recipes[track]});
    }
    outputs_write(cx, game->footage.cache, &outputs);
}

static void report_sizes(Context *cx, const FmvGame *game, const Rom *rom, Bytes *report)
{
    const Assets *assets = &game->assets;
    bytes_format(cx, report, "VRAM       %u bytes beside the video\n", assets->free_bytes);
    for (size_t i = 0; i < assets->art.count && assets->art_bytes; i++) {
        if (assets->art_bytes[i] &&
            (assets->art.items[i].kind == ASSET_SPRITE || i == BACKGROUND_DASH || i == SPRITE_DIGITS)) {
            bytes_format(cx, report, "           %4u for '%s'\n", assets->art_bytes[i],
                         assets->art.items[i].name);
        }
    }
    double frames = 0;
    VEC_EACH (clip, &game->clips) {
        frames += clip->count;
    }
    bytes_format(cx, report,
                 "ROM        %zu KiB, with the engine\nData file  %.1f of 4096 MiB: %.0f frames in %zu "
                 "chapters, with %zu tracks",
                 MAX(rom->bytes.count, ROM_BANK_SIZE) >> 10,
                 frames * picture_frame_bytes(game->footage.format) / (1 << 20), frames,
                 game->story.chapters.count, game->tracks.count);
}

static void check_rom_name(Context *cx, const char *path)
{
    if (path_has_extension(path, ".msu") || path_has_extension(path, ".bml") ||
        path_has_extension(path, ".pcm")) {
        diag_error(cx, NOWHERE, "the ROM cannot be '%s': the MSU-1's files have such names\nEnd it in .sfc.",
                   path);
    } else if (strpbrk(path_name(path), "\"\n")) {
        diag_error(
            cx, NOWHERE,
            "the ROM cannot be '%s': a manifest cannot name a file with a double quote or a line break",
            path);
    }
}

static void build(Context *cx, const Project *project, const BuildOptions *options, Cartridge *cartridge)
{
    check_rom_name(cx, options->rom_path);
    FmvGame *game = NEW(cx, FmvGame);
    game->rom_path = options->rom_path;
    game->assets = assets_find(cx, project);
    bool has_footage = open_footage(cx, project, &game->footage);
    bool has_runtime = runtime_load(cx, project, &game->assets, &game->runtime);
    game->story.own_symbols = game->runtime.has_own_code ? &game->runtime.symbols : NULL;
    game->story.own_code_failed = !has_runtime;
    story_load(cx, project, has_footage ? &game->footage : NULL, &game->story);
    Rom rom = rom_new(cx);
    assets_pack_art(&game->assets, game->footage.format, has_cockpit(&game->story), &rom);
    assets_pack_sound(&game->assets, &rom, &cartridge->report);
    if (diag_error_count(cx)) {
        return;
    }
    fmv_pack(project, game, &rom);
    report_sizes(cx, game, &rom, &cartridge->report);
    if (diag_error_count(cx) || !rom_finish(&rom, &game->runtime.image, fmv_title(cx, project))) {
        return;
    }
    Context *writing = context_scratch(cx);
    write_files(writing, game, &rom);
    context_free(writing);
    cartridge->rom = rom.bytes;
    cartridge->symbols = game->runtime.symbols;
    cartridge->game = game;
}

const Engine fmv_engine = {
    .name = "fmv",
    .console = CONSOLE_SNES,
    .schema = RECORD_OF(fields),
    .build = build,
    .driver = &fmv_driver,
};
