/* Files that are dropped on the window. */
#include "client/app/install.h"
#include "client/screens/screens.h"

#include <string.h>
#include <strings.h>

static bool ends_in(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ending) == 0;
}

void md_app_take_drop(md_app *app, const char *path)
{
    if (app->online)
        md_toast(&app->toasts, "Leave the online game first, and then drop that again.");
    else if (md_app_in_run(app) && !app->match->settled)
        md_toast(&app->toasts, "Suspend the run first, and then drop that again.");
    else if (ends_in(path, MD_REPLAY_SUFFIX))
        md_show_replay(app, path);
    else if (ends_in(path, ".zip"))
        md_app_install_mod(app, path);
    else
        md_toast(&app->toasts, "That is no replay (.mdr) and no mod (.zip).");
}
