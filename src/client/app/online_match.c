/* The match that follows a session's game: its start, its inputs, its ticks and its end. */
#include "client/app/online.h"
#include "core/memory.h"

#include "client/platform/system.h"
#include "client/screens/screens.h"
#include "profile/files.h"
#include "replay/replay.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_PICK (2 * MD_TICK_RATE)

/* The session frees its own when it likes, and the picture and the sound outlast that. */
static const md_defs *dress(void *user, const md_bytes *opening)
{
    md_online *online = user;
    const md_defs *base = online->app->desc.defs;
    md_errors errors = {0};
    md_opening_free(&online->visit);
    if (!md_opening_read(&online->visit, opening->data, opening->size, &errors))
        md_out_of_memory();
    md_errors_free(&errors);
    online->stock = base->mods.count < 2 && online->visit.defs_digest == md_defs_digest(base);
    return md_app_dress(online->app, &online->visit);
}

/* A host's word on its mods only names them: the definitions say whether there are any. */
static const char *mods_of(const md_online *online)
{
    const char *claimed = md_session_lobby(online->session)->bill.mods;
    if (online->hosts)
        return claimed;
    if (online->stock)
        return "";
    return claimed[0] ? claimed : "unknown";
}

/* Straight among the finished replays, for an online run is never suspended. The profile learns of
 * it now, or what a crash leaves would pass for somebody else's, and never be pruned. */
static void record(md_online *online)
{
    md_app *app = online->app;
    md_match *match = app->match;
    md_hold hold = md_app_reserve(app, md_defs_id(app->defs, MD_KIND_MODE, match->standing.mode));
    if (!hold.name[0]) {
        if (app->desc.record)
            md_session_record(online->session, app->desc.record);
        return;
    }
    memcpy(match->replay, hold.name, sizeof match->replay);
    md_archive_release(&hold);
    md_profile_set_recording(app->profile, match->replay, MD_RECORDING_ENTERED);
    md_app_save(app);
    md_session_record(online->session, md_archive_path(MD_ARCHIVE_FINISHED, match->replay).text);
}

static void begin(md_online *online)
{
    md_app *app = online->app;
    md_app_close_all(app);
    if (!online->hosts)
        md_app_visit(app, &online->visit);
    md_app_set_match(app, md_match_follow(online->session, mods_of(online)));
    app->run_count++;
    online->audience = NULL;
    online->pick_wait = 0;
    md_witness_free(&online->witness);
    record(online);
    md_seats_move_lone(&app->seats, md_session_lobby(online->session)->own_seat);
    md_app_open(app, &md_screen_joining);
    if (app->desc.on_tick)
        app->desc.on_tick(app->desc.user, md_match_certain_world(app->match));
}

/* For whoever asked for the run in a file of their own too. */
static void copy_replay(md_app *app)
{
    md_bytes bytes = {0};
    int error = md_file_read(md_archive_path(MD_ARCHIVE_FINISHED, app->match->replay).text,
                             (size_t)MD_MAX_REPLAY_MEGABYTES << 20, &bytes);
    if (!error)
        error = md_file_replace(app->desc.record, bytes.data, bytes.size);
    if (error) {
        fprintf(stderr, "%s: cannot write the replay: %s\n", app->desc.record,
                md_file_trouble(error));
        md_toast(&app->toasts, "The run was not recorded to your file: %s.",
                 md_file_trouble(error));
    }
    free(bytes.data);
}

/* The run is entered only now, when the host has had its say on how it ended. */
static void end(md_online *online)
{
    md_app *app = online->app;
    bool vouched = md_session_is_vouched_for(online->session);
    if (app->desc.record && app->match->replay[0])
        copy_replay(app);
    if (online->entered && !vouched)
        md_toast(&app->toasts, "The host did not confirm this result, so it does not count.");
    md_match_correct(app->match);
    app->match->spurious = !online->entered || !vouched;
    md_app_settle(app);
    md_app_close_all(app);
    md_app_open(app, online->entered ? &md_screen_results : &md_screen_lobby);
    online->entered = false;
    app->quitting |= app->desc.ticks && app->match->standing.tick >= app->desc.ticks;
}

