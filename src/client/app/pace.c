#include "client/app/pace.h"

#include "defs/defs.h"

#include <math.h>

#define TICK (1.0 / MD_TICK_RATE)
#define LEAD_IN 0.7
#define LONGEST_FRAME 0.5 /* of a longer one, the rest is not played blind */
#define LEAST_BUDGET (2 * TICK)
/* Shares of time lost. They differ so that the warning does not flicker. */
#define FALLS_BEHIND 0.1
#define RECOVERS 0.03

static void forget_old_losses(md_pace *pace, double elapsed)
{
    double share = pace->due > 0.5 ? pace->lost / pace->due : 0;
    pace->behind = share > (pace->behind ? RECOVERS : FALLS_BEHIND);
    double kept = exp(-fmin(elapsed, LONGEST_FRAME));
    pace->due *= kept;
    pace->lost *= kept;
}

/* The game time still to be left out of a lead-in, during which speed rises steadily from 0. */
static double held_back(double lead_in)
{
    return lead_in * lead_in / (2 * LEAD_IN);
}

void md_pace_begin_frame(md_pace *pace, double elapsed, double drawing)
{
    md_pace_begin_frame_at(pace, elapsed, drawing, 1);
}

void md_pace_begin_frame_at(md_pace *pace, double elapsed, double drawing, double speed)
{
    forget_old_losses(pace, elapsed);
    double played = fmin(elapsed, LONGEST_FRAME);
    pace->due += speed * elapsed;
    pace->lost += speed * (elapsed - played);

    double lead_in = fmax(pace->lead_in - played, 0);
    pace->owed += speed * (played - (held_back(pace->lead_in) - held_back(lead_in)));
    pace->lead_in = lead_in;
    /* A slow renderer leaves many ticks due at once, and must not be the reason for losing any. */
    pace->budget = fmax(LEAST_BUDGET, fmin(drawing, LONGEST_FRAME));
}

bool md_pace_take_tick(md_pace *pace, double spent)
{
    if (pace->owed < TICK)
        return false;
    if (spent >= pace->budget) {
        pace->lost += pace->owed - TICK;
        pace->owed = TICK;
        return false;
    }
    pace->owed -= TICK;
    return true;
}

void md_pace_force_tick(md_pace *pace)
{
    pace->owed = fmod(pace->owed, TICK) + TICK;
}

void md_pace_stand_still(md_pace *pace)
{
    *pace = (md_pace){.owed = TICK};
}

void md_pace_lead_in(md_pace *pace)
{
    *pace = (md_pace){.owed = fmin(pace->owed, TICK), .lead_in = LEAD_IN};
}

float md_pace_alpha(const md_pace *pace)
{
    return (float)fmin(pace->owed / TICK, 1);
}

float md_pace_lead_in_left(const md_pace *pace)
{
    return (float)(pace->lead_in / LEAD_IN);
}

float md_pace_speed(const md_pace *pace)
{
    return pace->behind ? (float)fmax(1 - pace->lost / pace->due, 0) : 1;
}
