/* The game round the fight: a stack of screens, the match, the settings and the profile. It knows
 * no window, clock or loudspeaker; client/play.c joins it to those.
 *
 * A frame is: md_app_signal() for each signal; md_app_begin_frame(); md_app_tick() for as long as
 * md_app_take_tick() allows; and md_app_draw(). */
#ifndef MD_CLIENT_APP_APP_H
#define MD_CLIENT_APP_APP_H

#include "client/app/keeping.h"
#include "client/app/match.h"
#include "client/app/offers.h"
#include "client/app/shelf.h"
#include "client/app/viewer.h"
#include "client/platform/window.h"
#include "client/ui/toasts.h"
#include "client/ui/ui.h"
#include "profile/word_file.h"
#include "run/opening.h"
#include "run/request.h"

#define MD_MAX_UNLOCKS 1024

typedef struct md_app md_app;
typedef struct md_online md_online; /* see online.h */
typedef struct md_call md_call;
typedef struct md_dev md_dev; /* see client/dev/dev.h */

typedef struct {
    const char *name;    /* for `madder shot --screen` */
    const char *caption; /* in the window's title */
    /* One pass: see ui/ui.h. `state` is the screen's own, and starts zeroed. */
    void (*run)(md_app *app, md_ui *ui, void *state);
    void (*open)(md_app *app, void *state); /* may be null */
    void (*close)(md_app *app);             /* likewise */
    size_t state_size;
    md_input_context context; /* that it opens with */
    bool overlay;             /* the screen under it is drawn too */
    bool guarded; /* it comes up in the heat of a fight, so it ignores the first presses */
} md_screen;

/* A screen that is open. */
typedef struct md_layer {
    const md_screen *screen;
    struct md_layer *below;
    md_input_context context; /* the screen may change it at any time */
    md_ui_memory memory;
    void *state;
} md_layer;

/* All of it is borrowed. */
typedef struct {
    const md_defs *defs;
    md_mod_list mods; /* that `defs` came from. The user's own are loaded after these */
    md_plan plan;     /* its gifts, invulnerability, players and bot hold for every run */
    bool straight;    /* starts with a run of `plan`, and not with the title */
    bool seeded;      /* the first run has the seed of `plan`, even if it is chosen in the menus */
    bool transient;   /* reads and writes none of the user's files */
    const char *record; /* a file to which each run is written too, in place of the last; or null */
    const char *replay; /* a file to start by watching, over the title; or null */
    const char *examples;      /* a folder of mods to offer beside the user's own; or null */
    const md_call *call;       /* to start by making, over the title; or null */
    bool networked;            /* it may open sockets */
    uint32_t ticks;            /* if not 0, quits when a run has lasted this long */
    double checkpoint_seconds; /* if not 0, in place of MD_CHECKPOINT_SECONDS */

    /* Unless this is null it is in dev mode, and loads `mods` itself. This then stands for `defs`,
     * which may be null, and for all of `plan` that names content. */
    const md_request *dev;

    /* Called at the start of a person's run and after each of its ticks. May be null. */
    void (*on_tick)(void *user, const md_world *world);
    /* Called once for each: on the tick that ends it, or when it is left. May be null. */
    void (*on_end)(void *user, const md_world *world);
    void *user;
} md_app_desc;

struct md_app {
    md_app_desc desc;
    const md_defs *defs;  /* of the match and the menus: those installed, or those of `visit` */
    md_opening visit;     /* see md_app_visit() */
    md_settings settings; /* after changing them, call md_app_apply_settings() */
    md_profile *profile;
    md_seats seats;
    md_match *match;      /* a person's, or the bot's behind the menus. May be null */
    md_viewer *viewer;    /* unless it is null, its world is shown and the match waits */
    md_online *online;    /* null unless it is hosting or has joined */
    md_dev *dev;          /* null unless it is in dev mode */
    uint32_t match_count; /* made so far, or returned to. A viewer counts as one */
    uint32_t run_count;   /* those of them that people played */
    uint32_t jump_count;  /* add 1 when the world that is shown has moved other than by a tick */
    md_layer *top;
    md_ui ui;
    md_toasts toasts;
    md_errors notices; /* that the player has yet to read */
    md_keeping keeping;
    md_mod_shelf shelf;
    md_path mods_folder;
    bool quitting;
    bool reload_wanted; /* asks for md_app_reload() */

    /* Whoever shows the app does what these ask, and clears them. */
    struct {
        char copied[64];
        bool paste; /* as if the clipboard's text were typed */
    } clipboard;

    /* Whoever shows the app keeps these up to date. */
    md_canvas *canvas;      /* begun at the window's size: passes for events scribble on it */
    const md_scene *scene;  /* for pictures. May be null */
    md_display_sizes sizes; /* that the options offer */

    /* The rest is private. */
    md_settings_file settings_file;
    md_defs *own_defs;       /* with the user's mods */
    md_word_file *word_file; /* that the match may be borrowing */
    struct md_retired *retired;
    bool mods_tried;
    bool settings_unsaved; /* the last try failed */
    md_cause gifts[MD_MAX_UNLOCKS], unlocks[MD_MAX_UNLOCKS];
    md_layer *closed; /* to be freed once no pass is in them */
    bool pointer_moved;
    float curtain; /* from 1 to 0: a new match comes out of the dark */
};

/* Reads the settings and the profile, and loads the user's mods. Never null. No screen is open
 * until md_app_start(), so that the window can first be made to suit the settings. */
