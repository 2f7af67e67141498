#include "client/app/keeping.h"

#include "client/app/app.h"
#include "client/app/roster.h"
#include "client/dev/dev.h"
#include "profile/files.h"

#include <string.h>

/* For the match, which has just been made, with the people who sit at this screen. */
static md_replay_label label_of(const md_app *app)
{
    const md_plan *plan = &app->match->plan;
    md_replay_label label = md_replay_label_of(app->defs, &plan->setup);
    label.practice = plan->practice;
    snprintf(label.day, sizeof label.day, "%s", plan->day.text);
    snprintf(label.names[0], sizeof label.names[0], "%s", app->settings.name);
    label.bots = plan->partners;
    md_roster_write(&app->seats, &label);
    return label;
}

static void tell_once(md_app *app, md_errors *trouble)
{
    for (uint32_t i = 0; i < trouble->kept; i++) {
        md_error *error = &trouble->items[i];
        bool copy = app->desc.record && error->file && strcmp(error->file, app->desc.record) == 0;
        if (!copy && app->keeping.told)
            continue;
        app->keeping.told |= !copy;
        const char *colon = strstr(error->message, ": ");
        md_errors_print(&(md_errors){.items = error, .kept = 1, .errors = 1}, stderr);
        md_toast(&app->toasts, "This run is not being recorded%s: %s.",
                 copy ? " to your file" : ", and cannot be suspended",
                 colon ? colon + 2 : error->message);
    }
    md_errors_free(trouble);
}

md_hold md_app_reserve(md_app *app, const char *mode)
{
    md_hold hold = {0};
    int error = app->desc.transient || app->dev ? 0 : md_archive_reserve(mode, &hold);
    if (error) {
        md_errors trouble = {0};
        md_path folder = md_archive_folder(MD_ARCHIVE_FINISHED);
        md_warning_at(&trouble, (md_origin){.file = folder.text[0] ? folder.text : NULL},
                      "cannot record runs: %s", md_file_trouble(error));
        md_error_fix(&trouble, "Set MADDER_HOME to a folder that you can write to.");
        tell_once(app, &trouble);
    }
    return hold;
}

void md_app_record_from(md_app *app, md_recording_desc desc)
{
    double seconds = app->desc.checkpoint_seconds;
    if (!desc.hold.name[0])
        desc.hold = md_app_reserve(app, desc.label.mode);
    desc.copy = app->desc.record;
    if (app->dev && app->dev->recording.text[0])
        desc.copy = app->dev->recording.text;
    app->match->recording = md_recording_start(&desc);
    if (desc.hold.name[0])
        app->match->checkpointer =
            md_checkpointer_create(md_archive_checkpoint_path(desc.hold.name).text,
                                   seconds > 0 ? seconds : MD_CHECKPOINT_SECONDS);
}

void md_app_record(md_app *app)
{
    md_app_record_from(app, (md_recording_desc){.label = label_of(app),
                                                .defs = app->defs,
                                                .setup = app->match->plan.setup});
}

/* Players come and go only while it stands still. */
static void write_out(md_app *app)
{
    md_recording *recording = app->match->recording;
    md_replay_label label = *md_recording_label(recording);
    md_roster_write(&app->seats, &label);
    md_recording_relabel(recording, &label);
    md_recording_flush(recording);
}

void md_app_tend_recording(md_app *app)
{
    if (!app->match || !app->match->recording || app->match->settled)
        return;
    if (!md_app_is_fighting(app))
        write_out(app);
    tell_once(app, md_recording_trouble(app->match->recording));
}

static bool finish(md_app *app)
{
    md_recording *recording = app->match->recording;
    md_replay_result result = md_replay_result_of(md_match_world(app->match));
    bool whole = md_recording_finish(recording, &result);
    tell_once(app, md_recording_trouble(recording));
    /* Only a whole recording shows that the trouble has passed. */
    app->keeping.told &= !whole;
    return whole;
}

static void stop_checkpoints(md_match *match)
{
    md_checkpointer_destroy(match->checkpointer);
    match->checkpointer = NULL;
}

void md_app_seal_recording(md_app *app)
{
    md_match *match = app->match;
    md_keeping *keeping = &app->keeping;
    keeping->grown |= match->session != NULL;
    if (!match->recording)
        return;
    finish(app);
    stop_checkpoints(match);
    md_hold *hold = md_recording_hold(match->recording);
    if (md_view_run(md_match_world(match)).tick == 0 || !md_archive_find(hold->name).text[0]) {
        md_archive_discard(hold);
        return;
    }
    memcpy(match->replay, hold->name, sizeof match->replay);
    md_profile_set_recording(app->profile, hold->name, MD_RECORDING_ENTERED);
    if (keeping->unfiled_count < MD_MAX_UNFILED) {
        keeping->unfiled[keeping->unfiled_count++] = *hold;
        *hold = (md_hold){0};
    }
}

bool md_app_file_recordings(md_app *app)
{
    md_keeping *keeping = &app->keeping;
    if (keeping->unfiled_count == 0 && !keeping->grown)
        return false;
    keeping->grown = false;
    while (keeping->unfiled_count > 0)
        md_archive_file_away(&keeping->unfiled[--keeping->unfiled_count]);
    return md_archive_prune(app->profile, md_settings_replay_bytes(&app->settings)) > 0;
}

/* A file that this run failed to replace is another's, and is left alone. */
static void sign(const md_app *app, const char *path)
{
    md_errors ignored = {0}; /* the replay is then as it was */
    md_replay *replay = md_replay_load(path, &ignored);
    md_replay_summary *summary = replay ? &replay->summary : NULL;
    if (summary && !summary->cut_short && summary->ticks == app->match->standing.tick &&
        summary->label.date == md_recording_label(app->match->recording)->date) {
        snprintf(summary->label.names[0], sizeof summary->label.names[0], "%s", app->settings.name);
        md_recorder_close(md_recorder_open(path, &summary->label, &replay->opening_bytes,
                                           &replay->tape, &ignored),
                          &summary->result, &ignored);
    }
    md_replay_destroy(replay);
    md_errors_free(&ignored);
}

void md_app_sign_recording(md_app *app)
{
    if (!app->match->recording)
        return;
    sign(app, md_archive_find(app->match->replay).text);
    if (app->desc.record)
        sign(app, app->desc.record);
}

bool md_app_can_suspend(const md_app *app)
{
    const md_match *match = app->match;
    return match->checkpointer && md_recording_is_archiving(match->recording);
}

void md_app_suspend(md_app *app)
{
    md_match *match = app->match;
    if (!md_app_in_run(app) || match->settled)
        return;
    bool possible = md_app_can_suspend(app) && match->standing.tick > 0;
    if (possible)
        write_out(app);
    if (!possible || !finish(app)) {
        md_app_settle(app);
        return;
    }
    md_match_checkpoint(match);
    stop_checkpoints(match);
    md_archive_release(md_recording_hold(match->recording));
    match->settled = true;
    if (app->desc.on_end)
        app->desc.on_end(app->desc.user, md_match_world(match));
}

void md_app_release_recordings(md_app *app)
{
    while (app->keeping.unfiled_count > 0)
        md_archive_release(&app->keeping.unfiled[--app->keeping.unfiled_count]);
}
