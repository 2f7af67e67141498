/* Calling, the lobby, and hanging up. */
#include "client/app/online.h"

#include "client/platform/system.h"
#include "client/screens/screens.h"
#include "core/memory.h"

#include <stdlib.h>

static void look_at_session(md_online *online)
{
    online->phase = md_session_phase_of(online->session);
    online->lobby = *md_session_lobby(online->session);
    if (online->phase == MD_SESSION_JOINING)
        online->joining = md_session_joining(online->session);
}

uint32_t md_online_headcount(const md_online *online)
{
    uint32_t count = 0;
    for (uint32_t seat = 0; seat < MD_MAX_PLAYERS; seat++)
        count += online->lobby.members[seat].status != MD_MEMBER_ABSENT;
    return count;
}

/* Shows the first of the errors, and frees them. */
static void complain(md_app *app, const char *title, md_errors *errors)
{
    md_errors_print(errors, stderr);
    md_tell(app, title, errors->items->message, errors->items->fix);
    md_ui_sound(&app->ui, MD_SOUND_ERROR);
    md_errors_free(errors);
}

/* The command line's run, in the definitions as they are with the user's mods. */
static md_offer first_offer(const md_app *app)
{
    const md_setup *asked = &app->desc.plan.setup;
    md_cause parts[] = {{MD_KIND_MODE, asked->mode},
                        {MD_KIND_LEVEL, asked->level},
                        {MD_KIND_DIFFICULTY, asked->difficulty}};
    for (size_t i = 0; i < MD_COUNT(parts); i++)
        parts[i].ref = md_defs_find(app->defs, parts[i].kind,
                                    md_defs_id(app->desc.defs, parts[i].kind, parts[i].ref));
    return (md_offer){parts[0].ref, parts[1].ref, .difficulty = parts[2].ref};
}

void md_online_open(md_app *app, bool hosts, md_link link, const char *name)
{
    md_online *online = app->online = md_zeroed(sizeof *online);
    online->app = app;
    online->hosts = hosts;
    md_session_config config = md_online_config(online);
    config.link = link;
    config.name = name ? name : app->settings.name;
    online->session = hosts ? md_session_host(&config) : md_session_join(&config);
    look_at_session(online);
    md_seats_close_party(&app->seats);
    md_app_open(app, hosts ? &md_screen_lobby : &md_screen_calling);
    md_offer offer = first_offer(app);
    if (hosts && offer.mode)
        md_app_play(app, offer);
}

static void list_addresses(md_online *online, const md_wire_desc *desc)
{
    md_ip ips[MD_MAX_ADDRESSES] = {0};
    uint32_t count = 1;
    if (!desc->address || !md_ip_parse(desc->address, ips) || !ips[0])
        count = md_own_ips(ips, MD_COUNT(ips));
    for (uint32_t i = 0; i < count; i++)
        snprintf(online->addresses[i], sizeof online->addresses[i], "%s:%u",
                 md_ip_print(ips[i]).text, md_wire_port(online->wire));
    online->address_count = count;
}

void md_online_call(md_app *app, const md_call *call)
{
    md_errors errors = {0};
    md_wire *wire = NULL;
    if (app->dev)
        md_error_at(&errors, (md_origin){0}, "there is no online play with --dev");
    else if (!app->desc.networked)
        md_error_at(&errors, (md_origin){0}, "this program was started without the network");
    else
        wire = (call->hosts ? md_wire_listen : md_wire_connect)(&call->wire, &errors);
    if (!wire) {
        complain(app, call->hosts ? "Could not host" : "Could not join", &errors);
        return;
    }
    md_online_open(app, call->hosts, md_wire_link(wire), call->name);
    md_online *online = app->online;
    online->wire = wire;
    online->locked = call->wire.password && call->wire.password[0];
    if (call->hosts) {
        list_addresses(online, &call->wire);
    } else {
        snprintf(online->addresses[0], sizeof online->addresses[0], "%s", call->wire.address);
        online->address_count = 1;
    }
}

void md_online_leave(md_app *app)
{
    md_online *online = app->online;
    if (!online)
        return;
    md_session_leave(online->session);
    if (app->match && app->match->session) {
        md_match_destroy(app->match);
        app->match = NULL;
    }
    md_session_destroy(online->session);
    md_wire_close(online->wire);
    md_opening_free(&online->visit);
    md_witness_free(&online->witness);
    free(online);
    app->online = NULL;
    md_seats_close_party(&app->seats);
}

