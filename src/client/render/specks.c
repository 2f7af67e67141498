#include "client/render/specks.h"

#include <stdlib.h>

md_speck *md_specks_reserve(md_specks *specks, uint32_t more)
{
    if (!specks->items || more > specks->room - specks->count) {
        uint32_t room = md_max_u32(specks->count + more, md_max_u32(256, 2 * specks->room));
        md_speck *items = realloc(specks->items, room * sizeof *items);
        if (!items)
            return NULL;
        specks->items = items;
        specks->room = room;
    }
    return specks->items + specks->count;
}

void md_specks_free(md_specks *specks)
{
    free(specks->items);
    *specks = (md_specks){0};
}
