/* A group that plays online: its lobby, and one game after another, with rollback.
 *
 * It knows no socket and no clock. Call md_session_advance() once a frame, in the lobby and in
 * menus too; all callbacks come from inside that call. docs/protocol.md says how it works. */
#ifndef MD_NET_SESSION_H
#define MD_NET_SESSION_H

#include "net/link.h"
#include "replay/label.h"
#include "run/opening.h"
#include "run/tape.h"

#define MD_MEMBER_NAME_SIZE 64 /* bytes of a member's name, with its terminator */

typedef struct md_session md_session;

typedef enum {
    MD_SESSION_CONNECTING,
    MD_SESSION_LOBBY,   /* before a game, and again after it */
    MD_SESSION_JOINING, /* fetching a game, catching up, or waiting for the others to */
    MD_SESSION_PLAYING,
    MD_SESSION_CLOSED /* for good: see md_session_parting() */
} md_session_phase;

typedef enum {
    MD_MEMBER_ABSENT, /* it keeps the name of one who dropped out of this game */
    MD_MEMBER_WAITING,
    MD_MEMBER_READY,
    MD_MEMBER_JOINING,
    MD_MEMBER_PLAYING,
    MD_MEMBER_STATUS_COUNT
} md_member_status;

typedef struct {
    md_member_status status;
    char name[MD_MEMBER_NAME_SIZE]; /* plain UTF-8, and unlike the others' */
    uint32_t ping;                  /* milliseconds to the host and back */
} md_member;

/* What is to be played, for those who do not have its definitions yet. All is plain UTF-8. */
typedef struct {
    char title[MD_LABEL_TEXT];
    char mode[MD_LABEL_TEXT], level[MD_LABEL_TEXT], difficulty[MD_LABEL_TEXT]; /* ids, or empty */
    char mods[256]; /* as in a replay's label */
    uint32_t seats; /* how many can play it */
} md_bill;

typedef struct {
    /* By seat, which is the player's number. The host has the first. Gaps close at a start. */
    md_member members[MD_MAX_PLAYERS];
    uint32_t own_seat;
    md_bill bill;
} md_lobby;

typedef enum {
    MD_TICK_PREDICTED, /* run on guessed inputs, for the first time or again */
    MD_TICK_CONFIRMED  /* run on the true inputs: once for each tick, in order */
} md_tick_kind;

/* A tick that has just been run. All that it points to lasts only for the callback. */
typedef struct {
    md_tick_kind kind;
    bool first;            /* no run has reached this tick before: time moves on for the picture */
    bool catching_up;      /* it is long past, so neither show it nor sound it */
    const md_world *world; /* after it, with all of its events */
    const md_turn *turn;
    /* The events that no earlier run has told of, at this tick or near it: for sounds and sparks.
     * What lasts, as decals do, should follow the confirmed ticks, and a score the game's end. */
    md_events fresh;
} md_session_tick;

typedef enum {
    MD_NEWS_ARRIVED,  /* `seat` joined the group */
    MD_NEWS_DEPARTED, /* `seat` is gone */
    MD_NEWS_BEGUN,    /* a new game is at tick 0. The last one's world and definitions are gone */
    MD_NEWS_SKIPPED,  /* the world was set to the host's at `tick`; ticks before it may go untold */
    MD_NEWS_MISMATCH, /* the world of `seat` differed from the host's at `tick` */
    MD_NEWS_REPAIRED, /* this guest's has been put right */
    MD_NEWS_ENDED,    /* the game is over, or was cut off. Its world stays until the next begins */
    MD_NEWS_CLOSED
} md_news_kind;

typedef struct {
    md_news_kind kind;
    uint32_t seat, tick;
    const char *text; /* a sentence for people, or "" if it is not worth one */
} md_news;

/* Any callback may be null. They may read the session, and call md_session_record(). */
typedef struct {
    md_link link;      /* must outlive the session */
    const char *name;  /* is copied, and made fit: cut short, with control characters left out */
    uint32_t leave_at; /* a guest leaves once this tick of a game is confirmed; 0 for never */
    void *user;
    /* The local player's input: once for each tick of play. `world` is the one being shown. */
    md_input (*input)(void *user, const md_world *world, uint32_t player);
    void (*on_tick)(void *user, const md_session_tick *tick);
    void (*on_news)(void *user, const md_news *news);
    /* For a guest: definitions that play as the opening's do but have looks, or null for the bare
     * ones. The bytes have passed md_opening_read(). What it gives must last until the next
     * MD_NEWS_BEGUN, or the session's end. */
    const md_defs *(*dress)(void *user, const md_bytes *opening);
    /* Whether the game that has begun cannot be shown yet. The local player is not put in it until
     * it can. */
    bool (*is_loading)(void *user);
    /* Seconds on any steady clock, to measure what ticks cost. Without it they count as free. */
    double (*stopwatch)(void *user);
} md_session_config;

