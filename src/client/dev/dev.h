/* `madder play --dev`: the app's mods are loaded again whenever they are saved, and its runs have a
 * sandbox. They are practice, and stay out of the archive. Calls that take the app need its
 * `dev`. */
#ifndef MD_CLIENT_DEV_DEV_H
#define MD_CLIENT_DEV_DEV_H

#include "client/dev/sandbox.h"
#include "mod/reloader.h"

/* A run by its ids, which are empty where it names none. */
typedef struct {
    char mode[MD_MAX_NAME + 1], level[MD_MAX_NAME + 1], difficulty[MD_MAX_NAME + 1];
    uint64_t seed;
    uint32_t players;
    md_texts words;
} md_dev_run;

struct md_dev {
    md_sandbox sandbox;
    md_scene_view view; /* in which the run is shown. Whoever shows the app keeps it up to date */

    /* For as long as no mod has loaded. It has no content, but lists those that were given. */
    md_defs *blank;
    md_reloader *reloader; /* may be null */
    uint32_t loads;        /* that it has taken from that */
    uint64_t digest;       /* of the load that is installed */
    md_touches touches;    /* likewise; all null if none is */
    bool stale;            /* the last load failed */

    md_errors problems; /* of the last load */
    float problems_age; /* seconds for which they have been shown */
    bool problems_hidden;

    md_dev_run run;
    bool waiting;      /* that run starts as soon as the mods have it */
    bool away;         /* the window has not got the focus */
    md_path recording; /* of the latest run. May be empty */
};

/* dev.c */
/* It watches nothing until md_dev_load(). Never null. */
md_dev *md_dev_create(const md_app_desc *desc);
/* Accepts null. */
void md_dev_destroy(md_dev *dev);
/* Watches those mods from now on, and installs them. If they do not load, what is installed stays;
 * if nothing is, the first of them stands in. */
void md_dev_load(md_app *app, md_mod_list mods);
/* Starts the run that the command line asks for, or else shows the title. */
void md_dev_start(md_app *app);
/* Call in every frame. It installs what has been saved, and then starts the run again. */
void md_dev_tend(md_app *app);
/* With the same mode, level and seed. */
void md_dev_restart(md_app *app);
/* Makes a plan that of a dev run. */
void md_dev_amend(md_app *app, md_plan *plan);

/* controls.c */
#define MD_DEV_KEY(number) ((md_key)(MD_KEY_F1 + (number)-1))
#define MD_KEY_SANDBOX MD_DEV_KEY(1)
#define MD_KEY_SPAWN MD_DEV_KEY(2)
#define MD_KEY_FREEZE MD_DEV_KEY(3)
#define MD_KEY_STEP MD_DEV_KEY(4)
#define MD_KEY_RESTART MD_DEV_KEY(5)
#define MD_KEY_SLOW MD_DEV_KEY(6)
#define MD_KEY_CLEAR MD_DEV_KEY(7)
#define MD_KEY_MOVE MD_DEV_KEY(8)
#define MD_KEY_PROBLEMS MD_DEV_KEY(9)

/* True if the signal was for it alone. */
bool md_dev_signal(md_app *app, const md_signal *signal);
/* Whether a run is in view, with the fight or the sandbox on top. */
bool md_dev_shows_run(const md_app *app);
/* These two stand in for those of the pace, while it does. */
void md_dev_begin_frame(md_app *app, double elapsed, double drawing);
bool md_dev_take_tick(md_app *app, double spent);
/* False if the mouse is not in use, or is over the sandbox's panel. */
bool md_dev_pointed_place(const md_app *app, md_vec *place);
/* That place, or else one ahead of the player. */
md_vec md_dev_place(const md_app *app);

/* display.c */
#define MD_SANDBOX_WIDTH 430.0f /* points, from the left edge */

/* What lies on the world, under the HUD. */
void md_dev_draw_overlays(md_app *app, md_canvas *canvas);
/* What lies over the screens: problems, the inspector and a line on how things stand. */
void md_dev_draw_panels(md_app *app, md_canvas *canvas, float elapsed);

#endif
