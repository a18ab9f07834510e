/* Programs and objects in the kit. A linked program is a ROM and a .sym file, in which further symbols say
 * where each bank and RAM end. */
#include "base/files.h"
#include "gb/link.h"

#define BANK_END ".bank_end"
#define RAM_USED ".ram_used"
#define RAM_SIZE ".ram_size"

LinkJob link_job_of_kit(Context *cx, const char *engine)
{
    LinkJob job = {.optional = folder_files(cx, kit_path(cx, "gb/lib"), ".rel")};
    if (engine) {
        job.objects = folder_files(cx, kit_path(cx, str_format(cx, "gb/%s", engine)), ".rel");
    }
    return job;
}

bool program_load(Context *cx, const char *engine, Program *program)
{
    *program = (Program){0};
    const char *path = kit_path(cx, str_format(cx, "engines/%s.gb", engine));
    Symbols all = {0};
    if (!file_read(cx, path, NOWHERE, MOST_BANKS * BANK_SIZE, &program->rom) ||
        !symbols_read(cx, path_with_extension(cx, path, ".sym"), &all)) {
        return false;
    }
    VEC_EACH (symbol, &all) {
        if (str_equal(symbol->name, BANK_END)) {
            program->bank_used[symbol->bank % MOST_BANKS] = symbol->address;
        } else if (str_equal(symbol->name, RAM_USED)) {
            program->ram_used = symbol->address;
        } else if (str_equal(symbol->name, RAM_SIZE)) {
            program->ram_size = symbol->address;
        } else {
            VEC_PUSH(cx, &program->symbols, *symbol);
        }
    }
    return true;
}

bool program_save(Context *cx, const Program *program, const char *path)
{
    Symbols all = {0};
    VEC_EACH (symbol, &program->symbols) {
        VEC_PUSH(cx, &all, *symbol);
    }
    for (uint16_t bank = 0; bank < MOST_BANKS; bank++) {
        if (program->bank_used[bank]) {
            VEC_PUSH(cx, &all, (Symbol){BANK_END, bank, program->bank_used[bank]});
        }
    }
    VEC_PUSH(cx, &all, (Symbol){RAM_USED, 0, program->ram_used});
    VEC_PUSH(cx, &all, (Symbol){RAM_SIZE, 0, program->ram_size});
    Bytes text = symbols_format(cx, &all);
    return file_write(cx, path_with_extension(cx, path, ".sym"), text.items, text.count) &&
           file_write(cx, path, program->rom.items, program->rom.count);
}