/* A form that was filled in stays, so that a mistake in it can be put right. */
static void back_to_form(md_app *app)
{
    md_online_leave(app);
    while (app->top && app->top->screen != &md_screen_online)
        md_app_close(app);
    if (app->top && app->match)
        return;
    md_app_show_title(app);
    md_app_open(app, &md_screen_online);
}

void md_online_show_lobby(md_app *app)
{
    if (app->online->phase == MD_SESSION_CLOSED) {
        back_to_form(app);
        return;
    }
    while (app->top && app->top->screen != &md_screen_lobby)
        md_app_close(app);
    if (!app->top)
        md_app_open(app, &md_screen_lobby);
}

static bool propose(md_online *online, const md_plan *plan, md_errors *errors)
{
    const md_app *app = online->app;
    md_run_view run = {.defs = app->defs,
                       .mode = plan->setup.mode,
                       .map = md_offer_map(app->defs, (md_offer){.mode = plan->setup.mode,
                                                                 .level = plan->setup.level})};
    md_proposal proposal = {app->defs, plan->setup, md_run_name(&run), app->desc.ticks,
                            MD_AFTERMATH_TICKS};
    if (!md_session_propose(online->session, &proposal, errors))
        return false;
    online->plan = *plan;
    look_at_session(online);
    return true;
}

void md_online_propose(md_app *app, md_plan plan)
{
    md_errors errors = {0};
    if (propose(app->online, &plan, &errors))
        md_online_show_lobby(app);
    else
        complain(app, "Not for playing online", &errors);
}

/* The same run again, but for its seed and what the last one has unlocked. */
static void propose_again(md_online *online)
{
    md_app *app = online->app;
    md_plan plan = online->plan;
    md_errors errors = {0};
    plan.setup.seed = md_system_fresh_seed();
    plan.setup.unlocks.count =
        md_profile_unlocks(app->profile, app->defs, app->unlocks, MD_COUNT(app->unlocks));
    propose(online, &plan, &errors);
    md_errors_free(&errors);
}

static bool shows_results(const md_app *app)
{
    const md_layer *layer = app->top;
    while (layer && layer->screen != &md_screen_results)
        layer = layer->below;
    return layer != NULL;
}

/* After a game the player keeps its results until they choose to go. */
static void tell_of_parting(md_online *online)
{
    md_app *app = online->app;
    md_parting reason = md_session_parting(online->session);
    md_errors errors = {0};
    bool played = shows_results(app);
    const char *kept = played && app->match->replay[0] ? "Your replay is kept." : "";
    const char *fix = md_parting_fix(reason);
    md_error_at(&errors, (md_origin){0}, "%s", md_parting_text(reason));
    md_error_fix(&errors, "%s%s%s", kept, kept[0] && fix[0] ? " " : "", fix);
    bool was_in = online->hosts || online->lobby.own_seat;
    online->parting_told = true;
    if (!played)
        back_to_form(app);
    complain(app, was_in ? "The online game is over" : "Could not join", &errors);
}

static void tell_of_errors(md_online *online)
{
    const md_errors *errors = md_session_errors(online->session);
    if (errors->kept <= online->errors_told)
        return;
    uint32_t count = errors->kept - online->errors_told;
    md_errors_print(&(md_errors){errors->items + online->errors_told, count, .errors = count},
                    stderr);
    md_toast_problems(&online->app->toasts, errors, online->errors_told);
    online->errors_told = errors->kept;
}

void md_online_advance(md_app *app, double now, const md_audience *audience)
{
    md_online *online = app->online;
    if (!online || online->posed)
        return;
    bool in_game = online->phase == MD_SESSION_JOINING || online->phase == MD_SESSION_PLAYING;
    online->audience = audience;
    md_session_advance(online->session, now);
    online->audience = NULL;
    look_at_session(online);
    tell_of_errors(online);
    md_online_tend_match(online);
    if (online->hosts && in_game && online->phase == MD_SESSION_LOBBY)
        propose_again(online);
    /* That may free the world, which long work could be holding. */
    if (online->phase == MD_SESSION_CLOSED && !online->parting_told && audience)
        tell_of_parting(online);
}
