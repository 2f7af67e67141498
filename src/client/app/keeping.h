/* The app's part in keeping runs: recording them, suspending them, and going on with them. */
#ifndef MD_CLIENT_APP_KEEPING_H
#define MD_CLIENT_APP_KEEPING_H

#include "client/app/app.h"

/* For the match, which has just been made, with the people who sit at this screen. */
md_replay_label md_app_label(const md_app *app);
/* Starts the match's recording. md_match_step() feeds it. A match that is stepped in another way
 * gives each turn that is certain to md_recording_add(), and if its world may then be at another
 * tick, its result to md_recording_finish(), before md_app_settle(). */
void md_app_record(md_app *app, const md_replay_label *label);
/* Call in every frame. It tells of trouble, and writes out a run that is standing still. */
void md_app_tend_recording(md_app *app);

/* The two halves of md_app_settle() that are for the recording: before the run is entered in the
 * profile, and after that is saved. */
void md_app_seal_recording(md_app *app);
void md_app_file_recording(md_app *app);

#endif
