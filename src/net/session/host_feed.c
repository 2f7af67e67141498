#include "net/session/host.h"
#include "net/session/parcel.h"

#include <stdlib.h>

#define MOST_QUEUED (96u << 10)
/* For each guest in one advance, so that a long tape costs the host no frame. */
#define MOST_REELS 8
#define LEAST_REEL 6
/* Each live message repeats all the turns that the guest may lack, so on a long line they are
 * larger, and are sent less often to stay within this. */
#define LIVE_BYTES_A_SECOND 5800.0
#define LIVE_SECONDS 0.015
#define STATE_SECONDS 5.0
#define ANY_STATE_SECONDS 1.0

bool md_host_is_choked(const md_session *session, md_peer peer)
{
    return session->config.link.queued(session->config.link.self, peer) >= MOST_QUEUED;
}

/* The functions that return a bool say whether all of their part has gone. */
static bool send_lobby(md_session *session, uint32_t seat)
{
    md_host_seat *guest = &session->host->seats[seat];
    const md_lobby *lobby = &session->lobby;
    if (md_host_is_choked(session, guest->peer))
        return false;
    if (!guest->has_bill)
        md_session_send(session, guest->peer,
                        &(md_message){.kind = MD_MESSAGE_BILL, .bill = &lobby->bill});
    if (!guest->has_roster)
        md_session_send(
            session, guest->peer,
            &(md_message){.kind = MD_MESSAGE_ROSTER, .seat = seat, .members = lobby->members});
    guest->has_bill = guest->has_roster = true;
    return true;
}

static bool send_pieces(md_session *session, md_peer peer, const md_bytes *parcel, size_t *sent)
{
    while (*sent < parcel->size && !md_host_is_choked(session, peer)) {
        md_message piece = {.kind = MD_MESSAGE_PIECE,
                            .piece = parcel->data + *sent,
                            .count = md_min_u32((uint32_t)(parcel->size - *sent), MD_PIECE_SIZE)};
        md_session_send(session, peer, &piece);
        *sent += piece.count;
    }
    return *sent == parcel->size;
}

static bool send_opening(md_session *session, md_host_seat *guest)
{
    const md_bytes *parcel = &session->host->opening;
    if (!guest->part.has_opening)
        md_session_send(session, guest->peer,
                        &(md_message){.kind = MD_MESSAGE_OPENING,
                                      .game = session->game->number,
                                      .tick = session->game->tape.ticks,
                                      .size = (uint32_t)parcel->size});
    guest->part.has_opening = true;
    return send_pieces(session, guest->peer, parcel, &guest->part.opening_sent);
}

/* A size of 0 refuses. Once the run is decided, a state would skip the tick that decided it. */
static void offer_state(md_session *session, md_host_seat *guest)
{
    md_bout *game = session->game;
    md_part *part = &guest->part;
    const md_world *world = md_bout_truth(game);
    md_message offer = {.kind = MD_MESSAGE_STATE, .tick = game->timeline->confirmed};
    if (!game->decided && part->layout == md_snapshot_layout() &&
        md_world_snapshot_size(world) <= MD_LARGEST_STATE) {
        const md_bytes *snapshot = md_timeline_snapshot(game->timeline);
        part->state = md_parcel_pack(snapshot->data, snapshot->size);
        offer.size = (uint32_t)part->state.size;
        offer.hash = md_world_hash(world);
    }
    md_session_send(session, guest->peer, &offer);
    part->wants_state = false;
    part->next_state = session->now + STATE_SECONDS;
    session->host->next_state = session->now + ANY_STATE_SECONDS;
}

static bool send_state(md_session *session, md_host_seat *guest)
{
    md_part *part = &guest->part;
    if (part->wants_state && !part->state.data && !session->game->over &&
        session->now >= part->next_state && session->now >= session->host->next_state)
        offer_state(session, guest);
    if (!send_pieces(session, guest->peer, &part->state, &part->state_sent))
        return false;
    free(part->state.data);
    part->state = (md_bytes){0};
    part->state_sent = 0;
    return true;
}

static md_message turns_from(const md_tape *tape, md_message_kind kind, uint32_t first)
{
    uint32_t count = md_min_u32(tape->ticks - first, MD_MESSAGE_TURNS);
    return (md_message){
        .kind = kind, .first = first, .count = count, .turns = count ? tape->turns + first : NULL};
}

static bool send_reels(md_session *session, md_host_seat *guest)
{
    const md_tape *tape = &session->game->tape;
    uint32_t *sent = &guest->part.turns, least = session->game->over ? 1 : LEAST_REEL;
    for (uint32_t i = 0; i < MOST_REELS && tape->ticks - *sent >= least; i++) {
        if (md_host_is_choked(session, guest->peer))
            break;
        md_message reel = turns_from(tape, MD_MESSAGE_REEL, *sent);
        md_session_send(session, guest->peer, &reel);
        *sent += reel.count;
    }
    return *sent == tape->ticks;
}

static bool send_hashes(md_session *session, md_host_seat *guest)
{
    const md_tape *tape = &session->game->tape;
    uint32_t *sent = &guest->part.checks;
    while (*sent < tape->check_count && !md_host_is_choked(session, guest->peer)) {
        md_message hashes = {.kind = MD_MESSAGE_HASHES,
                             .checks = tape->checks + *sent,
                             .count = md_min_u32(tape->check_count - *sent, MD_MESSAGE_CHECKS)};
        md_session_send(session, guest->peer, &hashes);
        *sent += hashes.count;
    }
    return *sent == tape->check_count;
}

static void send_live(md_session *session, md_host_seat *guest)
{
    const md_bout *game = session->game;
    md_part *part = &guest->part;
    if (session->now < part->next_live ||
        !md_allowance_is_open(&part->traffic, session->now, LIVE_SECONDS))
        return;
    md_message live = turns_from(&game->tape, MD_MESSAGE_LIVE, part->turns);
    live.game = game->number;
    live.heard = part->track.end;
    live.tick = game->track.end;
    uint32_t size = md_session_send(session, guest->peer, &live);
    md_allowance_spend(&part->traffic, session->now, size / LIVE_BYTES_A_SECOND);
    part->next_live = session->now + LIVE_SECONDS;
}

void md_host_feed(md_session *session, uint32_t seat)
{
    md_host_seat *guest = &session->host->seats[seat];
    md_part *part = &guest->part;
    bool live = part->caught_up && session->phase == MD_SESSION_PLAYING;
    if (live)
        send_live(session, guest);
    if (!send_lobby(session, seat) || !part->active || part->has_end)
        return;
    if (!send_opening(session, guest) || !send_state(session, guest) ||
        !send_hashes(session, guest) || live || !send_reels(session, guest) || !session->game->over)
        return;
    md_session_send(session, guest->peer,
                    &(md_message){.kind = MD_MESSAGE_END,
                                  .tick = session->game->tape.ticks,
                                  .hash = session->host->last_hash});
    part->has_end = true;
}
