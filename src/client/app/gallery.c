#include "client/app/gallery.h"

#include "client/app/campaign.h"
#include "client/dev/dev.h"
#include "client/screens/screens.h"

#include <stdlib.h>
#include <string.h>

#define SECONDS(count) ((count)*MD_TICK_RATE)
#define LARGEST_SAMPLE 4096 /* creatures: a mode that holds more takes too long to play */

static const md_screen *const screens[] = {
    &md_screen_title,      &md_screen_question, &md_screen_notices,  &md_screen_modes,
    &md_screen_variants,   &md_screen_fight,    &md_screen_perks,    &md_screen_pause,
    &md_screen_results,    &md_screen_entry,    &md_screen_scores,   &md_screen_statistics,
    &md_screen_armoury,    &md_screen_options,  &md_screen_controls, &md_screen_join,
    &md_screen_mods,       &md_screen_campaign, &md_screen_viewer,   &md_screen_recent,
    &md_screen_continuing, &md_screen_online,   &md_screen_calling,  &md_screen_lobby,
    &md_screen_joining,    &md_screen_message,  &md_screen_sandbox,
};

const md_screen *md_gallery_screen(uint32_t index)
{
    return index < MD_COUNT(screens) ? screens[index] : NULL;
}

const md_screen *md_gallery_find(const char *name)
{
    for (size_t i = 0; i < MD_COUNT(screens); i++)
        if (strcmp(screens[i]->name, name) == 0)
            return screens[i];
    return NULL;
}

/* Starts a run with the bot in the person's place. */
static bool start(md_app *app, md_offer offer, bool must_live)
{
    md_plan plan = app->desc.plan;
    plan.setup.invulnerable |= must_live;
    plan.setup.mode = offer.mode;
    plan.setup.level = offer.level;
    plan.setup.seed += app->run_count;
    md_app_play_plan(app, plan);
    return md_app_in_run(app) && md_run_seat_bot(app->match->run, 0, MD_BOT_DEFAULT);
}

static void play_until(md_app *app, uint32_t tick)
{
    while (md_app_is_fighting(app) && !md_match_has_ended(app->match) &&
           app->match->standing.tick < tick)
        md_app_tick(app, (md_vec){0});
}

/* The bot gives up after a while, and the horde does the rest. */
static void play_out(md_app *app, uint32_t ticks)
{
    play_until(app, ticks);
    md_run_seat_bot(app->match->run, 0, MD_BOT_IDLE);
    play_until(app, ticks + SECONDS(60));
    md_app_settle(app);
}

void md_gallery_furnish(md_app *app)
{
    static const char *const names[] = {"Ripley", "Anya", "Bjørn", "Kenji", "Мила", "Ripley"};
    md_offers offers;
    md_offer_modes(&offers, app->defs, md_day_of(0));
    for (uint32_t i = 0; i < md_min_u32(offers.count, 8); i++) {
        const md_mode_def *mode = &app->defs->modes[offers.items[i].mode];
        if (mode->look.tutorial || mode->limits.creatures > LARGEST_SAMPLE ||
            offers.items[i].day.text[0])
            continue;
        for (uint32_t run = 0; run < (i ? 1 : MD_COUNT(names)); run++) {
            snprintf(app->settings.name, sizeof app->settings.name, "%s", names[run]);
            if (start(app, offers.items[i], false))
                play_out(app, SECONDS(20 + 13 * run));
        }
    }
    md_app_show_title(app);
}

