/* The short way to write a level's legend:
 *
 *     { ["#"] = "wall", z = { creature = "x" } }    for    { { sign = "#", tile = "wall" }, ... }
 *
 * Lua's tables keep no order, so "." is made the first entry, whose tile the others default to. */
#ifndef MD_MOD_LEGEND_H
#define MD_MOD_LEGEND_H

#include "defs/value.h"

/* Rewrites a legend, or an `append` to one, in place. Accepts null, and any other value. */
void md_expand_legend(md_value *legend, const char *level, md_arena *arena, md_errors *errors);

#endif
