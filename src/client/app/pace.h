/* Turns real time into ticks of fixed length, at any frame rate. */
#ifndef MD_CLIENT_APP_PACE_H
#define MD_CLIENT_APP_PACE_H

#include <stdbool.h>

/* Starts as {0}. All times are in seconds. */
typedef struct {
    double owed;    /* game time that no tick has covered yet */
    double lead_in; /* what is left of it */
    double budget;  /* how long this frame's ticks may take */
    /* Game time that was due and that was given up, over roughly the last second. */
    double due, lost;
    bool behind;
} md_pace;

/* `elapsed` is the length of the last frame, and `drawing` the part of it not spent on ticks. */
void md_pace_begin_frame(md_pace *pace, double elapsed, double drawing);
/* The same, for a game that goes at `speed` times the usual. */
void md_pace_begin_frame_at(md_pace *pace, double elapsed, double drawing, double speed);
/* Whether to run another tick in this frame, whose ticks have taken `spent` so far. What does not
 * fit is given up and never caught up with, so the game slows evenly and still takes input. */
bool md_pace_take_tick(md_pace *pace, double spent);
/* Makes one tick due at once. */
void md_pace_force_tick(md_pace *pace);
/* In place of a frame: the latest tick is shown, and the next is due when it goes on. */
void md_pace_stand_still(md_pace *pace);
/* Brings the game from a standstill up to speed over a moment. */
void md_pace_lead_in(md_pace *pace);

/* How far to draw from the previous tick, 0, to the latest, 1. */
float md_pace_alpha(const md_pace *pace);
/* From 1 at the start of a lead-in to 0 at its end. */
float md_pace_lead_in_left(const md_pace *pace);
/* As a share of full speed. Exactly 1 unless the game has been noticeably behind. */
float md_pace_speed(const md_pace *pace);

#endif
