/* Playing on definitions other than those that are installed, and coming back. */
#include "client/app/app.h"
#include "core/memory.h"

#include "defs/dress.h"

#include <stdlib.h>

struct md_retired {
    md_opening opening;
    struct md_retired *next;
};

const md_defs *md_app_installed(const md_app *app)
{
    return app->own_defs ? app->own_defs : app->desc.defs;
}

const md_defs *md_app_dress(const md_app *app, md_opening *opening)
{
    const md_defs *wardrobe = md_app_installed(app);
    if (opening->defs->sounds == wardrobe->sounds)
        return opening->defs;
    if (opening->defs_digest == md_defs_digest(wardrobe))
        return wardrobe;
    md_defs_dress(opening->defs, wardrobe);
    return opening->defs;
}

void md_app_retire(md_app *app, md_opening *opening)
{
    if (!opening->defs)
        return;
    struct md_retired *retired = md_zeroed(sizeof *retired);
    *retired = (struct md_retired){*opening, app->retired};
    app->retired = retired;
    *opening = (md_opening){0};
}

void md_app_free_retired(md_app *app)
{
    while (app->retired) {
        struct md_retired *retired = app->retired;
        app->retired = retired->next;
        md_opening_free(&retired->opening);
        free(retired);
    }
}

static void drop_match(md_app *app)
{
    md_app_settle(app);
    md_match_destroy(app->match);
    app->match = NULL;
}

void md_app_visit(md_app *app, md_opening *opening)
{
    md_app_suspend(app);
    drop_match(app);
    md_app_retire(app, &app->visit);
    app->defs = md_app_dress(app, opening);
    app->visit = *opening;
    *opening = (md_opening){0};
}

void md_app_go_home(md_app *app)
{
    if (!app->visit.defs)
        return;
    drop_match(app);
    md_app_retire(app, &app->visit);
    app->defs = md_app_installed(app);
}

void md_app_install(md_app *app, md_defs *defs)
{
    md_app_cancel_continue(app);
    md_app_stop_watching(app);
    drop_match(app);
    md_app_go_home(app);
    md_app_retire(app, &(md_opening){.defs = app->own_defs});
    app->own_defs = defs;
    app->defs = md_app_installed(app);
}

static md_ref ref_at_home(const md_app *app, md_kind kind, md_ref ref)
{
    return md_defs_find(md_app_installed(app), kind, md_defs_id(app->defs, kind, ref));
}

bool md_app_bring_home(md_app *app, md_offer *offer)
{
    md_offer abroad = *offer;
    offer->mode = ref_at_home(app, MD_KIND_MODE, abroad.mode);
    offer->level = ref_at_home(app, MD_KIND_LEVEL, abroad.level);
    offer->difficulty = ref_at_home(app, MD_KIND_DIFFICULTY, abroad.difficulty);
    md_app_go_home(app);
    return (offer->mode || !abroad.mode) && (offer->level || !abroad.level);
}
