/* A mod in the scratch folder, whose level "l" has a map from Tiled. */
#ifndef MD_TESTS_TILED_DRAWN_H
#define MD_TESTS_TILED_DRAWN_H

#include "client/process.h"
#include "mod/loading.h"

#define DRAWN_MOD "мой mod %s"
#define IN_MOD(name) DRAWN_MOD "/" name

/* Copies a folder's files into the mod. */
void drawn_copy(const char *folder);
/* Writes the mod, with a few definitions for maps to name and then `lua`, which is on line 2. The
 * list is valid until the next call. */
md_mod_list drawn_mod(const char *lua);
/* The same, with a level of that map. */
md_mod_list drawn_level(const char *map);

#endif
