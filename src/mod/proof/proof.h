/* The proof that levels can be finished. docs/level_checks.md says what it takes for granted. */
#ifndef MD_MOD_PROOF_PROOF_H
#define MD_MOD_PROOF_PROOF_H

#include "defs/defs.h"
#include "defs/value.h"

/* Adds an error for whatever keeps a level from being finished or spawns in a wall, and a warning
 * for what only may. `root` is the tree that the definitions were built from. */
void md_prove_levels(const md_defs *defs, const md_value *root, md_errors *errors);

#endif
