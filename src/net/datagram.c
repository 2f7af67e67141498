#include "net/datagram.h"

#include "net/contact.h"

#include <enet/enet.h>

static uint32_t big_endian_16(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 8 | bytes[1];
}

md_datagram md_datagram_inspect(const uint8_t *data, size_t size)
{
    size_t at = offsetof(ENetProtocolHeader, sentTime);
    if (size < at)
        return (md_datagram){.peer = ENET_PROTOCOL_MAXIMUM_PEER_ID};
    uint32_t head = big_endian_16(data);
    md_datagram datagram = {.peer = head & ENET_PROTOCOL_MAXIMUM_PEER_ID};
    if (head & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME)
        at = sizeof(ENetProtocolHeader);
    while (at < size && !datagram.oversized) {
        uint8_t command = data[at] & ENET_PROTOCOL_COMMAND_MASK;
        if (command == ENET_PROTOCOL_COMMAND_NONE || command >= ENET_PROTOCOL_COMMAND_COUNT)
            break;
        at += enet_protocol_command_size(command);
        datagram.oversized = command == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT ||
                             command == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT;
        if (at <= size && (command == ENET_PROTOCOL_COMMAND_SEND_RELIABLE ||
                           command == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE ||
                           command == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED)) {
            /* Each of these ends with the length of what follows. */
            size_t length = big_endian_16(data + at - 2);
            datagram.oversized = length > MD_LARGEST_PACKET;
            at += length;
        }
    }
    return datagram;
}
