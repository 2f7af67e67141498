/* The host's side of a session. Private to this folder. */
#ifndef MD_NET_SESSION_HOST_H
#define MD_NET_SESSION_HOST_H

#include "net/session/internal.h"

#define MD_MOST_VISITORS 8
#define MD_MOST_COMMANDS 512

typedef struct {
    uint32_t tick;
    uint8_t command;
    int32_t argument;
} md_waiting_command;

/* A guest's part in a game. */
typedef struct {
    bool active;    /* from when it is sent the opening until it says that it is done */
    bool caught_up; /* so it gets turns as they come */
    bool wanted;    /* in the world */
    bool punctual;  /* so turns wait for it */
    md_track track;
    md_waiting_command commands[MD_MOST_COMMANDS];
    uint32_t commands_in, commands_out;
    uint32_t last_mismatch;

    /* What it has been sent. */
    bool has_opening, has_end;
    size_t opening_sent;
    uint32_t turns, checks;
    md_allowance traffic;
    double next_live;
    bool wants_state;
    uint64_t layout;
    double next_state;
    md_bytes state; /* a parcel, until all of it is sent */
    size_t state_sent;
} md_part;

/* The host's own has only a name. */
typedef struct {
    md_peer peer; /* 0 if nobody is there */
    char asked_name[MD_MEMBER_NAME_SIZE];
    bool ready, has_roster, has_bill;
    double heard_at;
    md_allowance messages;
    md_part part;
} md_host_seat;

/* One who has connected and has no seat yet. */
typedef struct {
    md_peer peer; /* 0 for none */
    double since;
    char name[MD_MEMBER_NAME_SIZE]; /* empty until it has said hello */
} md_visitor;

typedef struct md_host {
    md_host_seat seats[MD_MAX_PLAYERS];
    md_visitor visitors[MD_MOST_VISITORS];
    md_proposal proposal;
    bool starting;
    double next_roster, next_pings;

    /* Of the latest game. */
    md_bytes opening;              /* a parcel */
    bool in_world[MD_MAX_PLAYERS]; /* once the tape has been run */
    bool keeping_up;
    double next_state; /* for anybody, so that joining anew gets no more of them */
    uint32_t last_tick;
    uint64_t last_hash;
    double loaded_at;
} md_host;

/* host_seats.c: who sits where. */
void md_host_greet(md_session *session, md_peer peer);
/* False if that peer is no visitor. `message` is null if it made no sense. */
bool md_host_hear_visitor(md_session *session, md_peer peer, const md_message *message);
void md_host_forget_visitor(md_session *session, md_peer peer);
void md_host_seat_visitors(md_session *session);
/* Drops that guest, and tells the rest. */
void md_host_vacate(md_session *session, uint32_t seat, md_parting reason);
/* Moves guests up to fill empty seats, and returns how many members there are. */
uint32_t md_host_close_ranks(md_session *session);
/* Brings the lobby up to date. */
void md_host_take_roll(md_session *session);

/* host_turns.c: the one authority on each tick's inputs. */
/* False, with the reason to drop that guest, if it had no right to send them. */
bool md_host_take_inputs(md_session *session, uint32_t seat, const md_message *message,
                         md_parting *reason);
/* Adds to the tape each turn whose time has come. */
void md_host_settle_turns(md_session *session);

/* host_feed.c: sends a guest what it lacks, as fast as is good for it. */
void md_host_feed(md_session *session, uint32_t seat);
/* Whether it is so far behind with reliable messages that it is sent no more for now. */
bool md_host_is_choked(const md_session *session, md_peer peer);

#endif
