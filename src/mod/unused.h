/* Content that no run can ever meet, which is nearly always a slip. */
#ifndef MD_MOD_UNUSED_H
#define MD_MOD_UNUSED_H

#include "defs/defs.h"
#include "defs/value.h"
#include "mod/plan.h"

/* Adds a warning for each, but for those of a mod that another in `plan` builds on, and is free to
 * retire. `root` is the tree that the definitions were built from. */
void md_warn_of_unused(const md_defs *defs, const md_value *root, const md_load_plan *plan,
                       md_errors *errors);

#endif
