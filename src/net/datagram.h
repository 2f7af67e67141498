/* A look at each datagram before ENet reads it. */
#ifndef MD_NET_DATAGRAM_H
#define MD_NET_DATAGRAM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t peer; /* ENet's number for whom it claims to be from; it may be anything */
    /* It holds a packet that is larger than any of ours, or a part of one. ENet would set memory
     * aside for the whole on the sender's word. */
    bool oversized;
} md_datagram;

/* Trusts nothing. */
md_datagram md_datagram_inspect(const uint8_t *data, size_t size);

#endif
