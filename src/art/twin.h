/* Tells which rigs and sounds are as they were in other definitions, so that what was made from
 * them can be kept. */
#ifndef MD_ART_TWIN_H
#define MD_ART_TWIN_H

#include "defs/defs.h"

/* The row of `others` that has the id of this rig or sound, and the same in every field; or 0. */
md_ref md_twin_of(const md_defs *defs, md_kind kind, md_ref ref, const md_defs *others);

#endif
