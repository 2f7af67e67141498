/* What the bot knows without looking: the run, and its own body and belongings. */
#ifndef MD_BOT_SITUATION_H
#define MD_BOT_SITUATION_H

#include "sim/view.h"

typedef struct {
    md_run_view run;
    md_player_view player;
    md_body_view body;
    float speed;       /* of its walk, on dry ground */
    float wounds;      /* the share of its health that is missing */
    bool shoots;       /* it can use a gun, if it has one */
    bool hunts_by_jaw; /* it can bite, and has nothing to shoot with */
} md_situation;

/* Only `run` and `player` are filled in for a player who is not alive. */
md_situation md_situation_of(const md_world *world, uint32_t player);
/* True also for no key at all. */
bool md_holds_key(const md_situation *now, md_ref key);

static inline bool md_has_rounds(const md_gun_view *gun)
{
    return gun->weapon && (gun->rounds > 0.0f || gun->reserve != 0.0f);
}

static inline float md_seconds_since(const md_situation *now, uint32_t tick)
{
    return (float)(now->run.tick - tick) * MD_TICK_SECONDS;
}

#endif
