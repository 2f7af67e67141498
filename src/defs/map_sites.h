/* Where a map's cells were written or drawn, for messages. `map` is the value of a level's `map`.
 */
#ifndef MD_DEFS_MAP_SITES_H
#define MD_DEFS_MAP_SITES_H

#include "defs/value.h"

#define MD_MAP_BLANKS " \t\r"

/* The row's own line, unless Lua or an editor put the text together. */
md_origin md_row_origin(const md_value *map, uint32_t row);
/* `row 3, column 5`, or as the editor that drew the map counts, `tile 4, 2`. */
md_phrase md_cell_phrase(const md_value *map, uint32_t width, uint32_t cell);

#endif
