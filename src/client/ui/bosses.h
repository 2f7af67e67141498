/* Which creatures get a health bar on the HUD. */
#ifndef MD_CLIENT_UI_BOSSES_H
#define MD_CLIENT_UI_BOSSES_H

#include "sim/view.h"

#define MD_MAX_BOSS_BARS 3

typedef struct {
    md_body_id ids[MD_MAX_BOSS_BARS];
    uint32_t count;
} md_bosses;

/* The nearest to `from`, in the order of their ids, so that bars do not swap as bodies move. */
md_bosses md_bosses_near(const md_world *world, md_vec from);
/* Call it after each tick. In a great crowd it looks only every so often, so that its cost does not
 * grow with the crowd: one that it lists may have died since. */
void md_bosses_observe(md_bosses *bosses, const md_world *world, md_vec from);

#endif
