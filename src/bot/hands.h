/* Aiming, firing and throwing. */
#ifndef MD_BOT_HANDS_H
#define MD_BOT_HANDS_H

#include "bot/glimpse.h"

typedef struct {
    md_vec crosshair;    /* from its body */
    md_vec slip;         /* the present error of its aim, as a turn */
    md_sighting target;  /* as it was in the glimpse, if it has a name */
    bool lobbing;        /* the target is for a grenade */
    uint32_t next_throw; /* the first tick at which it would throw again */
} md_hands;

/* Once for each glimpse. `obstacle` is shot at, if it has a name, when there is no enemy to. */
void md_hands_choose_target(md_hands *hands, const md_world *world, const md_situation *now,
                            const md_glimpse *known, const md_sighting *obstacle);
/* Once a tick. Sets the input's aim, and adds to its buttons. */
void md_hands_work(md_hands *hands, const md_world *world, const md_situation *now,
                   const md_glimpse *known, md_input *input);

#endif
