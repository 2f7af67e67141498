/* Definitions for people and programs to read: every field, with formulas as Lua text. */
#ifndef MD_MOD_DUMP_H
#define MD_MOD_DUMP_H

#include "defs/defs.h"
#include "defs/value.h"

#include <stdio.h>

/* {kind: {id: {field: value}}}. An action is an object with a "verb"; no reference is null. */
void md_dump_json(const md_defs *defs, FILE *out);
/* One value in the same way, on one line. It need not have been checked. */
const char *md_dump_value(const md_value *value, md_arena *arena);

#endif
