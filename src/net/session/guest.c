#include "net/session/guest.h"

#include "core/memory.h"
#include "net/session/parcel.h"

#include <stdlib.h>
#include <string.h>

#define SEATING_SECONDS 8.0
#define READY_SECONDS 0.05
#define LARGEST_OPENING ((size_t)MD_MAX_OPENING_MEGABYTES << 20)

uint32_t md_guest_say(md_session *session, md_message message)
{
    md_peer host = session->guest->peer;
    return host ? md_session_send(session, host, &message) : 0;
}

void md_guest_discard_parcel(md_guest *guest)
{
    free(guest->parcel.pieces.data);
    guest->parcel = (md_incoming){0};
}

static md_bout *unpack_game(md_session *session)
{
    const md_incoming *parcel = &session->guest->parcel;
    md_bout *game = md_bout_create((uint8_t)parcel->heading.game, session->lobby.own_seat);
    md_bytes *bytes = &game->opening_bytes;
    if (!md_parcel_unpack(&parcel->pieces, LARGEST_OPENING, bytes)) {
        md_error_at(&session->errors, (md_origin){0}, "the host's game is damaged or too large");
    } else if (md_opening_read(&game->opening, bytes->data, bytes->size, &session->errors)) {
        game->setup = game->opening.setup;
        return game;
    }
    md_bout_destroy(game);
    return NULL;
}

static void begin(md_session *session)
{
    md_guest *guest = session->guest;
    const md_session_config *config = &session->config;
    md_bout *game = unpack_game(session);
    guest->part = (md_guests_part){.goal = guest->parcel.heading.tick, .catching_up = true};
    md_guest_discard_parcel(guest);
    const md_defs *dressed =
        game && config->dress ? config->dress(config->user, &game->opening_bytes) : NULL;
    if (!game || !md_bout_begin(session, game, dressed ? dressed : game->opening.defs, NULL))
        md_session_close(session, MD_PARTING_UNPLAYABLE);
}

static bool hear_heading(md_session *session, const md_message *message)
{
    md_guest *guest = session->guest;
    if (guest->parcel.heading.kind)
        return false;
    guest->parcel.heading = *message;
    if (message->kind == MD_MESSAGE_STATE)
        return md_session_is_in_game(session) && guest->part.wants_state && !guest->part.has_end &&
               message->size <= md_parcel_bound(MD_LARGEST_STATE);
    if (session->phase != MD_SESSION_LOBBY)
        return false;
    session->phase = MD_SESSION_JOINING;
    session->joining = (md_joining){MD_JOINING_FETCHING, 0.0f};
    guest->ready = guest->said_ready = false;
    return message->size > 0 && message->size <= md_parcel_bound(LARGEST_OPENING);
}

static bool hear_piece(md_session *session, const md_message *message)
{
    md_incoming *parcel = &session->guest->parcel;
    if (message->count == 0 || message->count > parcel->heading.size - parcel->pieces.size)
        return false;
    md_bytes_put(&parcel->pieces, message->piece, message->count);
    session->joining.done = (float)parcel->pieces.size / (float)parcel->heading.size;
    if (parcel->heading.kind == MD_MESSAGE_OPENING && md_incoming_is_whole(parcel))
        begin(session);
    return true;
}

static bool hear_roster(md_session *session, const md_message *message)
{
    md_lobby *lobby = &session->lobby;
    bool seat_is_fixed =
        session->phase == MD_SESSION_JOINING || session->phase == MD_SESSION_PLAYING;
    if (message->seat == 0 || (seat_is_fixed && message->seat != lobby->own_seat))
        return false;
    lobby->own_seat = message->seat;
    memcpy(lobby->members, message->members, sizeof lobby->members);
    if (md_session_is_in_game(session))
        md_account_name(&session->game->account, lobby->members);
    if (session->phase == MD_SESSION_CONNECTING)
        session->phase = MD_SESSION_LOBBY;
    return true;
}

static bool hear_host(md_session *session, const md_message *message)
{
    switch (message->kind) {
    case MD_MESSAGE_ROSTER:
        return hear_roster(session, message);
    case MD_MESSAGE_BILL:
        session->lobby.bill = *message->bill;
        return true;
    case MD_MESSAGE_ARRIVED:
    case MD_MESSAGE_DEPARTED:
        md_session_tell_of_member(session, message);
        return true;
    case MD_MESSAGE_OPENING:
    case MD_MESSAGE_STATE:
        return hear_heading(session, message);
    case MD_MESSAGE_PIECE:
        return hear_piece(session, message);
    default:
        /* A live message may come after the game that it belongs to. */
        return md_session_is_in_game(session) ? md_guest_hear_game(session, message)
                                              : message->kind == MD_MESSAGE_LIVE;
    }
}

static void hear(md_session *session, const md_link_event *event)
{
    md_guest *guest = session->guest;
    md_message message = {.kind = MD_MESSAGE_HELLO, .version = MD_PROTOCOL_VERSION};
    if (event->kind == MD_LINK_CONNECTED) {
        guest->peer = event->peer;
        guest->connected_at = session->now;
        memcpy(message.name, guest->name, sizeof message.name);
        md_guest_say(session, message);
    } else if (event->kind == MD_LINK_DISCONNECTED) {
        /* A game whose end is known is run to it first, so that the replay is whole. */
        guest->peer = 0;
        guest->parting = event->reason;
        if (!md_session_is_in_game(session) || !guest->part.has_end)
            md_session_close(session, event->reason);
    } else if (!md_message_read(&message, &session->incoming, event->data, event->size) ||
               !hear_host(session, &message)) {
        md_session_close(session, MD_PARTING_MALFORMED);
    }
}

static void wait_in_lobby(md_session *session)
{
    md_guest *guest = session->guest;
    if (!guest->peer) {
        md_session_close(session, guest->parting);
    } else if (guest->ready != guest->said_ready && session->now >= guest->next_ready) {
        md_guest_say(session, (md_message){.kind = MD_MESSAGE_READY, .ready = guest->ready});
        guest->said_ready = guest->ready;
        guest->next_ready = session->now + READY_SECONDS;
    }
}

static void advance(md_session *session, double seconds)
{
    const md_guest *guest = session->guest;
    if (md_session_is_in_game(session))
        md_guest_play(session, seconds);
    else if (session->phase == MD_SESSION_LOBBY)
        wait_in_lobby(session);
    else if (session->phase == MD_SESSION_CONNECTING && guest->peer &&
             session->now - guest->connected_at > SEATING_SECONDS)
        md_session_close(session, MD_PARTING_UNREACHABLE);
}

static void part(md_session *session, md_parting reason)
{
    const md_link *link = &session->config.link;
    if (session->guest->peer)
        link->drop(link->self, session->guest->peer, reason);
    session->guest->peer = 0;
}

static void destroy(md_session *session)
{
    md_guest_discard_parcel(session->guest);
    free(session->guest);
}

md_session *md_session_join(const md_session_config *config)
{
    static const md_role role = {hear, advance, part, destroy, .excuse = NULL};
    md_session *session = md_session_create(config, &role);
    session->guest = md_zeroed(sizeof *session->guest);
    md_fit_name(session->guest->name, config->name);
    return session;
}

void md_session_set_ready(md_session *session, bool ready)
{
    if (session->guest && session->phase == MD_SESSION_LOBBY)
        session->guest->ready = ready;
}
