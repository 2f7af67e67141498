/* Changing a definition that is still a tree. Records and entries merge, and all else is replaced.
 * Every value keeps its origin, so a fault is reported in the file that brought it. */
#ifndef MD_MOD_PATCH_H
#define MD_MOD_PATCH_H

#include "defs/fields.h"

/* The texts of an MD_VALUE_EDIT. */
#define MD_EDIT_APPEND "append"   /* adds its children to a list */
#define MD_EDIT_WITHOUT "without" /* drops the item that each of its children picks */
#define MD_EDIT_CHANGE "change"   /* patches the item that its first child picks with its second */
#define MD_EDIT_UNSET "unset"     /* gives a field its default */

typedef struct {
    md_kind kind;
    md_value *definition;
    /* An `unset` leaves nothing in the definition, so it is kept in this table, by its path. Give
     * the same one with each patch of a definition, or null for no warnings. */
    md_value *unsets;
    md_arena *arena;
    md_errors *errors;
    /* Told of the work of searching. It need not return. */
    void (*spend)(void *user, double steps);
    void *user;
} md_patch_target;

/* Moves the values out of `changes`. What the schema does not know is left for the builder. It
 * warns if it undoes the work of a mod that the changes' own does not depend on. */
void md_patch(const md_patch_target *target, md_value *changes);

#endif
