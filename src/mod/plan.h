/* Which mods load, and in what order. */
#ifndef MD_MOD_PLAN_H
#define MD_MOD_PLAN_H

#include "mod/mod.h"
#include "mod/package.h"

/* Open packages, each after all that it depends on and otherwise as they were listed. */
typedef struct {
    md_package *packages;
    uint32_t count;
} md_load_plan;

/* The plan lives in `arena`. Close it whether or not this succeeds. */
bool md_load_plan_make(md_load_plan *plan, const md_mod_list *mods, md_arena *arena,
                       md_errors *errors);
void md_load_plan_close(md_load_plan *plan);

/* These give null if it is not among the mods. */
md_package *md_package_at(const md_load_plan *plan, const char *path);
md_package *md_package_named(const md_load_plan *plan, const char *id);

/* order.c: checks what the packages need of each other, and sorts them. */
bool md_load_plan_order(md_load_plan *plan, md_arena *arena, md_errors *errors);

#endif
