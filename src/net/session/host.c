#include "net/session/host.h"

#include "core/memory.h"
#include "net/session/parcel.h"

#include <stdlib.h>
#include <string.h>

/* A guest's messages. The credit covers what piles up while its line is held up. */
#define MESSAGES_A_SECOND 120.0
#define CREDIT_SECONDS 8.0
#define SILENCE_SECONDS 15.0
/* This long after the host has loaded, the game starts. Slower guests join it when they can. */
#define LOADING_SECONDS 15.0

static bool hear_mismatch(md_session *session, uint32_t seat, uint32_t tick)
{
    md_part *part = &session->host->seats[seat].part;
    md_bout *game = session->game;
    bool was_checked =
        md_tape_check_at(&game->tape, tick) || (part->has_end && tick == game->tape.ticks);
    if (!was_checked || tick <= part->last_mismatch)
        return false;
    part->last_mismatch = tick;
    game->stats.mismatches++;
    md_session_tell(session, (md_news){.kind = MD_NEWS_MISMATCH, .seat = seat, .tick = tick},
                    "The game of %s differed from yours at tick %u.",
                    session->lobby.members[seat].name, tick);
    return true;
}

/* False if the guest is to be dropped: as malformed, unless `reason` is changed. */
static bool hear_guest(md_session *session, uint32_t seat, const md_message *message,
                       md_parting *reason)
{
    md_host_seat *guest = &session->host->seats[seat];
    md_part *part = &guest->part;
    switch (message->kind) {
    case MD_MESSAGE_READY:
        guest->ready = message->ready && !part->active;
        return true;
    case MD_MESSAGE_INPUTS:
        return md_host_take_inputs(session, seat, message, reason);
    case MD_MESSAGE_CAUGHT_UP:
        if (!part->has_opening || part->caught_up)
            return false;
        part->caught_up = true;
        return true;
    case MD_MESSAGE_MISMATCH:
        return part->has_opening && hear_mismatch(session, seat, message->tick);
    case MD_MESSAGE_WANT_STATE:
        if (!part->has_opening || part->wants_state)
            return false;
        part->wants_state = true;
        part->layout = message->hash;
        return true;
    case MD_MESSAGE_DONE:
        if (!part->has_end)
            return false;
        *part = (md_part){0};
        return true;
    default:
        return false;
    }
}

static void hear_message(md_session *session, uint32_t seat, const md_link_event *event)
{
    md_message message;
    bool makes_sense = md_message_read(&message, &session->incoming, event->data, event->size);
    if (md_host_hear_visitor(session, event->peer, makes_sense ? &message : NULL) || seat == 0)
        return;
    md_host_seat *guest = &session->host->seats[seat];
    guest->heard_at = session->now;
    md_allowance_spend(&guest->messages, session->now, 1.0 / MESSAGES_A_SECOND);
    md_parting reason = MD_PARTING_MALFORMED;
    if (!md_allowance_is_open(&guest->messages, session->now, CREDIT_SECONDS))
        md_host_vacate(session, seat, MD_PARTING_FLOOD);
    else if (!makes_sense || !hear_guest(session, seat, &message, &reason))
        md_host_vacate(session, seat, reason);
}

static void hear(md_session *session, const md_link_event *event)
{
    uint32_t seat = MD_MAX_PLAYERS - 1;
    while (seat > 0 && session->host->seats[seat].peer != event->peer)
        seat--;
    if (event->kind == MD_LINK_CONNECTED)
        md_host_greet(session, event->peer);
    else if (event->kind == MD_LINK_MESSAGE)
        hear_message(session, seat, event);
    else if (seat > 0)
        md_host_vacate(session, seat, event->reason);
    else
        md_host_forget_visitor(session, event->peer);
}

