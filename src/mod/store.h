/* Where a package's files are kept: store_folder.c and store_zip.c, which only package.c uses. */
#ifndef MD_MOD_STORE_H
#define MD_MOD_STORE_H

#include "mod/package.h"

/* What a store holds, as it is found. */
typedef struct {
    md_arena *arena;
    md_bytes files;      /* of md_package_entry, with no keys yet */
    uint32_t seen;       /* names, whether kept or not */
    const char *failure; /* null until the listing has to stop */
} md_listing;

/* Counts a tidied name against the limits. False if it is no part of the mod, or passes them. */
bool md_listing_admits(md_listing *listing, const char *name);

/* Each sets the package's `root`, and lists the files below it. */
void md_folder_list(md_package *package, md_listing *listing);
void md_zip_list(md_package *package, md_listing *listing);

/* Each fills `bytes` with the file's `size`, and gives null or why it could not. */
const char *md_folder_read(const char *path, uint8_t *bytes, size_t size);
const char *md_zip_read(const md_package *package, const md_package_entry *file, uint8_t *bytes);

#endif
