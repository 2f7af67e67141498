/* Maps saved by the editor Tiled, as docs/tiled.md describes them. Each becomes the `map` and
 * `legend` that could have been typed, so nothing after this knows of the editor. */
#ifndef MD_MOD_TILED_TILED_H
#define MD_MOD_TILED_TILED_H

#include "defs/value.h"
#include "mod/package.h"

#define MD_TILED_MAX_SIDE 512    /* tiles */
#define MD_TILED_MAX_MEGABYTES 8 /* of a map, its tilesets and its templates together */

/* Whether a level's `map` is the name of such a file. Accepts null. */
bool md_names_tiled_map(const md_value *map);

/* Replaces that name in a level's fields with the rows of the map, and adds their legend, in
 * `arena`. The package is open. False, after one error, if the map cannot be used. */
bool md_tiled_import(md_value *fields, const md_package *package, md_arena *arena,
                     md_errors *errors);

#endif
