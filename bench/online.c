/* Usage: bench_online BASE_MOD
 * Times rollback, and counts a guest's traffic, on a simulated network and on real sockets. */
#include "cli/statistics.h"
#include "client/platform/system.h"
#include "mod/mod.h"
#include "net/session/timeline.h"
#include "net/wire.h"
#include "relay.h"
#include "session/group.h"

#include <stdlib.h>
#include <string.h>

#define DEPTH 10
#define ROLLBACKS 600
#define WARM_UP_TICKS 60
#define TRAFFIC_SECONDS 4.0
#define LONGEST_START 60.0

static void require(bool holds, const char *problem)
{
    if (holds)
        return;
    fprintf(stderr, "online: %s\n", problem);
    exit(EXIT_FAILURE);
}

static md_setup crowd_of(const md_defs *defs, uint32_t creatures)
{
    return (md_setup){.mode = md_defs_find(defs, MD_KIND_MODE, "bench"),
                      .seed = 1,
                      .players = MD_MAX_PLAYERS,
                      .creatures = creatures,
                      .invulnerable = true};
}

static void ignore_tick(void *listener, const md_session_tick *tick)
{
    (void)listener, (void)tick;
}

/* Each frame brings one true turn that was guessed wrong. So it runs that turn, copies the world,
 * runs DEPTH ticks again and then a new one, and sifts the events of all. */
static void time_rollback(const md_defs *defs, uint32_t creatures)
{
    md_tape tape = {0};
    md_setup setup = crowd_of(defs, creatures);
    md_timeline *timeline = md_timeline_create(
        defs, &setup, &(md_timeline_config){.tape = &tape, .on_tick = ignore_tick});
    require(timeline != NULL, "out of memory");
    double times[ROLLBACKS], alive = 0.0;
    for (uint32_t tick = 0; tick < WARM_UP_TICKS + ROLLBACKS; tick++) {
        md_turn *turn = md_tape_extend(&tape, 1);
        for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++)
            turn->of[player] = (md_input){.buttons = MD_BUTTON_FIRE, .aim_x = (int32_t)tick + 1};
        double start = md_system_thread_seconds();
        md_timeline_advance(timeline, tape.ticks + DEPTH + 1, false);
        if (tick < WARM_UP_TICKS)
            continue;
        times[tick - WARM_UP_TICKS] = (md_system_thread_seconds() - start) * 1000.0;
        alive += md_view_run(md_timeline_shown(timeline)).alive;
    }
    require(timeline->ticks_rerun == DEPTH * (tape.ticks - 1), "not every frame rolled back");
    printf("| %.0f | %.2f | %.2f |\n", alive / ROLLBACKS, md_mean(times, ROLLBACKS),
           md_quantile(times, ROLLBACKS, 0.99));
    md_timeline_destroy(timeline);
    md_tape_free(&tape);
}

static uint32_t real_overhead(void)
{
    md_errors errors = {0};
    md_wire *wire = md_wire_listen(&(md_wire_desc){.address = "127.0.0.1"}, &errors);
    require(wire != NULL, "cannot open a socket on 127.0.0.1");
    uint32_t overhead = md_wire_link(wire).overhead;
    md_wire_close(wire);
    return overhead;
}

static void count_traffic(const md_defs *defs, uint32_t creatures, double ping)
{
    group *g = group_create(&(md_proposal){.defs = defs, .setup = crowd_of(defs, creatures)}, 1);
    require(g->net.overhead == real_overhead(), "the simulated link's overhead is out of date");
    for (uint32_t i = 1; i < MD_MAX_PLAYERS; i++)
        group_add(g, "Guest", (ether_line){.delay = ping / 2.0, .jitter = ping / 20.0});
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        g->members[i].stopwatch = md_system_thread_seconds;
    require(group_start(g), "the game did not start");
    group_run(g, 2.0);
    md_session_stats before = member_stats(&g->members[1]);
    group_run(g, TRAFFIC_SECONDS);
    md_session_stats after = member_stats(&g->members[1]);
    require(member_phase(&g->members[1]) == MD_SESSION_PLAYING, "the guest dropped out");
    double down = (double)(after.bytes_received - before.bytes_received) / TRAFFIC_SECONDS;
    double up = (double)(after.bytes_sent - before.bytes_sent) / TRAFFIC_SECONDS;
    printf("| %u | %.0f | %.0f | %.0f | %.0f | %u | %u |\n", creatures, ping * 1000.0, down, up,
           down + up, after.predicted, after.delay);
    group_destroy(g);
}

typedef struct {
    md_wire *wire;
    md_session *session;
    relay *relay; /* a guest's */
    md_rng rng;
} peer;

/* It changes in every tick, which costs the most to send. */
static md_input fidget(void *user, const md_world *world, uint32_t player)
{
    (void)world, (void)player;
    uint32_t bits = (uint32_t)md_rng_bits(&((peer *)user)->rng);
    return (md_input){.buttons = bits & 1 ? MD_BUTTON_FIRE : 0,
                      .aim_x = (int32_t)(bits >> 1 & 1023) - 512,
                      .aim_y = (int32_t)(bits >> 11 & 1023) - 512};
}

