#include "net/wire.h"

#include "core/memory.h"
#include "net/contact.h"
#include "net/datagram.h"
#include "net/keeper.h"

#include <assert.h>
#include <enet/enet.h>
#include <errno.h>
#include <math.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* A host has far more lines than seats, and keeps some free, so callers crowd nobody out. */
#define HOST_LINES 128
#define MOST_STRANGERS 32              /* in each state */
#define MTU 1200                       /* fits through tunnels */
#define MOST_WAITING_AT_HOST (1 << 16) /* bytes from one peer that came before their turn */
#define MOST_WAITING_AT_GUEST (1 << 20)
#define MOST_EVENTS_UNTOLD 256 /* in one poll, so that a flood cannot keep it from returning */
#define IP_AND_UDP_HEADERS 28

/* Seconds. */
#define GUESTS_PATIENCE 8.0
#define HOSTS_PATIENCE 20.0
#define LONGEST_POLL_GAP 0.5
#define FAREWELL 2.0
#define LAST_FAREWELL 0.2
/* Of a peer. A host is given longer, for the game ends with it. */
#define GUESTS_SILENCE 10.0
#define HOSTS_SILENCE 20.0
#define NEVER 3600

typedef enum {
    LINE_FREE,
    LINE_RINGING, /* ENet has yet to see that the caller's address is their own */
    LINE_OPEN,
    LINE_CLOSING
} line_state;

/* One for each of ENet's peers, whose `data` points to it. */
typedef struct {
    ENetPeer *socket;
    size_t queued;
    line_state state;
    double since;         /* it came to that state; or once it has been let in, was last heard */
    uint32_t answered_at; /* ENet's time of the last acknowledgement */
    md_peer peer;         /* once it has been let in */
    bool oversized;
    md_contact contact;
} line;

struct md_wire {
    ENetHost *host;
    md_keeper *keeper; /* it uses the host, and through that the lines */
    md_door door;
    double patience;
    double (*clock)(void);
    double polled_at;  /* on that */
    double listened;   /* the time that lines go by: see keep_time() */
    md_lookup *lookup; /* a guest's, until it is answered */
    uint16_t port;     /* that a guest calls */
    md_peer last_peer;
    uint8_t message[MD_LARGEST_MESSAGE];
    size_t line_count;
    line lines[];
};

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void reset_line(const md_wire *wire, line *on, line_state state)
{
    sodium_memzero(&on->contact, sizeof on->contact);
    *on = (line){on->socket, on->queued, state, .since = wire->listened};
}

static line *line_of(md_wire *wire, md_peer peer)
{
    for (size_t i = 0; i < wire->line_count && peer; i++)
        if (wire->lines[i].peer == peer)
            return &wire->lines[i];
    return NULL;
}

static void forget_queued(ENetPacket *packet)
{
    line *on = packet->userData;
    on->queued -= packet->dataLength;
}

/* Each kind of delivery has the channel of its number. */
static void transmit(line *on, md_delivery delivery, md_packet bytes)
{
    bool reliable = delivery == MD_RELIABLE;
    ENetPacket *packet = md_needed(
        enet_packet_create(bytes.data, bytes.size,
                           reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED));
    if (reliable) {
        packet->userData = on;
        packet->freeCallback = forget_queued;
        on->queued += bytes.size;
    }
    if (enet_peer_send(on->socket, (enet_uint8)delivery, packet) != 0)
        enet_packet_destroy(packet);
}

static void hang_up(const md_wire *wire, line *on, md_parting reason)
{
    if (on->state == LINE_OPEN)
        enet_peer_disconnect_later(on->socket, reason);
    else
        enet_peer_reset(on->socket);
    reset_line(wire, on, on->state == LINE_OPEN ? LINE_CLOSING : LINE_FREE);
}

/* False if nobody needs to know: a host is not told of strangers. */
static bool tell_parting(const md_wire *wire, const line *on, md_parting reason,
                         md_link_event *event)
{
    *event = (md_link_event){MD_LINK_DISCONNECTED, on->peer, .reason = reason};
    return on->peer || (!wire->door.is_host && on->state != LINE_CLOSING);
}

