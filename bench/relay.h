/* Stands between one guest and a host on 127.0.0.1, delays their datagrams and counts them. */
#ifndef MD_BENCH_RELAY_H
#define MD_BENCH_RELAY_H

#include <stdint.h>

typedef struct relay relay;

/* Bytes, with the headers of UDP and IP. */
typedef struct {
    uint64_t down, up;
} relay_count;

/* `delay` is in seconds, each way. Null if there is no socket to be had. */
relay *relay_open(uint16_t hosts_port, double delay);
void relay_close(relay *r);
/* For the guest to call. */
uint16_t relay_port(const relay *r);
void relay_pump(relay *r, double now);
relay_count relay_count_of(const relay *r);

#endif
