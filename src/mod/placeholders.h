/* Fills `{stats.speed|change}` and the like in each `text` from the finished definitions, so that
 * a card shows the numbers that apply, whatever has been patched. */
#ifndef MD_MOD_PLACEHOLDERS_H
#define MD_MOD_PLACEHOLDERS_H

#include "defs/tree.h"

/* `root` is the tree that `defs` was built from, and `numbers` what md_apply_numbers() took out. */
void md_fill_placeholders(md_defs *defs, const md_value *root, const md_value *numbers,
                          md_errors *errors);

#endif
