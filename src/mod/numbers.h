/* A definition's `numbers`: named figures that its fields read as `own.NAME` and its text shows, so
 * that one patch changes both. They are worked into the tree, and the builder never sees them. */
#ifndef MD_MOD_NUMBERS_H
#define MD_MOD_NUMBERS_H

#include "defs/tree.h"

#define MD_NUMBERS_FIELD "numbers"
#define MD_OWN_WORD "own"
#define MD_MAX_NUMBERS 64 /* in one definition */

/* Puts each number where it is read, and takes the tables out of `root`. Gives them as a tree of
 * their own, {kind: {id: {name: number}}}. */
md_value *md_apply_numbers(md_value *root, md_arena *arena, md_errors *errors);

#endif
