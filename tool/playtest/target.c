#include "playtest/target.h"

#include "base/files.h"
#include "gb/header.h"

enum { LARGEST_ROM = 16 << 20 };

bool target_is_rom(const char *path)
{
    return !path_is_folder(path) &&
           (path_names_rom(path, CONSOLE_GAME_BOY) || path_names_rom(path, CONSOLE_SNES));
}

/* Emulators run what there is of a Game Boy ROM, and leave the player to wonder. */
static bool is_whole(Context *cx, const PlayTarget *target)
{
    const Bytes *rom = &target->cartridge.rom;
    if (target->console == CONSOLE_SNES || header_fits(rom)) {
        return true;
    }
    diag_error(cx, location_of_file(cx, target->rom_path),
               "this is not a whole Game Boy ROM: its header is damaged, or does not fit its %zu bytes",
               rom->count);
    return false;
}

bool target_read(Context *cx, const char *path, PlayTarget *target)
{
    *target = (PlayTarget){0};
    if (target_is_rom(path)) {
        const char *symbols = path_with_extension(cx, path, ".sym");
        target->console = path_names_rom(path, CONSOLE_SNES) ? CONSOLE_SNES : CONSOLE_GAME_BOY;
        target->rom_path = path;
        return file_read(cx, path, NOWHERE, LARGEST_ROM, &target->cartridge.rom) && is_whole(cx, target) &&
               (!path_exists(symbols) || symbols_read(cx, symbols, &target->cartridge.symbols));
    }
    const Project *project = target->project = project_load(cx, path);
    if (!project) {
        return false;
    }
    target->console = project->engine->console;
    target->driver = project->engine->driver;
    target->rom_path = project_rom_path(cx, project);
    return project_build(cx, project, &(BuildOptions){.rom_path = target->rom_path}, &target->cartridge);
}

bool target_write(Context *cx, const PlayTarget *target)
{
    return !target->project || cartridge_write(cx, &target->cartridge, target->rom_path);
}

bool target_load(Context *cx, const char *path, PlayTarget *target)
{
    return target_read(cx, path, target) && target_write(cx, target);
}

bool target_read_options(Context *cx, const Arguments *arguments, MachineChoice *choice)
{
    *choice = ANY_MACHINE;
    choice->pal = arguments_flag(arguments, "pal");
    return arguments_choice(cx, arguments, "core", core_names, &choice->core) &&
           arguments_choice(cx, arguments, "model", model_names, &choice->model);
}

bool target_setup(Context *cx, const PlayTarget *target, const MachineChoice *choice, EmulatorSetup *setup)
{
    bool snes = target->console == CONSOLE_SNES;
    Core usual = snes ? CORE_BSNES : CORE_GAMBATTE;
    *setup = (EmulatorSetup){
        .core = choice->core < 0 ? usual : (Core)choice->core,
        .model = (Model)choice->model,
        .rom = target->cartridge.rom.items,
        .rom_size = target->cartridge.rom.count,
        .rom_path = target->rom_path,
        .pal = choice->pal,
    };
    if (choice->pal && !snes) {
        diag_error(cx, NOWHERE,
                   "--pal is for the Super Nintendo\nA Game Boy runs at the same speed everywhere.");
        return false;
    }
    if (snes != (setup->core == CORE_BSNES)) {
        diag_error(cx, NOWHERE, "the %s core cannot run a %s game", core_names[setup->core],
                   snes ? "Super Nintendo" : "Game Boy");
        return false;
    }
    return true;
}
