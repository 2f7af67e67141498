#include "mod/written.h"

#include "mod/numbers.h"

#include <stdlib.h>
#include <string.h>

const md_field *md_written_field(const md_record *record, const char *name)
{
    static const md_field numbers = {.name = MD_NUMBERS_FIELD, .type = MD_FIELD_ENTRIES};
    if (!record)
        return NULL;
    if (strcmp(name, numbers.name) == 0 && record == md_kinds[md_kind_find(record->name)].record)
        return &numbers;
    return md_field_named(record, name).field;
}

const md_record *md_record_of(const md_value *value, const md_field *field)
{
    if (value->type != MD_VALUE_ACTION)
        return field ? field->record : NULL;
    for (md_verb verb = 0; verb < MD_VERB_COUNT; verb++)
        if (strcmp(md_verbs[verb].name, value->text) == 0)
            return &md_verbs[verb];
    return NULL;
}

const md_value *md_child_at_step(const md_value *parent, const char *step)
{
    char *end = NULL;
    unsigned long position = strtoul(step, &end, 10);
    if (parent->type == MD_VALUE_LIST && !*end && position - 1 < UINT32_MAX)
        return md_value_at(parent, (uint32_t)position - 1);
    return md_value_get(parent, step);
}
