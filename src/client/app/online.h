/* The app's part in online play: a session, and the screens and the match that follow it.
 *
 * While the app is online, md_app_play() and its like only put a run forward for the lobby, and
 * md_app_show_title() leaves. The match is stepped by the session, whatever screen is open. */
#ifndef MD_CLIENT_APP_ONLINE_H
#define MD_CLIENT_APP_ONLINE_H

#include "client/app/app.h"
#include "client/app/witness.h"
#include "net/session.h"
#include "net/wire.h"

#define MD_MAX_ADDRESSES 3

/* All of it is borrowed for the call alone. */
struct md_call {
    bool hosts;
    md_wire_desc wire;
    const char *name; /* null for the one in the settings */
};

/* Whoever shows the ticks. */
typedef struct {
    void *user;
    /* The place in the world that is under the mouse. */
    md_vec (*pointer)(void *user);
    /* Called each time that the world moves on by a tick. */
    void (*show)(void *user, const md_world *world, const md_tidings *tidings);
} md_audience;

struct md_online {
    md_session *session;
    bool hosts, locked;
    /* For a host, those to give to friends. For a guest, the one that was called. */
    char addresses[MD_MAX_ADDRESSES][MD_LONGEST_HOST_NAME + 8];
    uint32_t address_count;
    md_plan plan; /* that a host has put forward */

    /* As the last advance left the session. */
    md_session_phase phase;
    md_lobby lobby;
    md_joining joining;
    bool posed; /* those three were made up for a picture, so it does not advance */

    /* The rest is private. */
    md_app *app;
    md_wire *wire;
    const md_audience *audience; /* during an advance, if they are ready for its ticks */
    md_opening visit;            /* a host's definitions, on their way to md_app_visit() */
    bool stock;                  /* they are those of the base mod alone */
    bool entered;                /* the player is in the fight, or in a menu over it */
    bool parting_told;
    uint32_t pick_wait; /* ticks for which a perk that was picked may still be on its way */
    uint32_t errors_told;
    md_witness witness;
};

/* online.c */
/* Hosts or joins, and opens the lobby; or else tells the player why it cannot. */
void md_online_call(md_app *app, const md_call *call);
/* The same over any link, which must last until the app leaves. */
void md_online_open(md_app *app, bool hosts, md_link link, const char *name);
/* Call in every frame, and with a null `audience` during any long work. `now` is in seconds and
 * never goes back. Like the next, it does nothing if the app is not online. */
void md_online_advance(md_app *app, double now, const md_audience *audience);
/* Settles and ends an online match, and hangs up. It leaves the screens alone. */
void md_online_leave(md_app *app);
/* For a host in the lobby: makes that the next run, or tells the player why it cannot be. */
void md_online_propose(md_app *app, md_plan plan);
/* Closes all else. If the session is over, it goes to where a new one can be started. */
void md_online_show_lobby(md_app *app);
uint32_t md_online_headcount(const md_online *online);

/* online_match.c, for online.c alone. */
/* The session's callbacks. */
md_session_config md_online_config(md_online *online);
/* Shows the progress of joining, and the fight once the local player is in it. */
void md_online_tend_match(md_online *online);

#endif