md_session *md_session_host(const md_session_config *config);
md_session *md_session_join(const md_session_config *config);
/* Tells the others, ends the game and closes, if that has not happened. It may call back. */
void md_session_leave(md_session *session);
/* Leaves, without calling back. Accepts null. */
void md_session_destroy(md_session *session);

/* Hears, steps and speaks. `now` is in seconds, and never goes back. */
void md_session_advance(md_session *session, double now);

bool md_session_is_host(const md_session *session);
md_session_phase md_session_phase_of(const md_session *session);
/* Why it closed. */
md_parting md_session_parting(const md_session *session);
/* What was wrong with the host's game, or with writing a replay. */
const md_errors *md_session_errors(const md_session *session);

/* The lobby. */

const md_lobby *md_session_lobby(const md_session *session);
/* For a guest in the lobby. Each start clears it. The host is always ready. */
void md_session_set_ready(md_session *session, bool ready);

/* The definitions and the set-up's lists are borrowed while they are proposed, and while a world of
 * theirs is in use. */
typedef struct {
    const md_defs *defs;
    md_setup setup;     /* `players` is set at the start, to those who are there */
    const char *title;  /* for people; null for the mode's id */
    uint32_t ticks;     /* at which the game ends, if it has not; 0 for no limit */
    uint32_t aftermath; /* ticks for which the world goes on once the run is won or lost */
} md_proposal;

/* The rest of these are for the host. */
/* Says what the next start plays. False, with an error, if it has no room for two, or for all who
 * are here. */
bool md_session_propose(md_session *session, const md_proposal *proposal, md_errors *errors);
/* In the lobby, with something proposed, and every guest ready. Others can join later. */
bool md_session_can_start(const md_session *session);
/* The game begins in the next advance. False if it cannot. */
bool md_session_start(md_session *session);
/* Ends the game for all, who go back to the lobby. */
void md_session_finish(md_session *session);
void md_session_kick(md_session *session, uint32_t seat);

/* The game. Before the first MD_NEWS_BEGUN these give null or zero. */

/* The one to show. Ask again after each advance, for it is not always the same object. */
const md_world *md_session_world(const md_session *session);
/* How far to draw between the last tick and this one, from 0 to 1. */
float md_session_alpha(const md_session *session);
/* As far as the true inputs have been run, so never ahead of the one to show. From MD_NEWS_ENDED
 * on it is without the aftermath: at the tick that won or lost the run, if one did. */
const md_world *md_session_confirmed_world(const md_session *session);
/* Whether to believe that world. A guest's is not to be if it is known to differ from the host's,
 * or has won or lost the run without the host's word that its own did. */
bool md_session_is_vouched_for(const md_session *session);
const md_setup *md_session_setup(const md_session *session);
/* The true inputs and the host's hashes, from tick 0. It may run ahead of both worlds. */
const md_tape *md_session_tape(const md_session *session);

typedef enum {
    MD_JOINING_FETCHING, /* the definitions, the inputs so far, or the host's state */
    MD_JOINING_CATCHING_UP,
    MD_JOINING_WAITING /* for the others */
} md_joining_stage;

typedef struct {
    md_joining_stage stage;
    float done; /* of that stage, from 0 to 1 */
} md_joining;

/* While the phase is MD_SESSION_JOINING. */
md_joining md_session_joining(const md_session *session);

/* Records this game from tick 0 until the run is won, lost or left; call it at MD_NEWS_BEGUN. The
 * label, with the names, is the session's. After a mismatch, a guest's own account is kept beside
 * it as NAME-mismatch.mdr. Trouble goes to md_session_errors(), and never stops the game. */
void md_session_record(md_session *session, const char *path);

/* Counts are for this game. */
typedef struct {
    uint32_t predicted; /* ticks by which the world shown is ahead of the confirmed one */
    uint32_t delay;     /* ticks before the local player's input shows */
    uint32_t behind;    /* true turns that wait to be run */
    double tick_cost;   /* seconds */
    uint32_t rollbacks, ticks_rerun;
    uint32_t filled; /* inputs that the host made up for guests who were late */
    uint32_t mismatches, repairs;
    uint64_t bytes_sent, bytes_received; /* on the wire, since the session began */
} md_session_stats;

md_session_stats md_session_stats_of(const md_session *session);

#endif
