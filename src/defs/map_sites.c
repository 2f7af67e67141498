#include "defs/map_sites.h"

#include <string.h>

md_origin md_row_origin(const md_value *map, uint32_t row)
{
    if (!map->first_line)
        return map->origin;
    md_origin origin = {map->first_line->file, map->first_line->line + row};
    for (size_t i = strspn(map->text, MD_MAP_BLANKS "\n"); i > 0; i--)
        origin.line += map->text[i - 1] == '\n';
    return origin;
}

md_phrase md_cell_phrase(const md_value *map, uint32_t width, uint32_t cell)
{
    md_phrase phrase;
    uint32_t x = cell % width, y = cell / width;
    if (map->corner)
        snprintf(phrase.text, sizeof phrase.text, "tile %d, %d", map->corner->x + (int32_t)x,
                 map->corner->y + (int32_t)y);
    else
        snprintf(phrase.text, sizeof phrase.text, "row %u, column %u", y + 1, x + 1);
    return phrase;
}
