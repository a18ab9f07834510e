/* The RPG engine: runs its parts, and packs what they make behind the engine's program. */
#include "engines/rpg/game.h"
#include "registry.h"

#define DECLARE_PART(name)            \
    extern const RpgPart name##_part; \
    extern const Schema name##_schema;
EACH_RPG_PART(DECLARE_PART)

#define PART_ADDRESS(name) &name##_part,
static const RpgPart *const parts[] = {EACH_RPG_PART(PART_ADDRESS) NULL};

#define PART_KEYS(name) {.schema = &name##_schema},
static const Field fields[] = {
    {"hardware", ONE_OF(hardware_names), "The machines that the ROM is for. The default is both.", false},
    EACH_RPG_PART(PART_KEYS){0},
};

#define RUN_PHASE(game, phase)                                \
    for (const RpgPart *const *part = parts; *part; part++) { \
        if ((*part)->phase) {                                 \
            (*part)->phase(game);                             \
        }                                                     \
    }

static bool get_program(RpgGame *game, Program *program)
{
    if (game->objects.count == 0) {
        return program_load(game->cx, "rpg", program);
    }
    LinkJob job = link_job_of_kit(game->cx, "rpg");
    VEC_EACH (object, &game->objects) {
        VEC_PUSH(game->cx, &job.objects, *object);
    }
    job.blame_at = (Location){.source = game->settings->at.source};
    return program_link(game->cx, &job, program);
}

static void build(Context *cx, const Project *project, const BuildOptions *options, Cartridge *cartridge)
{
    const YamlNode *hardware = yaml_get(project->settings, "hardware");
    RpgGame *game = NEW(cx, RpgGame);
    *game = (RpgGame){
        .cx = cx,
        .project = project,
        .settings = project->settings,
        .options = options,
        .cartridge = cartridge,
        .pack = pack_new(cx, (Hardware)yaml_choice(hardware, hardware_names, HARDWARE_BOTH)),
    };
    cartridge->game = game;
    RUN_PHASE(game, declare)
    RUN_PHASE(game, compile)
    RUN_PHASE(game, pack)
    RUN_PHASE(game, finish)
    Program *program = NEW(cx, Program);
    if (diag_error_count(cx) == 0 && get_program(game, program)) {
        pack_finish(game->pack, program, project->title, (Location){.source = game->settings->at.source},
                    cartridge);
    }
}

extern const PlayDriver rpg_driver;

const Engine rpg_engine = {
    .name = "rpg",
    .console = CONSOLE_GAME_BOY,
    .schema = RECORD_OF(fields),
    .build = build,
    .driver = &rpg_driver,
    .simulate = rpg_simulate,
};
