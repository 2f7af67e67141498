/* How a guest and a host agree on keys, and prove to each other that they know the password. It
 * knows no socket. Call sodium_init() first.
 *
 *   guest  hello      "MADDER", the version in 2 bytes, a fresh public key
 *   host   challenge  1 if there is a password and else 0, its salt, a fresh public key
 *   guest  proof
 *   host   proof
 *
 * The keys come from an X25519 exchange, the two first messages and the password's Argon2id hash. A
 * proof is an HMAC under one of them. The guest's comes first, so a stranger who calls learns
 * nothing to test guesses against. Every version's hello starts with the same 8 bytes. */
#ifndef MD_NET_HANDSHAKE_H
#define MD_NET_HANDSHAKE_H

#include "net/seal.h"

#define MD_SALT_SIZE 16
#define MD_HELLO_SIZE (8 + MD_KEY_SIZE)
#define MD_CHALLENGE_SIZE (1 + MD_SALT_SIZE + MD_KEY_SIZE)
#define MD_PROOF_SIZE 32

/* What both sides make of the password. {0} is for none. */
typedef struct {
    bool set;
    uint8_t salt[MD_SALT_SIZE], key[MD_KEY_SIZE];
} md_secret;

/* Sets the key from the salt. It is slow on purpose, and takes 64 MB: false if there are none. */
bool md_secret_hash(md_secret *secret, const char *password);

/* Starts as {0}. */
typedef struct {
    struct {
        uint8_t hello[MD_HELLO_SIZE], challenge[MD_CHALLENGE_SIZE];
    } said;
    uint8_t private_key[MD_KEY_SIZE];
    uint8_t own_proof[MD_PROOF_SIZE], their_proof[MD_PROOF_SIZE];
    md_seal seal; /* for all that follows the proofs */
} md_handshake;

/* None of these trusts a message, and each is false if it makes no sense. */

/* The guest makes `said.hello`. */
void md_handshake_greet(md_handshake *guest, uint16_t version);
/* Which version a hello is of. */
bool md_hello_version(const uint8_t *hello, size_t size, uint16_t *version);
/* The host makes `said.challenge`, for a hello of its own version. */
bool md_handshake_challenge(md_handshake *host, const md_secret *secret, const uint8_t *hello,
                            size_t size);
/* The guest learns all of `secret` but its key. */
bool md_handshake_read_challenge(md_handshake *guest, const uint8_t *challenge, size_t size,
                                 md_secret *secret);
/* Each side makes its proofs and its seal, and forgets its private key. */
bool md_handshake_agree(md_handshake *side, bool is_host, const md_secret *secret);
/* Whether that is `their_proof`, in a time that gives nothing away. */
bool md_handshake_is_proof(const md_handshake *side, const uint8_t *proof, size_t size);

#endif
