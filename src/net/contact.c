#include "net/contact.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

static_assert(sizeof((md_door *)0)->account_key == crypto_shorthash_KEYBYTES, "the hash's key");

typedef struct {
    double per_second, at_once;
} rate;

static const rate calls = {4, 40};
static const rate guesses = {0.1, 5};
/* A line that was held up for seconds delivers all that waited at once. */
static const rate from_guest = {300, 1500};
static const rate from_host = {50000, 100000};

static bool has_ration(const md_allowance *ration, rate of, double now)
{
    return md_allowance_is_open(ration, now, (of.at_once - 0.5) / of.per_second);
}

static bool take_ration(md_allowance *ration, rate of, double now)
{
    if (!has_ration(ration, of, now))
        return false;
    md_allowance_spend(ration, now, 1 / of.per_second);
    return true;
}

bool md_door_open(md_door *door, bool is_host, const char *password, md_errors *errors)
{
    size_t length = password ? strlen(password) : 0;
    *door = (md_door){.is_host = is_host, .version = MD_PROTOCOL_VERSION};
    if (length >= sizeof door->password) {
        md_error_at(errors, (md_origin){0}, "the password is too long");
        md_error_fix(errors, "Use at most %zu bytes.", sizeof door->password - 1);
        return false;
    }
    crypto_shorthash_keygen(door->account_key);
    if (!length)
        return true;
    if (!is_host) {
        memcpy(door->password, password, length + 1);
        return true;
    }
    door->secret.set = true;
    randombytes_buf(door->secret.salt, sizeof door->secret.salt);
    if (md_secret_hash(&door->secret, password))
        return true;
    md_error_at(errors, (md_origin){0}, "there is not enough memory to hash the password");
    return false;
}

static size_t account_of(const md_door *door, md_ip ip)
{
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const uint8_t *)&ip, sizeof ip, door->account_key);
    return hash[0] % MD_DOOR_ACCOUNTS;
}

static md_hearing refuse(md_contact *contact, md_parting reason)
{
    sodium_memzero(&contact->handshake, sizeof contact->handshake);
    contact->stage = MD_CONTACT_REFUSED;
    contact->reason = reason;
    return (md_hearing){0};
}

md_packet md_contact_greet(md_contact *guest, const md_door *door)
{
    md_handshake_greet(&guest->handshake, door->version);
    return (md_packet){guest->handshake.said.hello, MD_HELLO_SIZE};
}

static md_hearing hear_hello(md_contact *contact, md_door *door, md_packet hello, double now)
{
    uint16_t version = 0;
    if (!md_hello_version(hello.data, hello.size, &version))
        return refuse(contact, MD_PARTING_MALFORMED);
    if (version != door->version)
        return refuse(contact, MD_PARTING_VERSION);
    if (!take_ration(&door->accounts[account_of(door, contact->ip)].calls, calls, now))
        return refuse(contact, MD_PARTING_FLOOD);
    if (!md_handshake_challenge(&contact->handshake, &door->secret, hello.data, hello.size))
        return refuse(contact, MD_PARTING_MALFORMED);
    contact->stage = MD_CONTACT_PROVING;
    return (md_hearing){.reply = {contact->handshake.said.challenge, MD_CHALLENGE_SIZE}};
}

/* One who gave a password never settles for a host that has none: anybody could be that. */
static md_hearing hear_challenge(md_contact *contact, md_door *door, md_packet challenge)
{
    md_secret *secret = &door->secret;
    if (!md_handshake_read_challenge(&contact->handshake, challenge.data, challenge.size, secret))
        return refuse(contact, MD_PARTING_MALFORMED);
    if (secret->set != (door->password[0] != '\0'))
        return refuse(contact, secret->set ? MD_PARTING_LOCKED : MD_PARTING_NOT_LOCKED);
    if (secret->set && !md_secret_hash(secret, door->password))
        return refuse(contact, MD_PARTING_UNPLAYABLE);
    sodium_memzero(door->password, sizeof door->password);
    if (!md_handshake_agree(&contact->handshake, false, secret))
        return refuse(contact, MD_PARTING_MALFORMED);
    contact->stage = MD_CONTACT_PROVING;
    return (md_hearing){.reply = {contact->handshake.own_proof, MD_PROOF_SIZE}};
}

/* Once the guesses are used up a right one is refused too, or refusing would answer them. */
static md_hearing hear_guest_proof(md_contact *contact, md_door *door, md_packet proof, double now)
{
    md_allowance *ration = &door->accounts[account_of(door, contact->ip)].guesses;
    if (!has_ration(ration, guesses, now))
        return refuse(contact, MD_PARTING_GUESSING);
    if (!md_handshake_agree(&contact->handshake, true, &door->secret))
        return refuse(contact, MD_PARTING_MALFORMED);
    if (md_handshake_is_proof(&contact->handshake, proof.data, proof.size)) {
        contact->stage = MD_CONTACT_ADMITTED;
        return (md_hearing){{contact->handshake.own_proof, MD_PROOF_SIZE}, .admitted = true};
    }
    if (!door->secret.set)
        return refuse(contact, MD_PARTING_MALFORMED);
    take_ration(ration, guesses, now);
    return refuse(contact, MD_PARTING_PASSWORD);
}

static md_hearing hear_host_proof(md_contact *contact, md_packet proof)
{
    if (!md_handshake_is_proof(&contact->handshake, proof.data, proof.size))
        return refuse(contact, MD_PARTING_IMPOSTOR);
    contact->stage = MD_CONTACT_ADMITTED;
    return (md_hearing){.admitted = true};
}

/* ENet's own numbers are not sealed, so it is the seal's that show whether somebody on the path has
 * withheld a reliable message, or changed their order. */
static md_hearing hear_sealed(md_contact *contact, md_delivery delivery, md_packet packet,
                              uint8_t *message)
{
    if (packet.size <= MD_SEAL_OVERHEAD || packet.size > MD_LARGEST_PACKET)
        return refuse(contact, MD_PARTING_MALFORMED);
    md_unsealing result =
        md_unseal_packet(&contact->handshake.seal, delivery, packet.data, packet.size, message);
    if (result == MD_UNSEAL_FORGED || (delivery == MD_RELIABLE && result != MD_UNSEALED_IN_TURN))
        return refuse(contact, MD_PARTING_MALFORMED);
    return (md_hearing){.size = result == MD_UNSEAL_STALE ? 0 : packet.size - MD_SEAL_OVERHEAD};
}

md_hearing md_contact_hear(md_contact *contact, md_door *door, md_delivery delivery,
                           md_packet packet, double now, uint8_t message[MD_LARGEST_MESSAGE])
{
    if (contact->stage == MD_CONTACT_REFUSED)
        return (md_hearing){0};
    if (!take_ration(&contact->traffic, door->is_host ? from_guest : from_host, now))
        return refuse(contact, MD_PARTING_FLOOD);
    if (contact->stage == MD_CONTACT_ADMITTED)
        return hear_sealed(contact, delivery, packet, message);
    /* What a host sends unreliably can overtake its proof. */
    if (delivery == MD_UNRELIABLE)
        return door->is_host ? refuse(contact, MD_PARTING_MALFORMED) : (md_hearing){0};
    if (contact->stage == MD_CONTACT_NEW)
        return door->is_host ? hear_hello(contact, door, packet, now)
                             : hear_challenge(contact, door, packet);
    return door->is_host ? hear_guest_proof(contact, door, packet, now)
                         : hear_host_proof(contact, packet);
}
