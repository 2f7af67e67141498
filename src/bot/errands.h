/* What the bot is after, beside staying alive. In an arena that is the best pickup in sight. In a
 * built level it is whatever is nearest of keys, items, switches, triggers and the unseen, and then
 * the exit. It has no plan: a locked door is a wall until it happens to have the key. */
#ifndef MD_BOT_ERRANDS_H
#define MD_BOT_ERRANDS_H

#include "bot/routes.h"

typedef struct {
    md_vec way;           /* a unit vector, or zero */
    float urge;           /* 1 for an ordinary bonus at its feet; 0 with no errand */
    bool fearless;        /* it is out to bite */
    bool press;           /* it has come to a switch */
    md_sighting obstacle; /* a prop to shoot out of the way, if it has a name */
} md_errand;

/* Its progress through a level. All zero is the start. */
typedef struct {
    bool tried[MD_MAX_FIXTURES + 1]; /* switches pressed, and triggers entered */
    md_spot goal;
    uint32_t goal_since; /* a tick, as is the next */
    uint32_t resting_until;
    bool rechecked; /* it ran out of errands, and has gone to see whether a way has opened */
    md_routes routes;
} md_quest;

/* Whether the run is in a level that has more to it than surviving. */
bool md_is_built_level(const md_run_view *run);
md_errand md_next_errand(md_quest *quest, md_chart *chart, const md_situation *now,
                         const md_glimpse *known);

#endif
