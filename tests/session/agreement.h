/* What the tests of sessions expect of a group. */
#ifndef MD_TESTS_SESSION_AGREEMENT_H
#define MD_TESTS_SESSION_AGREEMENT_H

#include "replay/verify.h"
#include "session/group.h"
#include "support/fixture.h"

#define NEARBY ((ether_line){.delay = 0.02})

/* Steps the group until the condition holds, which it must within a simulated minute. */
#define RUN_UNTIL(g, condition)                                    \
    for (double since = (g)->net.now; !(condition); group_step(g)) \
    expect_between("waiting for " #condition, (g)->net.now - since, 0, 60)

/* The base game, loaded once for all of a program's tests. */
md_proposal base_game(const char *mode, uint32_t ticks);
/* For cmocka_run_group_tests(). */
int forget_base_game(void **state);
/* With that many guests, who are called Ann, Bob and Cy, all on such lines. */
group *group_of(const md_proposal *proposal, uint32_t guests, ether_line line);

/* Runs to the end of the game. All who are still there must have had the same inputs, been told of
 * each tick in its turn, and come to the hash of an offline run. */
void expect_agreement(group *g);
/* The member's commands must be on the tape once each and in order, but for a few at its end. */
void expect_commands_kept(const group *g, const member *m, uint32_t most_missing);
void expect_notice(const member *m, const char *part);
void expect_parting(const member *m, md_parting reason);
/* Plays it again, and returns what that came to. */
md_replay_result expect_replay(const char *path, md_finding finding, bool whole);
/* How many turns have that command for that player. */
uint32_t count_commands(const group *g, uint32_t seat, md_command command);

#endif
