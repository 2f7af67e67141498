/* One connection, from its first packet on: who is let in, and what is done with all that they
 * send. It knows no socket and no clock; `now` is in seconds. Call sodium_init() first. */
#ifndef MD_NET_CONTACT_H
#define MD_NET_CONTACT_H

#include "net/address.h"
#include "net/allowance.h"
#include "net/handshake.h"
#include "net/link.h"

#define MD_PASSWORD_SIZE 256 /* bytes, with the terminator */
#define MD_LARGEST_PACKET (MD_LARGEST_MESSAGE + MD_SEAL_OVERHEAD)
#define MD_DOOR_ACCOUNTS 64

/* What all the contacts of one host, or the one of a guest, go by. */
typedef struct {
    bool is_host;
    uint16_t version;
    md_secret secret;
    char password[MD_PASSWORD_SIZE]; /* a guest's, until the host has told its salt */
    /* Addresses share these by a secret hash, so many addresses together get only so far. */
    struct {
        md_allowance calls, guesses;
    } accounts[MD_DOOR_ACCOUNTS];
    uint8_t account_key[16];
} md_door;

/* A null or empty password is none. A host's is hashed here, once, so no caller can ask for that
 * work. False, with an error, on failure. */
bool md_door_open(md_door *door, bool is_host, const char *password, md_errors *errors);

typedef enum {
    MD_CONTACT_NEW,
    MD_CONTACT_PROVING,
    MD_CONTACT_ADMITTED,
    MD_CONTACT_REFUSED
} md_contact_stage;

/* Starts as {0} but for `ip`. A guest's then needs md_contact_greet(). */
typedef struct {
    md_ip ip;
    md_contact_stage stage;
    md_parting reason; /* once refused */
    md_handshake handshake;
    md_allowance traffic;
} md_contact;

typedef struct {
    const uint8_t *data;
    size_t size;
} md_packet;

/* A packet has at most one of these effects, but that a host who admits also replies. */
typedef struct {
    md_packet reply; /* to send reliably, as it is. It lies in the contact */
    bool admitted;
    size_t size; /* of the message that it held, or 0 */
} md_hearing;

/* The first packet, to send reliably. */
md_packet md_contact_greet(md_contact *guest, const md_door *door);
/* Trusts nothing. Afterwards, see whether the contact has been refused. */
md_hearing md_contact_hear(md_contact *contact, md_door *door, md_delivery delivery,
                           md_packet packet, double now, uint8_t message[MD_LARGEST_MESSAGE]);

#endif
