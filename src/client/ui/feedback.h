/* What the HUD remembers from tick to tick: recent wounds, kills and news. It runs on ticks, so it
 * stands still in a pause and is the same in every screenshot of a run. */
#ifndef MD_CLIENT_UI_FEEDBACK_H
#define MD_CLIENT_UI_FEEDBACK_H

#include "sim/view.h"

#define MD_MAX_NOTICES 3
#define MD_NOTICE_SECONDS 2.6f
#define MD_NOTICE_ARRIVAL 0.2f /* the seconds that one takes to slide in */

typedef enum {
    MD_NOTICE_GAIN,   /* of the item, weapon or perk in `about` */
    MD_NOTICE_LEVEL,  /* `level` has been reached */
    MD_NOTICE_SECRET, /* one has been found */
    MD_NOTICE_LOCKED  /* for want of the key in `about` */
} md_notice_kind;

typedef struct {
    md_notice_kind kind;
    md_cause about;
    uint32_t level;
    float age; /* seconds */
} md_notice;

/* Starts as {0} for each run. */
typedef struct {
    float health;      /* as a share of the most, like the trail */
    float trail;       /* where health stood before the latest wounds; never below it */
    float trail_wait;  /* seconds until the trail starts to shrink */
    float wound;       /* 1 when just hurt, fading to 0 */
    md_vec wound_from; /* the way to the attacker: a unit vector, or zero */
    float lost;        /* health, in the wounds that are still showing */
    float hit;         /* 1 when the player has just hurt something, fading to 0 */
    float kill;        /* 1 when the player has just killed, fading to 0 */
    md_notice notices[MD_MAX_NOTICES]; /* newest first */
    uint32_t notice_count;
} md_feedback;

/* Call after every tick, with the body of the player whose HUD it is. */
void md_feedback_observe(md_feedback *feedback, const md_body_view *player, md_events events);

#endif
