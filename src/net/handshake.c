#include "net/handshake.h"

#include "core/bytes.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#define MAGIC "MADDER"
#define MAGIC_SIZE (sizeof MAGIC - 1)
#define GUEST_KEY_AT (MD_HELLO_SIZE - MD_KEY_SIZE)
#define HOST_KEY_AT (MD_CHALLENGE_SIZE - MD_KEY_SIZE)
/* These are part of the protocol, so they do not follow the library's advice as that changes. */
#define HASH_PASSES 3
#define HASH_MEMORY ((size_t)64 << 20)

static_assert(MD_SALT_SIZE == crypto_pwhash_SALTBYTES, "the hash's salt");
static_assert(MD_PROOF_SIZE == crypto_auth_BYTES, "the proof");
static_assert(MD_KEY_SIZE == crypto_kx_PUBLICKEYBYTES, "the public key");
static_assert(MD_KEY_SIZE == crypto_kx_SECRETKEYBYTES, "the private key");

enum {
    KEY_FOR_PROOF = 1,
    KEY_FOR_PACKETS
};

bool md_secret_hash(md_secret *secret, const char *password)
{
    return crypto_pwhash(secret->key, sizeof secret->key, password, strlen(password), secret->salt,
                         HASH_PASSES, HASH_MEMORY, crypto_pwhash_ALG_ARGON2ID13) == 0;
}

void md_handshake_greet(md_handshake *guest, uint16_t version)
{
    uint8_t *hello = guest->said.hello;
    memcpy(hello, MAGIC, MAGIC_SIZE);
    hello[MAGIC_SIZE] = (uint8_t)version;
    hello[MAGIC_SIZE + 1] = (uint8_t)(version >> 8);
    crypto_kx_keypair(hello + GUEST_KEY_AT, guest->private_key);
}

bool md_hello_version(const uint8_t *hello, size_t size, uint16_t *version)
{
    if (size < GUEST_KEY_AT || memcmp(hello, MAGIC, MAGIC_SIZE) != 0)
        return false;
    *version = (uint16_t)md_little_endian(hello + MAGIC_SIZE, sizeof *version);
    return true;
}

bool md_handshake_challenge(md_handshake *host, const md_secret *secret, const uint8_t *hello,
                            size_t size)
{
    if (size != MD_HELLO_SIZE)
        return false;
    uint8_t *challenge = host->said.challenge;
    memcpy(host->said.hello, hello, size);
    challenge[0] = secret->set;
    memcpy(challenge + 1, secret->salt, MD_SALT_SIZE);
    crypto_kx_keypair(challenge + HOST_KEY_AT, host->private_key);
    return true;
}

bool md_handshake_read_challenge(md_handshake *guest, const uint8_t *challenge, size_t size,
                                 md_secret *secret)
{
    if (size != MD_CHALLENGE_SIZE || challenge[0] > 1)
        return false;
    memcpy(guest->said.challenge, challenge, size);
    *secret = (md_secret){.set = challenge[0]};
    memcpy(secret->salt, challenge + 1, MD_SALT_SIZE);
    return true;
}

/* For one direction, from its key of the exchange. */
static void derive(const md_handshake *side, const md_secret *secret, const uint8_t *exchanged,
                   uint8_t *proof, uint8_t *packet_key)
{
    static const char context[crypto_kdf_CONTEXTBYTES + 1] = "madderkx";
    const uint8_t *said = (const uint8_t *)&side->said;
    uint8_t root[crypto_kdf_KEYBYTES], proof_key[crypto_auth_KEYBYTES];
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, secret->key, sizeof secret->key, sizeof root);
    crypto_generichash_update(&hash, exchanged, crypto_kx_SESSIONKEYBYTES);
    crypto_generichash_update(&hash, said, sizeof side->said);
    crypto_generichash_final(&hash, root, sizeof root);
    crypto_kdf_derive_from_key(proof_key, sizeof proof_key, KEY_FOR_PROOF, context, root);
    crypto_kdf_derive_from_key(packet_key, MD_KEY_SIZE, KEY_FOR_PACKETS, context, root);
    crypto_auth(proof, said, sizeof side->said, proof_key);
    sodium_memzero(root, sizeof root);
    sodium_memzero(proof_key, sizeof proof_key);
    sodium_memzero(&hash, sizeof hash);
}

bool md_handshake_agree(md_handshake *side, bool is_host, const md_secret *secret)
{
    const uint8_t *guest_key = side->said.hello + GUEST_KEY_AT;
    const uint8_t *host_key = side->said.challenge + HOST_KEY_AT;
    uint8_t in[crypto_kx_SESSIONKEYBYTES], out[crypto_kx_SESSIONKEYBYTES];
    int failure =
        is_host ? crypto_kx_server_session_keys(in, out, host_key, side->private_key, guest_key)
                : crypto_kx_client_session_keys(in, out, guest_key, side->private_key, host_key);
    sodium_memzero(side->private_key, sizeof side->private_key);
    if (failure)
        return false;
    derive(side, secret, in, side->their_proof, side->seal.receiving);
    derive(side, secret, out, side->own_proof, side->seal.sending);
    sodium_memzero(in, sizeof in);
    sodium_memzero(out, sizeof out);
    return true;
}

bool md_handshake_is_proof(const md_handshake *side, const uint8_t *proof, size_t size)
{
    return size == MD_PROOF_SIZE && crypto_verify_32(proof, side->their_proof) == 0;
}
