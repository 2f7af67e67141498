/* Which item of a list `without` or `change` means. */
#ifndef MD_MOD_PICK_H
#define MD_MOD_PICK_H

#include "defs/value.h"

typedef struct {
    md_value *item;    /* null if there is none */
    md_value *parent;  /* the list, or what holds the item further down */
    uint32_t position; /* in its parent, from 1 */
    uint32_t depth;    /* 1 for the list's own items */
    uint64_t comparisons;
} md_picked_item;

/* A number picks by position. Anything else picks the first item that has all that it has: the same
 * text, or the same verb and fields. An action is also looked for inside the items, `levels` deep.
 */
md_picked_item md_pick_item(md_value *list, const md_value *wish, uint32_t levels);

#endif
