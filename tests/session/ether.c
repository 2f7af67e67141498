#include "session/ether.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static uint32_t number_of(const ether_node *node)
{
    return (uint32_t)(node - node->ether->nodes);
}

static ether_node *guest_between(ether *net, uint32_t a, uint32_t b)
{
    return &net->nodes[a + b];
}

static uint32_t other_end(const ether_node *node, md_peer peer)
{
    return number_of(node) == 0 ? peer : 0;
}

static void post(ether *net, uint32_t from, uint32_t to, bool reliable, md_link_event event)
{
    ether_node *guest = guest_between(net, from, to);
    ether_line line = guest->line;
    double due = net->now + line.delay + line.jitter * md_rng_unit(&net->rng);
    if (reliable) {
        while (md_rng_chance(&net->rng, line.loss))
            due += 2.0 * (line.delay + line.jitter);
        due = guest->last_due[to != 0] = fmax(due, guest->last_due[to != 0]);
        guest->queued[to != 0] += event.size;
    } else if (line.cut || md_rng_chance(&net->rng, line.loss)) {
        return;
    }
    if (net->packet_count == net->packet_room) {
        net->packet_room = 2 * net->packet_room + 64;
        ether_packet *grown = realloc(net->packets, net->packet_room * sizeof *grown);
        if (!grown)
            abort();
        net->packets = grown;
    }
    if (event.size) {
        uint8_t *copy = malloc(event.size);
        if (!copy)
            abort();
        event.data = memcpy(copy, event.data, event.size);
        if (net->tamper)
            net->tamper(copy, event.size);
    }
    event.peer = from + to;
    net->packets[net->packet_count++] = (ether_packet){due, from, to, reliable, event};
}

static bool poll(void *self, md_link_event *event)
{
    ether *net = ((ether_node *)self)->ether;
    uint32_t to = number_of(self);
    for (size_t i = 0; i < net->packet_count;) {
        ether_packet packet = net->packets[i];
        ether_node *guest = guest_between(net, packet.from, packet.to);
        if (packet.to != to || packet.due > net->now || guest->line.cut) {
            i++;
            continue;
        }
        memmove(net->packets + i, net->packets + i + 1, (--net->packet_count - i) * sizeof packet);
        free(net->delivered);
        net->delivered = (void *)packet.event.data;
        guest->queued[to != 0] -= packet.reliable ? packet.event.size : 0;
        if (guest->closed[to != 0])
            continue;
        guest->closed[to != 0] = packet.event.kind == MD_LINK_DISCONNECTED;
        *event = packet.event;
        return true;
    }
    return false;
}

static void send(void *self, md_peer peer, md_delivery delivery, const uint8_t *data, size_t size)
{
    ether *net = ((ether_node *)self)->ether;
    uint32_t from = number_of(self), to = other_end(self, peer);
    const ether_node *guest = guest_between(net, from, to);
    md_link_event event = {.kind = MD_LINK_MESSAGE, .data = data, .size = size};
    if (guest->closed[from != 0])
        return;
    post(net, from, to, delivery == MD_RELIABLE, event);
    if (delivery == MD_UNRELIABLE && md_rng_chance(&net->rng, guest->line.doubling))
        post(net, from, to, false, event);
}

static void flush(void *self)
{
    (void)self;
}

static void drop(void *self, md_peer peer, md_parting reason)
{
    ether *net = ((ether_node *)self)->ether;
    uint32_t from = number_of(self), to = other_end(self, peer);
    guest_between(net, from, to)->closed[from != 0] = true;
    post(net, from, to, true, (md_link_event){.kind = MD_LINK_DISCONNECTED, .reason = reason});
}

static double ping(void *self, md_peer peer)
{
    ether_line line = ((ether_node *)self)->ether->nodes[peer].line;
    return 2.0 * line.delay + line.jitter;
}

static size_t queued(void *self, md_peer peer)
{
    return ((ether_node *)self)->ether->nodes[peer].queued[other_end(self, peer) != 0];
}

md_link ether_add(ether *net, ether_line line)
{
    if (net->node_count == ETHER_NODES)
        abort();
    uint32_t number = net->node_count++;
    net->nodes[number] = (ether_node){.ether = net, .line = line};
    if (number > 0) {
        post(net, number, 0, true, (md_link_event){.kind = MD_LINK_CONNECTED});
        post(net, 0, number, true, (md_link_event){.kind = MD_LINK_CONNECTED});
    }
    return (md_link){&net->nodes[number], poll, send, flush, drop, ping, queued, net->overhead};
}

void ether_free(ether *net)
{
    for (size_t i = 0; i < net->packet_count; i++)
        free((void *)net->packets[i].event.data);
    free(net->packets);
    free(net->delivered);
}
