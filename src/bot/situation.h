/* What the bot knows without looking: the run, and its own body and belongings. */
#ifndef MD_BOT_SITUATION_H
#define MD_BOT_SITUATION_H

#include "sim/view.h"

#define MD_MOST_STATUSES 16 /* that it notices on one body */

typedef struct {
    md_run_view run;
    md_player_view player;
    md_body_view body;
    float speed;       /* of its walk, on dry ground */
    float wounds;      /* the share of its health that is missing */
    bool shoots;       /* it can use a gun, if it has one */
    bool hunts_by_jaw; /* it can bite, and has nothing to shoot with */
    bool on_mission;   /* there is more to the run than lasting */
} md_situation;

/* Only `run` and `player` are filled in for a player who is not alive. */
md_situation md_situation_of(const md_world *world, uint32_t player, bool on_mission);
/* Whether the run is in a level that can be won, or has doors and switches to work. */
bool md_is_mission(const md_run_view *run);
/* Whether its level is mostly open floor, with nothing to open. */
bool md_is_open_field(const md_run_view *run);
/* Whether any objective of the level, now or later, is to keep such creatures alive. */
bool md_is_ward(const md_situation *now, md_ref creature);
bool md_is_invulnerable(const md_world *world, md_body_id id);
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
