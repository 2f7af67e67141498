/* The real link: UDP over IPv4, through ENet, with each connection guarded by net/contact.h.
 * A guest is lost after ten seconds of silence, and a host after twenty. While its link is not
 * polled it makes no progress and counts no silence, but keeps its connections up for a minute. */
#ifndef MD_NET_WIRE_H
#define MD_NET_WIRE_H

#include "net/address.h"
#include "net/link.h"

typedef struct md_wire md_wire;

/* None of it is borrowed. */
typedef struct {
    /* For a host, which of this machine's addresses to listen on, in figures, or null for all.
     * For a guest, HOST[:PORT]. */
    const char *address;
    uint16_t port;         /* a host's. 0 picks a free one */
    const char *password;  /* null or empty for none */
    uint16_t version;      /* 0 for MD_PROTOCOL_VERSION */
    double patience;       /* the seconds that a guest has to get in; 0 for the usual */
    double (*clock)(void); /* steady seconds; null for the system's */
} md_wire_desc;

/* Both give null, with an error, on failure. */
md_wire *md_wire_listen(const md_wire_desc *desc, md_errors *errors);
/* Returns at once. Its link tells how the call went. */
md_wire *md_wire_connect(const md_wire_desc *desc, md_errors *errors);
/* Tells all who are still there, and waits a moment for them to hear. Accepts null. */
void md_wire_close(md_wire *wire);

md_link md_wire_link(md_wire *wire);
/* That it listens on. */
uint16_t md_wire_port(const md_wire *wire);
/* Sleeps until something arrives, but for no longer than that. */
void md_wire_wait(md_wire *wire, double seconds);

#endif
