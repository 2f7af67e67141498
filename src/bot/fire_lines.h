/* Where the bot may shoot. */
#ifndef MD_BOT_FIRE_LINES_H
#define MD_BOT_FIRE_LINES_H

#include "bot/glimpse.h"

#define MD_FOOTING 12.0f /* how exactly it can take its stand */

/* Whether a shot along `line` meets no wall, nothing that must be spared or cannot be broken, and
 * no prop that would burst on the shooter or on a ward. The body that it is `meant` for is no
 * objection. */
bool md_line_is_clear(const md_world *world, const md_situation *now, const md_glimpse *known,
                      md_vec from, md_vec line, uint32_t meant);
/* The same at a body, from anywhere within MD_FOOTING of a point. */
bool md_commands(const md_world *world, const md_situation *now, const md_glimpse *known,
                 md_vec from, const md_sighting *target);
/* Whether a blast there would reach a body that it must protect. */
bool md_endangers_ward(const md_glimpse *known, md_vec centre, float radius);
/* Whether a prop's death, with the others that it sets off, would leave it and its friends be. */
bool md_bursts_safely(const md_situation *now, const md_glimpse *known, const md_sighting *prop);

#endif
