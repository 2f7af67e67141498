/* Taking up what has been saved, and getting back into the run. */
#include "client/dev/dev.h"

#include "client/screens/screens.h"
#include "core/memory.h"

#include <stdlib.h>

#define SET_ID(field, id) snprintf(field, sizeof(field), "%s", (id) ? (id) : "")

static md_defs *blank_for(md_mod_list mods)
{
    md_errors ignored = {0}; /* the first load finds them again */
    md_defs *blank = md_mods_load(&(md_mod_list){0}, &ignored);
    md_mod_info *given = md_arena_alloc(blank->arena, mods.path_count, sizeof *given);
    for (uint32_t i = 0; i < mods.path_count; i++) {
        given[i] = (md_mod_info){mods.paths[i], "", "", "", "", "", .is_folder = true};
        md_mod_read_info(mods.paths[i], blank->arena, &given[i], &ignored);
    }
    blank->mods = (md_mod_infos){given, mods.path_count};
    md_errors_free(&ignored);
    return blank;
}

md_dev *md_dev_create(const md_app_desc *desc)
{
    const md_request *request = desc->dev;
    md_dev *dev = md_zeroed(sizeof *dev);
    if (desc->record) {
        snprintf(dev->recording.text, sizeof dev->recording.text, "%s", desc->record);
    } else if (!desc->transient) {
        dev->recording = md_user_file(MD_FOLDER_DATA, "dev" MD_REPLAY_SUFFIX);
        md_create_folders_for(dev->recording.text);
    }
    if (!request)
        return dev;
    dev->blank = blank_for(desc->mods);
    dev->waiting = desc->straight;
    dev->run = (md_dev_run){
        .seed = request->seed, .players = request->players, .words = desc->plan.setup.words};
    SET_ID(dev->run.mode, request->mode);
    SET_ID(dev->run.level, request->level);
    SET_ID(dev->run.difficulty, request->difficulty);
    dev->sandbox.invulnerable = request->invulnerable;
    for (uint32_t i = 0; i < request->gift_count; i++)
        md_sandbox_keep_gift(&dev->sandbox, request->gifts[i]);
    return dev;
}

void md_dev_destroy(md_dev *dev)
{
    if (!dev)
        return;
    md_reloader_stop(dev->reloader);
    md_defs_destroy(dev->blank);
    md_errors_free(&dev->problems);
    free(dev);
}

static void note_run(md_app *app)
{
    md_dev *dev = app->dev;
    if (dev->waiting || !md_app_in_run(app))
        return;
    const md_setup *setup = &app->match->plan.setup;
    /* The words of a run that was taken over go with its definitions. */
    dev->run = (md_dev_run){.seed = setup->seed,
                            .players = setup->players,
                            .words = app->visit.defs ? (md_texts){0} : setup->words};
    SET_ID(dev->run.mode, md_defs_id(app->defs, MD_KIND_MODE, setup->mode));
    SET_ID(dev->run.level, md_defs_id(app->defs, MD_KIND_LEVEL, setup->level));
    SET_ID(dev->run.difficulty, md_defs_id(app->defs, MD_KIND_DIFFICULTY, setup->difficulty));
    dev->waiting = true;
}

static const char *unless_empty(const char *id)
{
    return id[0] ? id : NULL;
}

/* With the sandbox's gifts, in the app's list, less those that are not there. */
static md_setup resolve(md_app *app, md_request request, md_errors *errors)
{
    const md_sandbox *sandbox = &app->dev->sandbox;
    const char *names[MD_MAX_KEPT_GIFTS];
    for (uint32_t i = 0; i < sandbox->gift_count; i++)
        names[i] = sandbox->gifts[i].text;
    request.gifts = names;
    request.gift_count = sandbox->gift_count;
    md_setup setup = md_request_resolve(&request, app->defs, app->gifts, errors);
    setup.gifts.count = 0;
    for (uint32_t i = 0; i < sandbox->gift_count; i++)
        if (app->gifts[i].ref)
            app->gifts[setup.gifts.count++] = app->gifts[i];
    return setup;
}

void md_dev_amend(md_app *app, md_plan *plan)
{
    md_errors ignored = {0}; /* they were shown after the load */
    md_request request = {.mode = md_defs_id(app->defs, MD_KIND_MODE, plan->setup.mode)};
    plan->setup.gifts = resolve(app, request, &ignored).gifts;
    md_errors_free(&ignored);
    plan->setup.invulnerable = app->dev->sandbox.invulnerable;
    plan->setup.all_unlocked = true;
    plan->practice = true;
    app->dev->waiting = false;
    app->dev->sandbox.steps = 0;
}

