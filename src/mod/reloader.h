/* Loads mods again, on a thread of its own, whenever their files have changed and come to rest. */
#ifndef MD_MOD_RELOADER_H
#define MD_MOD_RELOADER_H

#include "mod/mod.h"

/* What the mods after the first did to a definition. */
typedef enum {
    MD_UNTOUCHED,
    MD_PATCHED,
    MD_ADDED
} md_touch;

typedef struct {
    const md_touch *of[MD_KIND_COUNT]; /* by ref */
} md_touches;

/* Whoever gets one frees its definitions and its errors. */
typedef struct {
    md_defs *defs; /* null if the mods did not load */
    md_errors errors;
    md_touches touches; /* last as long as `defs` */
    uint64_t digest;    /* of all that was read: equal ones mean equal definitions */
} md_load;

typedef struct md_reloader md_reloader;

/* Makes the first load before it returns. It copies the list's paths, `source` and `mods_folder`,
 * and uses no more of it. Never null. */
md_reloader *md_reloader_start(const md_mod_list *mods, md_load *first);
/* Waits for a load that is under way. Accepts null. */
void md_reloader_stop(md_reloader *reloader);
/* Gives the latest load, if one has ended since the last call. Never waits for one. */
bool md_reloader_take(md_reloader *reloader, md_load *load);

#endif
