/* A peer's two times, in ticks: the clock, by which its inputs are stamped, and the time that is
 * shown. All peers keep their clocks with the host's. The gap between the two is the input delay,
 * which is each peer's own affair: as small as the prediction that it can afford allows. */
#ifndef MD_NET_SESSION_TEMPO_H
#define MD_NET_SESSION_TEMPO_H

#include <stdint.h>

/* The furthest that a clock runs ahead of the true turns. */
#define MD_MOST_LEAD 120

/* Starts as {0}. Neither time ever goes back. */
typedef struct {
    double clock, shown;
    double error;   /* by how much the host's clock is ahead, smoothed */
    double passed;  /* on the clock, since the time shown last moved */
    double surplus; /* of delay, still to be shed */
    double least_slack, next_review;
} md_tempo;

/* Moves the clock. `known` is how many true turns there are. */
void md_tempo_pass(md_tempo *tempo, double seconds, uint32_t known);
/* Takes note of what the host's clock reads now. */
void md_tempo_compare(md_tempo *tempo, double hosts_clock, uint32_t known);
/* Moves the time shown, and returns its tick. `tick_cost` is in seconds. */
uint32_t md_tempo_show(md_tempo *tempo, uint32_t known, double tick_cost);

#endif
