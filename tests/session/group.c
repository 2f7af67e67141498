#include "session/group.h"

#include <stdlib.h>

#define STEP (0.25 / MD_TICK_RATE)
#define LONG_WHILE 600.0
/* As the real link's. */
#define OVERHEAD 60

static md_input give_input(void *user, const md_world *world, uint32_t player)
{
    member *m = user;
    md_input input = m->play ? m->play(m, world, player) : md_bot_play(m->bot, world);
    m->inputs++;
    if (input.command != MD_COMMAND_NONE)
        md_bytes_put(&m->commands, &input, sizeof input);
    return input;
}

static void count_events(md_events events, uint32_t counts[MD_EVENT_KIND_COUNT])
{
    for (uint32_t i = 0; i < events.count; i++)
        counts[events.items[i].kind]++;
}

static void on_tick(void *user, const md_session_tick *tick)
{
    member *m = user;
    uint32_t number = md_view_run(tick->world).tick;
    m->disorders += tick->first != (number > m->reached);
    m->reached = md_max_u32(m->reached, number);
    count_events(tick->fresh, m->fresh);
    if (tick->kind == MD_TICK_CONFIRMED) {
        m->disorders += number != m->confirmed + 1;
        m->confirmed = number;
        count_events(md_view_events(tick->world), m->happened);
    }
    if (m->watch)
        m->watch(m, tick);
}

static void begin_game(member *m, uint32_t seat)
{
    md_bot_destroy(m->bot);
    m->bot = md_bot_create(MD_BOT_DEFAULT, seat, md_session_setup(m->session)->seed);
    m->confirmed = m->reached = 0;
    m->commands.size = 0;
    if (m->replay[0])
        md_session_record(m->session, m->replay);
}

static void on_news(void *user, const md_news *news)
{
    member *m = user;
    m->news[news->kind]++;
    m->latest[news->kind] = (md_news){news->kind, news->seat, news->tick, NULL};
    md_bytes_print(&m->notices, "%s\n", news->text);
    if (news->kind == MD_NEWS_BEGUN)
        begin_game(m, news->seat);
    if (news->kind == MD_NEWS_SKIPPED)
        m->confirmed = md_max_u32(m->confirmed, news->tick);
}

/* It is read just before a tick and just after. */
static double read_stopwatch(void *user)
{
    member *m = user;
    return m->stopwatch ? m->stopwatch() : (m->stopwatch_reading += m->tick_cost);
}

static bool is_loading(void *user)
{
    return ((member *)user)->loading;
}

member *group_add(group *g, const char *name, ether_line line)
{
    uint32_t number = g->net.node_count;
    md_link link = ether_add(&g->net, line);
    member *m = &g->members[number];
    *m = (member){.link = link, .frame = 1.0 / MD_TICK_RATE, .next_frame = g->net.now};
    m->rng = md_rng_keyed(md_rng_bits(&g->net.rng), number);
    md_session_config config = {.link = link,
                                .name = name,
                                .user = m,
                                .input = give_input,
                                .on_tick = on_tick,
                                .on_news = on_news,
                                .is_loading = is_loading,
                                .stopwatch = read_stopwatch};
    m->session = number == 0 ? md_session_host(&config) : md_session_join(&config);
    return m;
}

group *group_create(const md_proposal *proposal, uint64_t seed)
{
    group *g = calloc(1, sizeof *g);
    if (!g)
        abort();
    g->net = (ether){.rng = md_rng_keyed(seed, 0), .overhead = OVERHEAD};
    g->proposal = *proposal;
    md_errors errors = {0};
    if (!md_session_propose(group_add(g, "Host", (ether_line){0})->session, proposal, &errors))
        abort();
    return g;
}

void group_destroy(group *g)
{
    for (member *m = g->members; m < g->members + g->net.node_count; m++) {
        md_session_destroy(m->session);
        md_bot_destroy(m->bot);
        free(m->commands.data);
        free(m->notices.data);
    }
    ether_free(&g->net);
    free(g);
}

void group_step(group *g)
{
    g->net.now += STEP;
    for (member *m = g->members; m < g->members + g->net.node_count; m++) {
        if (m->frozen)
            m->next_frame = g->net.now;
        if (m->frozen || !m->session || m->next_frame > g->net.now)
            continue;
        m->next_frame += m->frame;
        md_session_set_ready(m->session, !m->unready);
        md_session_advance(m->session, 1000.0 + g->net.now * (1.0 + m->drift));
    }
}

void group_run(group *g, double seconds)
{
    for (double end = g->net.now + seconds; g->net.now < end;)
        group_step(g);
}

static bool run_until_all_are(group *g, md_session_phase phase)
{
    for (double end = g->net.now + LONG_WHILE; g->net.now < end; group_step(g)) {
        bool all = true;
        for (const member *m = g->members; m < g->members + g->net.node_count; m++)
            all &= !m->session || m->frozen || member_phase(m) == phase ||
                   member_phase(m) == MD_SESSION_CLOSED;
        if (all)
            return true;
    }
    return false;
}

bool group_start(group *g)
{
    if (!run_until_all_are(g, MD_SESSION_LOBBY))
        return false;
    for (double end = g->net.now + LONG_WHILE; g->net.now < end; group_step(g))
        if (md_session_start(g->members[0].session))
            return run_until_all_are(g, MD_SESSION_PLAYING);
    return false;
}

bool group_finish(group *g)
{
    return run_until_all_are(g, MD_SESSION_LOBBY);
}