static void add_problems(md_dev *dev, const md_errors *more, bool as_warnings)
{
    for (const md_error *each = more->items; each && each < more->items + more->kept; each++) {
        (as_warnings ? md_warning_at : md_error_at)(&dev->problems, (md_origin){0}, "%s",
                                                    each->message);
        md_error_fix(&dev->problems, "%s", each->fix);
    }
}

/* Starts the run that is waited for, or else shows the title. `lacking` gets what the mods lack. */
static void go_back(md_app *app, md_errors *lacking)
{
    const md_dev_run *run = &app->dev->run;
    md_plan plan = {.bot = app->desc.plan.bot};
    if (app->dev->waiting)
        plan.setup = resolve(app,
                             (md_request){.mode = unless_empty(run->mode),
                                          .level = unless_empty(run->level),
                                          .difficulty = unless_empty(run->difficulty),
                                          .seed = run->seed,
                                          .players = run->players},
                             lacking);
    if (!plan.setup.mode || (run->level[0] && !plan.setup.level)) {
        md_app_show_title(app);
        return;
    }
    if (md_is_typed(app->defs, plan.setup.mode))
        plan.setup.words = run->words;
    plan.setup.players =
        md_min_u32(run->players, (uint32_t)app->defs->modes[plan.setup.mode].players);
    md_app_play_plan(app, plan);
    app->curtain = 0;
}

void md_dev_start(md_app *app)
{
    md_dev *dev = app->dev;
    md_errors lacking = {0};
    go_back(app, &lacking);
    /* A stand-in is bound to lack things. */
    if (!dev->stale) {
        md_errors_print(&lacking, stderr);
        add_problems(dev, &lacking, !dev->waiting);
    }
    md_errors_free(&lacking);
}

/* Neither a pause nor the sandbox is ended by what happens in an editor. */
static const md_screen *screen_to_keep(const md_app *app)
{
    const md_screen *top = app->top->screen;
    return top == &md_screen_sandbox || top == &md_screen_pause ? top : NULL;
}

static void reopen(md_app *app, const md_screen *screen)
{
    if (screen && md_app_in_run(app))
        md_app_open(app, screen);
}

void md_dev_restart(md_app *app)
{
    const md_screen *kept = screen_to_keep(app);
    md_errors ignored = {0};
    note_run(app);
    md_app_go_home(app);
    go_back(app, &ignored);
    md_errors_free(&ignored);
    reopen(app, kept);
}

static void take_problems(md_dev *dev, const md_load *load)
{
    md_errors_print(&load->errors, stderr);
    md_errors_free(&dev->problems);
    dev->problems = load->errors;
    dev->problems_age = 0;
    dev->problems_hidden = false;
    dev->stale = !load->defs;
    dev->loads++;
}

static void install(md_app *app, const md_load *load)
{
    md_app_install(app, load->defs);
    app->dev->digest = load->digest;
    app->dev->touches = load->touches;
}

void md_dev_load(md_app *app, md_mod_list mods)
{
    md_load load;
    mods.source = app->desc.mods.source;
    mods.mods_folder = app->desc.mods.mods_folder;
    md_reloader_stop(app->dev->reloader);
    app->dev->reloader = md_reloader_start(&mods, &load);
    take_problems(app->dev, &load);
    if (!load.defs && !app->own_defs) {
        md_errors repeated = {0};
        md_mod_list game = {.paths = mods.paths, .path_count = 1};
        load = (md_load){.defs = md_mods_load(&game, &repeated)};
        md_errors_free(&repeated);
    }
    if (load.defs)
        install(app, &load);
}

void md_dev_tend(md_app *app)
{
    md_dev *dev = app->dev;
    md_load load;
    if (app->viewer || !dev->reloader || !md_reloader_take(dev->reloader, &load))
        return;
    bool mended = dev->stale && load.defs;
    take_problems(dev, &load);
    /* A test, a note or a replay was saved, or a mistake was taken back. */
    if (load.defs && load.digest == dev->digest && !dev->waiting) {
        md_defs_destroy(load.defs);
        if (mended)
            md_sandbox_say(&dev->sandbox, "The mods load again, as they were.");
    } else if (load.defs) {
        const md_screen *kept = screen_to_keep(app);
        note_run(app);
        install(app, &load);
        md_dev_start(app);
        reopen(app, kept);
        md_sandbox_say(&dev->sandbox, "Reloaded.");
    }
}
