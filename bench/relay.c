#include "relay.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define IP_AND_UDP_HEADERS 28
#define MOST_HELD 512

typedef struct {
    double due;
    bool down;
    size_t size;
    uint8_t data[1500];
} datagram;

struct relay {
    int socket;
    struct sockaddr_in own, host, guest;
    double delay;
    relay_count count;
    uint32_t taken, passed;
    datagram held[MOST_HELD];
};

relay *relay_open(uint16_t hosts_port, double delay)
{
    relay *r = calloc(1, sizeof *r);
    if (!r)
        return NULL;
    r->delay = delay;
    r->own = (struct sockaddr_in){.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    r->host = r->own;
    r->host.sin_port = htons(hosts_port);
    r->socket = socket(AF_INET, SOCK_DGRAM, 0);
    socklen_t size = sizeof r->own;
    if (r->socket >= 0 && fcntl(r->socket, F_SETFL, O_NONBLOCK) == 0 &&
        bind(r->socket, (struct sockaddr *)&r->own, size) == 0 &&
        getsockname(r->socket, (struct sockaddr *)&r->own, &size) == 0)
        return r;
    relay_close(r);
    return NULL;
}

void relay_close(relay *r)
{
    if (r->socket >= 0)
        close(r->socket);
    free(r);
}

uint16_t relay_port(const relay *r)
{
    return ntohs(r->own.sin_port);
}

static bool take(relay *r, double now)
{
    datagram *next = &r->held[r->taken % MOST_HELD];
    struct sockaddr_in from = {0};
    socklen_t from_size = sizeof from;
    ssize_t size =
        recvfrom(r->socket, next->data, sizeof next->data, 0, (struct sockaddr *)&from, &from_size);
    if (size < 0)
        return false;
    next->due = now + r->delay;
    next->down = from.sin_port == r->host.sin_port;
    next->size = (size_t)size;
    if (!next->down)
        r->guest = from;
    *(next->down ? &r->count.down : &r->count.up) += next->size + IP_AND_UDP_HEADERS;
    return true;
}

void relay_pump(relay *r, double now)
{
    while (r->taken - r->passed < MOST_HELD && take(r, now))
        r->taken++;
    for (; r->passed != r->taken && r->held[r->passed % MOST_HELD].due <= now; r->passed++) {
        const datagram *next = &r->held[r->passed % MOST_HELD];
        sendto(r->socket, next->data, next->size, 0,
               (struct sockaddr *)(next->down ? &r->guest : &r->host), sizeof r->host);
    }
}

relay_count relay_count_of(const relay *r)
{
    return r->count;
}
