/* The lists that the sandbox offers. */
#ifndef MD_CLIENT_DEV_CATALOGUE_H
#define MD_CLIENT_DEV_CATALOGUE_H

#include "mod/reloader.h"
#include "sim/types.h"

typedef struct {
    md_cause what;
    md_touch touch;
} md_listed;

/* Starts as {0}; free(items) when done. */
typedef struct {
    md_listed *items;
    uint32_t count;
} md_catalogue;

/* Lists those of `kinds`, which end with MD_KIND_NONE, that have each word of `filter` in their
 * kind, id or name, in either case. What mods have added comes first, then what they have patched,
 * each by kind and then by id. `touches` is for `defs`, or all null. */
void md_catalogue_fill(md_catalogue *catalogue, const md_defs *defs, const md_touches *touches,
                       const md_kind *kinds, const char *filter);

#endif
