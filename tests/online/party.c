#include "online/party.h"

#include "client/app/online.h"
#include "online/turf.h"

#include <string.h>

group *g;
uint32_t node;
uint32_t shown[MD_EVENT_KIND_COUNT], own_shots, ticks_shown;
md_defs *hosts_defs;

static md_vec pointer(void *user)
{
    (void)user;
    return (md_vec){0};
}

static void show(void *user, const md_world *world, const md_tidings *tidings)
{
    (void)user;
    ticks_shown++;
    for (uint32_t i = 0; i < tidings->events.count; i++) {
        const md_event *event = &tidings->events.items[i];
        shown[event->kind]++;
        own_shots += event->kind == MD_EVENT_FIRE && md_slot_of(event->subject) == app->seats.lone;
    }
    turf_observe(world, tidings);
}

void live(uint32_t frames)
{
    for (uint32_t i = 0; i < frames; i++) {
        group_run(g, 0.9 / MD_TICK_RATE);
        md_app_begin_frame(app, MD_TICK_SECONDS, 0);
        md_online_advance(app, g->net.now, &(md_audience){NULL, pointer, show});
        md_app_free_retired(app);
    }
}

int tear_down(void **state)
{
    md_app_destroy(app);
    app = NULL;
    if (g)
        group_destroy(g);
    md_defs_destroy(hosts_defs);
    g = NULL;
    hosts_defs = NULL;
    turf_lift();
    memset(shown, 0, sizeof shown);
    own_shots = ticks_shown = 0;
    return driver_tear_down(state);
}

md_input stand(member *self, const md_world *world, uint32_t player)
{
    (void)self;
    (void)world;
    (void)player;
    return (md_input){0};
}

md_setup setup_of(const md_defs *defs, const char *mode)
{
    return (md_setup){.mode = md_defs_find(defs, MD_KIND_MODE, mode), .seed = 3};
}

void start_app(const char *lua)
{
    driver_start(driver_desc(lua));
    md_app_show_title(app);
}

member *bot_hosts(const md_defs *defs, md_setup setup)
{
    g = group_create(&(md_proposal){defs, setup, .aftermath = MD_AFTERMATH_TICKS}, 1);
    return g->members;
}

void call(ether_line line)
{
    node = g->net.node_count;
    md_online_open(app, false, ether_add(&g->net, line), "Ana");
    expect_screen("calling");
}

void join_and_play(ether_line line)
{
    call(line);
    UNTIL(app->top->screen == &md_screen_lobby);
    assert_false(md_session_can_start(g->members[0].session));
    click("Ready");
    UNTIL(md_session_start(g->members[0].session));
    UNTIL(md_app_is_fighting(app));
}

void finish(void)
{
    md_session_finish(g->members[0].session);
    UNTIL(app->top->screen == &md_screen_results);
}

md_session_stats stats(void)
{
    return md_session_stats_of(app->online->session);
}

bool was_told(const char *words)
{
    for (uint32_t i = 0; i < app->toasts.count; i++)
        if (strstr(app->toasts.texts[i], words))
            return true;
    return false;
}
