/* What the schema makes of a definition that is still as it was written. */
#ifndef MD_MOD_WRITTEN_H
#define MD_MOD_WRITTEN_H

#include "defs/fields.h"

#define MD_VERB_KEY "verb" /* names an action's verb, wherever that is shown as a table */

/* As md_field_named(), but a definition also has its `numbers`. Accepts a null record. */
const md_field *md_written_field(const md_record *record, const char *name);
/* The fields that one value of `field` has: an action's go by its verb. Null if it has none, and
 * for a null field unless it is an action. */
const md_record *md_record_of(const md_value *value, const md_field *field);
/* One step of a path: a name, or in a list a position from 1. Null if there is no such child. */
const md_value *md_child_at_step(const md_value *parent, const char *step);

#endif
