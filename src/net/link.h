/* What a session talks through: messages to and from peers, with no word of how they travel.
 *
 * A host's link has a peer for each guest, and a guest's has one, the host. A peer is announced
 * only once it has been let in. No call blocks, and a peer that is gone may be named harmlessly. */
#ifndef MD_NET_LINK_H
#define MD_NET_LINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Of all that peers say to each other. Those whose versions differ do not play together. */
#define MD_PROTOCOL_VERSION 1
/* The largest message, in bytes. With what a link adds, it fits one datagram. None is empty. */
#define MD_LARGEST_MESSAGE 1100

/* Never 0, and never used twice by one link. */
typedef uint32_t md_peer;

/* Why two peers parted. The numbers go over the wire, so add only at the end. */
typedef enum {
    MD_PARTING_LOST, /* nothing was heard for too long */
    MD_PARTING_LEFT, /* the guest chose to */
    MD_PARTING_HOST_LEFT,
    MD_PARTING_UNREACHABLE,
    MD_PARTING_VERSION,
    MD_PARTING_PASSWORD,
    MD_PARTING_FULL,
    MD_PARTING_KICKED,
    MD_PARTING_MALFORMED, /* or too large, or out of place */
    MD_PARTING_FLOOD,
    MD_PARTING_REPLACED,    /* the same player came back by a new connection */
    MD_PARTING_UNPLAYABLE,  /* the guest could not load the host's game */
    MD_PARTING_OUT_OF_STEP, /* the guest's world differed, and could not be put right */
    MD_PARTING_LOCKED,      /* the host has a password, and the guest gave none */
    MD_PARTING_NOT_LOCKED,  /* the other way round */
    MD_PARTING_GUESSING,    /* too many wrong passwords have come from that address */
    MD_PARTING_IMPOSTOR,    /* the host could not prove that it knows the password */
    MD_PARTING_UNKNOWN_NAME,
    MD_PARTING_COUNT
} md_parting;

/* For the guest whom it befell: what happened, and what to do about it, which may be "". */
const char *md_parting_text(md_parting reason);
const char *md_parting_fix(md_parting reason);
/* For the others, to follow that guest's name: "left", "lost the connection". */
const char *md_parting_verb(md_parting reason);

typedef enum {
    MD_LINK_CONNECTED,
    MD_LINK_MESSAGE,
    MD_LINK_DISCONNECTED /* on a guest's link, also when it never got in; `peer` may then be 0 */
} md_link_event_kind;

typedef struct {
    md_link_event_kind kind;
    md_peer peer;
    const uint8_t *data; /* of a message; it lasts until the next poll */
    size_t size;
    md_parting reason; /* of a disconnection */
} md_link_event;

typedef enum {
    MD_RELIABLE,  /* arrives once, in order with others of its kind */
    MD_UNRELIABLE /* may be lost, doubled or overtaken */
} md_delivery;

typedef struct {
    void *self; /* given to each function */
    /* False if nothing more has happened. */
    bool (*poll)(void *self, md_link_event *event);
    /* Copies the data. A guest sends at most 100 messages a second; a host, thousands. */
    void (*send)(void *self, md_peer peer, md_delivery delivery, const uint8_t *data, size_t size);
    /* Puts what was sent on its way now. Called at the end of each advance. */
    void (*flush)(void *self);
    /* Tells the peer why, as well as it can. No more events come from that peer. */
    void (*drop)(void *self, md_peer peer, md_parting reason);
    /* Seconds there and back, smoothed. */
    double (*ping)(void *self, md_peer peer);
    /* Bytes sent reliably that the peer is not yet known to have. */
    size_t (*queued)(void *self, md_peer peer);
    uint32_t overhead; /* bytes that a message gains on the wire, with those of UDP and IP */
} md_link;

#endif