static bool cut_off(md_wire *wire, line *on, md_parting reason, md_link_event *event)
{
    bool told = tell_parting(wire, on, reason, event);
    hang_up(wire, on, reason);
    return told;
}

static void on_connect(md_wire *wire, line *on)
{
    /* A guest's patience runs from the start of its call. */
    if (wire->door.is_host)
        reset_line(wire, on, LINE_RINGING);
    on->state = LINE_OPEN;
    on->contact.ip = on->socket->address.host;
    /* ENet would hold this program's own absence against its peers, so mind_line() times them. */
    enet_peer_timeout(on->socket, 0, 1000 * NEVER, 1000 * NEVER);
    /* ENet would otherwise throw unreliable packets away whenever the ping rises. */
    on->socket->packetThrottleDeceleration = 0;
    if (!wire->door.is_host)
        transmit(on, MD_RELIABLE, md_contact_greet(&on->contact, &wire->door));
}

static bool on_receive(md_wire *wire, line *on, const ENetEvent *got, md_link_event *event)
{
    if (on->state != LINE_OPEN)
        return false;
    md_packet packet = {got->packet->data, got->packet->dataLength};
    md_hearing heard = md_contact_hear(&on->contact, &wire->door, (md_delivery)got->channelID,
                                       packet, wire->listened, wire->message);
    if (on->contact.stage == MD_CONTACT_REFUSED)
        return cut_off(wire, on, on->contact.reason, event);
    if (heard.reply.size)
        transmit(on, MD_RELIABLE, heard.reply);
    if (heard.admitted)
        on->peer = ++wire->last_peer;
    if (heard.admitted || heard.size)
        on->since = wire->listened;
    *event = heard.admitted
                 ? (md_link_event){MD_LINK_CONNECTED, .peer = on->peer}
                 : (md_link_event){MD_LINK_MESSAGE, on->peer, wire->message, .size = heard.size};
    return heard.admitted || heard.size;
}

static bool on_disconnect(md_wire *wire, line *on, uint32_t given, md_link_event *event)
{
    md_parting reason = given < MD_PARTING_COUNT ? (md_parting)given : MD_PARTING_LOST;
    if (reason == MD_PARTING_LOST && !on->peer)
        reason = MD_PARTING_UNREACHABLE;
    bool told = tell_parting(wire, on, reason, event);
    reset_line(wire, on, LINE_FREE);
    return told;
}

static bool take_event(md_wire *wire, const ENetEvent *got, md_link_event *event)
{
    line *on = got->peer->data;
    bool told = false;
    if (got->type == ENET_EVENT_TYPE_CONNECT)
        on_connect(wire, on);
    else if (got->type == ENET_EVENT_TYPE_DISCONNECT)
        told = on_disconnect(wire, on, got->data, event);
    else
        told = on_receive(wire, on, got, event);
    if (got->packet)
        enet_packet_destroy(got->packet);
    return told;
}

static bool is_stranger_in(const line *on, line_state state)
{
    return on->state == state && !on->peer;
}

static size_t lines_held_with(const md_wire *wire, const line *on)
{
    size_t held = 0;
    for (const line *other = wire->lines; other < wire->lines + wire->line_count; other++)
        held += is_stranger_in(other, on->state) &&
                other->socket->address.host == on->socket->address.host;
    return held;
}

/* The oldest of those from the address that holds most lines. */
static line *worst_stranger(md_wire *wire, line_state state)
{
    line *worst = wire->lines;
    size_t most = 0;
    for (line *on = wire->lines; on < wire->lines + wire->line_count; on++) {
        size_t held = is_stranger_in(on, state) ? lines_held_with(wire, on) : 0;
        if (held > most || (held == most && on->since < worst->since)) {
            worst = on;
            most = held;
        }
    }
    return worst;
}

/* Each state has its own limit, so forged calls, which only ring, push nobody out of a handshake.
 */
