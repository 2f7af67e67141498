/* Content that no run can ever meet, which is nearly always a slip. */
#ifndef MD_MOD_UNUSED_H
#define MD_MOD_UNUSED_H

#include "defs/defs.h"
#include "defs/value.h"

/* Adds a warning for each. `root` is the tree that the definitions were built from. */
void md_warn_of_unused(const md_defs *defs, const md_value *root, md_errors *errors);

#endif
