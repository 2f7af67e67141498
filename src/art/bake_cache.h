/* Keeps a rig's baked images on disk: one file for each id, replaced when the rig changes. */
#ifndef MD_ART_BAKE_CACHE_H
#define MD_ART_BAKE_CACHE_H

#include "art/bake.h"

/* False, with the images left empty, if the file is missing, stale or damaged. */
bool md_bake_cache_read(const char *folder, const md_rig_def *rig, md_image *images,
                        uint32_t count);
/* Replaces the file atomically. If it cannot, the rig is simply baked again next time. */
void md_bake_cache_write(const char *folder, const md_rig_def *rig, const md_image *images,
                         uint32_t count);

#endif
