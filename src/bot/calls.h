/* What a mission asks of the bot just now: the objectives and fallen partners that the HUD points
 * to, on the screen or off it. */
#ifndef MD_BOT_CALLS_H
#define MD_BOT_CALLS_H

#include "bot/sighting.h"

#define MD_MOST_OBJECTIVES 16
#define MD_MOST_CALLS 32

typedef enum {
    MD_CALL_FETCH,
    MD_CALL_PRESS,
    MD_CALL_REACH,
    MD_CALL_LEAD, /* to where a ward is bound */
    MD_CALL_HUNT, /* one of many to kill */
    MD_CALL_SLAY,
    /* The rest are posts to stay at. */
    MD_CALL_GUARD,
    MD_CALL_HOLD,
    MD_CALL_RESCUE
} md_call_kind;

typedef struct {
    md_call_kind kind;
    md_sighting mark;
    md_ref area;      /* if the mark stands for one, any cell of it will do */
    uint32_t fixture; /* the patch of it at the mark */
    bool optional;    /* a ward that the mission can be won without */
    /* Of a body. */
    float health;
    md_journey_def journey;
} md_bot_call;

typedef struct {
    md_bot_call items[MD_MOST_CALLS];
    uint32_t count;
    bool lasting;        /* some objective is met by letting time pass */
    bool busy;           /* some objective needs it to go elsewhere than to a post */
    bool hurried;        /* and time is running out for that one */
    uint32_t stage;      /* changes when the objectives do */
    float done;          /* changes when one of them comes along */
    float quarry_health; /* of all that are to be slain */
} md_calls;

void md_calls_read(md_calls *calls, const md_world *world, const md_situation *now);
/* The call of that kind about that body, or null. */
const md_bot_call *md_calls_naming(const md_calls *calls, md_call_kind kind, md_body_id body);
/* The nearest of a kind that is not optional, or null. */
const md_bot_call *md_calls_nearest(const md_calls *calls, md_call_kind kind);

/* Whether it has only to last. */
static inline bool md_calls_for_patience(const md_calls *calls)
{
    return calls->lasting && !calls->busy;
}

#endif
