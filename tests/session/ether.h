/* A simulated network, in which one seed decides each delay and loss. Node 0 is the host. */
#ifndef MD_TESTS_SESSION_ETHER_H
#define MD_TESTS_SESSION_ETHER_H

#include "core/random.h"
#include "net/link.h"

#define ETHER_NODES 16

/* Of the line between a node and the host, each way. A reliable message that is lost comes later,
 * and holds up those behind it. */
typedef struct {
    double delay, jitter; /* seconds: each message takes the one, and up to the other on top */
    float loss, doubling;
    bool cut; /* unreliable messages are lost and the rest are held, with no word to either end */
} ether_line;

typedef struct {
    double due;
    uint32_t from, to;
    bool reliable;
    md_link_event event;
} ether_packet;

typedef struct ether ether;

typedef struct {
    ether *ether;
    ether_line line;
    bool closed[2];     /* at the host's end, and at its own */
    double last_due[2]; /* of reliable messages to the host, and to itself */
    size_t queued[2];   /* likewise */
} ether_node;

/* Starts as {.rng = ..., .overhead = ...}. Do not move it. */
struct ether {
    md_rng rng;
    uint32_t overhead;
    /* If not null, may change any message on its way. */
    void (*tamper)(uint8_t *message, size_t size);
    double now;
    ether_node nodes[ETHER_NODES];
    uint32_t node_count;
    ether_packet *packets; /* on their way, in the order in which they were sent */
    size_t packet_count, packet_room;
    void *delivered;
};

/* Adds a node, and connects it to the host unless it is the first. The host knows it by its
 * number. */
md_link ether_add(ether *net, ether_line line);
void ether_free(ether *net);

#endif
