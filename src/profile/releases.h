/* Tells the definitions of the unmodified game from all others. */
#ifndef MD_PROFILE_RELEASES_H
#define MD_PROFILE_RELEASES_H

#include "replay/replay.h"

/* The SHA-256 of gameplay definitions, in hexadecimal. Unlike md_defs_digest(), it cannot be
 * forged. */
typedef struct {
    char text[65];
} md_fingerprint;

typedef enum {
    MD_DEFS_RELEASED,  /* those of a released version */
    MD_DEFS_INSTALLED, /* or else those of the base mod on this machine */
    MD_DEFS_MODIFIED,
    MD_DEFS_UNKNOWN /* of no release, and there is no base mod to compare with */
} md_provenance;

typedef struct {
    md_provenance provenance;
    const char *release; /* its version, or null */
    md_fingerprint fingerprint;
} md_pedigree;

/* `base` is the base mod alone, or null if there is none. */
md_pedigree md_pedigree_of(const md_replay *replay, const md_defs *base);

static inline bool md_is_unmodified(md_pedigree pedigree)
{
    return pedigree.provenance == MD_DEFS_RELEASED || pedigree.provenance == MD_DEFS_INSTALLED;
}

#endif
