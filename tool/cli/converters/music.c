#include "base/files.h"
#include "cli/command.h"
#include "formats/listing.h"
#include "gb/lib/sound.h"
#include "project/project.h"
#include "sound/preview.h"

enum { LONGEST_PREVIEW_SECONDS = 600, FRAMES_A_SECOND = 60, EFFECT_TAIL_FRAMES = 10 };

typedef struct {
    Sounds *sounds;
    Jukebox choice;
    double seconds;
} Subject;

static bool load_song(Context *cx, const char *path, Subject *subject)
{
    subject->sounds = sounds_new(cx, NULL);
    subject->choice = (Jukebox){sounds_song(subject->sounds, path, NOWHERE), NO_EFFECT};
    if (subject->choice.song == NO_SONG) {
        return false;
    }
    subject->seconds = sounds_song_data(subject->sounds, subject->choice.song)->seconds;
    return true;
}

static bool load_effect(Context *cx, const char *folder, const char *name, Subject *subject)
{
    const Project *project = project_load(cx, folder);
    if (!project) {
        return false;
    }
    subject->sounds = sounds_new(cx, project->settings);
    int32_t effect = names_require(cx, sounds_effect_names(subject->sounds), name, "sound", NOWHERE);
    if (effect == NOT_FOUND || diag_error_count(cx) > 0) {
        return false;
    }
    subject->choice = (Jukebox){NO_SONG, (uint8_t)effect};
    subject->seconds = (double)(sounds_effect_frames(subject->sounds, (uint8_t)effect) + EFFECT_TAIL_FRAMES) /
                       FRAMES_A_SECOND;
    return true;
}

static bool is_playable(const char *path)
{
    return path_has_extension(path, ".wav") || path_names_rom(path, CONSOLE_GAME_BOY);
}

static bool is_data(const char *path)
{
    return path_has_extension(path, ".c") || path_has_extension(path, ".s") ||
           path_has_extension(path, ".asm") || path_has_extension(path, ".bin");
}

static void write_output(Context *cx, const Subject *subject, Model model, const char *path)
{
    Cartridge cartridge;
    if (!is_playable(path)) {
        const Bytes *data = &sounds_song_data(subject->sounds, subject->choice.song)->data;
        Listing listing = {.name = listing_name_for(cx, path)};
        VEC_PUSH(cx, &listing.arrays, (ListingArray){"song", NULL, data->items, data->count});
        listing_write(cx, &listing, path);
    } else if (!preview_cartridge(cx, subject->sounds, subject->choice, &cartridge)) {
        return;
    } else if (path_names_rom(path, CONSOLE_GAME_BOY)) {
        cartridge_write(cx, &cartridge, path);
    } else {
        preview_record(cx, &cartridge, model, MIN(subject->seconds, LONGEST_PREVIEW_SECONDS), path);
    }
    if (diag_error_count(cx) == 0) {
        printf("Wrote %s\n", path);
    }
}

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    const char *input = arguments_operand(arguments, 0, NULL);
    const char *output = arguments_text(arguments, "output");
    const char *preview = arguments_text(arguments, "preview");
    const char *effect = arguments_text(arguments, "sound");
    int32_t model = MODEL_DMG;
    int64_t seconds = 0;
    if (!arguments_choice(cx, arguments, "model", model_names, &model) ||
        !arguments_integer(cx, arguments, "seconds", 1, LONGEST_PREVIEW_SECONDS, &seconds)) {
        return EXIT_USAGE;
    }
    if ((!output && !preview) || (preview && !path_has_extension(preview, ".wav")) ||
        (output && !is_playable(output) && (effect || !is_data(output)))) {
        diag_error(cx, NOWHERE, "%s\nName a file, as in '-o preview.wav'.",
                   effect ? "an effect is written as .wav or .gb"
                          : "a song is written as .wav, .gb, .c, .s, .asm or .bin, and a preview as .wav");
        return EXIT_USAGE;
    }
    Subject subject;
    if (effect ? !load_effect(cx, input, effect, &subject) : !load_song(cx, input, &subject)) {
        return EXIT_FAILED;
    }
    subject.seconds = seconds ? (double)seconds : subject.seconds;
    if (output) {
        write_output(cx, &subject, (Model)model, output);
    }
    if (preview) {
        write_output(cx, &subject, (Model)model, preview);
    }
    return EXIT_OK;
}

const Command music_converter = {
    .name = "music",
    .operands = "SONG|DIR",
    .fewest = 1,
    .most = 1,
    .summary = "Turns a .mod or .uge song into the sound driver's data, a recording, or a ROM that plays it.",
    .example = "cartwright convert music music/village.mod -o village.c --preview village.wav",
    .options =
        (const Option[]){
            {"output", 'o', "FILE", "A recording (.wav), a ROM (.gb), or the data (.c, .s, .asm, .bin)."},
            {"preview", 0, "WAV", "Also write a recording."},
            {"seconds", 0, "N", "The recording's length. The default is once through."},
            {"model", 0, "dmg|cgb", "The console to record. The default is dmg."},
            {"sound", 0, "NAME", "Take this effect of the project in DIR, in place of a song."},
            {0},
        },
    .run = run,
};
