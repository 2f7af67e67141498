/* What a host and its guests say to each other, as bytes. docs/protocol.md lists them. */
#ifndef MD_NET_SESSION_MESSAGES_H
#define MD_NET_SESSION_MESSAGES_H

#include "net/session.h"

#define MD_MESSAGE_TURNS 255
#define MD_MESSAGE_CHECKS 64
#define MD_PIECE_SIZE (MD_LARGEST_MESSAGE - 1)

/* The numbers go over the wire. */
typedef enum {
    /* From a guest. */
    MD_MESSAGE_HELLO = 1,
    MD_MESSAGE_READY,
    MD_MESSAGE_CAUGHT_UP,
    MD_MESSAGE_INPUTS,
    MD_MESSAGE_MISMATCH,
    MD_MESSAGE_WANT_STATE,
    MD_MESSAGE_DONE,
    /* From the host. */
    MD_MESSAGE_ROSTER = 32,
    MD_MESSAGE_BILL,
    MD_MESSAGE_ARRIVED,
    MD_MESSAGE_DEPARTED,
    MD_MESSAGE_OPENING,
    MD_MESSAGE_STATE,
    MD_MESSAGE_PIECE,
    MD_MESSAGE_REEL,
    MD_MESSAGE_LIVE,
    MD_MESSAGE_HASHES,
    MD_MESSAGE_END
} md_message_kind;

/* Each kind uses a few of the fields: messages.c says which. Pointers are borrowed. */
typedef struct {
    md_message_kind kind;
    uint32_t version, seat, ready, reason;
    uint32_t game;  /* its number, modulo 256, which tells stragglers from the last */
    uint32_t tick;  /* that it is about. In MD_MESSAGE_LIVE, the host's clock */
    uint32_t heard; /* the sender needs no input or turn from before this tick */
    uint32_t size;  /* of the parcel whose pieces follow */
    uint64_t hash;  /* of a world, or of its layout */
    char name[MD_MEMBER_NAME_SIZE];
    const md_member *members;
    const md_bill *bill;
    uint32_t first, count; /* the first tick of the turns; how many turns, checks or bytes */
    const md_turn *turns;  /* a guest's inputs go as those of player 0 */
    const md_check *checks;
    const uint8_t *piece;
} md_message;

/* Where a message that was read keeps its larger parts. */
typedef union {
    md_member members[MD_MAX_PLAYERS];
    md_bill bill;
    md_turn turns[MD_MESSAGE_TURNS];
    md_check checks[MD_MESSAGE_CHECKS];
} md_message_room;

/* Replaces what `out` held. Leaves out the later turns, and lowers `count`, if they do not fit. */
void md_message_write(md_message *message, md_bytes *out);
/* Trusts nothing. False unless the bytes are exactly one message, with each field in its range. */
bool md_message_read(md_message *message, md_message_room *room, const uint8_t *data, size_t size);

/* As much of `text` as fits, less what is malformed or a control character. */
void md_copy_plain(char *to, size_t size, const char *text);

#endif
