/* The run in progress, with all that follows it: its pace, its report and its ledger. */
#ifndef MD_CLIENT_APP_MATCH_H
#define MD_CLIENT_APP_MATCH_H

#include "client/app/checkpoint.h"
#include "client/app/pace.h"
#include "client/app/recording.h"
#include "client/app/report.h"
#include "client/input/seats.h"
#include "client/ui/survey.h"
#include "net/session.h"
#include "profile/ledger.h"
#include "profile/progress.h"
#include "run/run.h"

#define MD_AFTERMATH_TICKS (3 * MD_TICK_RATE / 2)

/* What to play. */
typedef struct {
    md_setup setup;
    uint32_t people;   /* the first players, whom the seats drive. Bots play the rest */
    uint32_t partners; /* a bit for each player whom a bot plays beside a person */
    md_bot_kind bot;
    md_day day;    /* of a daily run; otherwise empty */
    bool practice; /* it is recorded, but never ranked or counted, and unlocks nothing */
} md_plan;

typedef struct {
    md_plan plan;
    md_run *run;
    md_session *session;  /* in place of `run`, online. Borrowed */
    md_run_view standing; /* stops changing when the run ends, though the world goes on */
    md_pace pace;
    md_report report;
    md_survey survey;
    md_ledger *ledger;
    md_recording *recording;       /* may be null */
    md_checkpointer *checkpointer; /* null unless the run can be suspended */
    uint32_t stand_ins; /* a bit for each seat that a bot fills until somebody takes it */
    uint32_t picks[MD_MAX_PLAYERS]; /* the card, from 1, that a player's next input takes; else 0 */
    uint32_t picker;                /* whose pick the last tick carried, or MD_NOBODY */
    bool picking;                   /* online: a pick has been sent, and not yet run */
    bool spurious;                  /* online: its result is not this player's, or may be false */
    uint32_t aftermath;             /* ticks since the run ended */

    /* Set when it is entered in the profile, or is suspended, which gives it no score. */
    bool settled;
    char replay[MD_FILE_NAME_SIZE]; /* its name in the archive, or empty */
    md_score score;
    uint32_t rank;       /* from 1, or 0 if it keeps no score */
    md_rewards unlocked; /* by winning it */
} md_match;

/* Borrows `defs`. `mods` is as for md_ledger_create(). Null if out of memory. */
md_match *md_match_create(const md_defs *defs, const md_plan *plan, const char *mods);
/* The same for the run of a recording. It follows md_match_repeat() until md_match_seat(). */
md_match *md_match_create_unseated(const md_defs *defs, const md_setup *setup,
                                   const md_replay_label *label);
void md_match_repeat(md_match *match, const md_turn *turn);
/* Bots take the seats that the label gave them. */
void md_match_seat(md_match *match, uint32_t people);
/* For the game that the session has just begun. Give its confirmed ticks to md_match_watch(). */
md_match *md_match_follow(md_session *session, const char *mods);
void md_match_watch(md_match *match, const md_world *world);
/* Takes the standing from the certain world, for those that it watched may have gone astray. */
void md_match_correct(md_match *match);
/* Accepts null. */
void md_match_destroy(md_match *match);

/* The one to show. Online it is a guess, and not always the same object. */
static inline const md_world *md_match_world(const md_match *match)
{
    return match->session ? md_session_world(match->session) : md_run_world(match->run);
}

/* The one that scores and statistics follow. */
static inline const md_world *md_match_certain_world(const md_match *match)
{
    return match->session ? md_session_confirmed_world(match->session) : md_run_world(match->run);
}

/* How far to draw from the previous tick, 0, to the latest, 1. */
static inline float md_match_alpha(const md_match *match)
{
    return match->session ? md_session_alpha(match->session) : md_pace_alpha(&match->pace);
}

static inline bool md_match_has_ended(const md_match *match)
{
    return match->standing.outcome != MD_RUNNING;
}

/* `pointer` is the place in the world that is under the mouse. */
md_input md_match_input(md_match *match, md_seats *seats, uint32_t player, md_vec pointer);
void md_match_step(md_match *match, md_seats *seats, md_vec pointer);
/* Whether it has ended, and the world has gone on for long enough to show how. */
bool md_match_is_over(const md_match *match);
/* It heads its table, with a score above nothing. */
bool md_match_is_record(const md_match *match);
/* Whether its players can come by any. */
bool md_match_has_perks(const md_match *match);

/* How many perks that player can choose among now. */
uint32_t md_match_cards(const md_match *match, uint32_t player);
/* The next tick, which is due at once, carries the pick. `card` is from 0. */
void md_match_pick(md_match *match, uint32_t player, uint32_t card);

/* Enters it, as it stands, in the statistics, the scores and the campaign. Only the first call does
 * anything. */
void md_match_settle(md_match *match, md_profile *profile, const char *name);

/* match_state.c */
/* Its report, ledger, survey and world, for another match of the same run in the same build. */
void md_match_write(const md_match *match, md_bytes *out);
/* Trusts nothing. After a failure the match is only fit to be destroyed. */
bool md_match_read(md_match *match, md_reader *in);
/* Has its checkpointer save it. */
void md_match_checkpoint(md_match *match);
/* Makes its world a copy of one of the same run. False if out of memory. */
bool md_match_jump(md_match *match, const md_world *to);

#endif
