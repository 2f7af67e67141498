/* Encrypts and authenticates the packets of one connection, with ChaCha20-Poly1305.
 *
 *   packet  its number, in 4 bytes; the encrypted message; a tag of 16 bytes
 *
 * Each direction has its own key and each lane its own numbers, so a packet that is sent back, sent
 * again or moved to the other lane is refused. */
#ifndef MD_NET_SEAL_H
#define MD_NET_SEAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MD_KEY_SIZE 32
#define MD_SEAL_OVERHEAD 20
#define MD_SEAL_LANES 2

typedef struct {
    uint32_t sent, newest; /* numbers, from 1 */
    uint64_t seen;         /* bit N is for the number that is N before the newest */
} md_seal_lane;

/* Starts as {0} but for its keys. */
typedef struct {
    uint8_t sending[MD_KEY_SIZE], receiving[MD_KEY_SIZE];
    md_seal_lane lanes[MD_SEAL_LANES];
} md_seal;

typedef enum {
    MD_UNSEALED_IN_TURN, /* it is the one after the newest so far */
    MD_UNSEALED_OUT_OF_TURN,
    MD_UNSEAL_STALE, /* it has come before, or is too late to tell */
    MD_UNSEAL_FORGED
} md_unsealing;

/* Writes `size` + MD_SEAL_OVERHEAD bytes. False if the lane's numbers are used up. */
bool md_seal_packet(md_seal *seal, uint32_t lane, const uint8_t *message, size_t size,
                    uint8_t *packet);
/* Trusts nothing. On success, writes `size` - MD_SEAL_OVERHEAD bytes. */
md_unsealing md_unseal_packet(md_seal *seal, uint32_t lane, const uint8_t *packet, size_t size,
                              uint8_t *message);

#endif