/* Names are sent again with the pings, so these are the longest. */
static void open_peer(peer peers[MD_MAX_PLAYERS], uint32_t seat, double ping)
{
    peer *p = &peers[seat];
    md_errors errors = {0};
    char name[MD_MEMBER_NAME_SIZE] = "", address[32] = "127.0.0.1";
    memset(name, 'a' + (int)seat, sizeof name - 1);
    *p = (peer){.rng = md_rng_keyed(1, seat)};
    if (seat > 0) {
        p->relay = relay_open(md_wire_port(peers->wire), ping / 2.0);
        require(p->relay != NULL, "cannot open a socket on 127.0.0.1");
        snprintf(address, sizeof address, "127.0.0.1:%u", relay_port(p->relay));
    }
    p->wire =
        (seat ? md_wire_connect : md_wire_listen)(&(md_wire_desc){.address = address}, &errors);
    require(p->wire != NULL, "cannot open a socket on 127.0.0.1");
    md_session_config config = {
        .link = md_wire_link(p->wire), .name = name, .user = p, .input = fidget};
    p->session = seat ? md_session_join(&config) : md_session_host(&config);
}

/* Returns how long it took in truth. */
static double run_peers(peer peers[MD_MAX_PLAYERS], double seconds)
{
    double start = md_system_seconds();
    do {
        for (peer *p = peers; p < peers + MD_MAX_PLAYERS; p++) {
            if (p->relay)
                relay_pump(p->relay, md_system_seconds());
            md_session_set_ready(p->session, true);
            md_session_advance(p->session, md_system_seconds());
        }
        md_system_sleep(0.002);
    } while (md_system_seconds() - start < seconds);
    return md_system_seconds() - start;
}

static bool all_are(const md_session *host, md_member_status status)
{
    for (uint32_t seat = 0; seat < MD_MAX_PLAYERS; seat++)
        if (md_session_lobby(host)->members[seat].status != status)
            return false;
    return true;
}

/* The crowd is small so that one thread can be all four peers. */
static void count_datagrams(const md_defs *defs, double ping)
{
    peer peers[MD_MAX_PLAYERS];
    for (uint32_t seat = 0; seat < MD_MAX_PLAYERS; seat++)
        open_peer(peers, seat, ping);
    md_session *host = peers->session;
    md_errors errors = {0};
    require(md_session_propose(host, &(md_proposal){.defs = defs, .setup = crowd_of(defs, 10)},
                               &errors),
            "the game cannot be proposed");
    double start = md_system_seconds();
    while (!all_are(host, MD_MEMBER_PLAYING)) {
        run_peers(peers, 0.0);
        require(md_system_seconds() - start < LONGEST_START, "the game did not start");
        if (all_are(host, MD_MEMBER_READY))
            md_session_start(host);
    }
    run_peers(peers, 2.0);
    relay_count before = relay_count_of(peers[1].relay);
    double seconds = run_peers(peers, TRAFFIC_SECONDS);
    relay_count after = relay_count_of(peers[1].relay);
    require(all_are(host, MD_MEMBER_PLAYING), "a guest dropped out");
    double down = (double)(after.down - before.down) / seconds;
    double up = (double)(after.up - before.up) / seconds;
    printf("| %.0f | %.0f | %.0f | %.0f |\n", ping * 1000.0, down, up, down + up);
    for (peer *p = peers; p < peers + MD_MAX_PLAYERS; p++) {
        md_session_destroy(p->session);
        md_wire_close(p->wire);
        if (p->relay)
            relay_close(p->relay);
    }
}

int main(int argc, char **argv)
{
    require(argc == 2, "give the folder of the base mod");
    md_errors errors = {0};
    const char *base = argv[1];
    md_defs *defs = md_mods_load(&(md_mod_list){.paths = &base, .path_count = 1}, &errors);
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    require(defs != NULL, "cannot load the base mod");

    printf("\nA frame that rolls back %d ticks, with four players\n\n"
           "| Creatures | Mean, ms | 99th percentile, ms |\n|-|-|-|\n",
           DEPTH);
    time_rollback(defs, 1000);
    printf("\nA guest among four bots on a simulated network, in bytes a second\n\n"
           "| Creatures | Ping, ms | Down | Up | Both | Ticks predicted | Ticks of delay |\n"
           "|-|-|-|-|-|-|-|\n");
    count_traffic(defs, 100, 0.02);
    count_traffic(defs, 1000, 0.2);
    count_traffic(defs, 1000, 0.5);
    count_traffic(defs, 100000, 0.2);
    printf("\nA guest among four restless players on real sockets, in bytes a second\n\n"
           "| Ping, ms | Down | Up | Both |\n|-|-|-|-|\n");
    count_datagrams(defs, 0.0);
    count_datagrams(defs, 0.2);
    count_datagrams(defs, 0.5);
    md_defs_destroy(defs);
    return EXIT_SUCCESS;
}
