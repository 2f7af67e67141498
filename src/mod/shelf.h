/* The files that definitions name. Each is read once, however many name it. */
#ifndef MD_MOD_SHELF_H
#define MD_MOD_SHELF_H

#include "defs/value.h"
#include "mod/package.h"

/* Borrows `package`, which is null for inline Lua, and lives in `arena`. */
md_shelf *md_shelf_create(const md_package *package, md_arena *arena, md_errors *errors);
/* The package that the value was written in, or null. */
const md_package *md_writer_of(const md_value *value);

#endif
