/* A guest's side of a session. Private to this folder. */
#ifndef MD_NET_SESSION_GUEST_H
#define MD_NET_SESSION_GUEST_H

#include "net/session/internal.h"

/* A parcel on its way in. */
typedef struct {
    md_message heading; /* its kind is 0 when there is none */
    md_bytes pieces;
} md_incoming;

/* Its part in a game. */
typedef struct {
    uint32_t goal;  /* the host's tick when it joined */
    bool caught_up; /* it has told the host so */
    bool live;      /* the host's clock is running */
    bool catching_up;
    uint32_t caught_up_from;
    uint32_t unheard; /* the first tick whose input the host may still need */
    md_allowance traffic;
    double next_inputs;
    bool has_end;
    uint64_t last_hash;

    uint32_t compared; /* of the host's checks */
    bool wants_state, state_refused;
    double asked_at, state_took; /* seconds, for the latest */
    uint32_t mismatch;           /* the tick of the latest */
    bool being_put_right;
} md_guests_part;

typedef struct md_guest {
    md_peer peer;       /* the host, or 0 */
    md_parting parting; /* why the link ended, if that was before the game's end had been run */
    char name[MD_MEMBER_NAME_SIZE];
    double connected_at;
    bool ready, said_ready;
    double next_ready;
    md_incoming parcel;
    md_guests_part part;
} md_guest;

static inline bool md_incoming_is_whole(const md_incoming *parcel)
{
    return parcel->heading.kind && parcel->pieces.size == parcel->heading.size;
}

/* guest.c */
/* Does nothing once the host has gone. Returns its size on the wire. */
uint32_t md_guest_say(md_session *session, md_message message);
void md_guest_discard_parcel(md_guest *guest);

/* guest_play.c */
/* False if a message about the game in progress is out of place. */
bool md_guest_hear_game(md_session *session, const md_message *message);
void md_guest_play(md_session *session, double seconds);

/* guest_repair.c: noticing that the world differs from the host's, and taking the host's. */
void md_guest_compare(md_session *session);
/* Reports a mismatch and sets about putting it right, or closes the session if it cannot be. */
void md_guest_go_astray(md_session *session, uint32_t tick);
/* Asks for the host's state if that would help, and takes it when it has come. */
void md_guest_repair(md_session *session);

#endif
