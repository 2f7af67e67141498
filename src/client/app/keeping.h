/* The app's part in keeping runs: recording them, suspending them, and going on with them. */
#ifndef MD_CLIENT_APP_KEEPING_H
#define MD_CLIENT_APP_KEEPING_H

#include "client/app/match.h"
#include "client/app/recent.h"

#define MD_MAX_UNFILED 32

typedef struct md_app md_app;

/* Starts as {0}. */
typedef struct {
    /* The run that Continue would take up. The name is empty if there is none. */
    char suspended[MD_FILE_NAME_SIZE];
    md_replay_summary summary;

    md_recent recent; /* while its screen is open */

    struct md_restorer *restorer; /* while a run is being brought back */
    md_hold restoring;
    uint32_t replayed; /* ticks that the last Continue had to play again */

    /* Runs that are over, while the profile that says so is not yet on the disk. */
    md_hold unfiled[MD_MAX_UNFILED];
    uint32_t unfiled_count;
    bool grown; /* by an online run, whose replay needs no filing */
    bool told;  /* that runs are not being recorded */
} md_keeping;

/* keeping.c */
/* Starts the match's recording. md_match_step() feeds it. */
void md_app_record(md_app *app);
/* The same, for a match that is under way. Without a hold in `desc`, it gets a new name. */
void md_app_record_from(md_app *app, md_recording_desc desc);
/* A name for a new recording. If it has none, the player has been told why. */
md_hold md_app_reserve(md_app *app, const char *mode);
/* Call in every frame. It tells of trouble, and writes out a run that is standing still. */
void md_app_tend_recording(md_app *app);
/* The part of md_app_settle() that comes before the run is entered in the profile. */
void md_app_seal_recording(md_app *app);
/* The part of md_app_save() that follows a save of the profile. True if it changed that again. */
bool md_app_file_recordings(md_app *app);
/* Puts the player's name, as it is now, in the replays of a run that is settled, if it can. */
void md_app_sign_recording(md_app *app);
/* False if the match is online, or its recording has failed. */
bool md_app_can_suspend(const md_app *app);
/* Leaves a person's run for Continue, or settles it if that cannot be. Stage another match next. */
void md_app_suspend(md_app *app);
/* When the app ends. A run that the profile could not save stays suspended. */
void md_app_release_recordings(md_app *app);

/* resuming.c */
/* Brings `suspended` up to date, and files away what a crash left that is not to be continued. */
void md_app_find_suspended(md_app *app);
/* Opens the screen that waits for that suspended run. It comes back paused. */
void md_app_continue(md_app *app, const char *name);
/* Call in every frame. */
void md_app_tend_continue(md_app *app);
/* The run stays suspended. Does nothing if none is being brought back. */
void md_app_cancel_continue(md_app *app);
/* Starts a practice run from `world`, which the replay's inputs lead to. Call md_app_visit() with
 * its opening first. Bots play those in it who have no seat here. It borrows neither argument,
 * and closes every screen. If the run is over there, or memory is short, it shows the title. */
void md_app_take_over(md_app *app, const md_replay *replay, const md_world *world);

#endif
