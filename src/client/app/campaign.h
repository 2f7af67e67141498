/* The order of a mode's missions, which comes from the chapters in the definitions. */
#ifndef MD_CLIENT_APP_CAMPAIGN_H
#define MD_CLIENT_APP_CAMPAIGN_H

#include "profile/progress.h"

#define MD_MAX_MISSIONS 256

typedef struct {
    md_ref level;
    md_ref chapter; /* 0 for a level of the mode that is in none. Those come last */
} md_mission;

/* It has no missions unless the mode has a chapter. */
typedef struct {
    md_mission missions[MD_MAX_MISSIONS];
    uint32_t count;
} md_campaign;

md_campaign md_campaign_of(const md_defs *defs, md_ref mode);
/* The mode under which the menus list a level. It may be played in another, its own. */
md_ref md_campaign_mode(const md_defs *defs, md_ref level);
/* Its place in the order; `count` if it is not there. */
uint32_t md_campaign_find(const md_campaign *campaign, md_ref level);
/* The mission that follows that level in the chapters, or 0. */
md_ref md_campaign_next(const md_campaign *campaign, md_ref level);
/* One is open once it, or the one before it, is won. The first, and those of no chapter, always
 * are.
 */
bool md_campaign_is_open(const md_campaign *campaign, uint32_t index, const md_profile *profile,
                         const md_defs *defs);

static inline bool md_is_mission(const md_defs *defs, md_ref level)
{
    return defs->levels[level].objectives.count > 0;
}

#endif
