#include "client/app/keeping.h"

#include "profile/files.h"

#include <string.h>

md_replay_label md_app_label(const md_app *app)
{
    const md_plan *plan = &app->match->plan;
    md_replay_label label = md_replay_label_of(app->defs, &plan->setup);
    label.practice = plan->practice;
    snprintf(label.day, sizeof label.day, "%s", plan->day.text);
    snprintf(label.names[0], sizeof label.names[0], "%s", app->settings.name);
    for (uint32_t player = plan->people; player < plan->setup.players; player++)
        label.bots |= 1u << player;
    return label;
}

static void tell_once(md_app *app, md_errors *trouble)
{
    for (uint32_t i = 0; i < trouble->kept; i++) {
        md_error *error = &trouble->items[i];
        bool copy = app->desc.record && error->file && strcmp(error->file, app->desc.record) == 0;
        if (!copy && app->recording_unsaved)
            continue;
        app->recording_unsaved |= !copy;
        const char *why = strstr(error->message, ": ");
        md_errors_print(&(md_errors){.items = error, .kept = 1, .errors = 1}, stderr);
        md_toast(&app->toasts, "This run is not being recorded%s%s.",
                 copy ? " to your file" : ", and cannot be suspended", why ? why : "");
    }
    md_errors_free(trouble);
}

static md_hold reserve(md_app *app, const char *mode)
{
    md_hold hold = {0};
    int error = app->desc.transient ? 0 : md_archive_reserve(mode, &hold);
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

void md_app_record(md_app *app, const md_replay_label *label)
{
    md_recording_desc desc = {.label = *label,
                              .hold = reserve(app, label->mode),
                              .copy = app->desc.record,
                              .defs = app->defs,
                              .setup = app->match->plan.setup};
    if (desc.hold.name[0] || desc.copy)
        app->match->recording = md_recording_start(&desc);
}

void md_app_tend_recording(md_app *app)
{
    md_recording *recording = app->match ? app->match->recording : NULL;
    if (!recording)
        return;
    /* A match over the network goes on behind its menus. */
    if (!md_app_is_fighting(app) && !md_recording_label(recording)->online)
        md_recording_flush(recording);
    tell_once(app, md_recording_trouble(recording));
}

void md_app_seal_recording(md_app *app)
{
    md_match *match = app->match;
    if (!match->recording)
        return;
    md_replay_result result = md_replay_result_of(md_match_world(match));
    md_hold *hold = md_recording_hold(match->recording);
    /* Only a whole recording shows that the trouble has passed. */
    if (md_recording_finish(match->recording, &result))
        app->recording_unsaved = false;
    tell_once(app, md_recording_trouble(match->recording));
    if (result.ticks == 0)
        md_archive_discard(hold);
    if (!md_archive_find(hold->name).text[0])
        return;
    memcpy(match->replay, hold->name, sizeof match->replay);
    md_profile_set_recording(app->profile, hold->name, MD_RECORDING_ENTERED);
}

void md_app_file_recording(md_app *app)
{
    if (!app->match->recording)
        return;
    md_archive_file_away(md_recording_hold(app->match->recording));
    if (md_archive_prune(app->profile, md_settings_replay_bytes(&app->settings)))
        md_app_save(app);
}