static void mind_strangers(md_wire *wire)
{
    size_t strangers[LINE_CLOSING + 1] = {0};
    for (line *on = wire->lines; on < wire->lines + wire->line_count; on++) {
        /* ENet says nothing of a caller who is not yet connected, nor of one who then gives up. */
        bool in_use = on->socket->state != ENET_PEER_STATE_DISCONNECTED;
        if (!on->peer && in_use == (on->state == LINE_FREE))
            reset_line(wire, on, in_use ? LINE_RINGING : LINE_FREE);
        strangers[on->state] += !on->peer;
    }
    for (line_state state = LINE_RINGING; state <= LINE_CLOSING; state++) {
        for (; strangers[state] > MOST_STRANGERS; strangers[state]--) {
            line *worst = worst_stranger(wire, state);
            enet_peer_reset(worst->socket);
            reset_line(wire, worst, LINE_FREE);
        }
    }
}

static bool mind_line(md_wire *wire, line *on, md_link_event *event)
{
    if (on->oversized)
        return cut_off(wire, on, MD_PARTING_MALFORMED, event);
    /* ENet pings an idle peer twice a second. */
    if (on->peer && on->answered_at != on->socket->lastReceiveTime) {
        on->answered_at = on->socket->lastReceiveTime;
        on->since = wire->listened;
    }
    double waited = wire->listened - on->since;
    if (on->peer && waited > (wire->door.is_host ? GUESTS_SILENCE : HOSTS_SILENCE))
        return cut_off(wire, on, MD_PARTING_LOST, event);
    if (on->state == LINE_CLOSING && waited > FAREWELL)
        hang_up(wire, on, MD_PARTING_LOST);
    else if ((on->state == LINE_RINGING || is_stranger_in(on, LINE_OPEN)) &&
             waited > wire->patience)
        return cut_off(wire, on, MD_PARTING_UNREACHABLE, event);
    return false;
}

static bool dial(md_wire *wire, const ENetAddress *address)
{
    /* A call within this machine opens no port to others. */
    if (md_ip_is_loopback(address->host))
        enet_socket_bind(wire->host->socket, &(ENetAddress){.host = address->host});
    return enet_host_connect(wire->host, address, MD_SEAL_LANES, 0) != NULL;
}

static bool mind_lookup(md_wire *wire, md_link_event *event)
{
    ENetAddress address = {.port = wire->port};
    md_lookup_state state = md_lookup_poll(wire->lookup, &address.host);
    if (state == MD_LOOKUP_BUSY && wire->listened - wire->lines->since < wire->patience)
        return false;
    md_lookup_end(wire->lookup);
    wire->lookup = NULL;
    if (state == MD_LOOKUP_FOUND && dial(wire, &address))
        return false;
    return cut_off(wire, wire->lines, MD_PARTING_UNKNOWN_NAME, event);
}

/* Time for which this program was not listening, as while it loads or is stopped, is held against
 * nobody: neither as silence, nor as a flood when all that came meanwhile is read at once. */
static void keep_time(md_wire *wire)
{
    double now = wire->clock(), gap = now - wire->polled_at;
    wire->polled_at = now;
    wire->listened += fmin(gap, LONGEST_POLL_GAP);
    for (size_t i = 0; i < wire->line_count && gap > LONGEST_POLL_GAP; i++)
        md_allowance_excuse(&wire->lines[i].contact.traffic, gap - LONGEST_POLL_GAP);
}

static bool next_event(md_wire *wire, md_link_event *event)
{
    keep_time(wire);
    if (wire->lookup && mind_lookup(wire, event))
        return true;
    ENetEvent got;
    for (int i = 0; i < MOST_EVENTS_UNTOLD && enet_host_service(wire->host, &got, 0) > 0; i++)
        if (take_event(wire, &got, event))
            return true;
    if (wire->door.is_host)
        mind_strangers(wire);
    for (size_t i = 0; i < wire->line_count && !wire->lookup; i++)
        if (mind_line(wire, &wire->lines[i], event))
            return true;
    return false;
}

static bool poll_wire(void *self, md_link_event *event)
{
    md_wire *wire = self;
    md_keeper_enter(wire->keeper);
    bool told = next_event(wire, event);
    md_keeper_leave(wire->keeper);
    return told;
}

