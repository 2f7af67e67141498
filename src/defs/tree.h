/* From a tree of values to definitions, and back. */
#ifndef MD_DEFS_TREE_H
#define MD_DEFS_TREE_H

#include "defs/defs.h"
#include "defs/value.h"

#define MD_MAX_LIST 4096       /* items of a list that has no limit of its own */
#define MD_MAX_NESTING 24      /* actions and records inside one another */
#define MD_MAX_FORMULA_OPS 512 /* numbers, names and operations in one formula */
#define MD_MAX_TEXT 4096       /* bytes */
#define MD_MAX_DEFS_MEGABYTES 32

typedef enum {
    MD_DEFS_GAMEPLAY, /* what a run's result depends on: no looks, sounds, names or texts */
    MD_DEFS_ALL
} md_defs_part;

/* The only way to make definitions, so whatever their source they pass the same checks. Reports
 * every fault that it finds, and then gives null. The result borrows nothing from the tree. */
md_defs *md_defs_build(const md_value *root, md_defs_part part, md_errors *errors);

/* Builds an action, or a list of them, that belongs to no definition, in memory that `defs` owns.
 * False after an error. */
bool md_defs_build_actions(md_defs *defs, const md_value *value, md_actions *actions,
                           md_errors *errors);

/* A tree that builds the same definitions, with every field written. It borrows their texts. */
md_value *md_defs_export(const md_defs *defs, md_defs_part part, md_arena *arena);
md_value *md_defs_export_one(const md_defs *defs, md_kind kind, md_ref ref, md_arena *arena);
/* What a tree of the form {kind: {id: value}} holds for each row of one kind, or null. */
const md_value **md_values_by_row(const md_value *root, const md_defs *defs, md_kind kind,
                                  md_arena *arena);

#endif
