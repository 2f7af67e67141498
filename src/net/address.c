#include "net/address.h"

#include "core/memory.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <netdb.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACES " \t\r\n"
#define DIGITS "0123456789"
#define NAME_LETTERS DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-_"
#define LOOPBACK_NET 127

static bool refuse(md_errors *errors, const char *problem)
{
    md_error_at(errors, (md_origin){0}, "that is no address: %s", problem);
    md_error_fix(errors, "Write one such as 192.168.1.20 or example.org:%d.", MD_DEFAULT_PORT);
    return false;
}

static bool is_blank(const char *text)
{
    return !text[strspn(text, SPACES)];
}

bool md_port_parse(const char *text, uint16_t *port)
{
    size_t digits = strspn(text, DIGITS);
    unsigned long number = digits ? strtoul(text, NULL, 10) : 0;
    *port = (uint16_t)number;
    return number > 0 && number <= UINT16_MAX && is_blank(text + digits);
}

bool md_endpoint_parse(md_endpoint *endpoint, const char *text, md_errors *errors)
{
    *endpoint = (md_endpoint){.port = MD_DEFAULT_PORT};
    text += strspn(text, SPACES);
    size_t length = strspn(text, NAME_LETTERS);
    const char *rest = text + length;
    if (strchr(text, ':') != strrchr(text, ':'))
        return refuse(errors, "it has two colons, and only IPv4 is spoken");
    if (*rest != ':' && !is_blank(rest))
        return refuse(errors, "a host has only Latin letters, figures, dots and dashes");
    if (!length)
        return refuse(errors, "the host is missing");
    if (length > MD_LONGEST_HOST_NAME)
        return refuse(errors, "it is too long");
    if (*rest == ':' && !md_port_parse(rest + 1, &endpoint->port))
        return refuse(errors, "the port must be from 1 to 65535");
    memcpy(endpoint->name, text, length);
    /* The system would take 192.168.1 for 192.168.0.1, and call somebody else. */
    md_ip ip = 0;
    if (strspn(endpoint->name, DIGITS ".") == length && !md_ip_parse(endpoint->name, &ip))
        return refuse(errors, "it needs four numbers from 0 to 255, with dots between");
    return true;
}

bool md_ip_parse(const char *text, md_ip *ip)
{
    return inet_pton(AF_INET, text, ip) == 1;
}

bool md_ip_is_loopback(md_ip ip)
{
    return ntohl(ip) >> 24 == LOOPBACK_NET;
}

md_ip_text md_ip_print(md_ip ip)
{
    md_ip_text printed = {""};
    inet_ntop(AF_INET, &ip, printed.text, sizeof printed.text);
    return printed;
}

static md_ip ip_of(const struct sockaddr *address)
{
    struct sockaddr_in inet;
    memcpy(&inet, address, sizeof inet);
    return inet.sin_addr.s_addr;
}

uint32_t md_own_ips(md_ip *ips, uint32_t most)
{
    struct ifaddrs *all = NULL;
    uint32_t count = 0;
    if (getifaddrs(&all) != 0)
        return 0;
    for (const struct ifaddrs *one = all; one && count < most; one = one->ifa_next)
        if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET &&
            !md_ip_is_loopback(ip_of(one->ifa_addr)))
            ips[count++] = ip_of(one->ifa_addr);
    freeifaddrs(all);
    return count;
}

/* The system cannot be told to stop looking, so whichever of its two holders is last frees it. */
struct md_lookup {
    md_endpoint endpoint;
    md_ip ip;
    atomic_int state;
    atomic_int holders;
};

static void *look_up(void *user)
{
    md_lookup *lookup = user;
    struct addrinfo wanted = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM}, *found = NULL;
    bool known = getaddrinfo(lookup->endpoint.name, NULL, &wanted, &found) == 0;
    if (known) {
        lookup->ip = ip_of(found->ai_addr);
        freeaddrinfo(found);
    }
    atomic_store(&lookup->state, known ? MD_LOOKUP_FOUND : MD_LOOKUP_FAILED);
    md_lookup_end(lookup);
    return NULL;
}

md_lookup *md_lookup_start(const md_endpoint *endpoint)
{
    md_lookup *lookup = md_zeroed(sizeof *lookup);
    lookup->endpoint = *endpoint;
    /* A system with no hosts file would ask a name server for this one. */
    bool local = strcasecmp(endpoint->name, "localhost") == 0;
    bool figures = md_ip_parse(local ? "127.0.0.1" : endpoint->name, &lookup->ip);
    atomic_init(&lookup->state, figures ? MD_LOOKUP_FOUND : MD_LOOKUP_BUSY);
    atomic_init(&lookup->holders, figures ? 1 : 2);
    if (figures)
        return lookup;
    pthread_t thread;
    if (pthread_create(&thread, NULL, look_up, lookup) != 0)
        md_out_of_memory();
    pthread_detach(thread);
    return lookup;
}

md_lookup_state md_lookup_poll(const md_lookup *lookup, md_ip *ip)
{
    md_lookup_state state = (md_lookup_state)atomic_load(&lookup->state);
    if (state == MD_LOOKUP_FOUND)
        *ip = lookup->ip;
    return state;
}

void md_lookup_end(md_lookup *lookup)
{
    if (lookup && atomic_fetch_sub(&lookup->holders, 1) == 1)
        free(lookup);
}
