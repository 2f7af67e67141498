#include "defs/fields.h"

#include <string.h>

const char *md_defs_id(const md_defs *defs, md_kind kind, md_ref ref)
{
    const char *id;
    memcpy(&id, md_defs_row(defs, kind, ref), sizeof id);
    return id;
}

md_ref md_defs_find(const md_defs *defs, md_kind kind, const char *id)
{
    uint32_t low = 1;
    uint32_t high = defs->count[kind];
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        int order = strcmp(id, md_defs_id(defs, kind, (md_ref)middle));
        if (order == 0)
            return (md_ref)middle;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return 0;
}

const char *md_defs_nearest(const md_defs *defs, md_kind kind, const char *typed)
{
    md_nearest nearest = {.typed = typed};
    md_offer_ids(&nearest, defs, kind);
    return nearest.best;
}

void md_defs_destroy(md_defs *defs)
{
    if (!defs)
        return;
    md_arena_destroy(defs->files);
    md_arena_destroy(defs->arena);
}