static bool open_over_a_run(md_app *app, const md_screen *screen)
{
    const md_setup *asked = &app->desc.plan.setup;
    bool ends = screen == &md_screen_results || screen == &md_screen_entry;
    if (!start(app, (md_offer){.mode = asked->mode, .level = asked->level}, !ends))
        return false;
    if (ends) {
        play_out(app, SECONDS(150));
        md_app_replace(app, &md_screen_results);
        if (screen == &md_screen_entry)
            md_ask_for_text(app, md_setting_named("name"), NULL);
        return true;
    }
    play_until(app, SECONDS(screen == &md_screen_pause ? 90 : 30));
    for (uint32_t tick = 0; screen == &md_screen_perks && tick < SECONDS(120); tick++) {
        md_offer_perks(app, 0);
        play_until(app, app->match->standing.tick + 1);
    }
    if (screen == &md_screen_pause)
        md_app_open(app, screen);
    return app->top->screen == screen;
}

static void add_sample_errors(md_errors *errors)
{
    md_error_at(errors, (md_origin){"mods/ember/statuses.lua", 14},
                "status \"embers\": unknown field \"damage.per_secnod\"");
    md_error_fix(errors, "Did you mean \"per_second\"?");
    md_error_at(errors, (md_origin){"mods/ember/weapons.lua", 31}, "weapon \"flare\": clip is 0");
    md_error_fix(errors, "Use a whole number, 1 or more: the rounds fired between reloads.");
}

static void shelve_samples(md_app *app)
{
    static const md_mod_info samples[] = {
        {"", "ember", "Ember", "0.3", "A. Modder", "Flares, embers, and things that burn.",
         .is_folder = true},
        {"", "big_clips", "Big Clips", "1.0", "", "Every gun holds twice as many rounds.",
         .is_folder = true},
    };
    md_shelf_free(&app->shelf);
    for (size_t i = 0; i < MD_COUNT(samples); i++)
        app->shelf.mods[app->shelf.count++] = (md_shelved_mod){samples[i], .readable = true};
    add_sample_errors(&app->shelf.mods[0].errors);
    md_settings_switch_mod(&app->settings, samples[0].id, true);
    snprintf(app->mods_folder.text, sizeof app->mods_folder.text, "~/.local/share/madder/mods");
}

/* The first that there is, with its first two missions won. */
static void open_campaign(md_app *app)
{
    for (md_ref mode = 1; mode < app->defs->count[MD_KIND_MODE]; mode++) {
        md_campaign campaign = md_campaign_of(app->defs, mode);
        md_run_view won = {app->defs, mode, .outcome = MD_WON,
                           .difficulty = app->defs->modes[mode].difficulty};
        for (; won.secrets < md_min_u32(campaign.count, 2); won.secrets++) {
            won.map = campaign.missions[won.secrets].level;
            md_note_victory(app->profile, &won);
        }
        if (md_show_campaign(app, mode, app->desc.plan.setup.level))
            return;
    }
}

/* A run of the bot's, which then gives up. Null if out of memory. */
static md_replay *sample_replay(const md_app *app)
{
    const md_setup *setup = &app->desc.plan.setup;
    md_replay *replay = calloc(1, sizeof *replay);
    md_run *run = replay ? md_run_create(app->defs, setup, 0, MD_BOT_DEFAULT) : NULL;
    md_errors errors = {0};
    if (run)
        replay->opening_bytes = md_opening_write(app->defs, setup);
    if (!run || !md_opening_read(&replay->opening, replay->opening_bytes.data,
                                 replay->opening_bytes.size, &errors)) {
        md_errors_free(&errors);
        md_run_destroy(run);
        md_replay_destroy(replay);
        return NULL;
    }
    bool large = app->defs->modes[setup->mode].limits.creatures > LARGEST_SAMPLE;
    while (replay->tape.ticks < SECONDS(large ? 20 : 150) &&
           md_view_run(md_run_world(run)).outcome == MD_RUNNING) {
        if (replay->tape.ticks == SECONDS(100))
            md_run_seat_bot(run, 0, MD_BOT_IDLE);
        md_run_step(run, NULL);
        *md_tape_extend(&replay->tape, 1) = *md_run_last_turn(run);
    }
    replay->summary.result = md_replay_result_of(md_run_world(run));
    md_errors_free(&errors);
    md_run_destroy(run);
    return replay;
}

