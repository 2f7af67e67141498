#include "client/app/app.h"

#include "client/app/estimate.h"
#include "client/app/install.h"
#include "client/app/online.h"
#include "client/dev/dev.h"
#include "client/screens/screens.h"
#include "core/memory.h"

#include <stdlib.h>

static void load_mods(md_app *app)
{
    md_mod_infos given = app->desc.defs->mods;
    md_shelf_scan(&app->shelf, app->mods_folder.text, given);
    if (app->desc.examples)
        md_shelf_add_examples(&app->shelf, app->desc.examples, given);
    if (app->dev)
        md_dev_load(app, md_shelf_choose(&app->shelf, given, &app->settings));
    else
        md_app_install(app,
                       md_shelf_load(&app->shelf, given, app->desc.mods.source, &app->settings));
    app->mods_tried = true;
    for (uint32_t i = 0; i < app->shelf.count; i++) {
        const md_shelved_mod *mod = &app->shelf.mods[i];
        if (mod->loaded || mod->set_aside || !md_settings_mod_is_on(&app->settings, mod->info.id))
            continue;
        md_errors_print(&mod->errors, stderr);
        md_toast(&app->toasts, "%.100s was not loaded. The Mods screen says why.", mod->info.name);
    }
    md_app_announce_mods(app);
}

static md_profile *open_profile(md_app *app)
{
    if (!app->desc.transient)
        return md_profile_open(NULL, &app->notices);
    md_errors ignored = {0};
    md_profile *blank = md_profile_inspect("", &ignored);
    md_errors_free(&ignored);
    return blank;
}

md_app *md_app_create(const md_app_desc *desc)
{
    md_app *app = md_zeroed(sizeof *app);
    app->desc = *desc;
    if (desc->dev) {
        app->dev = md_dev_create(desc);
        app->desc.defs = app->dev->blank;
    }
    app->defs = app->desc.defs;
    app->ui.seats = &app->seats;
    md_seats_init(&app->seats);
    md_app_load_settings(app);
    app->profile = open_profile(app);
    md_errors_print(&app->notices, stderr);
    md_app_save_settings(app);
    if (!desc->transient)
        app->mods_folder = md_user_file(MD_FOLDER_DATA, "mods");
    /* A run that the command line asks for is the same one as `madder sim` would play. */
    if (!desc->straight)
        load_mods(app);
    else if (app->dev)
        md_dev_load(app, desc->mods);
    return app;
}

void md_app_start(md_app *app)
{
    if (app->dev) {
        md_dev_start(app);
    } else if (app->desc.call) {
        md_app_show_title(app);
        md_app_open(app, &md_screen_online);
        md_online_call(app, app->desc.call);
    } else if (app->desc.straight) {
        md_app_play_plan(app, app->desc.plan);
    } else {
        md_app_show_title(app);
        if (app->desc.replay)
            md_show_replay(app, app->desc.replay);
        else if (!app->keeping.suspended[0])
            md_offer_tutorial(app);
    }
    if (app->notices.kept && app->top->screen != &md_screen_notices)
        md_app_open(app, &md_screen_notices);
}

bool md_app_needs_reload(const md_app *app)
{
    return app->reload_wanted && !md_app_in_run(app) && !app->viewer && !app->online &&
           !app->keeping.restorer;
}

void md_app_reload(md_app *app)
{
    app->reload_wanted = false;
    load_mods(app);
    md_app_stage_backdrop(app);
}

void md_app_destroy(md_app *app)
{
    if (!app)
        return;
    md_online_leave(app);
    md_app_suspend(app);
    md_app_save(app);
    md_errors repeated = {0};
    md_profile_close(app->profile, &repeated);
    md_errors_free(&repeated);
    md_app_release_recordings(app);
    md_app_close_all(app);
    md_app_free_closed(app);
    md_app_install(app, NULL);
    md_app_free_retired(app);
    md_dev_destroy(app->dev);
    md_word_file_destroy(app->word_file);
    md_shelf_free(&app->shelf);
    md_errors_free(&app->notices);
    free(app);
}

md_picture md_app_picture(const md_app *app, md_cause of)
{
    if (!app->scene || md_scene_defs(app->scene) != app->defs || !of.ref)
        return (md_picture){.colour = MD_GREY >> 8};
    md_picture picture = md_scene_picture(app->scene, of);
    if (of.kind == MD_KIND_CREATURE)
        picture.colour = md_estimate_tint(app->defs, of.ref);
    return picture;
}