static void begin(md_session *session)
{
    md_host *host = session->host;
    const md_proposal *proposal = &host->proposal;
    md_bout *game = md_bout_create(session->game ? (uint8_t)(session->game->number + 1) : 0, 0);
    game->setup = proposal->setup;
    game->setup.players = md_host_close_ranks(session);
    game->opening_bytes = md_opening_write(proposal->defs, &game->setup);
    const md_track *tracks[MD_MAX_PLAYERS];
    for (uint32_t seat = 0; seat < MD_MAX_PLAYERS; seat++)
        tracks[seat] = &host->seats[seat].part.track;
    host->last_tick =
        proposal->ticks ? md_min_u32(proposal->ticks, MD_LONGEST_TAPE) : MD_LONGEST_TAPE;
    if (!md_bout_begin(session, game, proposal->defs, tracks)) {
        md_session_close(session, MD_PARTING_UNPLAYABLE);
        return;
    }
    free(host->opening.data);
    host->opening = md_parcel_pack(game->opening_bytes.data, game->opening_bytes.size);
    host->loaded_at = session->now;
    host->keeping_up = true;
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++) {
        md_host_seat *guest = &host->seats[seat];
        guest->ready = false;
        host->in_world[seat] = guest->part.active = guest->peer != 0;
    }
}

static void wait_for_guests(md_session *session)
{
    md_host *host = session->host;
    uint32_t guests = 0, loaded = 0;
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++) {
        guests += host->seats[seat].part.active;
        loaded += host->seats[seat].part.caught_up;
    }
    session->joining = (md_joining){MD_JOINING_WAITING, md_divide((float)loaded, (float)guests)};
    bool loading = md_session_is_loading(session);
    if (loading)
        host->loaded_at = session->now;
    bool waits = loading || (loaded < guests && session->now < host->loaded_at + LOADING_SECONDS);
    if (waits && host->last_tick > 0)
        return;
    session->phase = MD_SESSION_PLAYING;
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++) {
        md_host_seat *guest = &host->seats[seat];
        guest->part.wanted = guest->part.punctual = guest->part.caught_up;
        guest->heard_at = session->now;
    }
}

static void end_by(md_session *session, uint32_t tick)
{
    md_host *host = session->host;
    host->last_tick = md_min_u32(host->last_tick, md_max_u32(tick, session->game->tape.ticks));
}

/* When the host's ticks cannot keep up its clock waits for them, and the guests' follow it. */
static void play(md_session *session, double seconds)
{
    md_host *host = session->host;
    md_bout *game = session->game;
    if (host->keeping_up)
        md_tempo_pass(&game->tempo, seconds, game->tape.ticks);
    md_bout_take_inputs(session, (uint32_t)game->tempo.clock);
    md_host_settle_turns(session);
    uint32_t target = md_tempo_show(&game->tempo, game->tape.ticks, game->timeline->tick_cost);
    if (target > host->last_tick || game->tape.ticks == host->last_tick)
        target = host->last_tick;
    host->keeping_up = md_timeline_advance(game->timeline, target, false);
    if (game->decided)
        end_by(session, game->decided + md_min_u32(host->proposal.aftermath, MD_LONGEST_TAPE));
    if (game->timeline->confirmed < host->last_tick)
        return;
    md_timeline_advance(game->timeline, host->last_tick, false);
    host->last_hash = md_world_hash(md_bout_truth(game));
    md_bout_end(session);
}

static void drop_the_silent(md_session *session)
{
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++) {
        const md_host_seat *guest = &session->host->seats[seat];
        if (guest->part.caught_up && session->now - guest->heard_at > SILENCE_SECONDS)
            md_host_vacate(session, seat, MD_PARTING_LOST);
    }
}

static void advance(md_session *session, double seconds)
{
    md_host *host = session->host;
    if (host->starting)
        begin(session);
    host->starting = false;
    md_host_seat_visitors(session);
    if (session->phase == MD_SESSION_PLAYING) {
        drop_the_silent(session);
        play(session, seconds);
    } else if (session->phase == MD_SESSION_JOINING) {
        wait_for_guests(session);
    }
    md_host_take_roll(session);
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++)
        if (host->seats[seat].peer)
            md_host_feed(session, seat);
}

