#include "mod/legend.h"

#define GROUND_SIGN "."

static md_value *new_text(md_arena *arena, const char *text, md_origin origin)
{
    md_value *value = md_value_new(arena, MD_VALUE_TEXT, origin);
    value->text = text;
    return value;
}

static md_value *as_entry(md_value *meaning, md_arena *arena)
{
    md_value *sign = new_text(arena, meaning->key, meaning->origin);
    md_value *entry = meaning;
    if (!md_value_is_table(meaning)) {
        entry = md_value_new(arena, MD_VALUE_TABLE, meaning->origin);
        md_value_add(entry, "tile", meaning);
    }
    md_value_add(entry, "sign", sign);
    return entry;
}

static void check_entry(const md_value *meaning, bool has_ground, const char *level,
                        md_errors *errors)
{
    if (md_value_get(meaning, "sign")) {
        md_error_at(errors, meaning->origin, "level \"%s\": the sign \"%.16s\" has a second `sign`",
                    level, meaning->key);
        md_error_fix(errors, "Take it out: the key is the sign.");
    } else if (!has_ground && md_value_is_table(meaning) && !md_value_get(meaning, "tile")) {
        md_error_at(errors, meaning->origin, "level \"%s\": the sign \"%.16s\" has no tile", level,
                    meaning->key);
        md_error_fix(errors, "Give it a `tile`, or add the sign \"" GROUND_SIGN
                             "\", whose tile lies under signs that have none.");
    }
}

void md_expand_legend(md_value *legend, const char *level, md_arena *arena, md_errors *errors)
{
    if (!legend || (legend->type != MD_VALUE_TABLE && legend->type != MD_VALUE_EDIT) ||
        md_value_get(legend, "sign"))
        return;
    md_value *ground = md_value_get(legend, GROUND_SIGN);
    bool has_ground = ground || legend->type == MD_VALUE_EDIT || !legend->first->key;
    md_value *others = md_value_new(arena, MD_VALUE_LIST, legend->origin);
    md_value *child = legend->first;
    legend->first = legend->last = NULL;
    for (md_value *next; child; child = next) {
        next = child->next;
        if (child->key)
            check_entry(child, has_ground, level, errors);
        md_value *list = child->key && child != ground ? others : legend;
        md_value_add(list, NULL, child->key ? as_entry(child, arena) : child);
    }
    if (others->first) /* the builder splices a list within a list */
        md_value_add(legend, NULL, others);
    if (legend->type == MD_VALUE_TABLE)
        legend->type = MD_VALUE_LIST;
}
