/* Runs that start from a tape: those that were suspended, and practice from a replay. */
#include "client/app/restorer.h"
#include "client/app/roster.h"
#include "client/screens/screens.h"
#include "profile/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool is_entered(md_app *app, const char *name)
{
    return md_profile_recording(app->profile, name) != MD_RECORDING_UNKNOWN;
}

/* Returns whether it can be continued. If it never will be, it is put where it belongs. */
static bool examine(md_app *app, md_hold *hold, md_replay_summary *summary)
{
    md_errors ignored = {0}; /* the list of recent runs shows them */
    bool sound =
        md_replay_peek(md_archive_path(MD_ARCHIVE_SUSPENDED, hold->name).text, summary, &ignored);
    md_errors_free(&ignored);
    if (sound && summary->ticks == 0) {
        md_archive_discard(hold);
        return false;
    }
    if (!is_entered(app, hold->name))
        return sound;
    if (md_app_save(app))
        md_archive_file_away(hold);
    return false;
}

void md_app_find_suspended(md_app *app)
{
    md_keeping *keeping = &app->keeping;
    md_archive_list list = {0};
    if (app->desc.transient || app->dev)
        return;
    keeping->suspended[0] = '\0';
    md_archive_scan(MD_ARCHIVE_SUSPENDED, &list);
    for (uint32_t i = 0; i < list.count && !keeping->suspended[0]; i++) {
        md_hold hold = {0};
        if (md_archive_hold(list.items[i].name, &hold) == 0 &&
            examine(app, &hold, &keeping->summary))
            memcpy(keeping->suspended, hold.name, sizeof keeping->suspended);
        md_archive_release(&hold);
    }
    free(list.items);
}

/* Returns why it cannot, or null. */
static const char *take_hold(md_app *app, const char *name)
{
    if (app->dev)
        return "start the game without --dev for that";
    int error = md_archive_hold(name, &app->keeping.restoring);
    if (error == EAGAIN)
        return "another copy of the game is playing it";
    if (error)
        return error == ENOENT ? "it is no longer suspended" : md_file_trouble(error);
    /* This reads what other copies of the game have entered. */
    md_app_save(app);
    if (!is_entered(app, name))
        return NULL;
    md_archive_release(&app->keeping.restoring);
    return "it is over";
}

void md_app_continue(md_app *app, const char *name)
{
    md_keeping *keeping = &app->keeping;
    const char *trouble = take_hold(app, name);
    if (trouble) {
        md_toast(&app->toasts, "That run cannot be continued: %s.", trouble);
        md_ui_sound(&app->ui, MD_SOUND_ERROR);
        md_app_find_suspended(app);
        return;
    }
    keeping->restorer = md_restorer_start(app, name);
    md_app_open(app, &md_screen_continuing);
}

static md_restoration stop_restorer(md_keeping *keeping)
{
    md_restoration restoration = md_restorer_finish(keeping->restorer);
    keeping->restorer = NULL;
    return restoration;
}

void md_app_cancel_continue(md_app *app)
{
    if (!app->keeping.restorer)
        return;
    md_restoration restoration = stop_restorer(&app->keeping);
    md_restoration_free(&restoration);
    md_archive_release(&app->keeping.restoring);
}

/* Makes it the app's match, and goes on recording it. `unsaved` is what it would cost, in seconds,
 * to come back to it from its checkpoint. */
static void take_up(md_app *app, md_match *match, md_recording_desc recording, double unsaved)
{
    md_app_set_match(app, match);
    match->plan.bot = app->desc.plan.bot;
    md_match_seat(match, app->seats.party ? MD_MAX_PLAYERS : 1);
    md_app_record_from(app, recording);
    if (match->checkpointer)
        md_checkpointer_charge(match->checkpointer, unsaved);
    md_app_begin_run(app);
}

static void resume(md_app *app, md_restoration *restoration)
{
    md_replay *replay = restoration->replay;
    md_recording_desc recording = {.label = replay->summary.label,
                                   .hold = app->keeping.restoring,
                                   .opening = replay->opening_bytes,
                                   .so_far = replay->tape};
    app->keeping.restoring = (md_hold){0};
    app->keeping.replayed = restoration->replayed;
    replay->opening_bytes = (md_bytes){0};
    replay->tape = (md_tape){0};
    md_app_visit(app, &replay->opening);
    md_roster_read(&app->seats, &recording.label);
    take_up(app, restoration->match, recording, restoration->seconds);
    restoration->match = NULL;
    if (!md_match_has_ended(app->match)) {
        md_app_open(app, &md_screen_pause);
        return;
    }
    /* The game stopped between the end of the run and the saving of the profile. */
    md_app_settle(app);
    md_show_results(app);
}

static void explain(md_app *app, md_errors *errors)
{
    md_archive_release(&app->keeping.restoring);
    md_errors_print(errors, stderr);
    md_app_close(app);
    md_app_show_notices(app, *errors);
    *errors = (md_errors){0};
}

void md_app_tend_continue(md_app *app)
{
    if (app->top->screen != &md_screen_continuing || !app->keeping.restorer ||
        !md_restorer_is_done(app->keeping.restorer))
        return;
    md_restoration restoration = stop_restorer(&app->keeping);
    if (restoration.match)
        resume(app, &restoration);
    else
        explain(app, &restoration.errors);
    md_restoration_free(&restoration);
}

static md_tape tape_up_to(const md_tape *whole, const md_world *world)
{
    md_tape tape = {0};
    uint32_t ticks = md_view_run(world).tick;
    if (ticks == 0)
        return tape;
    memcpy(md_tape_extend(&tape, ticks), whole->turns, ticks * sizeof *whole->turns);
    for (uint32_t i = 0; i < whole->check_count && whole->checks[i].tick < ticks; i++)
        md_tape_add_check(&tape, whole->checks[i]);
    md_tape_add_check(&tape, (md_check){ticks, md_world_hash(world)});
    return tape;
}

static md_replay_label practice_label(const md_app *app, const md_replay *replay,
                                      const md_world *world)
{
    md_replay_label label = md_replay_label_of(app->defs, &app->visit.setup);
    memcpy(label.mods, replay->summary.label.mods, sizeof label.mods);
    snprintf(label.names[0], sizeof label.names[0], "%s", app->settings.name);
    label.practice = true;
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++)
        if (md_view_player(world, player).joined && !app->seats.seats[player].taken)
            label.bots |= 1u << player;
    md_roster_write(&app->seats, &label);
    return label;
}

void md_app_take_over(md_app *app, const md_replay *replay, const md_world *world)
{
    md_run_view run = md_view_run(world);
    bool open = run.outcome == MD_RUNNING && run.tick <= replay->tape.ticks;
    md_recording_desc recording = {.label = practice_label(app, replay, world)};
    md_match *match =
        open ? md_match_create_unseated(app->defs, &app->visit.setup, &recording.label) : NULL;
    if (!match || !md_match_jump(match, world)) {
        md_match_destroy(match);
        md_app_show_title(app);
        md_toast(&app->toasts, "%s",
                 open ? "There is not enough memory for that run." : "That run is over by then.");
        return;
    }
    md_bytes_put(&recording.opening, replay->opening_bytes.data, replay->opening_bytes.size);
    recording.so_far = tape_up_to(&replay->tape, world);
    take_up(app, match, recording, MD_CHECKPOINT_SECONDS);
    md_toast(&app->toasts, "You have taken over. This is practice, and will not rank.");
}
