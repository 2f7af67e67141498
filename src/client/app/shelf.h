/* The mods in the user's folder and the examples, and the loading of those that are switched on. */
#ifndef MD_CLIENT_APP_SHELF_H
#define MD_CLIENT_APP_SHELF_H

#include "mod/mod.h"
#include "profile/settings.h"

#define MD_MAX_SHELVED 256

typedef struct {
    md_mod_info info; /* if it is no mod, it is named after its file */
    bool readable;
    bool set_aside;   /* for another copy: a newer one, or one from the command line */
    bool loaded;      /* because it is on, or because one that is on needs it */
    md_errors errors; /* from reading it, or from the last load */
} md_shelved_mod;

/* Starts as {0}. */
typedef struct {
    md_arena *arena;
    md_shelved_mod mods[MD_MAX_SHELVED]; /* by their files' names, the examples last */
    uint32_t count, example_count;
} md_mod_shelf;

/* Lists the folders and zips in `folder`, which need not exist, and runs none of them. `given` are
 * the mods that are loaded in any case. */
void md_shelf_scan(md_mod_shelf *shelf, const char *folder, md_mod_infos given);
/* After a scan, adds the mods in `folder` of which there is no other copy. */
void md_shelf_add_examples(md_mod_shelf *shelf, const char *folder, md_mod_infos given);
void md_shelf_free(md_mod_shelf *shelf);
/* Whether something has been put in the folder or taken out since. */
bool md_shelf_is_stale(const md_mod_shelf *shelf, const char *folder);

/* Loads `given`, then the mods that `settings` has on with those that they need, then `source` if
 * it is not null. Scan first. Those that fail are left out, and keep their errors. Null if none is
 * on or none would load; otherwise free it with md_defs_destroy(). */
md_defs *md_shelf_load(md_mod_shelf *shelf, md_mod_infos given, const char *source,
                       const md_settings *settings);
/* The paths that that would try first, which last until the next scan. It marks them as loaded. */
md_mod_list md_shelf_choose(md_mod_shelf *shelf, md_mod_infos given, const md_settings *settings);
/* Whether a mod from elsewhere loads, after `given` and what it needs from the shelf. */
bool md_shelf_can_load(const md_mod_shelf *shelf, md_mod_infos given, const md_mod_info *mod,
                       md_errors *errors);

#endif
