#include "net/session/host.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define HELLO_SECONDS 15.0
/* A guest in a game speaks many times a second. One silent for this long may be replaced. */
#define ABSENCE_SECONDS 2.0
#define ROSTER_SECONDS 0.1
#define PING_SECONDS 2.0
#define NO_SEAT 0

static void turn_away(md_session *session, md_visitor *visitor, md_parting reason)
{
    const md_link *link = &session->config.link;
    link->drop(link->self, visitor->peer, reason);
    *visitor = (md_visitor){0};
}

static md_visitor *find_visitor(md_host *host, md_peer peer)
{
    for (uint32_t i = 0; i < MD_MOST_VISITORS; i++)
        if (host->visitors[i].peer == peer)
            return &host->visitors[i];
    return NULL;
}

void md_host_greet(md_session *session, md_peer peer)
{
    md_visitor visitor = {.peer = peer, .since = session->now};
    md_visitor *place = find_visitor(session->host, 0);
    if (place)
        *place = visitor;
    else
        turn_away(session, &visitor, MD_PARTING_FULL);
}

bool md_host_hear_visitor(md_session *session, md_peer peer, const md_message *message)
{
    md_visitor *visitor = find_visitor(session->host, peer);
    if (!visitor)
        return false;
    if (!message || message->kind != MD_MESSAGE_HELLO || visitor->name[0]) {
        turn_away(session, visitor, MD_PARTING_MALFORMED);
    } else if (message->version != MD_PROTOCOL_VERSION) {
        turn_away(session, visitor, MD_PARTING_VERSION);
    } else {
        md_fit_name(visitor->name, message->name);
        visitor->since = session->now;
    }
    return true;
}

void md_host_forget_visitor(md_session *session, md_peer peer)
{
    md_visitor *visitor = find_visitor(session->host, peer);
    if (visitor)
        *visitor = (md_visitor){0};
}

static void announce(md_session *session, md_message_kind kind, uint32_t seat, md_parting reason)
{
    md_message message = {.kind = kind, .seat = seat, .reason = reason};
    memcpy(message.name, session->lobby.members[seat].name, sizeof message.name);
    for (uint32_t other = 1; other < MD_MAX_PLAYERS; other++) {
        md_peer peer = session->host->seats[other].peer;
        if (peer && other != seat && !md_host_is_choked(session, peer))
            md_session_send(session, peer, &message);
    }
    session->host->next_roster = 0.0;
    md_host_take_roll(session);
    md_session_tell_of_member(session, &message);
}

void md_host_vacate(md_session *session, uint32_t seat, md_parting reason)
{
    md_host_seat *guest = &session->host->seats[seat];
    session->config.link.drop(session->config.link.self, guest->peer, reason);
    guest->peer = 0;
    free(guest->part.state.data);
    guest->part = (md_part){0};
    announce(session, MD_MESSAGE_DEPARTED, seat, reason);
}

static bool is_name_taken(const md_session *session, const char *name)
{
    for (uint32_t seat = 0; seat < MD_MAX_PLAYERS; seat++)
        if (strcmp(session->lobby.members[seat].name, name) == 0)
            return true;
    return false;
}

static void admit(md_session *session, md_visitor *visitor, uint32_t seat)
{
    md_host_seat *guest = &session->host->seats[seat];
    *guest = (md_host_seat){.peer = visitor->peer, .heard_at = session->now};
    guest->part.active = md_session_is_in_game(session) && !session->game->decided;
    memcpy(guest->asked_name, visitor->name, MD_MEMBER_NAME_SIZE);

    md_member *member = &session->lobby.members[seat];
    *member = (md_member){0};
    size_t length = strlen(visitor->name);
    for (char number = '2'; is_name_taken(session, visitor->name); number++)
        memcpy(visitor->name + length, (char[]){' ', number, '\0'}, 3);
    memcpy(member->name, visitor->name, MD_MEMBER_NAME_SIZE);
    *visitor = (md_visitor){0};
    announce(session, MD_MESSAGE_ARRIVED, seat, MD_PARTING_LEFT);
}

