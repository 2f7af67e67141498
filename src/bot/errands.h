/* What the bot is after, beside staying alive. In an arena that is the best pickup in sight, or
 * something to bite; agenda.h has the rest. */
#ifndef MD_BOT_ERRANDS_H
#define MD_BOT_ERRANDS_H

#include "bot/routes.h"

#define MD_FAINT 0.75f /* with such wounds it bites no more */

/* Somewhere to stay. */
typedef struct {
    md_vec centre;
    float radius;
    md_ref area; /* if there is one, it is that and not the circle */
} md_post;

typedef struct {
    md_vec way; /* a unit vector, or zero */
    float urge; /* 1 for an ordinary bonus at its feet; 0 with no errand */
    md_post post;
    float duty;           /* what it costs to leave the post; 0 with none */
    bool fearless;        /* it is out to bite */
    bool roaming;         /* it has nowhere to get to */
    bool press;           /* it has come to a switch */
    md_sighting obstacle; /* a prop to shoot out of the way, if it has a name */
} md_errand;

md_errand md_arena_errand(md_routes *routes, const md_chart *chart, const md_situation *now,
                          const md_glimpse *known);
md_errand md_errand_along(const md_chart *chart, const md_situation *now, const md_leg *leg,
                          float urge);
/* Straight at the nearest enemy; no errand if something is in the way. */
md_errand md_errand_to_bite(const md_chart *chart, const md_situation *now,
                            const md_glimpse *known);
/* The urge toward an item at that distance along a route. */
float md_draw_of(float worth, float distance);

#endif
