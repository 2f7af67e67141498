/* A run as people ask for it, by the ids of its content. */
#ifndef MD_RUN_REQUEST_H
#define MD_RUN_REQUEST_H

#include "core/errors.h"
#include "sim/world.h"

#define MD_DEFAULT_MODE "survival"

typedef struct {
    const char *mode;               /* null for the level's, or else MD_DEFAULT_MODE */
    const char *level, *difficulty; /* null for the mode's */
    const char *const *gifts;       /* each an ID or a KIND.ID */
    uint32_t gift_count;
    uint64_t seed;
    uint32_t players;
    bool invulnerable;
    md_origin origin; /* for the errors */
} md_request;

/* The set-up has everything unlocked, and points into `gifts`, which has room for those asked for.
 * It is of no use if errors were added, but its mode is 0 only if that was one of them. */
md_setup md_request_resolve(const md_request *request, const md_defs *defs, md_cause *gifts,
                            md_errors *errors);

#endif
