#include "defs/value.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

md_value *md_value_new(md_arena *arena, md_value_type type, md_origin origin)
{
    md_value *value = md_arena_alloc(arena, 1, sizeof *value);
    *value = (md_value){.type = type, .origin = origin, .text = ""};
    return value;
}

md_value *md_value_add(md_value *parent, const char *key, md_value *child)
{
    child->key = key;
    child->next = NULL;
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    if (key && parent->type == MD_VALUE_LIST)
        parent->type = MD_VALUE_TABLE;
    return child;
}

void md_value_remove(md_value *parent, const md_value *child)
{
    md_value *before = NULL;
    for (md_value *each = parent->first; each != child; each = each->next)
        before = each;
    *(before ? &before->next : &parent->first) = child->next;
    if (parent->last == child)
        parent->last = before;
}

md_value *md_value_get(const md_value *parent, const char *key)
{
    md_value *child = parent ? parent->first : NULL;
    while (child && !(child->key && child->key[0] == key[0] && strcmp(child->key, key) == 0))
        child = child->next;
    return child;
}

md_value *md_value_at(const md_value *parent, uint32_t index)
{
    md_value *child = parent ? parent->first : NULL;
    for (; child && index > 0; index--)
        child = child->next;
    return child;
}

uint32_t md_value_count(const md_value *parent)
{
    uint32_t count = 0;
    for (const md_value *child = md_value_at(parent, 0); child; child = child->next)
        count++;
    return count;
}

md_phrase md_number_phrase(float number)
{
    md_phrase phrase;
    double shortest = number;
    for (int digits = 9; digits >= 1; digits--) {
        snprintf(phrase.text, sizeof phrase.text, "%.*g", digits, (double)number);
        if ((float)strtod(phrase.text, NULL) == number)
            shortest = strtod(phrase.text, NULL);
    }
    /* Printed again, since one digit would spell 100 as 1e+02. */
    snprintf(phrase.text, sizeof phrase.text, "%.10g", shortest);
    return phrase;
}

md_phrase md_value_describe(const md_value *value)
{
    md_phrase phrase;
    switch (value->type) {
    case MD_VALUE_NIL:
        return (md_phrase){"nil"};
    case MD_VALUE_BOOL:
        return value->number != 0.0 ? (md_phrase){"true"} : (md_phrase){"false"};
    case MD_VALUE_NUMBER:
        if (isnan(value->number))
            return (md_phrase){"NaN"};
        snprintf(phrase.text, sizeof phrase.text, "%.10g", value->number);
        return phrase;
    case MD_VALUE_TEXT:
        snprintf(phrase.text, sizeof phrase.text, "the text \"%.48s\"", value->text);
        return phrase;
    case MD_VALUE_LIST:
        return value->first ? (md_phrase){"a list"} : (md_phrase){"an empty table"};
    case MD_VALUE_TABLE:
        return (md_phrase){"a table of named fields"};
    case MD_VALUE_ACTION:
        snprintf(phrase.text, sizeof phrase.text, "the action `%.48s`", value->text);
        return phrase;
    case MD_VALUE_FORMULA:
        return (md_phrase){"a formula"};
    default:
        snprintf(phrase.text, sizeof phrase.text, "`%.48s`, which only a patch can use",
                 value->text);
        return phrase;
    }
}
