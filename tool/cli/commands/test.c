#include "base/files.h"
#include "base/process.h"
#include "emulator/battery.h"
#include "playtest/commands.h"

#include <glib.h>

typedef struct {
    const char *path;
    PlaySteps steps;
    /* Its own, since the parsers tell success by the count of errors, and jobs run side by side. */
    Context *results;
    const char *output;
    uint32_t frames;
    bool done, passed;
} Job;

typedef struct {
    Context *cx;
    PlayTarget target;
    PlayOptions options;
    const char *save;
    VEC(Job) jobs;
    GMutex lock;
    size_t reported, passed;
} Session;

static const char *failure_screenshot(Context *cx, const Session *session, const Job *job)
{
    return path_join(cx, path_folder(cx, session->target.rom_path),
                     path_with_extension(cx, path_name(job->path), ".failed.png"));
}

/* Reports come in the jobs' order, each as soon as it can. */
static void report_job(Session *session, Job *finished)
{
    g_mutex_lock(&session->lock);
    finished->done = true;
    while (session->reported < session->jobs.count && session->jobs.items[session->reported].done) {
        const Job *job = &session->jobs.items[session->reported++];
        printf("%s%s %s (%u frames)\n", job->output, job->passed ? "ok   " : "FAIL ", job->path, job->frames);
        fflush(stdout);
        diag_print(job->results, stderr);
        context_free(job->results);
        session->passed += job->passed;
    }
    g_mutex_unlock(&session->lock);
}

static void run_job(void *data, size_t index)
{
    Session *session = data;
    Job *job = &session->jobs.items[index];
    job->results = context_new();
    Context *cx = context_scratch(job->results);
    const char *screenshot = failure_screenshot(cx, session, job);
    Playtest *test = playtest_new(cx, &session->target, &session->options);
    if (test && (!session->save || battery_load(cx, playtest_emulator(test), session->save))) {
        job->passed = playtest_run_block(test, &job->steps);
        if (job->passed) {
            remove(screenshot);
            measure_finish(test);
            job->passed = !session->save || battery_save(cx, playtest_emulator(test), session->save);
        } else {
            playtest_report(test, screenshot);
        }
        job->frames = playtest_frames(test);
        job->output = str_format(job->results, "%s", playtest_output(test));
    }
    context_free(cx);
    report_job(session, job);
}

static bool read_playtests(Session *session, Strings paths)
{
    Context *cx = session->cx;
    if (!paths.count && session->target.project) {
        paths = folder_files(cx, path_join(cx, session->target.project->folder, "tests"), ".play");
    }
    if (!paths.count) {
        diag_error(
            cx, NOWHERE,
            "there are no playtests to run\nName a .play file, or put one in the project's tests folder.");
    }
    VEC_EACH (path, &paths) {
        Job job = {.path = *path, .output = ""};
        const Source *source = source_read(cx, *path, NOWHERE);
        if (source && playtest_parse(cx, &session->target, source, &job.steps) && !job.steps.count) {
            diag_error(cx, (Location){.source = source}, "this playtest has no commands");
        }
        VEC_PUSH(cx, &session->jobs, job);
    }
    return diag_error_count(cx) == 0;
}

static ExitStatus run_jobs(Session *session)
{
    diag_print(session->cx, stderr);
    /* Playtests that share a file take turns. */
    if (session->save || session->options.update) {
        for (size_t i = 0; i < session->jobs.count; i++) {
            run_job(session, i);
        }
    } else {
        parallel_for(session->jobs.count, run_job, session);
    }
    printf("%zu passed, %zu failed\n", session->passed, session->jobs.count - session->passed);
    return session->passed == session->jobs.count ? EXIT_OK : EXIT_FAILED;
}

/* The project whose tests folder holds the first playtest, or else the one here. */
static const char *implied_project(Context *cx, const Strings *paths)
{
    const char *tests = paths->count ? path_folder(cx, paths->items[0]) : ".";
    const char *folder = path_folder(cx, tests);
    bool is_its_own = str_equal(path_name(tests), "tests") && path_exists(path_join(cx, folder, "game.yaml"));
    return is_its_own ? folder : ".";
}

static ExitStatus run(Context *cx, const Arguments *arguments)
{
    Session session = {.cx = cx, .save = arguments_text(arguments, "save")};
    PlayOptions *options = &session.options;
    options->strict = arguments_flag(arguments, "strict");
    options->profile = arguments_flag(arguments, "profile");
    options->update = arguments_flag(arguments, "update");
    MachineChoice choice;
    if (!target_read_options(cx, arguments, &choice)) {
        return EXIT_USAGE;
    }
    if (options->strict || options->profile) {
        if (choice.core >= 0 && choice.core != CORE_STEPPER) {
            diag_error(cx, NOWHERE, "--strict and --profile run on the stepper\nLeave --core out.");
            return EXIT_USAGE;
        }
        choice.core = CORE_STEPPER;
    }
    const char *subject = NULL;
    Strings paths = {0};
    VEC_EACH (operand, &arguments->operands) {
        if (subject || path_has_extension(*operand, ".play")) {
            VEC_PUSH(cx, &paths, *operand);
        } else {
            subject = *operand;
        }
    }
    if (!target_load(cx, subject ? subject : implied_project(cx, &paths), &session.target)) {
        return EXIT_FAILED;
    }
    if (!target_setup(cx, &session.target, &choice, &options->setup)) {
        return EXIT_USAGE;
    }
    options->setup.ram_seed = options->strict;
    return read_playtests(&session, paths) ? run_jobs(&session) : EXIT_FAILED;
}

static const Option options[] = {
    TARGET_OPTIONS,
    {"save", 0, "FILE", "Load battery RAM from this .sav, and keep it there."},
    {"update", 0, NULL, "Rewrite the pictures of 'expect screen' from the screen."},
    {"profile", 0, NULL, "Show where the CPU's time goes, by function."},
    {"strict", 0, NULL, "Start with random RAM, and fail on what only an emulator forgives."},
    {0},
};

const Command test_command = {
    .name = "test",
    .operands = "[DIR|ROM] [FILE.play...]",
    .most = ANY_NUMBER,
    .summary = "Builds a project and runs its playtests in an emulator, with no window.",
    .example = "cartwright test my-game/tests/win.play --core mgba --model dmg",
    .options = options,
    .run = run,
};
