#include "net/session/tempo.h"

#include "net/session/timeline.h"

#include <math.h>

#define LONGEST_FRAME 0.25
/* A clock that is a tick off runs this much faster or slower, until it is not. */
#define NUDGE 0.01
#define JUMP_TICKS 20.0
/* What a frame can spare to run ticks again. */
#define ROLLBACK_SECONDS 0.006
#define ALMOST_A_TICK 0.999

static double furthest_clock(uint32_t known)
{
    return md_min_u32(known + MD_MOST_LEAD, MD_LONGEST_TAPE);
}

void md_tempo_pass(md_tempo *tempo, double seconds, uint32_t known)
{
    double ticks = fmin(seconds, LONGEST_FRAME) * MD_TICK_RATE;
    double nudge = ticks * fmax(tempo->error * NUDGE, -1.0);
    double clock = fmin(tempo->clock + ticks + nudge, furthest_clock(known));
    tempo->error -= nudge;
    tempo->passed += clock - tempo->clock;
    tempo->clock = clock;
}

void md_tempo_compare(md_tempo *tempo, double hosts_clock, uint32_t known)
{
    double error = fmin(hosts_clock, furthest_clock(known)) - tempo->clock;
    if (error < JUMP_TICKS) {
        tempo->error += (error - tempo->error) / 16.0;
        return;
    }
    tempo->clock += error;
    tempo->passed += error;
    tempo->error = 0.0;
}

/* Predicting one tick costs a copy and two runs, to save too little delay to feel. */
static uint32_t affordable_ticks(double tick_cost)
{
    double ticks = ROLLBACK_SECONDS / fmax(tick_cost, 1e-9) - 1.0;
    return ticks < 2.0 ? 0 : (uint32_t)fmin(ticks, MD_MOST_PREDICTED);
}

/* Delay is taken on at once when turns are late, and what a whole second did not need is shed. */
static void review(md_tempo *tempo, double slack)
{
    tempo->least_slack = fmin(tempo->least_slack, slack);
    if (tempo->clock < tempo->next_review)
        return;
    tempo->surplus = fmax(tempo->least_slack - 1.0, 0.0);
    tempo->least_slack = slack;
    tempo->next_review = tempo->clock + MD_TICK_RATE;
}

uint32_t md_tempo_show(md_tempo *tempo, uint32_t known, double tick_cost)
{
    double limit = known + affordable_ticks(tick_cost) + ALMOST_A_TICK;
    double hurry = 0.05 + tempo->surplus / MD_TICK_RATE;
    double shed = fmin(tempo->surplus, tempo->passed * hurry);
    double wanted = fmin(tempo->shown + tempo->passed + shed, tempo->clock);
    tempo->shown = fmax(tempo->shown, fmin(wanted, limit));
    tempo->surplus -= shed;
    tempo->passed = 0.0;
    review(tempo, limit - tempo->shown);
    return (uint32_t)tempo->shown;
}