md_app *md_app_create(const md_app_desc *desc);
void md_app_start(md_app *app);
/* Suspends a run in progress, and saves. Accepts null. */
void md_app_destroy(md_app *app);
/* If so, call md_app_reload() before the next signal. */
bool md_app_needs_reload(const md_app *app);
/* Loads the mods that are on afresh, and starts a new backdrop. */
void md_app_reload(md_app *app);

/* loop.c */
void md_app_signal(md_app *app, const md_signal *signal);
/* Their arguments are those of the same calls in pace.h. */
void md_app_begin_frame(md_app *app, double elapsed, double drawing);
bool md_app_take_tick(md_app *app, double spent);
/* `pointer` is the place in the world that is under the mouse. It never replaces the match. */
void md_app_tick(md_app *app, md_vec pointer);
/* As for md_canvas_zoom(), of the screens. */
float md_app_menu_zoom(const md_app *app);
/* Adds the open screen to `canvas`. `elapsed` is in seconds. */
void md_app_draw(md_app *app, md_canvas *canvas, float elapsed);

/* stack.c. A screen may call these in its pass, and its state lasts until that is over. */
/* Both return the new screen's state. */
void *md_app_open(md_app *app, const md_screen *screen);
void *md_app_replace(md_app *app, const md_screen *screen);
void md_app_close(md_app *app);
void md_app_close_all(md_app *app);
void md_app_free_closed(md_app *app);
/* Takes the errors, and opens the screen that lists them. */
void md_app_show_notices(md_app *app, md_errors errors);
bool md_app_is_fighting(const md_app *app);
/* Whether the match is a person's, be it paused or over. */
bool md_app_in_run(const md_app *app);

/* runs.c. The first four close every screen, and settle any run in progress. */
void md_app_play(md_app *app, md_offer offer);
void md_app_play_mission(md_app *app, md_ref level, md_ref difficulty);
void md_app_play_again(md_app *app);
void md_app_show_title(md_app *app);
void md_app_play_plan(md_app *app, md_plan plan);
/* The two ends of that: settling the old match for this one, which may be null, and once it is
 * being recorded, opening the fight. */
void md_app_set_match(md_app *app, md_match *match);
void md_app_begin_run(md_app *app);
/* Puts a new bot's fight behind the menus. */
void md_app_stage_backdrop(md_app *app);
/* Enters a person's run in the profile, once. */
void md_app_settle(md_app *app);
/* Closes the screen that lies over the fight, and brings that up to speed. */
void md_app_resume(md_app *app);
/* False if the mode has no room for all who would play, or needs a keyboard for each. */
bool md_app_can_play(const md_app *app, md_ref mode);
/* The table that a run of that offer would rank in. */
md_board md_app_board(const md_app *app, md_offer offer);

/* visit.c. Picture and sound follow the definitions in use by themselves. Those that go out of use
 * are only retired, and last until the frame is over, so these may be called from a screen. */
/* Those that the user's mods make. */
const md_defs *md_app_installed(const md_app *app);
/* Full definitions that play as the opening's do: the installed ones if they will do, or else its
 * own, dressed in those. It changes nothing else, and gives the same when it is called again. */
const md_defs *md_app_dress(const md_app *app, md_opening *opening);
/* Suspends or ends the match, moves the opening to `visit`, and makes md_app_dress() of it the
 * app's `defs`. Start a match next. The title, and any run that the menus start, go home first. */
void md_app_visit(md_app *app, md_opening *opening);
/* If it is on a visit, ends the match and goes back to the installed definitions. */
void md_app_go_home(md_app *app);
/* The same, with the offer's references put right. False if what it names is not installed. */
bool md_app_bring_home(md_app *app, md_offer *offer);
/* Ends the match, and takes `defs` as the installed ones. Null stands for those of `desc`. */
void md_app_install(md_app *app, md_defs *defs);
/* Takes what the opening holds, if anything. */
void md_app_retire(md_app *app, md_opening *opening);
/* For whoever shows the app, once nothing of theirs borrows definitions that are out of use. */
void md_app_free_retired(md_app *app);

/* watching.c. A replay opens over the screen that is open, in place of any other replay, and
 * touches neither the match nor the profile. */
/* Takes the replay either way. False, and the player is told, if there is no memory for it. */
bool md_app_watch(md_app *app, md_replay *replay);
/* Closes the viewer, if it is open, and all that lies over it. */
void md_app_stop_watching(md_app *app);
/* For the viewer's screen, as that closes. */
void md_app_drop_viewer(md_app *app);
/* Starts a practice run from where the viewer is, or tells the player why it cannot. */
void md_app_take_over_replay(md_app *app);
/* The one that is shown. May be null. */
const md_world *md_app_world(const md_app *app);

/* drops.c */
void md_app_take_drop(md_app *app, const char *path);

/* storage.c */
/* Makes `settings` count. They are saved when a screen closes. */
void md_app_apply_settings(md_app *app);
/* Puts the bindings of `seats` into `settings`. */
void md_app_keep_bindings(md_app *app);
void md_app_load_settings(md_app *app);
/* These tell the player of any trouble. The second saves the profile too, and says if it could. */
void md_app_save_settings(md_app *app);
bool md_app_save(md_app *app);

/* As md_scene_picture(), or none if there is no scene. */
md_picture md_app_picture(const md_app *app, md_cause of);

#endif
