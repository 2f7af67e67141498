/* Opening and leaving the viewer. The match and the screens under it wait as they are. */
#include "client/screens/screens.h"

#include "client/app/keeping.h"
#include "defs/dress.h"

#include <stdlib.h>

bool md_app_watch(md_app *app, md_replay *replay)
{
    if (app->online) {
        md_replay_destroy(replay);
        md_toast(&app->toasts, "Leave the online game first, to watch a replay.");
        return false;
    }
    md_app_stop_watching(app);
    md_viewer *viewer = malloc(sizeof *viewer);
    if (!viewer || !md_viewer_open(viewer, replay, md_app_dress(app, &replay->opening))) {
        free(viewer);
        md_replay_destroy(replay);
        md_toast(&app->toasts, "There is not enough memory for that replay.");
        return false;
    }
    viewer->stand_ins = md_defs_stand_ins(viewer->defs, md_app_installed(app));
    app->viewer = viewer;
    app->match_count++;
    app->curtain = 1;
    md_app_open(app, &md_screen_viewer);
    return true;
}

bool md_show_replay(md_app *app, const char *path)
{
    md_errors errors = {0};
    md_replay *replay = md_replay_load(path, &errors);
    if (!replay) {
        md_errors_print(&errors, stderr);
        md_app_show_notices(app, errors);
        return false;
    }
    md_errors_free(&errors);
    return md_app_watch(app, replay);
}

void md_app_drop_viewer(md_app *app)
{
    md_viewer *viewer = app->viewer;
    md_viewer_close(viewer);
    md_app_retire(app, &viewer->replay->opening);
    md_replay_destroy(viewer->replay);
    free(viewer);
    app->viewer = NULL;
    app->match_count++;
    app->curtain = 1;
}

void md_app_stop_watching(md_app *app)
{
    while (app->viewer)
        md_app_close(app);
}

void md_app_take_over_replay(md_app *app)
{
    md_viewer *viewer = app->viewer;
    const md_world *world = md_viewer_world(viewer);
    if (md_viewer_place(viewer) != md_playback_tick(viewer->playback)) {
        md_toast(&app->toasts, "Take over once the seek has arrived.");
    } else if (md_view_run(world).outcome != MD_RUNNING) {
        md_toast(&app->toasts, "The run is over by now. Go back a little to take over.");
    } else {
        md_app_visit(app, &viewer->replay->opening);
        md_app_take_over(app, viewer->replay, world);
    }
}

const md_world *md_app_world(const md_app *app)
{
    if (app->viewer)
        return md_viewer_world(app->viewer);
    return app->match ? md_match_world(app->match) : NULL;
}
