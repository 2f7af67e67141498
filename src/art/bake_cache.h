/* Keeps baked poses on disk: one file for each rig, in which each pose has its own place. A pose is
 * stored with a digest of its key and its texels, so whatever is stale, damaged or half written is
 * simply not found, and processes need no lock. */
#ifndef MD_ART_BAKE_CACHE_H
#define MD_ART_BAKE_CACHE_H

#include "art/image.h"

typedef struct {
    const char *folder, *rig;
    uint64_t offset; /* in the rig's file */
    uint64_t key;
    size_t texels;
} md_cache_entry;

/* The bytes that an entry takes in its file. */
static inline uint64_t md_cache_entry_size(size_t texels)
{
    return sizeof(uint64_t) + texels * sizeof(md_texel);
}

/* False, with `texels` spoilt, if it is not there. */
bool md_bake_cache_read(const md_cache_entry *entry, md_texel *texels);
/* If it cannot, the pose is baked again next time. */
void md_bake_cache_write(const md_cache_entry *entry, const md_texel *texels);

#endif