/* Their own if they had one, else one that nobody has had, else anybody's that is empty. */
static uint32_t empty_seat_for(const md_session *session, const char *name)
{
    uint32_t seats = session->lobby.bill.seats ? session->lobby.bill.seats : MD_MAX_PLAYERS;
    uint32_t best = NO_SEAT, best_claim = 0, members = 1;
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++) {
        const md_host_seat *guest = &session->host->seats[seat];
        uint32_t claim = strcmp(guest->asked_name, name) == 0 ? 3 : guest->asked_name[0] ? 1 : 2;
        members += guest->peer != 0;
        if (!guest->peer && seat < seats && claim > best_claim) {
            best = seat;
            best_claim = claim;
        }
    }
    return members < seats ? best : NO_SEAT;
}

/* One whose program died may be back before the link knows. So a visitor with the name of a guest
 * who has not spoken since it came waits, to see whether that guest does. */
static uint32_t silent_namesake(const md_session *session, const md_visitor *visitor)
{
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++) {
        const md_host_seat *guest = &session->host->seats[seat];
        if (guest->part.caught_up && !guest->part.has_end && guest->heard_at <= visitor->since &&
            strcmp(guest->asked_name, visitor->name) == 0)
            return seat;
    }
    return NO_SEAT;
}

static void consider(md_session *session, md_visitor *visitor)
{
    uint32_t namesake = silent_namesake(session, visitor);
    if (namesake != NO_SEAT) {
        if (session->now - session->host->seats[namesake].heard_at < ABSENCE_SECONDS)
            return;
        md_host_vacate(session, namesake, MD_PARTING_REPLACED);
    }
    uint32_t seat = empty_seat_for(session, visitor->name);
    if (seat == NO_SEAT)
        turn_away(session, visitor, MD_PARTING_FULL);
    else
        admit(session, visitor, seat);
}

void md_host_seat_visitors(md_session *session)
{
    for (uint32_t i = 0; i < MD_MOST_VISITORS; i++) {
        md_visitor *visitor = &session->host->visitors[i];
        if (visitor->name[0])
            consider(session, visitor);
        else if (visitor->peer && session->now - visitor->since > HELLO_SECONDS)
            turn_away(session, visitor, MD_PARTING_LOST);
    }
}

uint32_t md_host_close_ranks(md_session *session)
{
    md_host_seat *seats = session->host->seats;
    md_member *members = session->lobby.members;
    uint32_t count = 1;
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++) {
        if (!seats[seat].peer)
            continue;
        memmove(&seats[count], &seats[seat], sizeof *seats);
        members[count] = members[seat];
        seats[count++].has_roster = false;
    }
    for (uint32_t seat = count; seat < MD_MAX_PLAYERS; seat++) {
        seats[seat] = (md_host_seat){0};
        members[seat] = (md_member){0};
    }
    return count;
}

static md_member_status status_of(const md_session *session, uint32_t seat)
{
    const md_host_seat *guest = &session->host->seats[seat];
    if (seat == 0)
        return md_session_is_in_game(session) ? MD_MEMBER_PLAYING : MD_MEMBER_READY;
    if (!guest->peer)
        return MD_MEMBER_ABSENT;
    if (guest->part.active)
        return guest->part.caught_up ? MD_MEMBER_PLAYING : MD_MEMBER_JOINING;
    return guest->ready ? MD_MEMBER_READY : MD_MEMBER_WAITING;
}

static uint32_t ping_of(const md_session *session, md_peer peer)
{
    const md_link *link = &session->config.link;
    return peer ? (uint32_t)fmin(link->ping(link->self, peer) * 1000.0 + 0.5, 9999.0) : 0;
}

void md_host_take_roll(md_session *session)
{
    md_host *host = session->host;
    if (session->now < host->next_roster)
        return;
    bool changed = session->now >= host->next_pings;
    for (uint32_t seat = 0; seat < MD_MAX_PLAYERS; seat++)
        changed |= session->lobby.members[seat].status != status_of(session, seat);
    if (!changed)
        return;
    host->next_roster = session->now + ROSTER_SECONDS;
    host->next_pings = session->now + PING_SECONDS;
    for (uint32_t seat = 0; seat < MD_MAX_PLAYERS; seat++) {
        md_member *member = &session->lobby.members[seat];
        member->status = status_of(session, seat);
        member->ping = ping_of(session, host->seats[seat].peer);
        host->seats[seat].has_roster = false;
    }
    if (md_session_is_in_game(session))
        md_account_name(&session->game->account, session->lobby.members);
}