static void excuse(md_session *session, double seconds)
{
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++)
        md_allowance_excuse(&session->host->seats[seat].messages, seconds);
}

static void part(md_session *session, md_parting reason)
{
    (void)reason;
    md_host *host = session->host;
    const md_link *link = &session->config.link;
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++) {
        if (host->seats[seat].peer)
            link->drop(link->self, host->seats[seat].peer, MD_PARTING_HOST_LEFT);
        host->seats[seat].peer = 0;
    }
    for (uint32_t i = 0; i < MD_MOST_VISITORS; i++) {
        if (host->visitors[i].peer)
            link->drop(link->self, host->visitors[i].peer, MD_PARTING_HOST_LEFT);
        host->visitors[i] = (md_visitor){0};
    }
}

static void destroy(md_session *session)
{
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++)
        free(session->host->seats[seat].part.state.data);
    free(session->host->opening.data);
    free(session->host);
}

md_session *md_session_host(const md_session_config *config)
{
    static const md_role role = {hear, advance, part, destroy, excuse};
    md_session *session = md_session_create(config, &role);
    session->host = md_zeroed(sizeof *session->host);
    session->phase = MD_SESSION_LOBBY;
    md_fit_name(session->lobby.members[0].name, config->name);
    md_host_take_roll(session);
    return session;
}

static md_bill bill_of(const md_proposal *proposal)
{
    md_replay_label label = md_replay_label_of(proposal->defs, &proposal->setup);
    md_bill bill = {.seats = (uint32_t)proposal->defs->modes[proposal->setup.mode].players};
    md_copy_plain(bill.title, sizeof bill.title, proposal->title ? proposal->title : label.mode);
    md_copy_plain(bill.mode, sizeof bill.mode, label.mode);
    md_copy_plain(bill.level, sizeof bill.level, label.level);
    md_copy_plain(bill.difficulty, sizeof bill.difficulty, label.difficulty);
    md_copy_plain(bill.mods, sizeof bill.mods, label.mods);
    return bill;
}

bool md_session_propose(md_session *session, const md_proposal *proposal, md_errors *errors)
{
    md_host *host = session->host;
    md_bill bill = bill_of(proposal);
    uint32_t members = 1;
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++)
        members += host->seats[seat].peer != 0;
    if (session->phase != MD_SESSION_LOBBY) {
        md_error_at(errors, (md_origin){0}, "what is played can be changed only in the lobby");
        return false;
    }
    if (bill.seats < md_max_u32(members, 2)) {
        md_error_at(errors, (md_origin){0}, "the mode \"%s\" has room for only %u player%s",
                    bill.mode, bill.seats, md_plural(bill.seats));
        md_error_fix(errors, "Choose another to play online.");
        return false;
    }
    if (!md_opening_fits(proposal->defs, &proposal->setup, errors))
        return false;
    host->proposal = *proposal;
    session->lobby.bill = bill;
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++)
        host->seats[seat].has_bill = false;
    return true;
}

bool md_session_can_start(const md_session *session)
{
    const md_host *host = session->host;
    if (!host || session->phase != MD_SESSION_LOBBY || !host->proposal.defs)
        return false;
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++)
        if (host->seats[seat].peer && !host->seats[seat].ready)
            return false;
    return true;
}

bool md_session_start(md_session *session)
{
    if (!md_session_can_start(session))
        return false;
    session->host->starting = true;
    return true;
}

void md_session_finish(md_session *session)
{
    if (session->host && md_session_is_in_game(session))
        end_by(session, 0);
}

void md_session_kick(md_session *session, uint32_t seat)
{
    if (session->host && seat < MD_MAX_PLAYERS && session->host->seats[seat].peer)
        md_host_vacate(session, seat, MD_PARTING_KICKED);
}
