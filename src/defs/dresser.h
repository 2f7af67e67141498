/* Shared by dress.c and dress_orphans.c, which together are md_defs_dress(). An orphan is a
 * definition, an action or an objective that has no counterpart in the wardrobe. */
#ifndef MD_DEFS_DRESSER_H
#define MD_DEFS_DRESSER_H

#include "defs/fields.h"

typedef struct {
    md_defs *defs;
    const md_defs *wardrobe;
    const md_action *blasts[48]; /* the wardrobe's, each with another effect */
    uint32_t blast_count;
} md_dresser;

/* dress.c. Copies a field of presentation from the wardrobe, with its references put right. */
void md_lend_look(md_dresser *dresser, const md_field *field, char *to, const char *from);

/* dress_orphans.c */
void md_find_blasts(md_dresser *dresser);
/* These start from the defaults. */
void md_dress_orphan(md_dresser *dresser, md_kind kind, md_ref ref);
void md_dress_orphan_blast(const md_dresser *dresser, md_action *action);
/* Gives words to what the HUD shows only if it has some. Comes after all else. */
void md_name_orphans(md_dresser *dresser);

#endif
