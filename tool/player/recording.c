#include "player/recording.h"

#include "base/files.h"
#include "formats/png.h"

static void end_run(Context *cx, Recording *recording)
{
    if (!recording->frames) {
        return;
    }
    const char *joint = "hold ";
    for (size_t bit = 0; bit < BUTTON_COUNT; bit++) {
        if (recording->buttons >> bit & 1) {
            bytes_format(cx, &recording->text, "%s%s", joint, button_names[bit]);
            joint = "+";
        }
    }
    bytes_format(cx, &recording->text, "%s %u\n", recording->buttons ? "" : "wait", recording->frames);
    recording->frames = 0;
}

void recording_frame(Context *cx, Recording *recording, Buttons buttons)
{
    if (buttons != recording->buttons) {
        end_run(cx, recording);
    }
    recording->buttons = buttons;
    recording->frames++;
}

void recording_command(Context *cx, Recording *recording, const char *command)
{
    end_run(cx, recording);
    bytes_format(cx, &recording->text, "%s\n", command);
}

bool recording_write(Context *cx, Recording *recording, Emulator *emulator, const char *path)
{
    const EmulatorSetup *setup = emulator_setup(emulator);
    const char *picture = path_with_extension(cx, path, ".png");
    const char *machine = setup->core != CORE_BSNES ? str_format(cx, " --model %s", model_names[setup->model])
                          : setup->pal              ? " --pal"
                                                    : "";
    recording_command(cx, recording, str_format(cx, "expect screen \"%s\"", path_name(picture)));
    Bytes file = {0};
    bytes_format(cx, &file, "# A recording. It replays exactly with: --core %s%s\n%s",
                 core_names[setup->core], machine, (const char *)recording->text.items);
    return file_write(cx, path, file.items, file.count) && png_save(cx, picture, emulator_screen(emulator));
}
