/* Gets the images of many rigs: from the cache where it has them, else baked on every core. */
#ifndef MD_ART_SHEETS_H
#define MD_ART_SHEETS_H

#include "art/bake.h"

/* All the images of a rig. That of a pose and variant is at pose * variants + variant. */
typedef struct {
    const md_rig_def *rig;
    uint32_t poses, variants;
    md_image *images;
    bool baked; /* and not read from the cache */
} md_sheet;

typedef struct {
    const char *cache; /* an existing folder, or null */
    /* Called on the caller's thread, with 0 to 1, while there is baking to do. May be null. */
    void (*progress)(void *user, float done);
    void *user;
} md_bake_options;

/* Fills sheets that start with only their `rig` set. False if out of memory. */
bool md_sheets_fill(md_sheet *sheets, uint32_t count, const md_bake_options *options);
/* Frees what md_sheets_fill() made, whether or not it succeeded. */
void md_sheets_empty(md_sheet *sheets, uint32_t count);

#endif
