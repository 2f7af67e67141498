/* md_mods_load() in its stages, for whoever has more Lua to run among them. */
#ifndef MD_MOD_LOADER_H
#define MD_MOD_LOADER_H

#include "mod/mod.h"
#include "mod/script.h"

typedef struct {
    md_script *script;
    md_load_plan plan;
    const char *source;
    bool prove;
    uint32_t earlier_errors;
} md_loader;

/* Runs the mods' Lua. False if it did not run to its end; building half a mod would then only bury
 * the one real error. Close the loader either way, and do not move it. */
bool md_loader_open(md_loader *loader, const md_mod_list *mods, md_errors *errors);
/* Call it once at most. Null if there has been any error since the loader was opened. */
md_defs *md_loader_build(md_loader *loader);
void md_loader_close(md_loader *loader);

/* Pushes the globals for one more mod. */
void md_push_globals(lua_State *lua);

#endif
