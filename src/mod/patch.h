/* Changing a definition that is still a tree. Records and entries merge, and all else is replaced.
 * Every value keeps its origin, so a fault is reported in the file that brought it. */
#ifndef MD_MOD_PATCH_H
#define MD_MOD_PATCH_H

#include "defs/fields.h"

/* The texts of an MD_VALUE_EDIT. */
#define MD_EDIT_APPEND "append"   /* adds its children to a list */
#define MD_EDIT_WITHOUT "without" /* drops the items that its children name or number */
#define MD_EDIT_UNSET "unset"     /* gives a field its default */

/* Moves the values out of `changes`. What the schema does not know is left for the builder. With
 * `warn`, it warns if it undoes the work of a mod that the changes' own does not depend on. */
void md_patch(md_kind kind, md_value *definition, md_value *changes, bool warn, md_arena *arena,
              md_errors *errors);

#endif
