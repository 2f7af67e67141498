/* The numbers of a weapon, perk, creature or item, from its definition, in words for the player. */
#ifndef MD_CLIENT_APP_FACTS_H
#define MD_CLIENT_APP_FACTS_H

#include "sim/types.h"

#define MD_MAX_FACTS 10

typedef struct {
    const char *label;
    char value[96];
    float amount; /* to compare with the same fact of others; 0 if that makes no sense */
} md_fact;

typedef struct {
    const char *text; /* the definition's own */
    md_fact items[MD_MAX_FACTS];
    uint32_t count;
} md_facts;

/* Whether the armoury lists it: the players' own bodies and scenery are left out, for example. */
bool md_is_exhibit(const md_defs *defs, md_cause cause);
md_facts md_facts_of(const md_defs *defs, md_cause cause);

#endif
