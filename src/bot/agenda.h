/* The bot's errands on a mission: it keeps to a goal and the trail there between plans, and gives
 * up a goal that it cannot get to. */
#ifndef MD_BOT_AGENDA_H
#define MD_BOT_AGENDA_H

#include "bot/destinations.h"
#include "bot/errands.h"

/* All zero is the start. */
typedef struct {
    md_quest quest;
    md_destination goal;
    md_trail trail;
    bool attending; /* a post needed it, when it last planned */
    /* Ticks. */
    uint32_t planned_at;
    uint32_t calm_at;     /* it last had no enemy near, or was where it meant to be */
    uint32_t unstuck_at;  /* it last had no call to get anywhere, or gave up trying */
    uint32_t waiting_for; /* looks for which it has left a switch to a partner */
} md_agenda;

/* Once for each glimpse. */
md_errand md_agenda_errand(md_agenda *agenda, md_chart *chart, md_routes *routes,
                           const md_world *world, const md_situation *now, const md_glimpse *known);

#endif