static void on_news(void *user, const md_news *news)
{
    md_online *online = user;
    if (news->kind == MD_NEWS_BEGUN)
        begin(online);
    else if (news->kind == MD_NEWS_ENDED)
        end(online);
    else if (news->kind == MD_NEWS_REPAIRED)
        md_match_correct(online->app->match);
    if (news->kind == MD_NEWS_MISMATCH)
        fprintf(stderr, "madder: %s\n", news->text);
    if (news->kind == MD_NEWS_ARRIVED)
        md_ui_sound(&online->app->ui, MD_SOUND_JOIN);
    if (news->text[0] && news->kind != MD_NEWS_CLOSED && news->kind != MD_NEWS_ENDED)
        md_toast(&online->app->toasts, "%s", news->text);
}

/* One who is in a menu stands still, and keeps their aim. */
static md_input input(void *user, const md_world *world, uint32_t player)
{
    md_online *online = user;
    md_app *app = online->app;
    const md_audience *audience = online->audience;
    md_player_view view = md_view_player(world, player);
    md_input still = {.aim_x = md_to_int(view.aim.x), .aim_y = md_to_int(view.aim.y)};
    if (!view.joined || !audience || !md_app_is_fighting(app))
        return still;
    if (app->match->picks[player])
        online->pick_wait = LONGEST_PICK;
    md_input made =
        md_match_input(app->match, &app->seats, player, audience->pointer(audience->user));
    app->match->picking = online->pick_wait > 0;
    md_devices_forget_taps(&app->seats.devices);
    return made;
}

/* Input may be delayed, and until it is run the old cards are still on offer. */
static void follow_pick(md_online *online, const md_turn *turn)
{
    md_app *app = online->app;
    uint32_t player = app->seats.lone;
    if (!online->pick_wait)
        return;
    online->pick_wait =
        turn->of[player].command == MD_COMMAND_PICK_PERK ? 0 : online->pick_wait - 1;
    app->match->picking = online->pick_wait > 0;
    md_offer_perks(app, player);
}

static void confirm(md_online *online, const md_world *world)
{
    md_app *app = online->app;
    md_witness_confirm(&online->witness, world);
    md_match_watch(app->match, world);
    if (!app->match->aftermath && app->desc.on_tick)
        app->desc.on_tick(app->desc.user, world);
}

static void on_tick(void *user, const md_session_tick *tick)
{
    md_online *online = user;
    bool shown = online->entered && online->audience && !tick->catching_up;
    if (tick->kind == MD_TICK_CONFIRMED)
        confirm(online, tick->world);
    if (shown)
        md_witness_hear(&online->witness, tick->fresh);
    if (tick->first)
        follow_pick(online, tick->turn);
    if (!shown || !tick->first)
        return;
    md_tidings tidings = md_witness_tell(&online->witness);
    md_seats_feel(&online->app->seats, tick->world, tidings.events);
    online->audience->show(online->audience->user, tick->world, &tidings);
}

/* From the start of a game, there is no audience until the picture has been made ready. */
static bool is_loading(void *user)
{
    return !((md_online *)user)->audience;
}

static double stopwatch(void *user)
{
    (void)user;
    return md_system_seconds();
}

md_session_config md_online_config(md_online *online)
{
    return (md_session_config){
        .user = online,
        .input = input,
        .on_tick = on_tick,
        .on_news = on_news,
        .dress = dress,
        .is_loading = is_loading,
        .stopwatch = online->app->desc.networked ? stopwatch : NULL,
    };
}

void md_online_tend_match(md_online *online)
{
    md_app *app = online->app;
    if (online->phase != MD_SESSION_CONNECTING && app->top->screen == &md_screen_calling)
        md_app_replace(app, &md_screen_lobby);
    if (online->phase == MD_SESSION_JOINING && app->top->screen == &md_screen_lobby &&
        !online->entered)
        md_app_open(app, &md_screen_joining);
    if (online->phase == MD_SESSION_JOINING && online->entered)
        md_toast(&app->toasts, "Catching up with the others.");
    if (online->phase == MD_SESSION_LOBBY && app->top->screen == &md_screen_joining)
        md_online_show_lobby(app);
    if (online->entered || online->phase != MD_SESSION_PLAYING ||
        !md_view_player(md_match_world(app->match), app->seats.lone).joined)
        return;
    online->entered = true;
    app->jump_count++;
    app->curtain = 1;
    md_seats_begin_run(&app->seats);
    md_app_close_all(app);
    md_app_open(app, &md_screen_fight);
    md_ui_sound(&app->ui, MD_SOUND_START);
}
