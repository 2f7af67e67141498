/* All that the real link reads: datagrams, addresses, the handshake and sealed packets.
 *
 * The first byte says which side listens, and how far a true handshake has come by then. The rest
 * are packets, each after a byte with its size and its kind of delivery. */
#include "fuzz/fuzz.h"

#include "net/contact.h"
#include "net/datagram.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#define STEPS 5 /* from no message to all four */

typedef struct {
    md_door door;
    md_contact contact;
} side;

static side stages[STEPS][2]; /* the host, and the guest */
static uint8_t message[MD_LARGEST_MESSAGE];

static void seed(uint8_t start, md_packet packet)
{
    uint8_t input[2 + MD_CHALLENGE_SIZE] = {start, (uint8_t)(packet.size << 1)};
    memcpy(input + 2, packet.data, packet.size);
    fuzz_seed(input, 2 + packet.size);
}

/* With no password, whose hash is slow on purpose. */
void fuzz_prepare(void)
{
    md_errors errors = {0};
    side sides[2] = {0};
    fuzz_require(sodium_init() >= 0 && md_door_open(&sides[0].door, true, NULL, &errors) &&
                     md_door_open(&sides[1].door, false, NULL, &errors),
                 "the doors do not open");
    md_packet packet = md_contact_greet(&sides[1].contact, &sides[1].door);
    for (uint8_t step = 0; step < STEPS; step++) {
        side *hearer = &sides[step % 2];
        memcpy(stages[step], sides, sizeof sides);
        if (!packet.size)
            break;
        seed((uint8_t)(step << 1 | step % 2), packet);
        packet =
            md_contact_hear(&hearer->contact, &hearer->door, MD_RELIABLE, packet, 0, message).reply;
    }
    fuzz_require(sides[1].contact.stage == MD_CONTACT_ADMITTED, "a true guest is kept out");
    fuzz_seed("example.org:24680", 17);
}

static void try_address(const uint8_t *data, size_t size)
{
    md_bytes text = {0};
    md_errors errors = {0};
    md_endpoint endpoint;
    md_bytes_put(&text, data, size);
    if (md_endpoint_parse(&endpoint, (const char *)text.data, &errors))
        fuzz_require(endpoint.name[0] && endpoint.port, "an empty address is taken");
    md_errors_free(&errors);
    free(text.data);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    md_datagram_inspect(data, size);
    if (!size)
        return;
    try_address(data, size);
    side hearer = stages[(data[0] >> 1) % STEPS][data[0] & 1];
    md_reader in = {data + 1, size - 1, false};
    while (in.left) {
        uint8_t head = (uint8_t)md_read_fixed(&in, 1);
        md_packet packet = {.size = md_min_u32(head >> 1, (uint32_t)in.left)};
        packet.data = md_read(&in, packet.size);
        md_hearing heard = md_contact_hear(&hearer.contact, &hearer.door, (md_delivery)(head & 1),
                                           packet, 0, message);
        fuzz_require(!heard.size, "a forged packet is taken");
        fuzz_require(!heard.admitted || memcmp(packet.data, hearer.contact.handshake.their_proof,
                                               MD_PROOF_SIZE) == 0,
                     "somebody is let in without the proof");
    }
}
