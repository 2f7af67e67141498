#include "net/seal.h"

#include "core/bytes.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#define NUMBER_SIZE 4
#define WINDOW 64

static_assert(MD_KEY_SIZE == crypto_aead_chacha20poly1305_ietf_KEYBYTES, "the cipher's key");
static_assert(MD_SEAL_OVERHEAD == NUMBER_SIZE + crypto_aead_chacha20poly1305_ietf_ABYTES,
              "the cipher's tag");

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} nonce;

static nonce nonce_of(const uint8_t *packet, uint32_t lane)
{
    nonce made = {.bytes[NUMBER_SIZE] = (uint8_t)lane};
    memcpy(made.bytes, packet, NUMBER_SIZE);
    return made;
}

bool md_seal_packet(md_seal *seal, uint32_t lane, const uint8_t *message, size_t size,
                    uint8_t *packet)
{
    if (seal->lanes[lane].sent == UINT32_MAX)
        return false;
    uint32_t number = ++seal->lanes[lane].sent;
    for (uint32_t i = 0; i < NUMBER_SIZE; i++)
        packet[i] = (uint8_t)(number >> 8 * i);
    nonce once = nonce_of(packet, lane);
    crypto_aead_chacha20poly1305_ietf_encrypt(packet + NUMBER_SIZE, NULL, message, size, NULL, 0,
                                              NULL, once.bytes, seal->sending);
    return true;
}

/* False if it has been noted before, or may have been. */
static bool note_number(md_seal_lane *lane, uint32_t number)
{
    if (number > lane->newest) {
        uint32_t ahead = number - lane->newest;
        lane->seen = ahead < WINDOW ? lane->seen << ahead : 0;
        lane->newest = number;
    }
    uint32_t behind = lane->newest - number;
    if (behind >= WINDOW || lane->seen >> behind & 1)
        return false;
    lane->seen |= (uint64_t)1 << behind;
    return true;
}

md_unsealing md_unseal_packet(md_seal *seal, uint32_t lane, const uint8_t *packet, size_t size,
                              uint8_t *message)
{
    if (size < MD_SEAL_OVERHEAD || lane >= MD_SEAL_LANES)
        return MD_UNSEAL_FORGED;
    nonce once = nonce_of(packet, lane);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(message, NULL, NULL, packet + NUMBER_SIZE,
                                                  size - NUMBER_SIZE, NULL, 0, once.bytes,
                                                  seal->receiving) != 0)
        return MD_UNSEAL_FORGED;
    uint32_t number = (uint32_t)md_little_endian(packet, NUMBER_SIZE);
    bool in_turn = number == seal->lanes[lane].newest + 1;
    if (!note_number(&seal->lanes[lane], number))
        return MD_UNSEAL_STALE;
    return in_turn ? MD_UNSEALED_IN_TURN : MD_UNSEALED_OUT_OF_TURN;
}
