/* Where to go next on a mission. A post that needs it comes first. Otherwise it is whatever is
 * nearest, give or take, of objectives, keys, items, switches, triggers and the unseen. There is no
 * plan beyond that: a locked door is a wall until it has the key. */
#ifndef MD_BOT_DESTINATIONS_H
#define MD_BOT_DESTINATIONS_H

#include "bot/quest.h"
#include "bot/routes.h"

typedef enum {
    MD_FOR_NOTHING,
    MD_FOR_PLACE,
    MD_FOR_ITEM,
    MD_FOR_SWITCH,
    MD_FOR_ARRIVAL, /* where an objective wants it, or a ward */
    MD_FOR_PREY,    /* a place from which to attack some enemy or prop */
    MD_FOR_QUARRY,  /* the same, for one that an objective names */
    MD_FOR_POST
} md_purpose;

typedef struct {
    md_purpose kind;
    md_spot spot;
    md_vec point;    /* in that cell */
    float cost;      /* of the route there */
    float rank;      /* the cost, and how much farther such a goal is made to seem */
    float worth;     /* of an item */
    uint32_t lever;  /* the fixture of a switch */
    md_body_id risk; /* a quarry to shoot from there, though its blast will reach */
} md_destination;

/* All that goes into the choice. */
typedef struct {
    const md_world *world;
    const md_situation *now;
    const md_glimpse *known;
    const md_chart *chart;
    const md_quest *quest;
    md_routes *routes;
} md_prospects;

/* Leaves the route to it in the survey's `routes`. `post` may be null. */
md_destination md_choose_destination(const md_prospects *survey, const md_bot_call *post,
                                     const md_destination *present);
/* Whether there is still that sort of reason to go there. */
bool md_destination_stands(const md_prospects *survey, const md_bot_call *post,
                           const md_destination *goal);

#endif
