/* What a host's session and a guest's have in common. Private to this folder. */
#ifndef MD_NET_SESSION_INTERNAL_H
#define MD_NET_SESSION_INTERNAL_H

#include "net/allowance.h"
#include "net/session/account.h"
#include "net/session/messages.h"
#include "net/session/tempo.h"
#include "net/session/timeline.h"

/* Worlds are compared at multiples of this and at the tick that decides the run, which are the
 * ticks that a replay has hashes for. */
#define MD_CHECK_TICKS 120

/* One game of the session. */
typedef struct {
    uint8_t number;
    uint32_t seat;
    md_bytes opening_bytes;
    md_opening opening; /* a guest's; the host's definitions are its caller's */
    md_setup setup;
    md_tape tape;
    md_tape seen;   /* only checks: the hashes of a guest's own world */
    md_track track; /* the local player's inputs */
    md_timeline *timeline;
    md_tempo tempo;
    md_account account;
    uint32_t told;    /* the last confirmed tick that the caller has heard of */
    uint32_t decided; /* the tick at which the run was won or lost, or 0 */
    uint32_t agreed;  /* the latest at which a guest's hash was the host's */
    bool astray;      /* its world is known to differ from the host's */
    bool over;
    const md_world *result; /* once it is over: at `decided`, or else at the last tick */
    md_session_stats stats;
} md_bout;

/* What differs between the two sides. */
typedef struct {
    void (*hear)(md_session *session, const md_link_event *event);
    void (*advance)(md_session *session, double seconds);
    /* Drops every peer, for that reason if it is a guest. */
    void (*part)(md_session *session, md_parting reason);
    void (*destroy)(md_session *session);
    /* Before it hears what piled up during an absence of that length. May be null. */
    void (*excuse)(md_session *session, double seconds);
} md_role;

struct md_session {
    md_session_config config;
    const md_role *role;
    struct md_host *host; /* one of the two is null */
    struct md_guest *guest;
    md_session_phase phase;
    md_parting parting;
    md_joining joining;
    md_errors errors;
    md_lobby lobby;
    md_bout *game;      /* the latest, or null */
    double now;         /* seconds since the first advance, without its absences */
    double advanced_at; /* on the caller's clock */
    bool has_advanced;
    uint64_t bytes_sent, bytes_received;
    md_bytes outgoing;
    md_message_room incoming;
};

/* session.c */
md_session *md_session_create(const md_session_config *config, const md_role *role);
/* Writes a name that is fit to send. */
void md_fit_name(char name[MD_MEMBER_NAME_SIZE], const char *wanted);
/* Returns its size on the wire. As md_message_write(), it may lower the message's count. */
uint32_t md_session_send(md_session *session, md_peer peer, md_message *message);
void md_session_tell(md_session *session, md_news news, const char *format, ...) MD_PRINTF(3, 4);
/* Tells of an MD_MESSAGE_ARRIVED or MD_MESSAGE_DEPARTED. */
void md_session_tell_of_member(md_session *session, const md_message *message);
void md_session_close(md_session *session, md_parting reason);

/* bout.c */
md_bout *md_bout_create(uint8_t number, uint32_t seat);
/* Accepts null. */
void md_bout_destroy(md_bout *game);
/* Makes the worlds, puts the game in place of the session's last and tells the caller. `tracks`
 * are the other players', or null. False, with an error and the game destroyed, on failure. */
bool md_bout_begin(md_session *session, md_bout *game, const md_defs *defs,
                   const md_track *const tracks[MD_MAX_PLAYERS]);
/* Asks for the local player's inputs up to that tick. */
void md_bout_take_inputs(md_session *session, uint32_t until);
/* Closes the replay and tells the caller, unless there is no game or it is over already. */
void md_bout_end(md_session *session);

static inline const md_world *md_bout_truth(const md_bout *game)
{
    return md_run_world(game->timeline->truth);
}

static inline bool md_session_is_loading(const md_session *session)
{
    return session->config.is_loading && session->config.is_loading(session->config.user);
}

static inline bool md_session_is_in_game(const md_session *session)
{
    return session->game && !session->game->over;
}

#endif
