/* One game of a session, as any peer has it: its tape, its worlds and its replay. */
#include "core/memory.h"
#include "net/session/internal.h"

#include <stdlib.h>

/* After a pause, the ticks before these last are filled in, and not asked for. */
#define MOST_INPUTS_AT_ONCE 15

md_bout *md_bout_create(uint8_t number, uint32_t seat)
{
    md_bout *game = md_zeroed(sizeof *game);
    game->number = number;
    game->seat = seat;
    return game;
}

void md_bout_destroy(md_bout *game)
{
    if (!game)
        return;
    md_account_close(&game->account, NULL);
    md_timeline_destroy(game->timeline);
    md_opening_free(&game->opening);
    md_tape_free(&game->tape);
    md_tape_free(&game->seen);
    free(game->opening_bytes.data);
    free(game);
}

/* Returns whether the tick is news, which it is not while a repair runs up to where it was. */
static bool take_confirmed(md_session *session, const md_session_tick *tick)
{
    md_bout *game = session->game;
    uint32_t number = game->timeline->confirmed;
    if (!game->decided && md_view_run(tick->world).outcome != MD_RUNNING) {
        game->decided = number;
        md_timeline_mark(game->timeline);
    }
    if (number % MD_CHECK_TICKS == 0 || number == game->decided)
        md_tape_add_check(session->host ? &game->tape : &game->seen,
                          (md_check){number, md_world_hash(tick->world)});
    if (!game->astray)
        md_recorder_add(game->account.recorder, tick->turn, tick->world);
    bool is_news = number > game->told;
    game->told = md_max_u32(game->told, number);
    return is_news;
}

static void on_tick(void *listener, const md_session_tick *tick)
{
    md_session *session = listener;
    bool is_news = tick->kind == MD_TICK_PREDICTED || take_confirmed(session, tick);
    if (is_news && session->config.on_tick)
        session->config.on_tick(session->config.user, tick);
}

bool md_bout_begin(md_session *session, md_bout *game, const md_defs *defs,
                   const md_track *const tracks[MD_MAX_PLAYERS])
{
    md_timeline_config config = {.tape = &game->tape,
                                 .listener = session,
                                 .on_tick = on_tick,
                                 .user = session->config.user,
                                 .stopwatch = session->config.stopwatch};
    for (uint32_t seat = 0; tracks && seat < MD_MAX_PLAYERS; seat++)
        config.tracks[seat] = tracks[seat];
    config.tracks[game->seat] = &game->track;
    game->timeline = md_timeline_create(defs, &game->setup, &config);
    if (!game->timeline) {
        md_error_at(&session->errors, (md_origin){0}, "there is not enough memory for this game");
        md_bout_destroy(game);
        return false;
    }
    game->account = (md_account){.label = md_replay_label_of(defs, &game->setup),
                                 .opening = &game->opening_bytes,
                                 .tape = &game->tape,
                                 .errors = &session->errors};
    md_replay_label *label = &game->account.label;
    label->online = true;
    if (!session->host)
        snprintf(label->mods, sizeof label->mods, "%s", session->lobby.bill.mods);
    md_account_name(&game->account, session->lobby.members);

    md_bout_destroy(session->game);
    session->game = game;
    session->phase = MD_SESSION_JOINING;
    md_session_tell(session, (md_news){.kind = MD_NEWS_BEGUN, .seat = game->seat}, "%s", "");
    return true;
}

void md_bout_take_inputs(md_session *session, uint32_t until)
{
    md_bout *game = session->game;
    const md_session_config *config = &session->config;
    while (game->track.end < until) {
        md_input input = md_held(game->track.last);
        if (config->input && until - game->track.end <= MOST_INPUTS_AT_ONCE)
            input = config->input(config->user, md_timeline_shown(game->timeline), game->seat);
        md_track_add(&game->track, md_is_hosts_command(input) ? md_held(input) : input);
    }
}

void md_bout_end(md_session *session)
{
    md_bout *game = session->game;
    if (!md_session_is_in_game(session))
        return;
    game->over = true;
    game->result = game->decided ? md_timeline_recall(game->timeline) : md_bout_truth(game);
    if (session->phase != MD_SESSION_CLOSED)
        session->phase = MD_SESSION_LOBBY;
    md_account_close(&game->account, game->astray ? NULL : md_bout_truth(game));
    md_news news = {.kind = MD_NEWS_ENDED, .seat = game->seat, .tick = game->timeline->confirmed};
    md_session_tell(session, news, "%s", "");
}

const md_world *md_session_world(const md_session *session)
{
    return session->game ? md_timeline_shown(session->game->timeline) : NULL;
}

float md_session_alpha(const md_session *session)
{
    if (session->phase != MD_SESSION_PLAYING)
        return session->game ? 1.0f : 0.0f;
    const md_timeline *timeline = session->game->timeline;
    uint32_t tick = md_max_u32(timeline->confirmed, timeline->predicted);
    return md_clamp((float)(session->game->tempo.shown - tick), 0.0f, 1.0f);
}

const md_world *md_session_confirmed_world(const md_session *session)
{
    const md_bout *game = session->game;
    if (!game)
        return NULL;
    return game->over ? game->result : md_bout_truth(game);
}

bool md_session_is_vouched_for(const md_session *session)
{
    const md_bout *game = session->game;
    return game && (session->host || (!game->astray && game->agreed >= game->decided));
}

const md_setup *md_session_setup(const md_session *session)
{
    return session->game ? &session->game->setup : NULL;
}

const md_tape *md_session_tape(const md_session *session)
{
    return session->game ? &session->game->tape : NULL;
}

void md_session_record(md_session *session, const char *path)
{
    if (!md_session_is_in_game(session))
        return;
    md_account *account = &session->game->account;
    account->path.size = 0;
    md_bytes_print(&account->path, "%s", path);
    md_account_restart(account, session->game->timeline->confirmed);
}

md_session_stats md_session_stats_of(const md_session *session)
{
    const md_bout *game = session->game;
    md_session_stats stats = {0};
    if (game) {
        const md_timeline *timeline = game->timeline;
        uint32_t shown = md_max_u32(timeline->confirmed, timeline->predicted);
        stats = game->stats;
        stats.predicted = shown - timeline->confirmed;
        stats.delay = md_max_u32((uint32_t)game->tempo.clock, shown) - shown;
        stats.behind = game->tape.ticks - timeline->confirmed;
        stats.tick_cost = timeline->tick_cost;
        stats.rollbacks = timeline->rollbacks;
        stats.ticks_rerun = timeline->ticks_rerun;
    }
    stats.bytes_sent = session->bytes_sent;
    stats.bytes_received = session->bytes_received;
    return stats;
}