static void open_viewer(md_app *app)
{
    md_replay *replay = sample_replay(app);
    if (replay && md_app_watch(app, replay))
        md_viewer_go(app->viewer, md_viewer_length(app->viewer) * 2 / 3);
}

static md_replay_summary sample_summary(const md_app *app, uint32_t number)
{
    md_replay_summary summary = {
        .label = md_replay_label_of(app->defs, &app->desc.plan.setup),
        .ticks = SECONDS(402 - 37 * (number % 10)),
        .cut_short = number == 4,
        .result.score = 48210 / (1 + number % 7),
    };
    summary.label.date = 1790000000 - 9000 * (int64_t)number;
    summary.label.practice = number == 6;
    snprintf(summary.label.names[0], sizeof summary.label.names[0], "Ripley");
    return summary;
}

static void list_sample_runs(md_app *app)
{
    md_recent_run runs[16] = {
        [0].kind = MD_RECENT_SUSPENDED,
        [1].rank = 2,
        [3].kind = MD_RECENT_KEPT,
        [7].kind = MD_RECENT_COPIED_IN,
    };
    for (uint32_t i = 0; i < MD_COUNT(runs); i++) {
        runs[i].summary = sample_summary(app, i);
        runs[i].path = (md_path){"~/.local/share/madder/replays/2026-09-21-1413-run-5be0c1d7.mdr"};
    }
    md_error_at(&runs[5].errors, (md_origin){0}, "this replay is damaged");
    md_recent_make_up(&app->keeping.recent, runs, MD_COUNT(runs));
}

/* As after a save that did not load. */
static bool open_sandbox(md_app *app)
{
    if (!open_over_a_run(app, &md_screen_fight))
        return false;
    app->dev = md_dev_create(&app->desc);
    app->dev->stale = true;
    add_sample_errors(&app->dev->problems);
    md_app_open(app, &md_screen_sandbox);
    return true;
}

bool md_gallery_open(md_app *app, const md_screen *screen)
{
    md_dev_destroy(app->dev);
    app->dev = NULL;
    md_seats_close_party(&app->seats);
    if (screen == &md_screen_fight || screen == &md_screen_perks || screen == &md_screen_pause ||
        screen == &md_screen_results || screen == &md_screen_entry)
        return open_over_a_run(app, screen);
    md_app_show_title(app);
    if (screen == &md_screen_sandbox)
        return open_sandbox(app);
    /* With every entry that it can have. */
    snprintf(app->keeping.suspended, sizeof app->keeping.suspended, "sample");
    app->keeping.summary = sample_summary(app, 0);
    if (screen == &md_screen_notices) {
        md_errors_free(&app->notices);
        md_error_at(&app->notices, (md_origin){"settings.txt", 12},
                    "shake: \"lots\" is no percentage");
        md_error_fix(&app->notices, "Write one such as 100%%.");
    }
    if (screen == &md_screen_question)
        md_offer_tutorial(app);
    else if (screen == &md_screen_message)
        md_tell(app, "Could not join", md_parting_text(MD_PARTING_IMPOSTOR),
                md_parting_fix(MD_PARTING_IMPOSTOR));
    else if (screen == &md_screen_variants)
        md_show_variants(app, app->desc.plan.setup.mode);
    else if (screen == &md_screen_campaign)
        open_campaign(app);
    else if (screen == &md_screen_viewer)
        open_viewer(app);
    else if (screen == &md_screen_calling || screen == &md_screen_lobby ||
             screen == &md_screen_joining)
        md_gallery_go_online(app, screen);
    else if (screen != &md_screen_title)
        md_app_open(app, screen);
    if (screen == &md_screen_recent)
        list_sample_runs(app);
    if (screen == &md_screen_mods)
        shelve_samples(app);
    app->reload_wanted = false;
    return app->top->screen == screen;
}
