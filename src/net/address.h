/* IPv4 addresses: reading what a player typed, looking names up, and this machine's own. */
#ifndef MD_NET_ADDRESS_H
#define MD_NET_ADDRESS_H

#include "core/errors.h"

#define MD_DEFAULT_PORT 24680
#define MD_LONGEST_HOST_NAME 253

typedef struct {
    char name[MD_LONGEST_HOST_NAME + 1];
    uint16_t port;
} md_endpoint;

/* A number from 1 to 65535. */
bool md_port_parse(const char *text, uint16_t *port);
/* Reads HOST[:PORT], with any spaces round it. False, with an error, if it is none. */
bool md_endpoint_parse(md_endpoint *endpoint, const char *text, md_errors *errors);

/* In the network's byte order. */
typedef uint32_t md_ip;

typedef struct {
    char text[16];
} md_ip_text;

/* Only from figures, such as 192.168.1.20. */
bool md_ip_parse(const char *text, md_ip *ip);
bool md_ip_is_loopback(md_ip ip);
md_ip_text md_ip_print(md_ip ip);
/* Those that other machines may reach this one by. Writes at most `most`, and returns how many. */
uint32_t md_own_ips(md_ip *ips, uint32_t most);

/* A name that is being looked up in the background. */
typedef struct md_lookup md_lookup;

typedef enum {
    MD_LOOKUP_BUSY,
    MD_LOOKUP_FOUND,
    MD_LOOKUP_FAILED
} md_lookup_state;

/* Never null. */
md_lookup *md_lookup_start(const md_endpoint *endpoint);
md_lookup_state md_lookup_poll(const md_lookup *lookup, md_ip *ip);
/* Does not wait for it. Accepts null. */
void md_lookup_end(md_lookup *lookup);

#endif
