/* Every screen. Each has a file of its own, by its name. */
#ifndef MD_CLIENT_SCREENS_SCREENS_H
#define MD_CLIENT_SCREENS_SCREENS_H

#include "client/app/app.h"
#include "client/ui/page.h"
#include "client/ui/words.h"

extern const md_screen md_screen_title, md_screen_modes, md_screen_variants, md_screen_campaign,
    md_screen_scores, md_screen_statistics, md_screen_armoury, md_screen_options, md_screen_mods,
    md_screen_controls, md_screen_join, md_screen_recent;
/* These need a person's match. */
extern const md_screen md_screen_fight, md_screen_pause, md_screen_perks, md_screen_results;
/* This one needs dev mode too. */
extern const md_screen md_screen_sandbox;
/* This one is opened by md_app_watch(). */
extern const md_screen md_screen_viewer;
/* All but the first of these need the app to be online. */
extern const md_screen md_screen_online, md_screen_calling, md_screen_lobby, md_screen_joining;
/* These lie over another. */
extern const md_screen md_screen_question, md_screen_message, md_screen_entry, md_screen_notices,
    md_screen_continuing;

/* Does nothing if that player has no perk to pick. */
void md_offer_perks(md_app *app, uint32_t player);
void md_show_results(md_app *app);
/* Opens the viewer, from which the player comes back to the screen that is open. False, with the
 * reason on the screen, if the file will not do. */
bool md_show_replay(md_app *app, const char *path);
/* The same for one in the archive, by its name, which may be empty. */
void md_show_recording(md_app *app, const char *name);
/* Opens the high scores at that table. */
void md_show_scores(md_app *app, const md_board *board);
/* The ways to play a mode. */
void md_show_variants(md_app *app, md_ref mode);
/* Opens at that level, or for 0 at the first that is not won. False if the mode has no chapters. */
bool md_show_campaign(md_app *app, md_ref mode, md_ref level);
/* Asks whether to play the tutorial, unless it has asked before. */
void md_offer_tutorial(md_app *app);

typedef struct {
    const char *title, *text, *yes, *no; /* must outlive the question */
    /* Called once the question has closed. Going back is a no. */
    void (*answer)(md_app *app, bool yes);
    bool wary; /* a yes cannot be undone, so the no has the focus */
} md_question;

void md_ask(md_app *app, md_question question);

typedef struct {
    const char *title;
    char text[400], advice[400];
} md_message_box;

/* Copies all but the title. `clause` is worded as an error's message is, and `advice` may be "". */
void md_tell(md_app *app, const char *title, const char *clause, const char *advice);

/* Lets the player type a setting that is a text. `changed` is called once it has been, and may be
 * null. */
void md_ask_for_text(md_app *app, const md_setting *setting, void (*changed)(md_app *app));
/* The same for a text that is not shown. `secret` has that size, and outlasts the entry. */
void md_ask_for_secret(md_app *app, const char *label, const char *help, char *secret, size_t size);
/* Leaves the online game, after asking if there are others in it. */
void md_ask_to_leave(md_app *app);

/* What players call the run: its mission, or its mode. */
const char *md_replay_title(const md_defs *defs, const md_replay_label *label);
/* What it takes to play the run again, at the right end of `line`. */
void md_draw_run_name(md_canvas *canvas, md_rect line, const md_match *match);
#define MD_REWARD_PITCH 32.0f
/* As many as fit under the caption. */
void md_draw_rewards(const md_app *app, md_canvas *canvas, md_rect area, const char *caption,
                     const md_rewards *rewards);
/* Comes before the app can be shown. `done` is from 0 to 1. Covers the whole canvas. */
void md_draw_loading(md_canvas *canvas, float done, const char *task);

#endif
