#include "cli/headless.h"

#include "client/platform/system.h"
#include "core/memory.h"
#include "net/session.h"
#include "net/wire.h"

#include <inttypes.h>
#include <signal.h>

#define NAP_SECONDS 0.004
/* How long a host waits for its guests to run a game that has ended to its end. */
#define FAREWELL_SECONDS 30.0
#define DEFAULT_PLAYERS 2

typedef struct {
    const md_options *options;
    md_wire *wire;
    md_session *session;
    md_bot *bot;
    uint32_t seat;
    md_summary summary;
    bool ended, cut_off;
    double ended_at;
} player;

static volatile sig_atomic_t interrupted;

static void note_interruption(int number)
{
    (void)number;
    interrupted = 1;
}

/* The first ends the game in good order; a second ends the program. */
static void catch_interruptions(void)
{
    struct sigaction action = {.sa_handler = note_interruption, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

static md_input give_input(void *user, const md_world *world, uint32_t seat)
{
    (void)seat;
    return md_bot_play(((player *)user)->bot, world);
}

static void begin(player *p, uint32_t seat)
{
    p->seat = seat;
    p->bot = md_needed(md_bot_create(p->options->bot, seat, md_session_setup(p->session)->seed));
    if (p->options->record)
        md_session_record(p->session, p->options->record);
}

static void on_news(void *user, const md_news *news)
{
    player *p = user;
    if (news->text[0] && news->kind != MD_NEWS_CLOSED && !p->ended)
        fprintf(stderr, "%s\n", news->text);
    if (news->kind == MD_NEWS_BEGUN) {
        begin(p, news->seat);
    } else if (news->kind == MD_NEWS_ENDED) {
        p->summary = md_summary_of(md_session_confirmed_world(p->session));
        p->ended = true;
        p->ended_at = md_system_seconds();
        p->cut_off = md_session_phase_of(p->session) == MD_SESSION_CLOSED;
    }
}

/* Time that others had the processor for says nothing of what a tick costs. */
static double read_stopwatch(void *user)
{
    (void)user;
    return md_system_thread_seconds();
}

static md_session_config config_for(player *p)
{
    return (md_session_config){
        .link = md_wire_link(p->wire),
        .name = p->options->name ? p->options->name : "Bot",
        .leave_at = p->options->ticks,
        .user = p,
        .input = give_input,
        .on_news = on_news,
        .stopwatch = read_stopwatch,
    };
}

static void advance(player *p)
{
    static const char *const stages[] = {[MD_JOINING_FETCHING] = "Fetching",
                                         [MD_JOINING_CATCHING_UP] = "Catching up",
                                         [MD_JOINING_WAITING] = "Waiting for the others"};
    md_session_phase before = md_session_phase_of(p->session);
    if (md_session_stats_of(p->session).behind < MD_TICK_RATE)
        md_wire_wait(p->wire, NAP_SECONDS);
    md_session_advance(p->session, md_system_seconds());
    md_session_phase phase = md_session_phase_of(p->session);
    md_joining joining = md_session_joining(p->session);
    if (before == MD_SESSION_JOINING)
        md_cli_progress(stages[joining.stage],
                        phase == before ? (uint64_t)(joining.done * 100) : 100, 100);
    if (phase == MD_SESSION_PLAYING && before != phase)
        fprintf(stderr, "Playing as player %u.\n", p->seat + 1);
}

static bool goes_on(const player *p)
{
    return !p->ended && md_session_phase_of(p->session) != MD_SESSION_CLOSED;
}

static uint32_t count_members(const player *p, md_member_status status)
{
    uint32_t count = 0;
    for (uint32_t seat = 0; seat < MD_MAX_PLAYERS; seat++)
        count += md_session_lobby(p->session)->members[seat].status == status;
    return count;
}

static void print_summary(const player *p)
{
    md_summary_warn_of_overrun(&p->summary);
    if (!p->options->json) {
        md_summary_print(&p->summary, stdout);
        return;
    }
    md_session_stats stats = md_session_stats_of(p->session);
    md_cli_begin_answer();
    md_summary_print_json(&p->summary, stdout);
    printf(", \"player\": %u, \"rollbacks\": %u, \"mismatches\": %u, \"repairs\": %u, "
           "\"bytes_sent\": %" PRIu64 ", \"bytes_received\": %" PRIu64,
           p->seat + 1, stats.rollbacks, stats.mismatches, stats.repairs, stats.bytes_sent,
           stats.bytes_received);
}

/* Leaves, reports and frees. */
static md_exit conclude(player *p)
{
    md_session_leave(p->session);
    md_parting parting = md_session_parting(p->session);
    const md_errors *errors = md_session_errors(p->session);
    md_cli_tell(errors);
    bool failed = errors->errors > 0;
    if (!p->ended || (p->cut_off && parting != MD_PARTING_LEFT)) {
        const char *fix = md_parting_fix(parting);
        md_cli_fail("%s%s%s", md_parting_text(parting), fix[0] ? "\n  " : "", fix);
        failed = true;
    }
    if (p->ended)
        print_summary(p);
    md_session_destroy(p->session);
    md_wire_close(p->wire);
    md_bot_destroy(p->bot);
    return failed ? MD_EXIT_FAILED : MD_EXIT_OK;
}

static md_exit refuse(md_errors *errors)
{
    for (uint32_t i = 0; i < errors->kept; i++)
        md_cli_fail("%s%s%s", errors->items[i].message, errors->items[i].fix[0] ? "\n  " : "",
                    errors->items[i].fix);
    md_errors_free(errors);
    return MD_EXIT_FAILED;
}

static void host_a_game(player *p)
{
    const md_options *options = p->options;
    uint32_t players = options->given[MD_OPTION_PLAYERS] ? options->players : DEFAULT_PLAYERS;
    catch_interruptions();
    fprintf(stderr, "Listening on port %u, for a game of %u.\n", md_wire_port(p->wire), players);
    while (goes_on(p)) {
        if (count_members(p, MD_MEMBER_READY) >= players)
            md_session_start(p->session);
        if (interrupted && !p->bot)
            return;
        if (interrupted || (options->given[MD_OPTION_TICKS] && options->ticks == 0))
            md_session_finish(p->session);
        advance(p);
    }
    while (p->ended && md_system_seconds() < p->ended_at + FAREWELL_SECONDS &&
           count_members(p, MD_MEMBER_PLAYING) + count_members(p, MD_MEMBER_JOINING) > 0)
        advance(p);
}

static md_exit host_with(const md_cli_game *game, const md_options *options, const char *password)
{
    md_errors errors = {0};
    md_wire_desc desc = {
        .address = options->bind, .port = (uint16_t)options->port, .password = password};
    player p = {.options = options, .wire = md_wire_listen(&desc, &errors)};
    if (!p.wire)
        return refuse(&errors);
    md_session_config config = config_for(&p);
    p.session = md_session_host(&config);
    md_proposal proposal = {.defs = game->defs, .setup = game->setup, .ticks = options->ticks};
    if (!md_session_propose(p.session, &proposal, &errors)) {
        md_session_destroy(p.session);
        md_wire_close(p.wire);
        return refuse(&errors);
    }
    host_a_game(&p);
    return conclude(&p);
}

md_exit md_headless_host(const md_options *options, const char *password)
{
    md_cli_game game;
    if (!md_cli_game_open(&game, options))
        return MD_EXIT_FAILED;
    md_exit status = host_with(&game, options, password);
    md_cli_game_close(&game);
    return status;
}

md_exit md_headless_join(const md_options *options, const char *password)
{
    md_errors errors = {0};
    md_wire_desc desc = {.address = options->address, .password = password};
    player p = {.options = options, .wire = md_wire_connect(&desc, &errors)};
    if (!p.wire)
        return refuse(&errors);
    md_session_config config = config_for(&p);
    p.session = md_session_join(&config);
    catch_interruptions();
    while (goes_on(&p) && !interrupted) {
        md_session_set_ready(p.session, true);
        advance(&p);
    }
    return conclude(&p);
}
