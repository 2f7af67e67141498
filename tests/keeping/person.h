/* Somebody who plays through the app, and whose every press follows from the tick. So a run that is
 * broken off and taken up again must come out as one that is not. For an APP_TEST(). */
#ifndef MD_TESTS_KEEPING_PERSON_H
#define MD_TESTS_KEEPING_PERSON_H

#include "menus/driver.h"
#include "profile/disk.h"

#define TO_THE_END UINT32_MAX

/* Loads the base mod and then `lua`, for the games that follow. */
void install(const char *lua);
extern md_app_desc installed;
/* Starts the game anew: at the title, or in a run of that mode. One that is open quits first. */
void open_game(const char *mode);
void close_game(void);

/* Until that tick, or the end of the run. */
void play_to(uint32_t tick);
uint32_t tick_now(void);
uint64_t hash_now(void);
/* By the pause screen. */
void leave_by(const char *button);
/* Runs frames for as long as a run is being brought back. */
void await_continue(void);
/* From the title to the pause screen, or to the results if the run is over. */
void continue_run(void);

uint32_t count_replays(md_archive_part part);
/* The one that was changed last. */
md_archive_entry latest_replay(md_archive_part part);
double runs_entered(void);
/* Plays it from tick 0, and fails the test unless it is true. */
md_replay_summary verified(const char *path);
/* The same for the latest finished one. */
md_replay_summary latest_verified(void);

/* All that a run leaves behind. */
typedef struct {
    uint64_t hash;
    uint32_t ticks, score;
    double statistics[6];
} legacy;

/* Of the only run in the profile. */
legacy legacy_now(void);
void expect_legacy(legacy want);
/* That of a run of Survival that is played straight through, in another home. It fills `report`
 * unless that is null. */
legacy played_straight(md_report *report);

#endif
