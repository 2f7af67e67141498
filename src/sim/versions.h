/* The versions of the rules. A replay names the one that it was recorded under, and plays under it
 * for good. So a change to the engine that would alter a released replay gets a new entry here, and
 * keeps the old behaviour behind `world->setup.rules < MD_RULES_...`. See docs/replays.md. */
#ifndef MD_SIM_VERSIONS_H
#define MD_SIM_VERSIONS_H

typedef enum {
    MD_RULES_FIRST = 1,
    MD_RULES_LATEST = MD_RULES_FIRST
} md_rules_version;

#endif
