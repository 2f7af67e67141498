/* Turns mods into definitions. Their Lua is closed before this returns. */
#ifndef MD_MOD_MOD_H
#define MD_MOD_MOD_H

#include "core/arena.h"
#include "defs/defs.h"

#define MD_MAX_MODS 512 /* in one load */

/* Told each time that a mod makes or patches a definition. The texts last until it returns. */
typedef struct {
    void (*on_change)(void *user, md_kind kind, const char *id, const md_mod_info *mod);
    void *user;
} md_mod_listener;

typedef struct {
    /* Folders or zips, in the order to load them, as far as their dependencies allow. */
    const char *const *paths;
    uint32_t path_count;
    /* Lua to run after them as if it were one more mod, named "inline.lua". May be null. */
    const char *source;
    /* Unless this is null, a dependency that is not listed is looked for beside the mod that needs
     * it, and in this folder, which need not exist. */
    const char *mods_folder;
    bool prove;  /* also fail if a level cannot be finished, or spawns in a wall */
    bool advise; /* also warn of content that can never appear, and of mods that undo each other */
    struct md_why *why;       /* may be null */
    md_mod_listener listener; /* may be zero */
    uint64_t *digest; /* unless it is null, all that is read from the mods is hashed into it */
} md_mod_list;

/* Null, with at least one entry added to `errors`, on failure. Free with md_defs_destroy().
 * Their `mods` lists those that they came from. */
md_defs *md_mods_load(const md_mod_list *mods, md_errors *errors);

/* Reads the mod.json of a folder or zip into `arena`, and runs nothing. False, after an error and
 * with `info` untouched, if it is no mod. */
bool md_mod_read_info(const char *path, md_arena *arena, md_mod_info *info, md_errors *errors);

/* The paths of the folders and zips in `folder`, which need not exist, in order. */
md_texts md_mods_in_folder(const char *folder, md_arena *arena);

#endif
