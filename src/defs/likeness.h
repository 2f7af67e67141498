/* How alike two things of one sort play, when they come from different definitions. */
#ifndef MD_DEFS_LIKENESS_H
#define MD_DEFS_LIKENESS_H

#include "defs/schema.h"

/* A struct that the schema describes, and the definitions that its references are to. */
typedef struct {
    const md_defs *defs;
    const char *at;
} md_specimen;

/* 0 for twins, and about 1 more for each field that is far off. A flag or a choice counts for more
 * than a number. Looks are left out, and lists count only by their length. */
float md_unlikeness(const md_record *record, md_specimen a, md_specimen b);

#endif
