/* Tells whether a mod's files have changed, without reading them. */
#ifndef MD_MOD_STAMP_H
#define MD_MOD_STAMP_H

#include "defs/basics.h"

typedef struct {
    uint64_t digest; /* of each file's name, size, times and identity. Litter does not count */
    uint32_t files;  /* that were looked at */
} md_stamp;

/* Of folders and zips, which need not exist. */
md_stamp md_stamp_of(md_texts paths);

#endif
