/* Places to stay at: by a fallen partner, in an area to be held, or by a ward. */
#ifndef MD_BOT_POSTS_H
#define MD_BOT_POSTS_H

#include "bot/quest.h"

/* The post that needs it most, or null. `attending` says whether it is at or bound for one. */
const md_bot_call *md_pressing_post(const md_quest *quest, const md_situation *now,
                                    const md_calls *calls, bool attending);
/* How far from a post's mark it may stand. */
float md_post_radius(const md_bot_call *post);
/* The enemy nearest a ward; null with none, and for other posts. */
const md_sighting *md_threat_to(const md_glimpse *known, const md_bot_call *post);

#endif
