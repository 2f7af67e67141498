/* Keeps baked poses on disk, each in a compressed file of its own. A pose is stored with a digest
 * of its key and its bytes, so whatever is stale, damaged or half written is simply not found, and
 * processes need no lock. */
#ifndef MD_ART_BAKE_CACHE_H
#define MD_ART_BAKE_CACHE_H

#include "art/image.h"

typedef struct {
    const char *folder, *rig;
    uint32_t pose; /* its number among the rig's */
    bool coarse;
    uint64_t key;
    size_t texels;
} md_cache_entry;

/* False, with `texels` spoilt, if it is not there. */
bool md_bake_cache_read(const md_cache_entry *entry, md_texel *texels);
/* If it cannot, the pose is baked again next time. */
void md_bake_cache_write(const md_cache_entry *entry, const md_texel *texels);

#endif
