/* A host and its guests on a simulated network, with a bot for each and a note of all that each
 * was told. Time is simulated too, so nothing here waits. */
#ifndef MD_TESTS_SESSION_GROUP_H
#define MD_TESTS_SESSION_GROUP_H

#include "bot/bot.h"
#include "net/session.h"
#include "session/ether.h"

typedef struct member member;

struct member {
    md_session *session;
    md_link link;
    /* These may be changed at any time. */
    double frame;              /* seconds between its advances */
    double drift;              /* how much faster its clock runs, as a share */
    double tick_cost;          /* seconds, as its stopwatch has it */
    double (*stopwatch)(void); /* a real one, in place of that */
    bool frozen, unready, loading;
    md_input (*play)(member *self, const md_world *world,
                     uint32_t player); /* in place of the bot */
    void (*watch)(member *self, const md_session_tick *tick);
    void *user;
    char replay[512]; /* where to record, if anywhere */

    md_rng rng;
    md_bot *bot;
    double next_frame, stopwatch_reading;
    uint32_t inputs;   /* how many it was asked for */
    md_bytes commands; /* each md_input with one that it gave in this game */
    uint32_t news[MD_NEWS_CLOSED + 1];
    md_news latest[MD_NEWS_CLOSED + 1];
    md_bytes notices; /* the texts of the news, a line each */
    uint32_t confirmed, reached;
    uint32_t disorders; /* ticks told out of turn */
    uint32_t fresh[MD_EVENT_KIND_COUNT], happened[MD_EVENT_KIND_COUNT];
};

typedef struct {
    ether net;
    md_proposal proposal;
    member members[ETHER_NODES]; /* by node, so the host is the first */
} group;

/* With the host alone, who has proposed that. */
group *group_create(const md_proposal *proposal, uint64_t seed);
void group_destroy(group *g);
member *group_add(group *g, const char *name, ether_line line);

/* Lets a quarter of a tick pass. */
void group_step(group *g);
void group_run(group *g, double seconds);
/* Starts a game once all guests are ready, and runs until all who were play it. These two return
 * false if that does not come about in a long while. */
bool group_start(group *g);
/* Runs until all who are still there are back in the lobby. */
bool group_finish(group *g);

static inline md_session_phase member_phase(const member *m)
{
    return md_session_phase_of(m->session);
}

static inline md_session_stats member_stats(const member *m)
{
    return md_session_stats_of(m->session);
}

static inline uint32_t member_seat(const member *m)
{
    return md_session_lobby(m->session)->own_seat;
}

#endif
