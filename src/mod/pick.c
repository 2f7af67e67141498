#include "mod/pick.h"

#include <string.h>

/* Far more than any search of a list that the builder would accept. */
#define MOST_COMPARISONS 100000000

static bool fits(md_picked_item *search, const md_value *item, const md_value *wish);

static const md_value *counterpart(md_picked_item *search, const md_value *item, const char *key)
{
    const md_value *field = item->first;
    for (; field && !(field->key && strcmp(field->key, key) == 0); field = field->next)
        search->comparisons++;
    return field;
}

static bool children_fit(md_picked_item *search, const md_value *item, const md_value *wish)
{
    const md_value *unnamed = item->first;
    for (const md_value *part = wish->first; part; part = part->next) {
        const md_value *own = part->key ? counterpart(search, item, part->key) : unnamed;
        if (!own || (!part->key && own->key) || !fits(search, own, part))
            return false;
        unnamed = part->key ? unnamed : unnamed->next;
    }
    return true;
}

static bool fits(md_picked_item *search, const md_value *item, const md_value *wish)
{
    if (++search->comparisons > MOST_COMPARISONS)
        return false;
    if (md_value_is_table(wish))
        return (md_value_is_table(item) || item->type == MD_VALUE_ACTION) &&
               children_fit(search, item, wish);
    /* As the game will see them, so that a figure from `mod dump` fits. */
    return item->type == wish->type && (float)item->number == (float)wish->number &&
           strcmp(item->text, wish->text) == 0 && children_fit(search, item, wish);
}

/* In the order of reading, so an action comes before those inside it. */
static bool search_in(md_picked_item *search, md_value *parent, const md_value *wish,
                      uint32_t levels)
{
    uint32_t position = 0;
    for (md_value *item = parent->first; item && levels > 0; item = item->next) {
        position++;
        if (wish->type == MD_VALUE_NUMBER ? wish->number == position : fits(search, item, wish)) {
            *search = (md_picked_item){item, parent, position, 1, search->comparisons};
            return true;
        }
        if (wish->type == MD_VALUE_ACTION && search_in(search, item, wish, levels - 1)) {
            search->depth++;
            return true;
        }
    }
    return false;
}

md_picked_item md_pick_item(md_value *list, const md_value *wish, uint32_t levels)
{
    md_picked_item search = {0};
    search_in(&search, list, wish, levels);
    return search;
}