static void send_message(void *self, md_peer peer, md_delivery delivery, const uint8_t *data,
                         size_t size)
{
    assert(size > 0 && size <= MD_LARGEST_MESSAGE);
    md_wire *wire = self;
    md_keeper_enter(wire->keeper);
    line *on = line_of(wire, peer);
    uint8_t packet[MD_LARGEST_PACKET];
    if (on && md_seal_packet(&on->contact.handshake.seal, delivery, data, size, packet))
        transmit(on, delivery, (md_packet){packet, size + MD_SEAL_OVERHEAD});
    md_keeper_leave(wire->keeper);
}

static void flush_wire(void *self)
{
    md_wire *wire = self;
    md_keeper_enter(wire->keeper);
    enet_host_flush(wire->host);
    md_keeper_leave(wire->keeper);
}

static void drop_peer(void *self, md_peer peer, md_parting reason)
{
    md_wire *wire = self;
    md_keeper_enter(wire->keeper);
    line *on = line_of(wire, peer);
    if (on)
        hang_up(wire, on, reason);
    md_keeper_leave(wire->keeper);
}

static double ping_of(void *self, md_peer peer)
{
    md_wire *wire = self;
    md_keeper_enter(wire->keeper);
    const line *on = line_of(wire, peer);
    double ping = on ? on->socket->roundTripTime / 1000.0 : 0;
    md_keeper_leave(wire->keeper);
    return ping;
}

static size_t queued_for(void *self, md_peer peer)
{
    md_wire *wire = self;
    md_keeper_enter(wire->keeper);
    const line *on = line_of(wire, peer);
    size_t queued = on ? on->queued : 0;
    md_keeper_leave(wire->keeper);
    return queued;
}

/* ENet answers what comes, and holds it for the next poll. */
static void stand_in(void *user)
{
    md_wire *wire = user;
    enet_host_service(wire->host, NULL, 0);
}

md_link md_wire_link(md_wire *wire)
{
    return (md_link){
        .self = wire,
        .poll = poll_wire,
        .send = send_message,
        .flush = flush_wire,
        .drop = drop_peer,
        .ping = ping_of,
        .queued = queued_for,
        .overhead = IP_AND_UDP_HEADERS + sizeof(ENetProtocolHeader) +
                    sizeof(ENetProtocolSendUnsequenced) + MD_SEAL_OVERHEAD,
    };
}

/* Returns 1 to keep the datagram from ENet. */
static int screen_datagram(ENetHost *host, ENetEvent *event)
{
    (void)event;
    md_datagram datagram = md_datagram_inspect(host->receivedData, host->receivedDataLength);
    if (datagram.oversized && datagram.peer < host->peerCount) {
        const ENetPeer *claimed = &host->peers[datagram.peer];
        line *on = claimed->data;
        on->oversized |= on->state == LINE_OPEN &&
                         claimed->address.host == host->receivedAddress.host &&
                         claimed->address.port == host->receivedAddress.port;
    }
    return datagram.oversized;
}

static void report_socket(int code, const ENetAddress *address, md_errors *errors)
{
    md_origin nowhere = {0};
    if (address && code == EADDRINUSE) {
        md_error_at(errors, nowhere, "port %u is in use", address->port);
        md_error_fix(errors, "Close the program that has it, or choose another port.");
    } else if (address && code == EADDRNOTAVAIL) {
        md_error_at(errors, nowhere, "%s is not an address of this machine",
                    md_ip_print(address->host).text);
        md_error_fix(errors, "Give one of its own, or none to listen on them all.");
    } else if (address && code == EACCES) {
        md_error_at(errors, nowhere, "port %u is not for ordinary programs", address->port);
        md_error_fix(errors, "Choose one from 1024 up.");
    } else {
        md_error_at(errors, nowhere, "the network cannot be used: %s", strerror(code));
    }
}

static bool open_socket(md_wire *wire, const ENetAddress *address, md_errors *errors)
{
    ENetHost *host = wire->host = enet_host_create(address, wire->line_count, MD_SEAL_LANES, 0, 0);
    if (!host) {
        report_socket(errno, address, errors);
        return false;
    }
    host->mtu = MTU;
    host->maximumPacketSize = MD_LARGEST_PACKET;
    host->maximumWaitingData = address ? MOST_WAITING_AT_HOST : MOST_WAITING_AT_GUEST;
    host->intercept = screen_datagram;
    for (size_t i = 0; i < wire->line_count; i++) {
        wire->lines[i].socket = &host->peers[i];
        host->peers[i].data = &wire->lines[i];
        host->peers[i].mtu = MTU;
    }
    return true;
}

