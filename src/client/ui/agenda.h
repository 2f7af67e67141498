/* The objectives that the HUD lists: those of the moment, and those that have only just gone. */
#ifndef MD_CLIENT_UI_AGENDA_H
#define MD_CLIENT_UI_AGENDA_H

#include "sim/view.h"

#define MD_MAX_TASKS 4
#define MD_TASK_LINGER 0.75f /* seconds */

typedef struct {
    md_objective_view objective;
    float age;  /* seconds */
    float gone; /* seconds since it ended; 0 while it lasts */
    bool met;   /* it was ended by a rule, and did not just run out */
} md_task;

/* Starts as {0} for each run. */
typedef struct {
    md_task tasks[MD_MAX_TASKS]; /* the oldest first */
    uint32_t count;
} md_hud_agenda;

/* Call after every tick. */
void md_agenda_observe(md_hud_agenda *agenda, const md_world *world);

#endif
