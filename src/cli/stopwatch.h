/* Timing the thread that runs the simulation, and each phase of its ticks. */
#ifndef MD_CLI_STOPWATCH_H
#define MD_CLI_STOPWATCH_H

#include "sim/stage.h"

/* The processor time that this thread has had. */
double md_thread_milliseconds(void);
/* The most memory that the process has held at once. */
size_t md_peak_memory(void);

#define MD_MAX_PHASES 32

/* Starts as {0}. */
typedef struct {
    struct {
        const char *name;
        double milliseconds; /* in all ticks */
    } phases[MD_MAX_PHASES];
    uint32_t count, next;
    double lap_start, cost_of_reading;
} md_stopwatch;

/* Has the world report to the stopwatch, which must stay where it is. */
void md_stopwatch_attach(md_stopwatch *watch, md_world *world);
/* Call just before each step. */
void md_stopwatch_start(md_stopwatch *watch);

#endif