/* `address` is null for a guest. */
static md_wire *open_wire(const md_wire_desc *desc, const ENetAddress *address, md_errors *errors)
{
    if (sodium_init() < 0 || enet_initialize() != 0) {
        md_error_at(errors, (md_origin){0}, "the network's libraries cannot be started");
        return NULL;
    }
    size_t line_count = address ? HOST_LINES : 1;
    md_wire *wire = md_zeroed(sizeof *wire + line_count * sizeof(line));
    wire->line_count = line_count;
    wire->patience = address ? HOSTS_PATIENCE : GUESTS_PATIENCE;
    if (desc->patience > 0)
        wire->patience = desc->patience;
    wire->clock = desc->clock ? desc->clock : seconds_now;
    wire->polled_at = wire->clock();
    if (!open_socket(wire, address, errors) ||
        !md_door_open(&wire->door, address != NULL, desc->password, errors)) {
        md_wire_close(wire);
        return NULL;
    }
    if (desc->version)
        wire->door.version = desc->version;
    if (!address)
        reset_line(wire, wire->lines, LINE_RINGING);
    wire->keeper = md_keeper_start(stand_in, wire);
    return wire;
}

md_wire *md_wire_listen(const md_wire_desc *desc, md_errors *errors)
{
    ENetAddress address = {.host = ENET_HOST_ANY, .port = desc->port};
    if (!desc->address || md_ip_parse(desc->address, &address.host))
        return open_wire(desc, &address, errors);
    md_error_at(errors, (md_origin){0}, "\"%.64s\" is no address to listen on", desc->address);
    md_error_fix(errors, "Give one of this machine's own in figures, such as 127.0.0.1.");
    return NULL;
}

md_wire *md_wire_connect(const md_wire_desc *desc, md_errors *errors)
{
    md_endpoint endpoint;
    md_wire *wire =
        md_endpoint_parse(&endpoint, desc->address, errors) ? open_wire(desc, NULL, errors) : NULL;
    if (!wire)
        return NULL;
    wire->port = endpoint.port;
    wire->lookup = md_lookup_start(&endpoint);
    return wire;
}

static bool is_saying_farewell(const md_wire *wire)
{
    for (size_t i = 0; i < wire->line_count; i++)
        if (wire->lines[i].state == LINE_CLOSING)
            return true;
    return false;
}

static void say_farewell(md_wire *wire)
{
    md_parting reason = wire->door.is_host ? MD_PARTING_HOST_LEFT : MD_PARTING_LEFT;
    for (line *on = wire->lines; on < wire->lines + wire->line_count; on++)
        if (on->state != LINE_CLOSING)
            hang_up(wire, on, reason);
    md_link_event ignored;
    for (double end = seconds_now() + LAST_FAREWELL;
         is_saying_farewell(wire) && seconds_now() < end; md_wire_wait(wire, 0.005))
        next_event(wire, &ignored);
    for (size_t i = 0; i < wire->line_count; i++)
        enet_peer_disconnect_now(wire->lines[i].socket, wire->lines[i].socket->eventData);
}

void md_wire_close(md_wire *wire)
{
    if (!wire)
        return;
    md_keeper_stop(wire->keeper);
    md_lookup_end(wire->lookup);
    wire->lookup = NULL;
    if (wire->host) {
        say_farewell(wire);
        enet_host_destroy(wire->host);
    }
    sodium_memzero(wire, sizeof *wire + wire->line_count * sizeof(line));
    free(wire);
    enet_deinitialize();
}

uint16_t md_wire_port(const md_wire *wire)
{
    return wire->host->address.port;
}

void md_wire_wait(md_wire *wire, double seconds)
{
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    if (seconds > 0)
        enet_socket_wait(wire->host->socket, &condition, (enet_uint32)(1000 * seconds) + 1);
}
